"""Read the library's entries from `entries/`. Nothing here touches the database."""

import tomllib
from pathlib import Path
from typing import Any, Literal
from uuid import UUID, uuid5

import msgspec

from games.engines.catalog_entry import LIBRARY_NAMESPACE, CatalogEntry, Name
from games.engines.errors import Refusal

FOLDER = Path(__file__).parent
FAME = {"household": 20, "high": 150, "fair": 700, "niche": 1500}
"""On the scale of a rank, which is how the search orders games."""
EXPANSION_FAME = 3000
COLUMNS = (
    *("name", "bgg_id", "year", "min_players", "max_players", "min_minutes", "max_minutes"),
    *("min_age", "scoring", "cooperative", "uses_teams", "campaign", "text_dependence", "run_as"),
)
Facts = dict[str, Any]


class Entry(CatalogEntry, frozen=True, kw_only=True):
    popularity: Literal["household", "high", "fair", "niche"] = "niche"
    suggested: int | None = None
    """Its place among the games that a new group is offered first."""
    campaign: bool = False
    sides: list[Name] = []
    roles_on_side: dict[Name, list[Name]] = {}
    """By side, the roles that are dealt as part of it. `roles` has the others."""
    run_as: str = ""
    """What the game calls someone who runs it without playing."""
    boards: list[Name] = []
    scenarios: list[Name] = []
    expands: list[str] = []
    """The keys of the games that an expansion needs."""

    def __post_init__(self) -> None:
        if unknown := self.roles_on_side.keys() - set(self.sides):
            raise ValueError(f"`roles_on_side` has {min(unknown)}, which is not among its `sides`")

    @property
    def role_sides(self) -> dict[str, str]:
        return {role: side for side, roles in self.roles_on_side.items() for role in roles}

    @property
    def seat_roles(self) -> list[str]:
        return [*(role for roles in self.roles_on_side.values() for role in roles), *self.roles]

    def facts(self) -> Facts:
        """By the game's fields, and as they come back from JSON. A list has a list for each row."""
        fame = EXPANSION_FAME if self.expands else FAME[self.popularity]
        facts = {column: getattr(self, column) for column in COLUMNS} | {
            "fame": self.suggested or fame,
            "is_expansion": bool(self.expands),
            "other_names": [[tag, n] for tag, names in self.other_names.items() for n in names],
            "roles": [[n, True] for n in self.sides] + [[n, False] for n in self.seat_roles],
            "role_sides": self.role_sides,
            "variants": [["board", n] for n in self.boards]
            + [["scenario", n] for n in self.scenarios],
            "categories": self.categories,
            "traits": self.traits,
            "mechanics": self.mechanics,
            "expands": self.expands,
        }
        return {field: value for field, value in facts.items() if value}


def id_of(key: str) -> UUID:
    """The same in every installation, so a key never changes."""
    return uuid5(LIBRARY_NAMESPACE, key)


def read_entries(folder: Path = FOLDER) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for file in sorted(folder.glob("entries/*.toml")):
        for key, table in _read(file).items():
            try:
                if key in entries:
                    raise msgspec.ValidationError("another file has this key too")
                entries[key] = msgspec.convert(table, Entry)
            except msgspec.ValidationError as error:
                raise Refusal(f"The library’s {file.name}, [{key}]: {error}.") from None
    return entries


def read_categories(folder: Path = FOLDER) -> dict[str, Facts]:
    """By slug, those that the library adds to the starting ones."""
    return _read(folder / "categories.toml")


def _read(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"The library’s {file.name}: {error}.") from None
