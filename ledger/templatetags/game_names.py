"""Renaming, merging and separating, for the group's page about a game."""

from typing import Any

from django import template

from ledger.curation.own_merges import can_merge, merged_into
from ledger.models import GroupGame
from ledger.plays.games import listed_namesake, namesake_of

register = template.Library()


@register.inclusion_tag("ledger/_game_name.html", takes_context=True)
def game_name_forms(context: template.Context, game: GroupGame) -> dict[str, Any]:
    twin = namesake_of(game, game.name) or listed_namesake(game)
    return {
        "api": context["api"],
        "group": context["group"],
        "game": game,
        "twin": twin if twin and can_merge(game, twin) else None,
        "merged": merged_into(game),
    }
