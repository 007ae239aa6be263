"""The pictures of games."""

from uuid import UUID

from django import template
from django.utils.html import format_html

from games.models import Game
from games.tiles.addresses import catalog_picture_url
from ledger.models import GroupGame
from ledger.store.directory import Directory

register = template.Library()

SIDES = {"small": 40, "medium": 64, "large": 180}
"""In pixels. The stylesheet stretches a large picture to fill its box."""


def picture_url(game: GroupGame | Game) -> str:
    return catalog_picture_url(game) if isinstance(game, Game) else game.picture_url


@register.simple_tag(takes_context=True)
def game_picture(
    context: template.Context, game: GroupGame | Game | UUID | str | None, size: str = "small"
) -> str:
    """Takes a game, or the id of one of the page's group. Draws nothing for any other id."""
    if not (found := game if isinstance(game, GroupGame | Game) else _with_id(context, game)):
        return ""
    return format_html(
        '<img class="picture {}" src="{}" alt="" width="{side}" height="{side}" loading="lazy">',
        size,
        picture_url(found),
        side=SIDES[size],
    )


def _with_id(context: template.Context, id: UUID | str | None) -> GroupGame | None:
    if not id:
        return None
    # The bottom of the render context outlives includes, so a page reads its games once.
    page = context.render_context.dicts[0]
    if Directory not in page:
        page[Directory] = context.get("directory") or Directory(context["group"])
    directory: Directory = page[Directory]
    return directory.games.get(UUID(str(id)))
