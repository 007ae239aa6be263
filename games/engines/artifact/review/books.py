"""Read a play's moves for its review."""

from typing import TypeVar

from games.engines.artifact import rules
from games.engines.artifact.moves import AdjustBoard, ArtifactMove
from games.engines.artifact.state import State
from games.engines.reviewing import Played
from games.engines.standouts import Lap

Play = Played[State, ArtifactMove]
M = TypeVar("M")


def logged(play: Play, kind: type[M]) -> list[tuple[int, State, M]]:
    """The moves of a kind, each with its number and the state before it."""
    steps = enumerate(play.steps, start=1)
    return [(n, step.before, step.move) for n, step in steps if isinstance(step.move, kind)]


def year_ends(play: Play) -> list[Lap]:
    return [
        Lap(number, step.before.year, rules.scores(step.after))
        for number, step in enumerate(play.steps, start=1)
        if step.after.round > step.before.round or step.after.phase == "over"
        if not isinstance(step.move, AdjustBoard)
    ]
