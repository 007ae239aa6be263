"""The pictures of games and players."""

from typing import Any
from uuid import UUID

from django import template
from django.utils.html import format_html

from games.models import Game
from games.tiles.addresses import catalog_picture_url
from ledger.models import GroupGame, Player
from ledger.pictures.fetching import Progress, progress_of
from ledger.store.directory import Directory

register = template.Library()

SIDES = {"small": 40, "medium": 64, "large": 180}
"""In pixels. The stylesheet stretches a large picture to fill its box."""
AVATAR = '<span class="avatar {}" data-mark="{}" aria-hidden="true">{}</span>'
"""The stylesheet draws the mark, so that copying a name does not take it along."""


def picture_url(game: GroupGame | Game) -> str:
    return catalog_picture_url(game) if isinstance(game, Game) else game.picture_url


@register.simple_tag(takes_context=True)
def game_picture(
    context: template.Context, game: GroupGame | Game | UUID | str | None, size: str = "small"
) -> str:
    """Takes a game, or the id of one of the page's group. Draws nothing for any other id."""
    if not (found := game if isinstance(game, GroupGame | Game) else _with_id(context, game)):
        return ""
    url = picture_url(found)
    if size != "large" and isinstance(found, GroupGame):
        url = found.small_picture_url
    if for_outsiders := context.get("for_outsiders"):  # a shared page has its own addresses
        url = for_outsiders(url)
    return format_html(
        '<img class="picture {}" src="{}" alt="" width="{side}" height="{side}" loading="lazy">',
        size,
        url,
        side=SIDES[size],
    )


def _with_id(context: template.Context, id: UUID | str | None) -> GroupGame | None:
    if not id:
        return None
    # The bottom of the render context outlives includes, so a page reads its games once.
    page: dict[Any, Any] = context.render_context.dicts[0]
    if Directory not in page:
        page[Directory] = context.get("directory") or Directory(context["group"])
    directory: Directory = page[Directory]
    return directory.games.get(UUID(str(id)))


@register.simple_tag
def avatar(player: Player | None, size: str = "small") -> str:
    """Their picture, emoji or initial. A name stands beside it, so screen readers pass it over."""
    if not player or player.erased:
        return format_html(AVATAR, f"{size} cnone", "?", "")
    url = player.stored_picture_url("large" if size == "large" else "small")
    initial = next(filter(str.isalnum, player.name), player.name[:1]).upper()[:1]
    return format_html(
        AVATAR,
        f"{size} c{player.colour}{' with-emoji' if player.emoji else ''}",
        player.emoji or initial,
        format_html('<img src="{}" alt="" loading="lazy">', url) if url else "",
    )


@register.simple_tag(takes_context=True)
def cover_progress(context: template.Context) -> Progress | None:
    """Only for an owner."""
    return progress_of(context["group"]) if context["member"].is_owner else None
