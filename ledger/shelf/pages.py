"""The shelf, one copy's panel on it, and a pasted list."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from ledger.models import Role
from ledger.plays.attendance import seen_last
from ledger.plays.choices import Among, Choices
from ledger.shelf.browsing import SHOWN, Browsing, Order, Show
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
    entries, choices = browsing.listed(show, order), Choices(visit.directory)
    found = filter(SHOWN[show], browsing.found)
    owner = visit.directory.players.get(visit.id_in_query("owner"))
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
        spending=spending(found) if show != Show.OWNED or browsing.q or game else [],
        owners=choices.menu(Among.OWNERS, "owner", "", owner),
        is_small=len(browsing.everything) <= NEEDS_NO_SEARCH and not (browsing.q or browsing.owner),
        **_whose(visit, choices),
    )


@in_group()
def copy(visit: Visit, id: UUID) -> HttpResponse:
    """A fragment: all that can be done with one copy."""
    [entry] = shelved([get_object_or_404(visit.group.copy_set, uuid=id)], visit.directory)
    lately = visit.directory.players_at(seen_last(visit.group, BORROWERS_OFFERED + 1))
    others, choices = [each for each in lately if each != entry.owner], Choices(visit.directory)
    priced = visit.group.copy_set.exclude(currency="").order_by("-pk")
    return visit.render(
        "shelf/_copy.html",
        entry=entry,
        whose=choices.menu(Among.ACTIVE_PLAYERS, "owner", _("Whose"), entry.owner),
        borrowers=others[:BORROWERS_OFFERED],
        usual_currency=priced.values_list("currency", flat=True).first() or "",
    )


@in_group(Role.MEMBER)
def paste(visit: Visit) -> HttpResponse:
    return visit.render("shelf/paste.html", **_whose(visit, Choices(visit.directory)))


def _whose(visit: Visit, choices: Choices) -> dict[str, Any]:
    """A new copy is for the shelf being looked at; or else the group's, in a group whose copies
    mostly are; or else the member's own."""
    players = visit.directory.players
    owner = players.get(visit.id_in_query("owner"))
    if not visit.request.GET.get("owner") and (me := visit.member.player):
        held = visit.group.copy_set.filter(removed=False)
        if held.filter(owner=None).count() * 2 <= held.count():
            owner = players[me.uuid]
    owner = None if owner and owner.retired else owner
    return {"whose": choices.menu(Among.ACTIVE_PLAYERS, "owner", _("Whose"), owner)}
