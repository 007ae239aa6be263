"""The record that players argue over. It holds what was seen, and nothing worked out from it."""

from itertools import groupby
from typing import Literal

from msgspec import Struct

from games.engines.avalon.model import (
    EVIL_ROLES,
    GOOD_ROLES,
    TEAM_SIZES,
    Proposal,
    State,
    evil_seats,
    fails_needed,
    has_failed,
)
from games.engines.avalon.phrases import role_term, side_term, task
from games.engines.avalon.rules import quests_are_over


class Marker(Struct, frozen=True):
    """A quest on the board."""

    size: int
    fails_needed: int
    status: Literal["success", "failure", "unlogged", "now", "later"]
    fails: int | None


class Cell(Struct, frozen=True):
    leads: bool
    sent: bool
    approves: bool | None


class Row(Struct, frozen=True):
    cells: tuple[Cell, ...]
    """In turn order."""
    went: bool | None
    fails: int | None
    failed: bool


class Round(Struct, frozen=True):
    number: int
    rows: tuple[Row, ...]


class Holders(Struct, frozen=True):
    role: str
    evil: bool
    seats: tuple[int, ...]


class View(Struct, frozen=True):
    order: tuple[int, ...]
    task: str
    sides: tuple[str, str]
    successes: int
    failures: int
    rejections: int
    markers: tuple[Marker, ...]
    rounds: tuple[Round, ...]
    """The latest first, as are their rows."""
    target: int | None
    cast: tuple[Holders, ...]
    evil: tuple[int, ...]
    """Empty until the cards are turned up, as is `cast`."""


def table_view(state: State) -> View:
    by_quest = groupby(reversed(state.proposals), key=lambda each: each.quest)
    return View(
        order=state.order,
        task=str(task(state, 0)["task"]),
        sides=(side_term(state, evil=False), side_term(state, evil=True)),
        successes=state.successes,
        failures=state.failures,
        rejections=state.rejections,
        markers=tuple(_marker(state, *each) for each in enumerate(TEAM_SIZES[state.players])),
        rounds=tuple(Round(n + 1, tuple(_row(state, p) for p in own)) for n, own in by_quest),
        target=state.target,
        cast=cast(state),
        evil=evil_seats(state.roles or ()),
    )


def cast(state: State) -> tuple[Holders, ...]:
    """Evil first, and on each side the special roles first."""
    holders: dict[tuple[str, bool], list[int]] = {}
    for role in (*EVIL_ROLES[1:], "minion", "evil", *GOOD_ROLES[1:], "servant", "good"):
        for seat, held in enumerate(state.roles or ()):
            if held == role:
                key = role_term(state, role), bool(evil_seats((held,)))
                holders.setdefault(key, []).append(seat)
    return tuple(Holders(*key, tuple(sorted(seats))) for key, seats in holders.items())


def _marker(state: State, quest: int, size: int) -> Marker:
    needed, done = fails_needed(state.players, quest), state.successes + state.failures
    if quest >= done:
        is_now = quest == done and not quests_are_over(state)
        return Marker(size, needed, "now" if is_now else "later", None)
    back = [each for each in state.past if each.quest == quest and each.fails is not None]
    if not back:
        return Marker(size, needed, "unlogged", None)
    failed = has_failed(state.players, back[-1])
    return Marker(size, needed, "failure" if failed else "success", back[-1].fails)


def _row(state: State, proposal: Proposal) -> Row:
    votes = proposal.approve
    cells = (
        Cell(
            seat == proposal.leader, seat in proposal.team, None if votes is None else seat in votes
        )
        for seat in state.order
    )
    return Row(tuple(cells), proposal.went, proposal.fails, has_failed(state.players, proposal))
