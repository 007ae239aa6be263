"""What the table looks like. Everything that is logged is public."""

from msgspec import Struct

from games.engines.franks_zoo import scoring, tricks
from games.engines.franks_zoo.animals import PREDATORS, Card, Cards, animal_of, named
from games.engines.franks_zoo.model import Play, State


class SetView(Struct, frozen=True):
    seat: int
    cards: Cards
    animal: Card
    term: str
    """The animal's name, for this many."""


class SeatView(Struct, frozen=True):
    seat: int
    hand_size: int | None
    place: int | None
    total: int | None
    """None in a single hand."""
    points: int | None
    """For this hand, once they are all known and until they are added to the total."""
    partner: int | None
    is_junior: bool
    is_lone: bool
    lions: int | None
    hedgehogs: int | None
    """Both in tricks taken; None where they do not count or are not known."""


class View(Struct, frozen=True):
    seats: tuple[SeatView, ...]
    trick: tuple[SetView, ...]
    predators: Cards
    """Of the set on top."""
    hand_number: int | None
    """None in a single hand."""
    hand_is_over: bool
    skipped: bool
    target: int


def view(state: State) -> View:
    hand = state.hand
    trick = tuple(map(_set, hand.trick))
    return View(
        seats=tuple(_seat(state, seat) for seat in hand.order),
        trick=trick,
        predators=PREDATORS.get(trick[-1].animal, ()) if trick else (),
        hand_number=len(state.scored) + (not state.match_over) if state.options.match else None,
        hand_is_over=hand.is_over,
        skipped=hand.skipped,
        target=scoring.TARGET,
    )


def _set(play: Play) -> SetView:
    animal = animal_of(play.cards)
    return SetView(play.seat, play.cards, animal, named(animal, len(play.cards)))


def _seat(state: State, seat: int) -> SeatView:
    hand, is_match = state.hand, state.options.match
    won = scoring.won(state, seat) if state.has_bonuses and not hand.has_gaps else None
    is_due = is_match and scoring.is_counted(state) and not state.match_over
    return SeatView(
        seat=seat,
        hand_size=hand.sizes[seat],
        place=tricks.places(hand)[seat] if hand.is_over or seat in hand.out else None,
        total=state.totals[seat] if is_match else None,
        points=scoring.hand_points(state)[seat] if is_due else None,
        partner=hand.partner(seat),
        is_junior=hand.senior_of(seat) is not None,
        is_lone=seat == hand.lone,
        lions=None if won is None else won["lion"],
        hedgehogs=None if won is None else won["hedgehog"],
    )
