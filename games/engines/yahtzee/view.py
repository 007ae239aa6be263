"""The cards as they are drawn."""

from msgspec import Struct

from games.engines.yahtzee import boxes
from games.engines.yahtzee.editions import UPPER, UPPER_TARGET, Box
from games.engines.yahtzee.model import DICE, Card, Dice, State


class Column(Struct, frozen=True):
    """One seat's sums."""

    seat: int
    total: int
    upper: int
    bonus: int | None
    """The upper one. None while it is neither earned nor out of reach."""
    pace: int
    """How far the filled upper boxes are above three dice each, which just makes the bonus."""
    extra: int


class Line(Struct, frozen=True):
    box: Box
    term: str
    face: int | None
    """Of an upper box."""
    points: tuple[int | None, ...]
    """In turn order."""
    own: int | None
    """What the seat at turn has there."""
    offer: int | None
    """What the logged dice would put there."""


class View(Struct, frozen=True):
    columns: tuple[Column, ...]
    """In turn order."""
    lines: tuple[Line, ...]
    own: Column
    """Of the seat at turn."""
    round: int
    dice: Dice
    has_extras: bool
    extra_due: int
    """What the logged dice earn beside their box."""
    target: int = UPPER_TARGET


def table_view(state: State) -> View:
    edition, own = state.edition, state.cards[state.turn]
    offers = boxes.offers(own, state.dice) if state.dice else {}
    lines = tuple(
        Line(
            box,
            edition.term(box),
            at + 1 if box in UPPER else None,
            tuple(state.cards[seat].points[at] for seat in state.order),
            own.points[at],
            offers.get(box),
        )
        for at, box in enumerate(edition.boxes)
    )
    return View(
        tuple(_column(seat, state.cards[seat]) for seat in state.order),
        lines,
        _column(state.turn, own),
        round=min(len(lines), len(lines) - len(own.empty) + 1),
        dice=state.dice,
        has_extras=any(card.extra for card in state.cards),
        extra_due=own.extra_on_offer * boxes.are_alike(state.dice),
    )


def _column(seat: int, card: Card) -> Column:
    open_faces = sum(face for face, box in enumerate(UPPER, start=1) if card[box] is None)
    is_open = card.upper < UPPER_TARGET <= card.upper + DICE * open_faces
    pace = card.upper + 3 * open_faces - UPPER_TARGET
    bonus = None if is_open else card.upper_bonus
    return Column(seat, card.total, card.upper, bonus, pace, card.extra)
