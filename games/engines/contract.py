"""The contract between a game's rules and everything else.

The ledger records what happened at the table; an engine says what it thinks of it. An engine is
pure: states are immutable, dice are moves, and only `sample` is given a source of chance.

A move is one of four things. *Malformed*: `read_move` raises `Malformed`. *Impossible*: `check`
raises `Impossible`. *Against the rules*: `check` yields warnings, and `apply` must still cope,
because the move has been played. Otherwise it is legal.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from games.engines.errors import Malformed
from games.engines.insights import Fact, Insight
from games.engines.messages import Message, Phrase
from games.engines.messages import gettext as _
from games.engines.prompts import Choice, Question

Seat = Annotated[int, Meta(ge=0, description="A seat's number, from 0")]
Viewer = frozenset[int]
"""The seats whose secrets someone may see. The table as a whole is the empty set."""
TABLE: Viewer = frozenset()

Winners = frozenset[int] | None
"""By the agreed result. Empty where the game won; None where it was not decided."""

Scoring = Literal["highest", "lowest", "no_points", "one_loser", "places"]


class Move(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """Every game has the moves `resume` and `adjust` beside its own; see `Engine.repairs`."""

    seat_fields: ClassVar[tuple[str, ...]] = ("seat",)
    """The fields that hold a seat, several or None, which replay checks are at the table."""


class Resume(Move, frozen=True, tag="resume"):
    """Some moves were missed, and a fresh turn of `seat` begins."""

    seat: Seat


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Editions and house rules. One added later must default to the old behaviour."""


class Outcome(Struct, frozen=True):
    ending: str
    """One of the engine's `endings`."""
    winners: tuple[int, ...]
    """Empty where the game beat a cooperative table, or the table has not said who won."""
    places: tuple[int | None, ...] | None = None
    scores: tuple[int | Decimal | None, ...] | None = None
    """None, here and in `places`, for a seat whose points nobody wrote down."""
    teams: tuple[int | None, ...] | None = None
    """Each seat's team, from 1."""
    drawn: bool = False
    undecided: bool = False
    """Nobody is said to have won or lost, as when a solo play has only a score."""


class SoFar(Struct, frozen=True, kw_only=True):
    """What the moves say of the result before the game is over. Each tuple goes by seat."""

    scores: tuple[int | Decimal | None, ...] | None = None
    """None for a seat whose points are not known."""
    teams: tuple[int | None, ...] | None = None
    tie_breaks: tuple[tuple[int | Decimal, ...], ...] | None = None
    """What tells equal scores apart, in the rulebook's order. The higher is ahead."""
    places: tuple[int | None, ...] | None = None
    """Of the seats that are out of the game; None for one that still plays."""
    winners: tuple[int, ...] = ()
    """The seats that have won, whatever the scores say."""
    drawn: bool = False
    """The rules call these scores a draw, where other games would share the win."""


S = TypeVar("S")
M = TypeVar("M", bound=Move)
O = TypeVar("O", bound=Options)  # noqa: E741


class Step(Struct, Generic[S, M], frozen=True, gc=False):
    """A move that was replayed, with the states on either side of it."""

    before: S
    move: M
    after: S
    warnings: tuple[Message, ...]


