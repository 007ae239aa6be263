"""The stored form of every event. What is written here must open for ever.

Events hold no personal text and no floats. Players, games, nights, labels and notes are named by
UUID, and scores are decimal strings. To change a body, raise its `schema` and add an upgrade to
`codec.UPGRADES`; a new field with a default needs neither. With `UNSET` for that default, a play
that does not use the field is stored in the same bytes as before there was one.
"""

import datetime as dt
from typing import Annotated, Any, ClassVar, Literal
from uuid import UUID

from msgspec import UNSET, Meta, Struct, UnsetType

from games.engines.contract import Scoring

Ending = Literal["decided", "drawn", "unfinished", "unrecorded"]
Source = Literal["table", "engine"]
MAX_SEATS = 100
MAX_EVENTS = 10_000
"""After so many, a play takes no more moves. It can still be ended, corrected and voided."""


class Details(Struct, frozen=True, kw_only=True):
    game: UUID
    night: UUID | None = None
    day: dt.date | None = None
    """Local to the group, like `time`."""
    time: dt.time | None = None
    order: int = 0
    """Separates plays of one day that have the same time, or none."""
    minutes: int | None = None
    rounds: int | None = None
    expansions: tuple[UUID, ...] = ()
    variants: tuple[UUID, ...] = ()
    tags: tuple[UUID, ...] = ()
    notes: UUID | None = None
    excluded: bool = False
    no_win_stats: bool = False
    sides: tuple[UUID | None, ...] | UnsetType = UNSET
    """The label that names each team, from team 1 on. Left out if no team has a name."""
    run_by: tuple[UUID, ...] | UnsetType = UNSET
    """Players who ran or taught the game, and had no seat. Left out if there are none."""
    campaign: UUID | UnsetType = UNSET


class Seat(Struct, frozen=True, kw_only=True):
    """A player, a bot, or with neither a stranger. Seats are listed in turn order."""

    number: int
    """Never changes and is never reused, except that a referee's seats close up when one goes."""
    player: UUID | None = None
    bot: UUID | None = None
    """The label that holds the bot's name."""
    roles: tuple[UUID, ...] = ()
    team: int | None = None
    starts: bool = False
    first_play: bool = False


class SeatResult(Struct, frozen=True, kw_only=True):
    seat: int
    won: bool = False
    place: int | None = None
    team: int | None = None
    score: str | None = None
    score_note: UUID | None = None
    """What was typed, where that is not just the number."""
    tie_break: int | None = None
    unreadable: bool | UnsetType = UNSET
    """True if what was typed kept the scores from deciding anything; otherwise left out."""


class Result(Struct, frozen=True, kw_only=True):
    scoring: Scoring
    cooperative: bool = False
    ending: Ending
    seats: tuple[SeatResult, ...]
    source: Source = "table"
    how: str | None = None
    """The engine's name for the way the game ended."""
    revision: int | None = None


class Referee(Struct, frozen=True):
    engine: str
    options: dict[str, Any]
    """Written out in full, so that a later change of default changes nothing here."""


class Body(Struct, frozen=True):
    kind: ClassVar[str]
    schema: ClassVar[int] = 1


class PlayStarted(Body, frozen=True):
    kind: ClassVar = "play.started"
    details: Details
    seats: tuple[Seat, ...]
    referee: Referee | None = None
    waived: tuple[str, ...] = ()
    """The group's house rules when the play began."""


class DetailsChanged(Body, frozen=True):
    kind: ClassVar = "details.changed"
    details: Details


class SeatsChanged(Body, frozen=True):
    kind: ClassVar = "seats.changed"
    seats: tuple[Seat, ...]


class RefereeNamed(Body, frozen=True):
    """A play that began with only its seats takes up a score sheet."""

    kind: ClassVar = "referee.named"
    referee: Referee


class OptionsChanged(Body, frozen=True):
    kind: ClassVar = "options.changed"
    options: dict[str, Any]


class MoveMade(Body, frozen=True):
    """A move is known for ever after by the id of the event that made or inserted it."""

    kind: ClassVar = "move.made"
    move: dict[str, Any]
    revision: int


class MoveInserted(Body, frozen=True):
    kind: ClassVar = "move.inserted"
    before: UUID
    move: dict[str, Any]
    revision: int


class MoveAmended(Body, frozen=True):
    kind: ClassVar = "move.amended"
    target: UUID
    move: dict[str, Any]
    revision: int


WithMove = MoveMade | MoveInserted | MoveAmended


class Undone(Body, frozen=True):
    """The target counts as never having happened. Undoing an undo brings it back."""

    kind: ClassVar = "event.undone"
    target: UUID


class ClockSet(Body, frozen=True):
    """The play's clock is started or paused, at the moment when this is recorded."""

    kind: ClassVar = "clock.set"
    running: bool


class CounterSet(Body, frozen=True):
    """All that this play did to one counter of its campaign, in place of what was said before."""

    kind: ClassVar = "counter.set"
    counter: UUID
    change: Annotated[str, Meta(pattern=r"^-?[0-9]{1,9}(\.[0-9]{1,2})?$")]


class RuleWaived(Body, frozen=True):
    kind: ClassVar = "rule.waived"
    code: str


class BrokenRule(Struct, frozen=True):
    move: UUID
    code: str


class WarningsAccepted(Body, frozen=True):
    """The table saw these warnings and recorded the moves anyway."""

    kind: ClassVar = "warnings.accepted"
    warnings: tuple[BrokenRule, ...]


class ResultAgreed(Body, frozen=True):
    kind: ClassVar = "result.agreed"
    result: Result


class Reopened(Body, frozen=True):
    kind: ClassVar = "play.reopened"
    source: Source = "table"


class Voided(Body, frozen=True):
    kind: ClassVar = "play.voided"


class Restored(Body, frozen=True):
    kind: ClassVar = "play.restored"


class Revealed(Body, frozen=True):
    """The play's secrets are open to all. What has been seen cannot be unseen, so nor undone."""

    kind: ClassVar = "play.revealed"


def is_consequence(body: Body) -> bool:
    """Whether the ledger added this event by itself, after those that somebody entered."""
    match body:
        case ResultAgreed(result=Result(source=source)) | Reopened(source=source):
            return source == "engine"
    return isinstance(body, WarningsAccepted | Revealed)
