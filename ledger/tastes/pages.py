"""The cards for a play and for a game, as fragments; and all that one player has said."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from ledger.models import Taste
from ledger.plays.games import game_on_offer
from ledger.tastes.card import card_about, card_after
from ledger.tastes.listing import best_first, group_taste, named
from ledger.tastes.opinions import tastes_of
from ledger.web.visit import Visit, in_group

A_PAGE = 50


@never_cache  # or Back would show the card as it was before a tap
@in_group()
def after_play(visit: Visit, id: UUID) -> HttpResponse:
    play = get_object_or_404(visit.plays.select_related("game__game"), uuid=id)
    return visit.render("tastes/_with_assets.html", card=card_after(visit.member, play))


@never_cache
@in_group()
def of_game(visit: Visit, id: UUID) -> HttpResponse:
    game = game_on_offer(visit.group, id)
    if not (game and game.pk):
        raise Http404
    card, thinks = card_about(visit.member, game), group_taste(visit.group, game)
    return visit.render("tastes/_card.html", card=card, thinks=thinks)


@in_group()
def of_player(visit: Visit, id: UUID) -> HttpResponse:
    if not (player := get_object_or_404(visit.group.player_set, uuid=id).counts_as):
        raise Http404
    opinions, mark = best_first(tastes_of([player])), visit.request.GET.get("mark", "")
    if mark in Taste.Mark.values:
        opinions = [each for each in opinions if each.mark == mark]
    page = Paginator(opinions, A_PAGE).get_page(visit.request.GET.get("page"))
    return visit.render(
        "tastes/player.html",
        player=player,
        page=page,
        tastes=named(visit.group, list(page)),
        mark=mark,
        marks=Taste.Mark.choices,
    )
