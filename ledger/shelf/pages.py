"""The shelf, one copy's panel on it, and a pasted list."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Max, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from ledger.models import Player, Role
from ledger.people.players import people
from ledger.shelf.browsing import Browsing, Order, Show
from ledger.shelf.copies import THE_GROUP
from ledger.shelf.cost import cost_of
from ledger.shelf.listing import shelved, spending
from ledger.web.visit import Visit, in_group

COPIES_A_PAGE = 50
BORROWERS_OFFERED = 8
NEEDS_NO_SEARCH = 6
"""A shelf this small is all on the screen."""


@in_group()
def shelf(visit: Visit) -> HttpResponse:
    asked = visit.request.GET
    show = asked["show"] if asked.get("show") in Show.values else Show.OWNED.value
    order = asked["order"] if asked.get("order") in Order.values else Order.NAME.value
    game = visit.directory.games.get(visit.id_in_query("game")) if "game" in asked else None
    browsing = Browsing(
        visit.directory, asked.get("q", ""), asked.get("owner", ""), game.uuid if game else None
    )
    entries = browsing.listed(show, order)
    owners = {
        entry.owner for entry in browsing.everything if entry.owner and not entry.copy.removed
    }
    return visit.render(
        "shelf/shelf.html",
        browsing=browsing,
        game=game,
        show=show,
        order=order,
        orders=Order.choices,
        views=[
            (each.value, each.label, browsing.count(each)) for each in Show if each != Show.REMOVED
        ],
        removed=browsing.count(Show.REMOVED),
        page=Paginator(entries, COPIES_A_PAGE).get_page(asked.get("page")),
        cost=cost_of(browsing.theirs),
        spending=spending(entries) if show != Show.OWNED or browsing.q or game else [],
        owners=sorted(owners, key=str),
        is_small=len(browsing.everything) <= NEEDS_NO_SEARCH and not (browsing.q or browsing.owner),
        **_whose(visit),
    )


@in_group()
def copy(visit: Visit, id: UUID) -> HttpResponse:
    """A fragment: all that can be done with one copy."""
    [entry] = shelved([get_object_or_404(visit.group.copy_set, uuid=id)], visit.directory)
    lately = _players(visit).alias(last=Max("aliases__sittings__play__played", default=""))
    others = [player for player in lately.order_by("-last", "name") if player != entry.owner]
    priced = visit.group.copy_set.exclude(currency="").order_by("-pk")
    return visit.render(
        "shelf/_copy.html",
        entry=entry,
        players=sorted({*others, *filter(None, [entry.owner])}, key=str),
        borrowers=others[:BORROWERS_OFFERED],
        usual_currency=priced.values_list("currency", flat=True).first() or "",
    )


@in_group(Role.MEMBER)
def paste(visit: Visit) -> HttpResponse:
    return visit.render("shelf/paste.html", **_whose(visit))


def _players(visit: Visit) -> QuerySet[Player]:
    return people(visit.group).filter(retired=False)


def _whose(visit: Visit) -> dict[str, Any]:
    """A new copy is for the shelf being looked at; or else the group's, in a group whose copies
    mostly are; or else the member's own."""
    players, asked = list(_players(visit)), visit.request.GET.get("owner", "")
    if not asked and (me := visit.member.player):
        held = visit.group.copy_set.filter(removed=False)
        if held.filter(owner=None).count() * 2 <= held.count():
            asked = str((visit.directory.players[me.uuid] or me).uuid)
    return {"players": players, "whose": asked or THE_GROUP}
