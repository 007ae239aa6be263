"""A review as it is stored: seats and codes, so no names and no language."""

from msgspec import Struct

from games.engines.messages import Message
from games.engines.reviewing import Award, Decision, KeyMoment, Lies, Unit

BySeat = tuple[float, ...]

LEAST_MISTAKE: dict[Unit, float] = {"chance": 0.02, "points": 2}
BEYOND_NOISE = 3
"""Standard errors. A play has dozens of decisions, and some would pass two by luck."""


class TurningPoint(Struct, frozen=True):
    move: int
    seat: int
    """Whose chance changed most."""
    before: float
    after: float
    what: tuple[Message, ...]
    """What happened, sentence by sentence."""
    side: str | None = None
    """The term for the seat's team, where the chances are the teams'."""


class Low(Struct, frozen=True):
    """A winner's worst position."""

    seat: int
    move: int
    chance: float


class Review(Struct, frozen=True, kw_only=True):
    moves: int
    finished: bool
    """By the rules. A table may have agreed on `winners` before that."""
    winners: tuple[int, ...] | None
    """None where nobody is said to have won or lost."""
    headline: Message
    caveat: Message | None = None
    """Follows the headline where the moves do not lead to these winners."""
    summary: tuple[Message, ...] = ()
    """How the result came about. It may tell what the decisions cost."""
    awards: tuple[Award, ...] = ()
    chances: tuple[BySeat | None, ...] | None = None
    """For each position from 0. None for a position before a sheet has rounds enough."""
    expected_scores: tuple[BySeat | None, ...] | None = None
    stages: dict[int, Message] = {}
    """By position, in a game whose chances move only from one stage to the next."""
    turning_points: tuple[TurningPoint, ...] = ()
    comeback: Low | None = None
    key_moments: tuple[KeyMoment, ...] = ()
    unit: Unit = "chance"
    decisions: tuple[Decision, ...] = ()
    luck: tuple[float | None, ...] | None = None
    lies: tuple[Lies, ...] = ()
    gaps: tuple[Message, ...] = ()

    def is_mistake(self, decision: Decision) -> bool:
        return decision.cost >= max(LEAST_MISTAKE[self.unit], BEYOND_NOISE * decision.noise)
