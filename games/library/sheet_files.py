"""Read the library's score sheets: a file each, as docs/programmers/sheet-files.md describes."""

import tomllib
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from games.engines.errors import Malformed
from games.engines.sheet.definition import NAME_LENGTH, Definition, Number, Operation

FOLDER = Path(__file__).resolve().parent / "sheets"

GameKey = Annotated[int, Meta(ge=1)] | Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]*$")]


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    written: dict[str, list[Any]]
    """By a row's name, a cell for each column; for a row of every round, such a list for each."""
    totals: list[Number] | None = None
    winners: list[int] | None = None
    """Columns, from 1."""
    together: Annotated[int, Meta(ge=1, le=100)] | None = None
    """So many players cooperate, in one column."""


class Heading(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
    games: Annotated[tuple[GameKey, ...], Meta(min_length=1)]
    checked: bool
    example: Annotated[tuple[Example, ...], Meta(min_length=1)]


@dataclass(frozen=True)
class SheetFile:
    slug: str
    name: str
    games: tuple[int | str, ...]
    """BoardGameGeek ids, and the slugs of games that have none."""
    definition: Definition
    """It holds the note, and whether the sheet was checked, so that every copy says so."""
    examples: tuple[Example, ...]

    @property
    def checked(self) -> bool:
        return not self.definition.unchecked

    @property
    def note(self) -> str:
        return self.definition.note or ""

    @property
    def texts(self) -> list[str]:
        """What is to be translated."""
        texts = (self.name, self.note, *(row.name for row in self.definition.rows))
        return [text for text in texts if text]


def sheet_paths() -> list[Path]:
    return sorted(FOLDER.glob("*.toml"))


def read_sheet_file(path: Path) -> SheetFile:
    """Raises Malformed, with the file's name and what is wrong."""
    try:
        facts = tomllib.loads(path.read_text("utf-8"), parse_float=str)
        heading = msgspec.convert(facts, Heading)
        rest = {key: value for key, value in facts.items() if key not in Heading.__struct_fields__}
        definition = _definition(rest | {"unchecked": not heading.checked})
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, Malformed) as error:
        raise Malformed(f"{path.name}: {error}") from None
    return SheetFile(path.stem, heading.name, heading.games, definition, heading.example)


def _definition(facts: dict[str, Any]) -> Definition:
    given = msgspec.convert(facts.get("rows"), list[dict[str, Any]])
    names = [row.get("name", "") for row in given]
    if twice := [name for name in names if names.count(name) > 1]:
        raise Malformed(f"Two rows are named {twice[0]!r}.")
    rows = [_row(row, names) for row in given]
    _mark_tie_breaks(facts.pop("tie_breaks", []), rows, names)
    if "targets" in facts:
        facts["targets"] = _pairs(facts["targets"])
    definition = msgspec.convert(facts | {"rows": rows}, Definition).canonical()
    if fault := definition.fault():
        raise Malformed(f"The row {names[fault[1]]!r} cannot be used: {fault[0]}.")
    return definition


def _row(given: dict[str, Any], names: list[str]) -> dict[str, Any]:
    row = given | {"stock": True}
    if "tie_break" in row or "tie_order" in row:
        raise Malformed("Give tie-breaks in the file's `tie_breaks`, not in a row.")
    if "times_row" in row:
        row["times_row"] = _position(row["times_row"], names)
    if operation := next((each for each in get_args(Operation) if each in row), None):
        sources = msgspec.convert(row.pop(operation), list[str])
        row["worked_out"] = {
            "operation": operation,
            "of": [_position(name, names) for name in sources],
            "points": row.pop("of_points", False),
            "nth": row.pop("nth", 1),
        }
    if "steps" in row:
        row["steps"] = _pairs(row["steps"])
    if "by_players" in row:
        variants = msgspec.convert(row["by_players"], dict[str, dict[str, Any]])
        row["by_players"] = [{"players": count} | instead for count, instead in _pairs(variants)]
    return row


def _mark_tie_breaks(given: Any, rows: list[dict[str, Any]], names: list[str]) -> None:
    listed = msgspec.convert(given, list[dict[Literal["most", "fewest"], str]])
    ways = [(_position(name, names), way) for each in listed for way, name in each.items()]
    for order, (position, way) in enumerate(ways, start=1):
        rows[position] |= {"tie_break": way, "tie_order": 0 if ways == sorted(ways) else order}


def _position(name: Any, names: list[str]) -> int:
    if name not in names:
        raise Malformed(f"No row is named {name!r}.")
    return names.index(name)


def _pairs(table: Any) -> list[tuple[int | str, Any]]:
    """A table whose keys are numbers, in their order."""
    try:
        keyed = {Decimal(key): each for key, each in msgspec.convert(table, dict[str, Any]).items()}
        return [(int(key) if key == int(key) else str(key), keyed[key]) for key in sorted(keyed)]
    except (InvalidOperation, ValueError, OverflowError):
        raise Malformed(f"The keys of {table} must be numbers.") from None
