"""The options, the moves, and all that the whole table has seen."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Resume, Seat

EVIL_PLAYERS = {5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
TEAM_SIZES = {
    5: (2, 3, 2, 3, 3),
    6: (2, 3, 4, 3, 4),
    7: (2, 3, 3, 4, 4),
    8: (3, 4, 4, 5, 5),
    9: (3, 4, 4, 5, 5),
    10: (3, 4, 4, 5, 5),
}
QUESTS, TO_WIN, MOST_REJECTIONS, MOST_PLAYERS = 5, 3, 5, 10
GOOD, EVIL = 1, 2
"""The sides, as the teams of a result."""

Role = Literal[
    "good", "merlin", "percival", "servant",
    "evil", "assassin", "morgana", "mordred", "oberon", "minion",
]  # fmt: skip
"""`good` and `evil` are for a seat of which the table named only the side."""
GOOD_ROLES: tuple[Role, ...] = ("servant", "merlin", "percival")
EVIL_ROLES: tuple[Role, ...] = ("minion", "assassin", "morgana", "mordred", "oberon")
SPECIAL_ROLES = (*GOOD_ROLES[1:], *EVIL_ROLES[1:])
"""The box has one card of each."""


class AvalonOptions(Options, frozen=True):
    merlin: bool = True


class Propose(Move, frozen=True, tag="propose"):
    seat: Seat
    team: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    seat_fields: ClassVar = ("seat", "team")


class Vote(Move, frozen=True, tag="vote", omit_defaults=True):
    """The seats that approved, or else only whether the team went."""

    approve: Annotated[tuple[Seat, ...], Meta(max_length=MOST_PLAYERS)] | None = None
    went: bool | None = None
    seat_fields: ClassVar = ("approve",)

    def __post_init__(self) -> None:
        if (self.approve is None) == (self.went is None):
            raise ValueError("A vote has either `approve` or `went`")


class Quest(Move, frozen=True, tag="quest"):
    fails: Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]
    seat_fields: ClassVar = ()


class Assassinate(Move, frozen=True, tag="assassinate"):
    target: Seat
    seat_fields: ClassVar = ("target",)


class Reveal(Move, frozen=True, tag="reveal"):
    roles: Annotated[tuple[Role, ...], Meta(max_length=MOST_PLAYERS)]
    seat_fields: ClassVar = ()


class Adjust(Move, frozen=True, tag="adjust"):
    """The table agrees on what its board shows. No team is under way after it."""

    successes: Annotated[int, Meta(ge=0, le=TO_WIN)]
    failures: Annotated[int, Meta(ge=0, le=TO_WIN)]
    rejections: Annotated[int, Meta(ge=0, le=MOST_REJECTIONS)] = 0
    seat_fields: ClassVar = ()


AvalonMove = Propose | Vote | Quest | Assassinate | Reveal | Adjust | Resume


class Proposal(Struct, frozen=True, cache_hash=True):
    """A team, and what became of it so far."""

    successes: int
    failures: int
    rejections: int
    """What the board showed when it was made."""
    leader: int
    team: tuple[int, ...]
    """Empty if it was not logged."""
    approve: tuple[int, ...] | None = None
    went: bool | None = None
    fails: int | None = None

    @property
    def quest(self) -> int:
        """From 0."""
        return self.successes + self.failures


class State(Struct, frozen=True):
    order: tuple[int, ...]
    merlin: bool
    leader: int
    """Who makes the next proposal."""
    successes: int = 0
    failures: int = 0
    rejections: int = 0
    past: tuple[Proposal, ...] = ()
    open: Proposal | None = None
    """The team that is being voted on, or is on its quest."""
    target: int | None = None
    roles: tuple[Role, ...] | None = None

    @property
    def players(self) -> int:
        return len(self.order)

    @property
    def quest(self) -> int:
        return min(self.successes + self.failures, QUESTS - 1)

    @property
    def team_size(self) -> int:
        return TEAM_SIZES[self.players][self.quest]

    @property
    def proposals(self) -> tuple[Proposal, ...]:
        return (*self.past, self.open) if self.open else self.past


def fails_needed(players: int, quest: int) -> int:
    return 2 if players >= 7 and quest == 3 else 1


def has_failed(players: int, proposal: Proposal) -> bool:
    return (proposal.fails or 0) >= fails_needed(players, proposal.quest)


def evil_seats(roles: tuple[Role, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, role in enumerate(roles) if role == "evil" or role in EVIL_ROLES)
