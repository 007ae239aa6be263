"""The filter panel over the history and the dashboards. Its state is the URL."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.db.models import Count, Max, Min
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from ledger.directory import Directory
from ledger.models import Group, Label, Play, Sitting
from ledger.pages.visit import Visit
from ledger.plays.filters import PlayFilter

LONGEST_MENU = 12
"""A longer one is searched instead of scrolled."""
MOST_YEARS = 60
PERIOD = ("since", "until", "year")
FRESH_START = ("page", "row")
"""Parameters that point into the old answer, and so do not outlast a change of filter."""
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
        """For a link to another statistics page, none of which has a use for a status."""
        return urlencode({k: v for k, v in self.filters.chosen.items() if k != "status"})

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
                found.append((f"{label}: {date_format(value, 'j M Y')}", self._address({name: ""})))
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
    """`without` names the filters that the page itself stands for."""
    return filter_form_for(visit.directory, visit.request.GET, without, statuses)


def filter_form_for(
    directory: Directory, query: QueryDict, without: Collection[str] = (), statuses: bool = False
) -> FilterForm:
    group, asked = directory.group, query.copy()
    for name in (*without, *FRESH_START):
        asked.pop(name, None)
    filters = PlayFilter(asked, group.play_set.all())
    offered = _options(directory)
    if statuses:
        offered["status"] = {value: str(text) for value, text in Play.Status.choices}
    menus = []
    for name in filters.filters:
        chosen = str(filters.chosen[name]).split(",") if name in filters.chosen else []
        options = offered.get(name, {})
        if name not in (*without, "since", "until") and (options or chosen):
            more = {one: _name_of(group, name, one) for one in chosen if one not in options}
            menus.append(Menu(name, str(filters.form[name].label), options | more, chosen))
    others = [(k, v) for k, values in asked.lists() if k not in filters.filters for v in values]
    return FilterForm(filters, menus, others, group.now().date())


def _options(directory: Directory) -> dict[str, Options]:
    """Only what some play has. Games and players come with the most played first."""
    group = directory.group
    plays = group.play_set.exclude(status=Play.Status.VOIDED).order_by()
    played = dict(plays.values_list("game").annotate(Count("pk")))
    sat = dict(
        Sitting.objects.filter(player__group=group).values_list("player").annotate(Count("pk"))
    )
    seats: dict[int, int] = {}
    for key, count in sat.items():
        if (row := directory.players_by_key.get(key)) and row.counts_as_id:
            seats[row.counts_as_id] = seats.get(row.counts_as_id, 0) + count
    people = [player for player in directory.players_by_key.values() if player.pk in seats]
    games = [game for game in directory.games.values() if game.pk in played]
    used = Play.expansions.through.objects.filter(groupgame__group=group)
    expansions = set(used.values_list("groupgame", flat=True).distinct())
    labels = list(group.label_set.exclude(kind__in=[Label.Kind.ROLE, Label.Kind.BOT]))
    span = plays.aggregate(first=Min("day"), last=Max("day"))
    years = range(span["last"].year, span["first"].year - 1, -1) if span["last"] else range(0)
    counts = sorted(plays.values_list("seat_count", flat=True).distinct())
    return {
        "year": {str(year): str(year) for year in years[:MOST_YEARS]},
        "game": {str(g.uuid): g.name for g in sorted(games, key=lambda g: -played[g.pk])},
        "expansion": {str(g.uuid): g.name for g in directory.games.values() if g.pk in expansions},
        "with_players": {
            str(p.uuid): p.name for p in sorted(people, key=lambda p: (p.retired, -seats[p.pk]))
        },
        "season": {str(season.uuid): season.name for season in group.season_set.all()},
        "players": {str(count): str(count) for count in counts},
        **{
            kind: {str(label.uuid): label.text for label in labels if label.kind == kind}
            for kind in ("place", "tag", "variant")
        },
    }


def _name_of(group: Group, name: str, value: str) -> str:
    """A value that came by a link and is on no menu. It must still show, and stay in the form."""
    if name in ("year", "players"):
        return value
    if name == "status":
        return str(Play.Status(value).label)
    tables: dict[str, Any] = {
        **dict.fromkeys(("player", "rival", "with_players"), group.player_set),
        **dict.fromkeys(("game", "expansion"), group.groupgame_set),
        "night": group.night_set,
        "season": group.season_set,
    }
    return str(tables.get(name, group.label_set).filter(uuid=value).first() or _("unknown"))
