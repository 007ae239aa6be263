"""The filter panel over the history and the dashboards. Its state is the URL."""

import datetime as dt
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.db.models import Exists, OuterRef
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from ledger.models import Group, Label, Play, Sitting
from ledger.store.directory import Directory
from ledger.store.withdrawn_games import games_in_use
from ledger.web.play_filters import Counted, ListFilter, PlayFilter
from ledger.web.visit import Visit

LONGEST_MENU = 12
"""A longer one is searched instead of scrolled."""
MOST_YEARS = 60
LATELY = 100
PERIOD = ("since", "until", "year")
FRESH_START = ("page", "row")
"""Parameters that point into the old answer, and so do not outlast a change of filter."""
FIELDS = ("since", "until", "players", "q")
"""Filters that are typed. The others have a menu."""
PAIRS = ("opponents", "teammates")
Options = dict[str, str]


@dataclass(frozen=True)
class Menu:
    name: str
    label: str
    options: Options
    chosen: list[str]

    @property
    def takes_several(self) -> bool:
        return self.name == "with_players"

    @property
    def is_searched(self) -> bool:
        return self.takes_several or (len(self.options) > LONGEST_MENU and self.name != "year")


@dataclass(frozen=True)
class FilterForm:
    filters: PlayFilter
    menus: list[Menu]
    page_parameters: list[tuple[str, str]]
    """What the address says besides the filters, such as the question that was asked."""
    today: dt.date

    @property
    def query(self) -> str:
        """For a link to a statistics page, which has no use for the filters of lists."""
        shared = PlayFilter.base_filters.keys() - {"status"}
        return urlencode({k: v for k, v in self.filters.chosen.items() if k in shared})

    @property
    def in_use(self) -> list[str]:
        return [text for text, _address in self.removals]

    @property
    def removals(self) -> list[tuple[str, str]]:
        """Each filter in words, with the address of this page without it."""
        menus, found = {menu.name: menu for menu in self.menus}, []
        for name, value in self.filters.chosen.items():
            label = self.filters.form[name].label
            if menu := menus.get(name):
                for one in menu.chosen:
                    rest = ",".join(other for other in menu.chosen if other != one)
                    found.append((f"{label}: {menu.options[one]}", self._address({name: rest})))
            else:
                text = date_format(value, "j M Y") if isinstance(value, dt.date) else value
                found.append((f"{label}: {text}", self._address({name: ""})))
        return found

    @property
    def periods(self) -> list[tuple[str, str]]:
        """Their addresses hold dates, so a link that is sent on keeps its meaning."""
        spans = {
            _("Last 30 days"): {"since": self.today - dt.timedelta(29), "until": self.today},
            _("Last 365 days"): {"since": self.today - dt.timedelta(364), "until": self.today},
        }
        no_period: dict[str, Any] = dict.fromkeys(PERIOD, "")
        return [(text, self._address(no_period | span)) for text, span in spans.items()]

    @property
    def cleared(self) -> str:
        return self._address(dict.fromkeys(self.filters.chosen, ""))

    def _address(self, changes: dict[str, Any]) -> str:
        chosen = [pair for pair in (self.filters.chosen | changes).items() if pair[1] != ""]
        return f"?{urlencode([*self.page_parameters, *chosen])}"


def filter_form(visit: Visit, without: Collection[str] = (), statuses: bool = False) -> FilterForm:
    """`without` names the filters that the page itself stands for. `statuses` is for a list of
    plays, which has more filters than the statistics."""
    return filter_form_for(visit.directory, visit.request.GET, without, statuses)


def filter_form_for(
    directory: Directory, query: QueryDict, without: Collection[str] = (), statuses: bool = False
) -> FilterForm:
    group, asked = directory.group, query.copy()
    for name in (*without, *FRESH_START):
        asked.pop(name, None)
    filters = (ListFilter if statuses else PlayFilter)(asked, group.play_set.all())
    offered = _options(directory)
    if statuses:
        offered["status"] = {value: str(text) for value, text in Play.Status.choices}
        offered["counted"] = {value: str(text) for value, text in Counted.choices}
    menus = []
    for name in filters.filters:
        value = str(filters.chosen.get(name, ""))
        chosen = list(filter(None, value.split(",") if name == "with_players" else [value]))
        options = offered.get(name, {})
        if name not in (*without, *FIELDS) and (options or chosen):
            more = {one: _name_of(group, name, one) for one in chosen if one not in options}
            menus.append(Menu(name, str(filters.form[name].label), options | more, chosen))
    others = [(k, v) for k, values in asked.lists() if k not in filters.filters for v in values]
    return FilterForm(filters, menus, others, group.now().date())


def _options(directory: Directory) -> dict[str, Options]:
    """Every dashboard shows these, so nothing here may read the whole history.

    Games and players come with the most played of late first.
    """
    group = directory.group
    latest = dict(group.play_set.order_by("-played").values_list("pk", "game")[:LATELY])
    played = Counter(latest.values())
    sat = Counter(
        Sitting.objects.filter(play__in=latest).values_list("player__counts_as", flat=True)
    )
    people = [row for row in directory.players_by_key.values() if row.counts_as_id == row.pk]
    uses = (
        games_in_use(group)
        .order_by()
        .values_list(
            "pk",
            Exists(Play.objects.filter(game=OuterRef("pk"))),
            Exists(Play.expansions.through.objects.filter(groupgame=OuterRef("pk"))),
        )
    )
    used_as = {key: ways for key, *ways in uses}
    games, expansions = (
        [game for game in directory.games.values() if game.pk in used_as and used_as[game.pk][way]]
        for way in (0, 1)
    )
    kinds = (Label.Kind.PLACE, Label.Kind.TAG, Label.Kind.VARIANT)
    labels = list(group.label_set.filter(kind__in=kinds).values_list("kind", "uuid", "text"))
    dated = group.play_set.filter(day__isnull=False).exclude(status=Play.Status.VOIDED)
    days = dated.values_list("day", flat=True)
    first, last = days.order_by("day").first(), days.order_by("-day").first()
    years = range(last.year, first.year - 1, -1) if first and last else range(0)
    return {
        "year": {str(year): str(year) for year in years[:MOST_YEARS]},
        "game": {str(g.uuid): g.name for g in sorted(games, key=lambda g: -played[g.pk])},
        "expansion": {str(game.uuid): game.name for game in expansions},
        "with_players": {
            str(p.uuid): p.name for p in sorted(people, key=lambda p: (p.retired, -sat[p.pk]))
        },
        "season": {str(season.uuid): season.name for season in group.season_set.all()},
        **{kind: {str(id): text for of, id, text in labels if of == kind} for kind in kinds},
    }


def _name_of(group: Group, name: str, value: str) -> str:
    """A value that came by a link and is on no menu. It must still show, and stay in the form."""
    if name == "year":
        return value
    if name == "status":
        return str(Play.Status(value).label)
    if name == "evening":
        return date_format(dt.date.fromisoformat(value), "j M Y")
    if name in PAIRS:
        return ", ".join(_name_of(group, "player", one) for one in value.split(","))
    tables: dict[str, Any] = {
        **dict.fromkeys(("player", "rival", "with_players"), group.player_set),
        **dict.fromkeys(("game", "expansion"), group.groupgame_set),
        "night": group.night_set,
        "season": group.season_set,
        "campaign": group.campaign_set,
        "challenge": group.challenge_set,
    }
    return str(tables.get(name, group.label_set).filter(uuid=value).first() or _("unknown"))
