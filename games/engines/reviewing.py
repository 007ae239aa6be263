"""What an engine may add so that its plays are reviewed: a `Reviewer`, named by `reviewed_by`.

Every part is optional. Like the engine, a reviewer is pure: the same play gives the same review,
so whatever it draws at random comes from a fixed seed. Moves are numbered from 1, and its messages
are plain `say(...)`, which hold seats and never names.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, Generic, Literal

from msgspec import Struct

from games.engines.contract import Engine, M, S, Step, Winners
from games.engines.messages import Message, Phrase

Unit = Literal["chance", "points"]
"""A chance runs from 0 to 1, and is a seat's chance of being among the winners."""

Style = Literal["best", "usual", "sampler"]
"""How a made-up player chooses: as the review advises, as the chances assume that everyone does,
or as `Engine.sample` does."""


@dataclass(frozen=True)
class Position(Generic[S, M]):
    """A play up to some move, with nothing of what came later."""

    start: S
    steps: Sequence[Step[S, M]]
    precedents: Sequence[S] = ()
    """How the group's earlier plays of this game ended, the latest last."""

    @property
    def state(self) -> S:
        return self.steps[-1].after if self.steps else self.start


class Prospects(Struct, frozen=True):
    """Each tuple goes by seat."""

    chances: tuple[float, ...]
    """Empty where there are only scores, as for a player alone."""
    scores: tuple[float, ...] | None = None
    """The expected final scores."""
    stage: Message | None = None
    """Names what has just ended, such as "Round 3", in a game whose chances move only then."""


@dataclass(frozen=True)
class Played(Position[S, M]):
    """A play as far as it went."""

    winners: Winners = None
    chances: Sequence[tuple[float, ...] | None] = ()
    """For each position. Empty where the game has none."""


class Award(Struct, frozen=True):
    """A sentence to read aloud, which the table can check against the moves."""

    text: Message
    seats: tuple[int, ...]
    weight: float = 0.5
    """How remarkable it is, from 0 to 1. The heaviest few are given."""
    move: int | None = None


class KeyMoment(Struct, frozen=True):
    """A move that is known to have mattered, without any model of the chances."""

    move: int
    text: Message
    seats: tuple[int, ...] = ()
    weight: float = 0.5


class Decision(Struct, frozen=True, kw_only=True):
    """A choice among several, valued from what that player knew and before any luck fell."""

    move: int
    seat: int
    cost: float
    """What it gave up against the best choice, in the reviewer's `unit`. Never below 0."""
    chosen: Message
    """Reads like "Kept two roofs and rolled again"."""
    best: Message
    """Follows "worse than", like "buying the wooden door"."""
    kind: str
    """The code of a phrase without parameters that names the slip, like "Rolling on too long"."""
    noise: float = 0
    """The standard error of a cost that was estimated."""


class Lies(Struct, frozen=True):
    """The lies that one seat told another."""

    liar: int
    hearer: int
    told: int
    believed: int


class Reviewer(Generic[S, M]):
    revision: int = 1
    """Raise it with any change of a figure, a code or a parameter. Stored reviews are redone."""
    phrases: Mapping[str, Phrase] = {}
    """Beside the engine's own. With chances, `assumes` says in a player's words what they do.
    `advice`, if there is one, says what the best choices aim at."""
    unit: Unit = "chance"
    """Of costs and luck."""
    by_team: bool = False
    """Its chances go by team, from team 1, because who is on which is not known until the end.

    Each seat gets its team's once `Engine.teams` names them, and a play before that has none."""
    precedents: int = 0
    """How many of the group's earlier plays it can use."""
    demo_options: Mapping[str, Any] = {}
    """For the demo's plays, where the game's defaults leave too little to review."""

    def prospects(self, position: Position[S, M]) -> Prospects | None:
        """From what the table knew then, with equal players from there on.

        None where no honest figure can be given. It is not asked once the rules name the winners,
        but is in any other state that the pad can reach.
        """
        return None

    def is_in_order(self, position: Position[S, M]) -> bool:
        """False where the moves plainly arrived in another order than they were made in."""
        return True

    def retell(self, position: Position[S, M]) -> Sequence[Message]:
        """The last move as a turning point, for a reader who has not seen the moves before it.

        Where this is empty, the name of its stage or its commentary is used.
        """
        return ()

    def decisions(self, play: Played[S, M]) -> Iterable[Decision]:
        """Every choice that can be judged, the best ones too. One for a move at most."""
        return ()

    def luck(self, play: Played[S, M]) -> tuple[float | None, ...] | None:
        """By seat, what the dice and the cards gave beyond what could be expected of them.

        None for a seat that logged too little.
        """
        return None

    def summary(self, play: Played[S, M]) -> Iterable[Message]:
        """Sentences that open the review, on how the result came about.

        They may tell what choices cost, so they are left out wherever the decisions are.
        """
        return ()

    def awards(self, play: Played[S, M]) -> Iterable[Award]:
        return ()

    def key_moments(self, play: Played[S, M]) -> Iterable[KeyMoment]:
        return ()

    def lies(self, play: Played[S, M]) -> Iterable[Lies]:
        return ()

    def gaps(self, play: Played[S, M]) -> Iterable[Message]:
        """What more it could have told, had more been logged."""
        return ()

    def play(self, start: S, styles: Sequence[Style], chance: Random) -> Sequence[M] | None:
        """A whole legal play with fair dice and cards, each seat in its style.

        It is for the demo, and for checking the chances. Without it, `Engine.sample` plays.
        """
        return None


def percent(chance: float) -> int:
    """While a play is open, nobody is said to have none or all of it."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def reviewer_of(engine: Engine[Any, Any, Any]) -> Reviewer[Any, Any]:
    """Models are slow to import, and replaying a play needs none."""
    return import_module(engine.reviewed_by).REVIEWER if engine.reviewed_by else Reviewer()
