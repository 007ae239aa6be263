"""A play as a JSON file that a person can read and type."""

import datetime as dt
import json
from typing import Annotated, Any, Literal
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from games.engines.contract import Scoring
from games.engines.errors import Malformed
from games.engines.json_file import read_json
from games.engines.messages import gettext as _
from games.engines.registry import engine_for
from games.engines.replay import Replay, replay

FORMAT = 1

Name = Annotated[str, Meta(max_length=200)]
Names = Annotated[list[Name], Meta(max_length=100)]
Small = Annotated[int, Meta(ge=1, le=32_767)]


class AgreedResult(Struct, frozen=True, omit_defaults=True):
    """Its lists have an item for each seat."""

    winners: list[int]
    scores: list[str | int | float | None] | None = None
    places: list[Small | None] | None = None
    tie_breaks: list[Annotated[int, Meta(ge=-(10**6), le=10**6)] | None] | None = None
    scoring: Scoring | None = None
    cooperative: bool | None = None
    ending: Literal["decided", "drawn", "unfinished", "unrecorded"] | None = None
    by: Literal["table", "engine"] | None = None


class Described(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A misspelt key is refused, since ignoring it would lose what it held."""


class GameDetails(Described, frozen=True):
    name: Name
    id: UUID | None = None
    bgg_id: Annotated[int, Meta(ge=1, lt=2**31)] | None = None


class SeatDetails(Described, frozen=True, kw_only=True):
    kind: Literal["player", "guest", "bot"] = "player"
    id: UUID | None = None
    team: Small | None = None
    roles: Names = []
    starts: bool = False
    first_play: bool = False


class RunnerDetails(Described, frozen=True):
    name: Name
    id: UUID | None = None


class Details(Described, frozen=True, kw_only=True):
    """What a group knows of the play beside its moves. Replaying needs none of it."""

    id: UUID | None = None
    game: GameDetails | None = None
    day: dt.date | None = None
    time: Annotated[dt.time, Meta(tz=False)] | None = None
    location: Name = ""
    minutes: Annotated[int, Meta(ge=1, le=10**6)] | None = None
    rounds: Small | None = None
    expansions: Annotated[list[GameDetails], Meta(max_length=100)] = []
    variants: Names = []
    tags: Names = []
    notes: str = ""
    excluded: bool = False
    no_win_stats: bool = False
    result_only: bool = False
    """It was not logged move by move, and the file's `game` is only a name."""
    seats: list[SeatDetails] = []
    sides: Names = []
    """The names of the teams, from team 1 on; empty for a team that has none."""
    run_by: Annotated[list[RunnerDetails], Meta(max_length=100)] = []


class PlayFile(Struct, frozen=True, kw_only=True):
    format: int
    game: str
    about: str | None = None
    """Any remark."""
    revision: int | None = None
    """The engine revision that the moves are written for. Without it, the first."""
    options: dict[str, Any] = {}
    seats: list[str]
    order: list[int] | None = None
    """Seats in turn order. Without it, as they are listed."""
    house_rules: list[str] = []
    """Codes of the warnings that the table has silenced."""
    moves: list[Any]
    result: AgreedResult | None = None
    details: Details | None = None

    def replay(self) -> Replay:
        if self.details and self.details.result_only:
            raise Malformed(_("This file holds only a result, so there is nothing to replay."))
        engine = engine_for(self.game)
        order = range(len(self.seats)) if self.order is None else self.order
        if len(order) != len(self.seats):
            raise Malformed(_("The turn order must name every seat once."))
        moves = [
            engine.upgrade(move, self.revision or 1) if isinstance(move, dict) else move
            for move in self.moves
        ]
        replayed = replay(engine, order, self.options, moves)
        if self.result and not set(self.result.winners) <= set(order):
            raise Malformed(_("The result names a winner who has no seat."))
        return replayed


def read_play_file(content: bytes) -> PlayFile:
    document = read_json(content)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version != FORMAT:
        reason = _("This play file has format %(version)s; this version reads %(known)s.")
        raise Malformed(reason % {"version": version, "known": FORMAT})
    try:
        msgspec.json.encode(document)  # JSON can spell half a character, which nothing can store
        return msgspec.convert(document, PlayFile)
    except UnicodeEncodeError:
        raise Malformed("This is not a play file: a text holds half of a character.") from None
    except RecursionError:
        raise Malformed("The file is nested too deeply.") from None
    except msgspec.ValidationError as error:
        cause = str(error).replace("Invalid RFC3339 encoded date", "write a day as 2024-01-31")
        cause = cause.replace("Invalid RFC3339 encoded time", "write a time as 20:15:00")
        reason = _("This is not a play file: %(cause)s.")
        raise Malformed(reason % {"cause": cause}) from None


def write_play_file(play: PlayFile) -> str:
    """One line a key, and one line a move."""
    lines = []
    for key, value in msgspec.to_builtins(play).items():
        if key == "moves" and value:
            moves = ",\n".join(f"    {json.dumps(move, ensure_ascii=False)}" for move in value)
            lines.append(f'  "moves": [\n{moves}\n  ]')
        elif value is not None and (key, value) != ("house_rules", []):
            lines.append(f'  "{key}": {json.dumps(value, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
