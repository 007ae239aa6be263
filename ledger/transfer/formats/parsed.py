"""What a parser makes of a file, whatever its format. Nothing here touches the database."""

import datetime as dt
import hashlib
from typing import Any, Literal
from uuid import UUID

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from games.engines.contract import Scoring
from games.engines.sheet.definition import Definition
from games.engines.sheet.model import Write
from ledger.events.schema import Ending
from ledger.transfer.formats.loose_json import Fields
from ledger.transfer.formats.questions import Reading

BGG = "bgg:"
"""How the keys of BoardGameGeek's plays begin."""


class Remark(Struct, frozen=True, omit_defaults=True):
    code: str
    where: str = ""
    row: int = 0
    """From 1, like `column`, in a spreadsheet."""
    column: int = 0


class ParsedPlayer(Struct, frozen=True):
    name: str
    modified: str = ""
    id: UUID | None = None
    """The UUID that the file gives it. If it is one of the group's own, the file came from here."""


class ParsedGame(Struct, frozen=True):
    name: str
    bgg_id: int | None
    scoring: Scoring
    cooperative: bool
    facts: dict[str, int | bool | None]
    """Further fields for a new `Game`."""
    modified: str = ""
    id: UUID | None = None


class ParsedSeat(Struct, frozen=True, kw_only=True):
    kind: Literal["player", "stranger", "bot"]
    player: str | None = None
    """The player's key."""
    bot_name: str = ""
    roles: tuple[str, ...] = ()
    team: int | None = None
    starts: bool = False
    first_play: bool = False
    score: str = ""
    won: bool | None = False
    """None where the file does not say."""
    place: int | None = None
    tie_break: int | UnsetType = UNSET
    """Not None when absent, which would change the digests of plays imported without it."""


class ParsedSheet(Struct, frozen=True):
    definition: Definition
    entries: tuple[Write, ...]
    """Their seats are positions in the parsed play."""


class PlayContent(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A new field needs a default, so that the digests of plays without it stay as they were."""

    game: str
    """The game's key."""
    day: dt.date | None
    time: dt.time | None
    place: str
    minutes: int | None
    rounds: int | None
    expansions: tuple[str, ...]
    variants: tuple[str, ...]
    tags: tuple[str, ...]
    notes: str
    excluded: bool
    scoring: Scoring | None
    """None, here and in `cooperative`, leaves it to the game."""
    cooperative: bool | None
    ending: Ending | None
    seats: tuple[ParsedSeat, ...]
    no_win_stats: bool = False
    going: bool = False
    """It has no result yet."""
    sheet: ParsedSheet | None = None
    sides: tuple[str, ...] = ()
    """The names of the teams, from team 1 on; empty for a team that has none."""
    run_by: tuple[str, ...] = ()
    """The keys of the players who ran the game."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()


class ParsedMoves(Struct, frozen=True, kw_only=True):
    """They replay, and are written for the engine's present revision."""

    engine: str
    options: dict[str, Any]
    order: tuple[int, ...]
    house_rules: tuple[str, ...]
    moves: tuple[dict[str, Any], ...]
    engine_decides: bool
    """The play's result is the one that the engine finds."""


class ParsedPlay(Struct, frozen=True, kw_only=True):
    key: str
    where: str
    """How a report names it: its place in the file, its game and its day."""
    row: int = 0
    content: PlayContent
    bgg_id: int | None = None
    repeat: int = 0
    """From 0, where BoardGameGeek has one id for a quantity of plays."""
    modified: str = ""
    """When the source last changed it, in a form that sorts; empty if unknown."""
    entered: str = ""
    """Likewise, when it was first logged there."""
    id: UUID | None = None
    moves: ParsedMoves | None = None

    def remark(self, code: str) -> Remark:
        return Remark(code, self.where, self.row)


def uuid_in(text: str) -> UUID | None:
    try:
        return UUID(text) if text else None
    except ValueError:
        return None


class ParsedFile(Struct, kw_only=True):
    revision: int
    """The parser's. Raising it makes the next import look at every play again."""
    players: dict[str, ParsedPlayer] = {}
    games: dict[str, ParsedGame] = {}
    only_rated: set[str] = set()
    """The keys of the games that it has only for a rating or a mark."""
    plays: list[ParsedPlay] = []
    deleted: dict[str, str] = {}
    """Keys of plays that the source has deleted, with when."""
    skipped: list[Remark] = []
    remarks: list[Remark] = []
    left_behind: dict[str, int] = {}
    reading: Reading | None = None
    extras: dict[str, list[Any]] = {}
    """What it holds beside plays, by a code in `extras.EXTRAS`."""

    def take_in(self, other: "ParsedFile", where: str) -> None:
        """Add another sheet of the same workbook, whose rows are told apart by `where`."""
        self.players, self.games = other.players | self.players, other.games | self.games
        self.plays += [replace(play, where=where) for play in other.plays]
        self.plays.sort(key=lambda play: play.content.day or dt.date.min)
        for own, its in ((self.skipped, other.skipped), (self.remarks, other.remarks)):
            own += [replace(remark, where=remark.where or where) for remark in its]

    def fields(self, data: dict[str, Any], where: str) -> Fields:
        """A record whose unreadable values are remarked on."""
        return Fields(
            data, lambda name: self.remarks.append(Remark("unreadable", f"{where}: {name}"))
        )