class Engine(ABC, Generic[S, M, O]):
    slug: str
    revision: int
    """Raise it with any fix that can change a warning, an outcome or a fact."""
    seat_counts: range
    cooperative: bool = False
    has_secrets: bool = False
    """If so, give `audience`, `redraw` and `private_prompt`, and perhaps `reveals`."""
    in_any_order: bool = False
    """Moves are entries rather than turns: they may come after the end. If so, give `clash`."""
    has_boards: bool = False
    """Each seat marks a board of its own, and no phone waits for another. See `board_of`."""
    has_sides: bool = False
    """Its teams are the sides that the catalog gives its games, in that order."""
    names_by_position: bool = False
    """Things are numbered in the order of their making. If so, give `origin` and `renumber`."""
    move_type: Any
    """The union of the game's move structs."""
    options_type: type[O]
    endings: tuple[str, ...]
    """The ways in which the game can end. Each has the phrase `ending.<name>`."""
    phrases: Mapping[str, Phrase]
    """Words for every message code, `option.<name>` for every option, and `standing`."""
    terms: Mapping[str, str]
    insights: tuple[Insight, ...]
    reviewed_by: str = ""
    """The name of a module whose `REVIEWER` is a `reviewing.Reviewer`, imported when needed."""

    @abstractmethod
    def start(self, order: tuple[int, ...], options: O) -> S:
        """Set up for seats 0 to n-1, which take turns in `order`."""

    @abstractmethod
    def set_up(self, state: S) -> Iterable[Message]:
        """How to lay the table out for this many players, from the state that `start` gave."""

    @abstractmethod
    def scoring(self, state: S) -> Scoring:
        """How a result of this play is scored, which may depend on its options."""

    @abstractmethod
    def check(self, state: S, move: M) -> Iterable[Message]:
        """Yield a warning for each rule broken. Raise `Impossible` only where it is provable."""

    @abstractmethod
    def apply(self, state: S, move: M) -> S:
        """The state after any move that is not impossible."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """None until the game is over. No move comes after that, unless `in_any_order`."""

    @abstractmethod
    def standings(self, state: S) -> tuple[int, ...]:
        """How well each seat stands, higher being better. The phrase `standing` names the unit."""

    def fair_standings(self, state: S) -> tuple[int, ...]:
        """With boards, leads are told from these: nobody is ahead for having logged first."""
        return self.standings(state)

    @abstractmethod
    def turn(self, state: S) -> int:
        """The seat that is to move."""

    @abstractmethod
    def prompt(self, state: S) -> Question:
        """The moves that make sense now. Every path through it gives a legal move."""

    @abstractmethod
    def loose_prompt(self, state: S) -> Question:
        """Whatever may have happened instead, including moves against the rules."""

    @abstractmethod
    def repairs(self, state: S) -> tuple[Choice, ...]:
        """`resume` after missed moves, and `adjust` to what the table agrees on."""

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> Struct:
        """What the viewer may see. Build it up from allowed facts; never strip a state down."""

    @abstractmethod
    def comment(self, step: Step[S, M]) -> Message:
        """One line about a move, for those who may see it. Different moves must not read alike."""

    @abstractmethod
    def facts(self, steps: Sequence[Step[S, M]], winners: Winners) -> Iterable[Fact]:
        """Observations for the insights. The steps may stop short of the end."""

    @abstractmethod
    def sample(self, state: S, chance: Random) -> M:
        """A legal move, for simulation."""

    def is_cooperative(self, state: S) -> bool:
        return self.cooperative

    def board_of(self, move: M) -> int | None:
        """The seat whose board a move marks. None where it is the whole table's.

        Moves on different boards may arrive in either order, and must leave the same scores.
        """
        return getattr(move, "seat", None) if self.has_boards else None

    def clash(self, state: S, one: M, other: M) -> bool:
        """Whether the author of one move ought to have seen the other first."""
        boards = {self.board_of(one), self.board_of(other)}
        return None in boards or len(boards) == 1

    def overwrites(self, state: S, new: M, old: M) -> bool:
        """Whether an entry replaces an earlier one, and so is a correction of it."""
        return False

    def origin(self, move: M, earlier: Sequence[M]) -> int | None:
        """The index of the earlier move that made the thing which this one names by position."""
        return None

    def renumber(self, move: M, earlier: Sequence[M], origin: int | None) -> M:
        """The move, naming what `earlier[origin]` made, after a correction among those moves.

        Raises `Impossible` if that move is gone, or has been amended to make no such thing.
        """
        return move

    def realign(self, move: M, was: Sequence[M], now: Sequence[M]) -> M:
        """The move, meaning after the moves in `now` what it meant after those in `was`.

        For positions that no one move made, such as those of dice that are kept. It is asked only
        with `names_by_position`, and raises `Impossible` if the meaning cannot be kept.
        """
        return move

    def scores(self, state: S) -> tuple[int, ...] | tuple[Decimal, ...] | None:
        """The points so far, offered to a table that skips to the result."""
        return None

    def teams(self, state: S) -> tuple[int, ...] | None:
        """Each seat's team, from 1, where the table knows them; offered with `scores`."""
        return None

    def team_names(self, state: S) -> Mapping[int, str]:
        """The term for each team of `teams` and of the outcome, where the game has one."""
        return {}

    def roles(self, state: S) -> tuple[str | None, ...] | None:
        """Each seat's role, as the catalog names it, where the moves have shown it."""
        return None

    def so_far(self, state: S) -> SoFar:
        """The result to start from. A game that knows more than `scores` and `teams` adds it."""
        return SoFar(scores=self.scores(state), teams=self.teams(state))

    def is_midway(self, state: S) -> bool:
        """Whether the scores of `so_far` are surely those of only a part of a game."""
        return False

    def learned(self, state: S) -> Mapping[str, Any]:
        """Printed values that this play's moves have shown, as options for the group's next."""
        return {}

    def audience(self, move: M) -> Viewer | None:
        """The seats that may see, make and correct a secret move; None for a public move.

        Until the secrets are revealed, nothing that others get may depend on what it holds: not
        views, prompts or commentary, nor whether any move is taken or warned about. Only
        `standings` may, since they are withheld.
        """
        return None

    def private_prompt(self, state: S, seat: int) -> Question | None:
        """The secret moves that this seat may make now, whoever's turn it is."""
        return None

    def reveals(self, state: S) -> bool:
        """Whether the table has turned its secrets up, which may be before the outcome is known."""
        return self.outcome(state) is not None

    def redraw(self, move: M, chance: Random) -> M:
        """Another secret that could have been this one. It proves that views leak nothing."""
        raise NotImplementedError("A game with secret moves must be able to redraw them.")

    def upgrade(self, move: Mapping[str, Any], revision: int) -> Mapping[str, Any]:
        """Rewrite a move that was stored under an older revision."""
        return move

    def read_move(self, move: Any) -> M:
        try:
            return msgspec.convert(move, self._move_types[move["type"]])
        except (LookupError, TypeError, msgspec.ValidationError):
            parsed: M = _convert(move, self.move_type)  # which says what is wrong
            return parsed

    @cached_property
    def _move_types(self) -> dict[str, type[M]]:
        """By tag. msgspec works a union out anew on each call, which is slower than the rules."""
        return {kind.__struct_config__.tag: kind for kind in get_args(self.move_type)}

    def read_options(self, options: Any) -> O:
        try:
            parsed: O = _convert(options, self.options_type)
        except Malformed as error:
            reason = _("These are not options of this game: %(cause)s.")
            raise Malformed(reason % {"cause": error}) from None
        return parsed


def plain(value: Any) -> Any:
    """A move, options or a view as JSON would give it back: lists, never tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _convert(value: Any, kind: Any) -> Any:
    # Struct constructors do not validate, so all outside input comes through here.
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise Malformed(str(error)) from None
