"""What the drawn table shows. Dice are logged only once they lie open, so all see the same."""

from msgspec import Struct

from games.engines.bluff.bids import chance, matching, percent
from games.engines.bluff.model import FACES, Bid, Face, Round, State
from games.engines.bluff.phrases import face_term
from games.engines.bluff.rules import places_so_far


class DieView(Struct, frozen=True):
    face: Face
    counts: bool
    """For the challenged bid."""


class SeatView(Struct, frozen=True):
    seat: int
    dice_left: int
    cup: tuple[DieView, ...]
    just_lost: int
    place: int | None
    """None until it is decided."""


class BidView(Struct, frozen=True):
    seat: int
    count: int
    face: Face
    term: str
    table_chance: str | None
    """None until the challenge: before it, the chance would tell the next player what to do."""
    bidder_chance: str | None
    """None unless the bidder's cup was logged."""


class View(Struct, frozen=True):
    seats: tuple[SeatView, ...]
    dice_left: int
    bids: tuple[BidView, ...]
    """Of this round, or of the one that has just been settled."""
    challenger: int | None
    found: int | None
    cups_logged: bool


def table_view(state: State) -> View:
    showdown = state.showdown
    round = showdown.round if showdown else state.round
    places, is_over = places_so_far(state), len(state.playing) == 1
    seats = (
        SeatView(
            seat,
            dice_left=state.round.dice[seat],
            cup=_cup(round, seat),
            just_lost=showdown.lost[seat] if showdown else 0,
            place=places[seat] if is_over or seat not in state.playing else None,
        )
        for seat in state.order
    )
    return View(
        seats=tuple(seats),
        dice_left=state.round.total,
        bids=tuple(_bid(round, bid) for bid in round.bids),
        challenger=round.challenger,
        found=showdown.found if showdown else None,
        cups_logged=bool(round.cups),
    )


def _cup(round: Round, seat: int) -> tuple[DieView, ...]:
    dice = sorted(round.cup(seat), key=FACES.index)
    return tuple(DieView(die, bool(matching([die], round.bid.face))) for die in dice)


def _bid(round: Round, bid: Bid) -> BidView:
    cup = round.cup(bid.seat)
    return BidView(
        bid.seat,
        bid.count,
        bid.face,
        face_term(bid),
        table_chance=None if round.challenger is None else percent(chance(bid, round.total)),
        bidder_chance=percent(chance(bid, round.total, cup)) if cup else None,
    )
