"""Serving a tile. It needs no account, since the only words on it are those in its address."""

from base64 import b64encode
from hashlib import sha256
from uuid import UUID

from csp.constants import NONE
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from games.models import NAME_LENGTH, Game
from games.plumbing.names import tidy
from games.tiles.design import Design, design_for
from games.tiles.drawing import STYLE, draw

KEPT_SECONDS = 30 * 24 * 60 * 60
"""A new name has a new address. A new category does not, and shows within this time."""
STYLE_HASH = f"'sha256-{b64encode(sha256(STYLE.encode()).digest()).decode()}'"


@csp_replace({"default-src": [NONE], "style-src": [STYLE_HASH]})  # type: ignore[arg-type]
def tile(request: HttpRequest, edition: str) -> HttpResponse:
    """Any edition gets today's art, so that a page from before an upgrade keeps its pictures."""
    name = tidy(request.GET.get("name", ""))[:NAME_LENGTH]
    drawn = draw(name, _design(tidy(request.GET.get("game", "")), name))
    response = HttpResponse(drawn, "image/svg+xml; charset=utf-8")
    patch_cache_control(response, private=True, max_age=KEPT_SECONDS, immutable=True)
    return response


def _design(slug_or_id: str, name: str) -> Design:
    """A game of the catalog looks the same in every language, and whatever a group calls it."""
    if not slug_or_id:
        return design_for(name)
    try:
        games = Game.objects.filter(uuid=UUID(slug_or_id))
    except ValueError:
        games = Game.objects.filter(slug=slug_or_id)
    rows = list(games.filter(listed=True).values_list("name", "categories__slug"))
    return design_for(rows[0][0] if rows else name, [category for _name, category in rows])
