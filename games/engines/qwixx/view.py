"""What the drawn table shows. Every card lies open, so all see the same."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from games.engines.qwixx.card import (
    MISTHROW_COST,
    MOST_MISTHROWS,
    NUMBERS,
    ROWS,
    Row,
    place_of,
)
from games.engines.qwixx.model import Cross, Misthrow, State
from games.engines.qwixx.rules import lawful_crosses


class Box(Struct, frozen=True):
    number: int
    look: Literal["crossed", "lost", "free", "barred"]
    """A barred box is not lost, but no rule allows it now."""
    is_new: bool
    """The player's last mark crossed it, or passed it over."""
    pick: str
    """What a tap on it means, as JSON."""


class RowView(Struct, frozen=True):
    row: Row
    boxes: tuple[Box, ...]
    crosses: int
    points: int
    has_lock: bool
    is_closed: bool


class CardView(Struct, frozen=True):
    seat: int
    rows: tuple[RowView, ...]
    misthrows: tuple[Box, ...]
    penalty: int
    total: int
    latest: Cross | Misthrow | None
    just_lost: int
    """How many numbers the latest cross passed over."""


class View(Struct, frozen=True):
    cards: tuple[CardView, ...]
    closed: tuple[Row, ...]
    ending: str | None
    added_up: bool
    roller: int | None
    dice: tuple[tuple[str, int], ...]
    """The colour and face of each die of the logged roll."""


def table_view(state: State) -> View:
    roll = state.throws[0].roll if state.throws else None
    dice: list[tuple[str, int]] = [("white", face) for face in roll.white] if roll else []
    dice += [(row, face) for row in ROWS if roll and (face := roll.die(row))]
    return View(
        cards=tuple(_card(state, seat) for seat in state.order),
        closed=state.closed,
        ending=state.ending,
        added_up=state.added_up,
        roller=roll.roller if roll else None,
        dice=tuple(dice),
    )


def _card(state: State, seat: int) -> CardView:
    card, latest = state.cards[seat], state.latest[seat]
    lawful = set() if state.added_up else set(lawful_crosses(state, seat))
    rows = tuple(_row(state, seat, row, lawful) for row in ROWS)
    misthrows = tuple(_misthrow(state, seat, number) for number in range(1, MOST_MISTHROWS + 1))
    lost = sum(box.is_new and box.look == "lost" for row in rows for box in row.boxes)
    return CardView(seat, rows, misthrows, MISTHROW_COST * card.misthrows, card.total, latest, lost)


def _row(state: State, seat: int, row: Row, lawful: set[Cross]) -> RowView:
    card, latest = state.cards[seat], state.latest[seat]
    crossed, reach, new = card.crossed(row), card.reach(row), range(0)
    if isinstance(latest, Cross) and latest.row == row:
        place = place_of(row, latest.number)
        earlier = (place_of(row, number) for number in crossed)
        new = range(max((at for at in earlier if at < place), default=-1) + 1, place + 1)

    def box(at: int, number: int) -> Box:
        spot = {"seat": seat, "row": row, "number": number}
        pick = _json(spot if at == reach - 1 else {"type": "cross", **spot})
        if at < reach:
            return Box(number, "crossed" if number in crossed else "lost", at in new, pick)
        return Box(number, "free" if Cross(seat, row, number) in lawful else "barred", False, pick)

    boxes = tuple(box(at, number) for at, number in enumerate(NUMBERS[row]))
    is_closed = row in state.closed
    return RowView(row, boxes, card.count(row), card.points(row), card.has_lock(row), is_closed)


def _misthrow(state: State, seat: int, number: int) -> Box:
    taken = state.cards[seat].misthrows
    if number > taken:
        return Box(number, "free", False, _json({"type": "misthrow", "seat": seat}))
    is_new = number == taken and isinstance(state.latest[seat], Misthrow)
    return Box(number, "crossed", is_new, _json({"seat": seat, "misthrows": taken - 1}))


def _json(pick: dict[str, Any]) -> str:
    return msgspec.json.encode(pick).decode()
