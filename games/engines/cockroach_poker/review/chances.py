"""Each seat's chance to be the loser, from many play-outs at once.

A call is right half the time, so a round comes down to a card and to who takes it. Nobody's hand
is known, so the cards come in the order of a shuffle of all that are not face up.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engines.cockroach_poker.model import CARDS_OF_EACH, CREATURES, State
from games.engines.cockroach_poker.review.habits import AIMS, CAREFUL, PASSES, TRUTHFUL

PLAY_OUTS = 2000
KINDS = len(CREATURES)
DECK = KINDS * CARDS_OF_EACH

Numbers = NDArray[np.intp]


class Draws(NamedTuple):
    """By play-out and place in its shuffle.

    A card keeps its draws when others are laid out, so that the curve does not jitter.
    """

    kind: Numbers
    copy: Numbers
    lot: NDArray[np.float32]
    """Picks the card that is going round."""
    careful: NDArray[np.bool_]
    aims: NDArray[np.bool_]
    ending: NDArray[np.float32]
    """Decides whether the starter, the first holder or another takes it."""
    bystander: Numbers
    whims: NDArray[np.float32]
    """Ranks the seats, as targets."""


def hand_sizes(start: State, state: State) -> tuple[int, ...]:
    """After missed moves they are reckoned: whoever took a card started the next round."""
    if state.hands:
        return state.hands
    assert start.hands
    sizes = []
    for seat, dealt in enumerate(start.hands):
        is_due = seat == state.starter and not state.chain
        left = dealt - sum(state.face_up[seat]) - (seat == start.starter)
        sizes.append(max(0, left) + is_due)
    return tuple(sizes)


def chances_to_lose(state: State, hands: Sequence[int]) -> list[float]:
    """Seats that nothing tells apart get the same."""
    seats = range(len(hands))
    shares = np.bincount(_losers(state, hands), minlength=len(hands)) / PLAY_OUTS
    last = state.chain[-1].giver if state.chain else None
    looks = [
        (state.face_up[s], hands[s], s == state.turn, s == last, s in state.yet_to_see)
        for s in seats
    ]
    return [float(shares[[look == own for look in looks]].mean()) for own in looks]


def _takes(yet_to_see: int) -> tuple[float, float]:
    """The chances that the card ends with its giver, and with its holder."""
    if not yet_to_see:
        return 0.5, 0.5
    called = (1 - PASSES) / 2
    return called, called + PASSES * _takes(yet_to_see - 1)[0]


@lru_cache(maxsize=2)
def _draws(seats: int) -> Draws:
    random, size = np.random.default_rng(0), PLAY_OUTS * DECK
    cards = random.permuted(np.tile(np.arange(DECK), (PLAY_OUTS, 1)), axis=1).ravel()
    return Draws(
        kind=cards // CARDS_OF_EACH,
        copy=cards % CARDS_OF_EACH,
        lot=random.random(size, np.float32),
        careful=random.random(size) < CAREFUL,
        aims=random.random(size) < AIMS,
        ending=random.random(size, np.float32),
        bystander=random.integers(max(1, seats - 2), size=size, dtype=np.intp),
        whims=random.random((size, seats), np.float32),
    )


def _losers(state: State, sizes: Sequence[int]) -> Numbers:
    seats, draws = len(sizes), _draws(len(sizes))
    unseen = np.array([state.unseen(creature) for creature in CREATURES])
    decks = np.flatnonzero(draws.copy < unseen[draws.kind]).reshape(PLAY_OUTS, -1)
    piles = np.tile(np.array(state.face_up, np.int8).T, (PLAY_OUTS, 1))
    hands = np.tile(np.array(sizes, np.int8), PLAY_OUTS)
    # Whoever is due to start when a play-out stops has lost, by either ending.
    starters, going = np.full(PLAY_OUTS, state.starter), np.arange(PLAY_OUTS)

    def lay_out(rows: Numbers, kinds: Numbers, takers: Numbers) -> Numbers:
        """The play-outs that go on."""
        starters[rows] = takers
        cells = (rows * KINDS + kinds) * seats + takers
        piles.ravel()[cells] = counts = piles.take(cells) + 1
        return rows.compress((counts < state.limit) & (hands[rows * seats + takers] > 0))

    if state.chain and unseen.any():
        kinds, takers, decks = _round_in_hand(state, draws, decks)
        going = lay_out(going, kinds, takers)
    back, stays = _takes(seats - 2)
    for column in decks.T:
        if not going.size:
            break
        cards, starter = column[going], starters[going]
        kinds, own = draws.kind[cards], np.arange(going.size) * seats + starter
        showing = piles.take(going * KINDS + kinds, axis=0)
        kept = draws.careful[cards] & (showing.take(own) == state.limit - 1)
        appeal = draws.whims.take(cards, axis=0) + showing * draws.aims[cards, None]
        appeal.ravel()[own] = -1
        holder, other, ending = appeal.argmax(axis=1), draws.bystander[cards], draws.ending[cards]
        other += other >= np.minimum(starter, holder)
        other += other >= np.maximum(starter, holder)
        takers = np.where(ending < back, starter, np.where(ending < back + stays, holder, other))
        played = ~kept
        hands[(going * seats + starter)[played]] -= 1
        going = np.append(lay_out(going[played], kinds[played], takers[played]), going[kept])
    return starters


def _round_in_hand(state: State, draws: Draws, decks: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """The card that is going round, who takes it, and the decks without it."""
    last, rows, waiting = state.chain[-1], np.arange(PLAY_OUTS), state.yet_to_see
    is_true = rows * TRUTHFUL % 1 < TRUTHFUL  # evenly, through all the takers below
    fits = (draws.kind[decks] == CREATURES.index(last.creature)) == is_true[:, None]
    # By a draw and not by its place, so that the rest stay shuffled. Any card, if none fits.
    found = (fits + draws.lot[decks]).argmax(axis=1)
    back, stays = _takes(len(waiting))
    odds = [back, stays, *((1 - back - stays) / len(waiting) for _ in waiting)]
    ends = np.searchsorted(np.cumsum(odds), (rows + 0.5) / PLAY_OUTS)
    takers = np.array([last.giver, last.receiver, *waiting])[ends]
    rest = decks[np.arange(decks.shape[1]) != found[:, None]].reshape(PLAY_OUTS, -1)
    return draws.kind[decks[rows, found]], takers, rest
