"""Tastes on the pages of a night, a game and a player."""

from decimal import Decimal
from typing import Any

from django import template

from ledger.models import GroupGame, Night, Player
from ledger.tastes.card import card_about, card_after, latest_own_play
from ledger.tastes.listing import group_taste, player_taste

register = template.Library()


@register.inclusion_tag("tastes/_with_assets.html", takes_context=True)
def night_tastes(context: template.Context, night: Night) -> dict[str, Any]:
    member = context["member"]
    return _shared(context) | {"card": card_after(member, latest_own_play(member, night))}


@register.inclusion_tag("tastes/_with_assets.html", takes_context=True)
def game_tastes(context: template.Context, game: GroupGame) -> dict[str, Any]:
    card, thinks = card_about(context["member"], game), group_taste(context["group"], game)
    return _shared(context) | {"card": card, "thinks": thinks}


@register.inclusion_tag("tastes/_of_player.html", takes_context=True)
def player_tastes(context: template.Context, player: Player) -> dict[str, Any]:
    return _shared(context) | {"player": player, "taste": player_taste(context["group"], player)}


@register.filter
def in_full(rating: Decimal) -> Decimal:
    """With every digit that was given, and no zeros after them."""
    return Decimal(f"{rating.normalize():f}")


def _shared(context: template.Context) -> dict[str, Any]:
    return {name: context[name] for name in ("group", "member", "api")}
