"""An engine's game has the engine's slug, unless the library knows it by another."""

from games.engines.registry import PACKAGES

STARTING_GAMES = 27
"""Without the library: eight that have no engine, and the nineteen of seventeen engines."""


def game_slug(engine: str) -> str:
    entry = PACKAGES[engine].entry if engine in PACKAGES else None
    return (entry and entry.library) or engine
