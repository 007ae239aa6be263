"""Each note of a play, with what it let its writer work out."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engines.inkognito.cards import IDENTITIES, PARTNER, Identity
from games.engines.inkognito.judging import settled_cards
from games.engines.inkognito.moves import InkognitoMove, RealCards, Shown
from games.engines.inkognito.notebook import EVERY_DEAL, deals_with, notebook
from games.engines.inkognito.notes import pair_up
from games.engines.inkognito.state import State
from games.engines.reviewing import Played

Play = Played[State, InkognitoMove]


class Discovery(NamedTuple):
    move: int
    note: Shown | RealCards
    round: int
    is_idle: bool
    """It ruled no deal out, though more than one still fitted."""
    solves: bool
    """It was the first to leave one deal, and the cards turned up bear that out."""
    unmasked: dict[int, Identity]
    """Those whose true identity this note was the first to leave beyond doubt."""
    partner: int | None
    """Where one of them is the writer's partner."""

    @property
    def is_answer(self) -> bool:
        return isinstance(self.note, Shown) and self.note.occasion == "answer"


def discoveries(play: Play) -> list[Discovery]:
    """In the order of play."""
    found = (each for seat in play.state.order for each in _of_a_sheet(play, seat))
    return sorted(found, key=lambda each: each.move)


def _of_a_sheet(play: Play, seat: int) -> Iterator[Discovery]:
    state, cast = play.state, settled_cards(play.state)
    trail, paired = notebook(state, seat).trail, pair_up(state, seat)[0]
    moves = (
        number
        for number, step in enumerate(play.steps, start=1)
        if isinstance(step.move, Shown | RealCards) and step.move.seat == seat
    )
    sought = PARTNER[cast[seat].identity] if seat in cast else None
    true_deals = EVERY_DEAL
    for other, held in cast.items():
        place = state.agents.index(other)
        true_deals &= deals_with(place, held.identity) & deals_with(place, held.build)
    for at, (move, note) in enumerate(zip(moves, state.sheets[seat].notes, strict=True)):
        before, after = trail[at : at + 2]
        # A false answer can leave one identity that is the wrong one.
        unmasked = {
            other: cast[other].identity
            for place, other in enumerate(state.agents)
            if other != seat and other in cast
            if _identity(before, place) is None and _identity(after, place) == cast[other].identity
        }
        partner = next((other for other, who in unmasked.items() if who == sought), None)
        is_idle = before == after and after.bit_count() > 1
        solves = before != after and after.bit_count() == 1 and bool(after & true_deals)
        round = paired.get(at, note).round
        yield Discovery(move, note.move, round, is_idle, solves, unmasked, partner)


def _identity(deals: int, place: int) -> Identity | None:
    fitting = [who for who in IDENTITIES if deals & deals_with(place, who)]
    return fitting[0] if len(fitting) == 1 else None
