"""The page that asks what to play, and the parts of it that the published shelf has too."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.models import NAME_LENGTH, Trait
from ledger.nights.planning.api import PicksQuery, WishesQuery
from ledger.nights.planning.appeal import some_names
from ledger.nights.planning.company import named_like, to_choose_from
from ledger.nights.planning.dates import next_planned
from ledger.nights.planning.picking import Picks, night_in_question, picks_for
from ledger.nights.planning.ranking import Order, Part
from ledger.people.players import people
from ledger.plays import nights
from ledger.web.field_names import name_of
from ledger.web.visit import Visit, in_group

PICKS_A_PAGE = 20
PLAYERS, AGES = range(1, 13), range(3, 19)
MINUTES = (15, 20, 30, 45, 60, 90, 120, 180, 240)
NAMED = 6
"""Of those present. The rest are counted."""
NO_NIGHT = "none"
"""In place of a night's id: do not go by the next planned one."""


class _PageQuery(PicksQuery):
    night = None  # type: ignore[assignment]  # the page reads it itself


@in_group()
def pick(visit: Visit) -> HttpResponse:
    member, named = visit.member, None
    has_left = visit.request.GET.get("night") == NO_NIGHT
    if "night" in visit.request.GET and not (member.guest or has_left):
        named = get_object_or_404(visit.group.night_set, uuid=visit.id_in_query("night"))
    night = night_in_question(member, named)
    # It gives the people and the votes. A game that is begun now is still today's.
    planned = None if night or has_left else next_planned(visit.group)
    is_closed = night and (nights.is_ahead(night) or (night.locked and not member.is_owner))

    def rank(asked: dict[str, Any]) -> Picks:
        return picks_for(member, visit.directory, night or planned, asked | {"away": True})

    shown = picker(visit.request, rank, partial(_PageQuery, context={"member": member}))
    company, typed = shown["picks"].company, visit.request.GET.get("who", "").strip()[:NAME_LENGTH]
    found = [] if member.guest else named_like(visit.group, typed)
    choosable = [] if member.guest else to_choose_from(company, found)
    others = people(visit.group).filter(retired=False).exclude(pk__in=[p.pk for p in choosable])
    return visit.render(
        "planning/pick.html",
        night=night,
        planned=planned,
        has_left=has_left,
        no_night=NO_NIGHT,
        can_begin=member.can_log and not is_closed,
        names=some_names(company.present, NAMED),
        people=choosable,
        found=found,
        unlisted=len({*company.on_the_roll} - {*choosable}),
        has_more_people=bool(choosable and (typed or others.exists())),
        who=typed,
        orders=[] if member.guest else Order.choices,
        **shown,
    )


def picker(
    request: HttpRequest,
    rank: Callable[[dict[str, Any]], Picks],
    read: Callable[..., WishesQuery] = WishesQuery,
) -> dict[str, Any]:
    """What the picker's template needs. A wish that cannot be read is named, and left out."""
    query, readable = read(data=request.GET), request.GET.copy()
    if unread := [] if query.is_valid() else list(query.errors):
        for name in unread:
            del readable[name]
        query = read(data=readable)
        query.is_valid(raise_exception=True)
    picks = rank(query.validated_data)
    page = Paginator(picks.results, PICKS_A_PAGE).get_page(request.GET.get("page"))
    wishes = picks.wishes
    return {
        "picks": picks,
        "page": page,
        "more": len(picks.results) - page.end_index(),
        "Part": Part.__members__,
        "on_shelf": query.validated_data.get("on_shelf"),
        "q": query.validated_data.get("q", ""),
        "unread": [name_of(name) for name in unread],
        "counts": sorted({*PLAYERS, wishes.players or PLAYERS[0]}),
        "lengths": sorted({*MINUTES, wishes.minutes or MINUTES[0]}),
        "ages": sorted({*AGES, wishes.age or AGES[0]}),
        "traits": Trait.objects.all(),
    }
