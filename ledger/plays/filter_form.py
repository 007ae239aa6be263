"""The filter panel over the history and the dashboards. Its state is the URL."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from ledger.models import Group, Play
from ledger.plays.choices import Among, Choices, Menu, Offer
from ledger.store.directory import Directory
from ledger.web.play_filters import Counted, ListFilter, PlayFilter
from ledger.web.visit import Visit

MOST_YEARS = 60
PERIOD = ("since", "until", "year")
FRESH_START = ("page", "row")
"""Parameters that point into the old answer, and so do not outlast a change of filter."""
FIELDS = ("since", "until", "players", "q")
"""Filters that are typed. The others have a menu."""
PAIRS = ("opponents", "teammates")
CHOSEN_AMONG = {
    "game": Among.PLAYED_GAMES,
    "expansion": Among.PLAYED_EXPANSIONS,
    "with_players": Among.PLAYERS,
    "place": Among.PLACES,
    "tag": Among.TAGS,
    "variant": Among.VARIANTS,
}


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
    offered = _offers(directory, without)
    if statuses:
        offered["status"] = Offer({value: str(text) for value, text in Play.Status.choices})
        offered["counted"] = Offer({value: str(text) for value, text in Counted.choices})
    menus = []
    for name in filters.filters:
        value = str(filters.chosen.get(name, ""))
        chosen = list(filter(None, value.split(",") if name == "with_players" else [value]))
        offer = offered.get(name, Offer())
        if name not in (*without, *FIELDS) and (offer.options or chosen):
            own = {one: _name_of(group, name, one) for one in chosen if one not in offer.options}
            label = str(filters.form[name].label)
            menus.append(Menu(name, label, offer.options | own, chosen, offer.more, offer.url))
    others = [(k, v) for k, values in asked.lists() if k not in filters.filters for v in values]
    return FilterForm(filters, menus, others, group.now().date())


def _offers(directory: Directory, without: Collection[str]) -> dict[str, Offer]:
    """Every dashboard shows these, so nothing here may read the whole history."""
    group = directory.group
    wanted = {name: among for name, among in CHOSEN_AMONG.items() if name not in without}
    dated = group.play_set.filter(day__isnull=False).exclude(status=Play.Status.VOIDED)
    days = dated.values_list("day", flat=True)
    first, last = days.order_by("day").first(), days.order_by("-day").first()
    years = range(last.year, first.year - 1, -1) if first and last else range(0)
    return {
        "year": Offer({str(year): str(year) for year in years[:MOST_YEARS]}),
        "season": Offer({str(season.uuid): season.name for season in group.season_set.all()}),
        **dict(zip(wanted, Choices(directory).offers(*wanted.values()), strict=True)),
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
