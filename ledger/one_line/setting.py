"""What a line is read against."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from games.engines.contract import Scoring


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    former_names: tuple[str, ...] = ()
    retired: bool = False


@dataclass(frozen=True)
class Game:
    """Without an id it is new, and without a name too it is not known which game was played."""

    id: str | None = None
    name: str = ""
    year: int | None = None
    scoring: Scoring = "highest"
    cooperative: bool = False
    uses_teams: bool = False
    sides: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    side_of_role: Mapping[str, str] = field(default_factory=dict, compare=False)
    translations: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Other words for its sides and roles, each with what it stands for."""


class Title(NamedTuple):
    """One of a game's names."""

    game: int
    words: str
    """As `spell` writes it."""
    in_group: bool
    is_expansion: bool = False


class Games(Protocol):
    def of_the_group(self) -> Sequence[Title]:
        """The last played first."""

    def in_the_library(self, exactly: Sequence[str], roughly: Sequence[str]) -> Sequence[Title]:
        """Those that are one of the first texts or may fit one of the second, best known first."""

    def describe(self, games: Sequence[int]) -> Mapping[int, Game]: ...


@dataclass
class Seat:
    who: str
    """Tells it from the table's other seats."""
    name: str = ""
    player: str | None = None
    kind: str = "player"
    score: str | None = None
    won: bool | None = None
    place: int | None = None
    team: int | None = None
    roles: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Setting:
    people: Sequence[Person]
    games: Games
    today: dt.date | None
    """None for someone who cannot choose the day."""
    speaker: Person | None = None
    game: Game | None = None
    """This and `seats` are what the form holds already."""
    seats: Sequence[Seat] = ()
    answers: Mapping[str, str] = field(default_factory=dict)
    """The choices that were tapped, by their doubts' questions."""
