"""The group's history: a page of its plays, under their nights."""

import datetime as dt
from dataclasses import dataclass
from heapq import merge
from itertools import groupby
from typing import cast

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

from ledger.models import Group, Night, Play
from ledger.nights.planning.dates import past_nights_without_plays
from ledger.plays.filter_form import FilterForm, filter_form
from ledger.plays.sorting import ORDERS, PlayOrder, in_order
from ledger.plays.summary import PlaySummary, summarize_all, with_nights
from ledger.web.visit import Visit

PLAYS_A_PAGE = 30
Listed = tuple[Night | None, list[PlaySummary]]


@dataclass(frozen=True)
class HistoryPage:
    form: FilterForm
    order: PlayOrder
    page: "Page[Play]"
    plays: list[PlaySummary]
    nights: list[Listed]
    """The same plays, unless they are sorted by something that scatters a night's."""

    @property
    def is_the_start(self) -> bool:
        """Nobody has filtered, sorted or turned the page."""
        return self.page.number == 1 and not self.form.in_use and self.order == PlayOrder.LATEST


def history_page(visit: Visit) -> HistoryPage:
    asked, form = visit.request.GET, filter_form(visit, statuses=True)
    order = ORDERS.get(asked.get("order", ""), PlayOrder.LATEST)
    found = in_order(with_nights(form.filters.qs), order, visit.directory, form.filters.chosen)
    page = Paginator(found, PLAYS_A_PAGE).get_page(asked.get("page"))
    plays = summarize_all(page, visit.directory)
    by_night = groupby(plays if order.is_by_date else [], lambda play: play.night)
    nights = [(night, list(rest)) for night, rest in by_night]
    if order == PlayOrder.LATEST and not form.in_use:
        nights = list(merge(nights, _unplayed_among(visit.group, page), key=_day_of, reverse=True))
    return HistoryPage(form, order, page, plays, nights)


def _unplayed_among(group: Group, page: "Page[Play]") -> list[Listed]:
    """A night without plays is on the first page that reaches back to its day."""

    def day_of_play(number: int) -> dt.date:
        days = cast("QuerySet[Play]", page.paginator.object_list).values_list("day", flat=True)
        return days[number - 1] or dt.date.min

    since = (page[-1].day or dt.date.min) if page.has_next() else dt.date.min
    before = day_of_play(page.start_index() - 1) if page.has_previous() else dt.date.max
    return [(night, []) for night in past_nights_without_plays(group, since, before)]


def _day_of(listed: Listed) -> dt.date:
    night, plays = listed
    return (night.day if night else plays[0].day) or dt.date.min
