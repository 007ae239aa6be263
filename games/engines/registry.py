"""The engines that this installation has."""

from typing import Any

from games.engines.cockroach_poker import CockroachPoker
from games.engines.contract import Engine
from games.engines.errors import Refusal
from games.engines.three_little_pigs import ThreeLittlePigs

AnyEngine = Engine[Any, Any, Any]

ENGINES: dict[str, AnyEngine] = {
    engine.slug: engine for engine in (CockroachPoker(), ThreeLittlePigs())
}


def engine_for(slug: str) -> AnyEngine:
    if slug not in ENGINES:
        raise Refusal(f"There is no engine for “{slug}”; choose from {', '.join(ENGINES)}.")
    return ENGINES[slug]
