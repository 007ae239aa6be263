"""The tables at which each game's reviews are measured."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from benchmarks.review_scorers import Scorer, hearts, library_sheet, uno, wizard
from games.engines.registry import engine_for
from games.engines.reviewing import reviewer_of


class Tables(NamedTuple):
    engine: str
    seats: Sequence[int]
    options: Sequence[dict[str, Any]] = ({},)
    judged: bool = False
    """Its decisions are."""
    scorer: Scorer | None = None
    """Fills in a score sheet. Its "usual" players are equal, and its "sampler" ones are not."""


WOOLFY_STAND_IN = reviewer_of(engine_for("woolfy")).demo_options["board"]

TABLES = {
    "three-little-pigs": Tables("three-little-pigs", (2, 3, 4, 5), judged=True),
    "woolfy": Tables(
        "woolfy",
        (2, 3, 4),
        (
            {"board": WOOLFY_STAND_IN},
            {"board": WOOLFY_STAND_IN, "parts_to_build": 4},
            {"board": WOOLFY_STAND_IN | {"wolf_spaces": [2, 6, 13, 17, 22], "exits": [3, 18]}},
        ),
        judged=True,
    ),
    "bluff": Tables("bluff", (2, 3, 4, 5, 6), judged=True),
    "cockroach-poker": Tables("cockroach-poker", (3, 4, 5, 6)),
    "franks-zoo": Tables("franks-zoo", (4, 5, 6)),
    "franks-zoo-match": Tables("franks-zoo", (4, 5, 6), ({"match": True},)),
    "saboteur": Tables("saboteur", (4, 5, 6, 7)),
    "qwixx": Tables("qwixx", (2, 3, 4, 5)),
    "avalon": Tables("avalon", (5, 6, 7, 8, 10), ({}, {}, {"merlin": False})),
    "azul": Tables("azul", (2, 3, 4), ({}, {}, {"grey_wall": True})),
    "inkognito": Tables("inkognito", (4,)),
    "1775-rebellion": Tables("1775-rebellion", (2, 4)),
    "artifact": Tables("artifact", (3, 4)),
    "planet-steam": Tables("planet-steam", (3, 4, 5)),
    "wizard": Tables("wizard", (3, 4, 5, 6), ({}, {"even_bids": "never"})),
    "skull-king": Tables("skull-king", range(2, 9), ({}, {"kraken": True}, {"rascal": True})),
    "oh-hell": Tables(
        "oh-hell",
        range(3, 8),
        ({}, {"miss": "tricks-taken"}, {"rounds": "up", "miss": "tricks-off"}),
    ),
    "yahtzee": Tables("yahtzee", (2, 3, 4), judged=True),
    "hearts": Tables("sheet", (4,), [library_sheet("hearts")], scorer=hearts),
    "uno": Tables("sheet", (2, 3, 4, 5), [library_sheet("uno")], scorer=uno),
    "wizard-sheet": Tables("sheet", (3, 4, 5, 6), [library_sheet("wizard")], scorer=wizard),
}
