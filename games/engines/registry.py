"""The engines that this installation has: every package here, by its `ENGINE`."""

from collections import ChainMap
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import games.engines
from games.engines.contract import Engine
from games.engines.errors import Refusal

AnyEngine = Engine[Any, Any, Any]

_packages = (each.name for each in iter_modules(games.engines.__path__) if each.ispkg)
_found = (import_module(f"games.engines.{name}").ENGINE for name in _packages)
SHEET = "sheet"
ENGINES: dict[str, AnyEngine] = {engine.slug: engine for engine in _found}
"""Those that know the rules of one game."""
REFEREES = ChainMap(ENGINES, {SHEET: ENGINES.pop(SHEET)})
"""Whatever can replay a play: those, and the one for score sheets."""


def engine_for(slug: str) -> AnyEngine:
    if slug not in REFEREES:
        raise Refusal(f"There is no engine for “{slug}”; choose from {', '.join(ENGINES)}.")
    return REFEREES[slug]
