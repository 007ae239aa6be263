"""The cards and the balls."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

Identity = Literal["fiddlebottom", "bubble", "zsa-zsa", "agent-x"]
Build = Literal["tall", "short", "fat", "thin"]
Letter = Literal["A", "B", "C", "D"]
Clue = Literal[Identity, Build]
"""A card that can be the true one of an answer. A mission letter never is."""
Card = Literal[Clue, Letter]
Topic = Literal["identity", "build"]
Ball = Literal["orange", "blue", "white", "purple", "black"]

IDENTITIES: tuple[Identity, ...] = get_args(Identity)
BUILDS: tuple[Build, ...] = get_args(Build)
LETTERS: tuple[Letter, ...] = get_args(Letter)
CLUES: tuple[Clue, ...] = get_args(Clue)
TOPICS: tuple[Topic, ...] = get_args(Topic)
BALLS: tuple[Ball, ...] = get_args(Ball)

TEAMS: tuple[tuple[Identity, Identity], ...] = (("fiddlebottom", "bubble"), ("zsa-zsa", "agent-x"))
PARTNER = {one: other for team in TEAMS for one, other in (team, team[::-1])}

Shape = tuple[int, int]
"""How many identity cards, and how many build cards."""


class Secrets(Struct, frozen=True):
    identity: Identity
    build: Build
    letter: Letter

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.identity, self.build, self.letter


def team_of(identity: Identity) -> int:
    return 0 if identity in TEAMS[0] else 1


def shape_of(cards: Iterable[Card]) -> Shape:
    held = set(cards)
    return len(held.intersection(IDENTITIES)), len(held.intersection(BUILDS))


def one_card_short(shape: Shape) -> tuple[Shape, ...]:
    """What is left of an answer when the mission letter takes the place of any one card."""
    identities, builds = shape
    shorter = (identities - 1, builds), (identities, builds - 1)
    return tuple(each for each in shorter if min(each) >= 0)


def shape_asked(about: Topic, by_ambassador: bool) -> Shape:
    """Two cards of the kind asked about, and one of the other unless the Ambassador asks."""
    other = 0 if by_ambassador else 1
    return (2, other) if about == "identity" else (other, 2)
