"""Which of the 576 ways to deal identities and builds fit what one seat knows.

A set of deals is an integer with a bit for each, so a note costs one `and`. The four places are
the agents in turn order; with three players, the last is the set that stayed in the box.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import permutations, product
from math import log2
from operator import and_, or_

from games.engines.inkognito.cards import BUILDS, CLUES, IDENTITIES, PARTNER, Secrets
from games.engines.inkognito.moves import RealCards, Shown
from games.engines.inkognito.state import Note, State

PLACES = range(4)
DEALS = tuple(product(permutations(IDENTITIES), permutations(BUILDS)))
EVERY_DEAL = (1 << len(DEALS)) - 1


@cache
def deals_with(place: int, card: str) -> int:
    return sum(1 << n for n, (who, build) in enumerate(DEALS) if card in (who[place], build[place]))


@dataclass(frozen=True, slots=True)
class Notebook:
    fitting: int
    """The deals that fit every note. There are none after a lie or a slip that shows."""
    trail: tuple[int, ...]
    """The deals left at the start and after each note, passing over any that would leave none."""

    @property
    def count(self) -> int:
        return self.fitting.bit_count()

    def count_with(self, place: int, card: str) -> int:
        return (self.fitting & deals_with(place, card)).bit_count()

    def bits_from(self, position: int) -> float:
        return log2(self.trail[position].bit_count() / self.trail[position + 1].bit_count())

    @property
    def percent_solved(self) -> int:
        return round(100 - 100 * log2(self.trail[-1].bit_count()) / log2(self.trail[0].bit_count()))


def notebook(state: State, seat: int) -> Notebook:
    return _work_out(state.agents, seat, state.secrets(seat), state.sheets[seat].notes)


def partner_places(deals: int, own: Secrets) -> list[int]:
    return [place for place in PLACES if deals & deals_with(place, PARTNER[own.identity])]


def seat_at(agents: tuple[int, ...], place: int) -> int | None:
    return agents[place] if place < len(agents) else None


@lru_cache(maxsize=512)
def _work_out(
    agents: tuple[int, ...], seat: int, own: Secrets | None, notes: tuple[Note, ...]
) -> Notebook:
    fitting = reduce(and_, _each_true(agents.index(seat), own.cards)) if own else EVERY_DEAL
    trail = [fitting]
    for note in notes:
        allowed = _allowed_by(agents, note.move)
        fitting &= allowed
        trail.append(trail[-1] & allowed or trail[-1])
    return Notebook(fitting, tuple(trail))


def _allowed_by(agents: tuple[int, ...], move: Shown | RealCards) -> int:
    if move.by not in agents:
        return EVERY_DEAL
    each = _each_true(agents.index(move.by), move.cards)
    return reduce(or_, each) if isinstance(move, Shown) else reduce(and_, each, EVERY_DEAL)


def _each_true(place: int, cards: tuple[str, ...]) -> Iterator[int]:
    return (deals_with(place, card) for card in cards if card in CLUES)
