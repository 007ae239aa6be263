"""Where a game's picture is."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlencode

from django.urls import reverse

from games.models import Game


def catalog_picture_url(game: Game, name: str = "") -> str:
    """Its cover, or else its tile, under `name` if a group has its own name for it."""
    return game.cover_url or tile_url(game, name or game.local_name)


def tile_url(game: Game, name: str) -> str:
    """The address holds the name: a rename gives a new one, and no private game is looked up."""
    query = {"name": name, "game": game.slug or game.uuid} if game.listed else {"name": name}
    return f"{_path()}?{urlencode(query)}"


def is_tile(url: str) -> bool:
    return url.startswith(_path())


@cache
def _path() -> str:
    """It changes with the art, so that browsers may keep a tile for long."""
    sources = sorted(path for path in Path(__file__).parent.iterdir() if path.is_file())
    edition = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:6]
    return reverse("tile", args=[edition])
