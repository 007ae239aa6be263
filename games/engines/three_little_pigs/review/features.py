"""What the estimate is told about a board: one row of figures for each seat."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.engines.three_little_pigs.houses import MATERIALS, PARTS, TILES_IN_A_STACK
from games.engines.three_little_pigs.odds import odds_for
from games.engines.three_little_pigs.review.board import (
    Board,
    Estate,
    Setting,
    free_cards,
    tiles_to_go,
)
from games.engines.three_little_pigs.review.tallies import Tally, tally
from games.engines.three_little_pigs.scoring import END_CARD_POINTS

Rows = NDArray[np.float32]

MOST_SEATS = 5
GREATEST_LEAD = 40


def _columns(*names: str) -> list[int]:
    return [Tally._fields.index(name) for name in names]


POINTS, OPEN_POINTS, DEAREST_OPEN, RISK = _columns(
    "points", "open_points", "dearest_open", "greatest_risk"
)
CARD_MEASURES = _columns("houses", "pots", "tallest")
PURE = _columns("parts_of_straw", "parts_of_wood", "parts_of_brick")
OWN = [n for n in range(len(Tally._fields)) if n not in (POINTS, *_columns("unseen"))]
OF_THE_RIVAL = _columns("open_houses", "dearest_open", "greatest_risk", "straw_at_stake")
LEAD_SCALES = np.array([1, 3, 8], np.float32)


def describe(boards: Sequence[Board]) -> tuple[Rows, Rows]:
    """By board and seat: the features, and the score as it stands.

    The boards have the same setting and the same seat to move.
    """
    setting, seats = boards[0].setting, len(boards[0].estates)
    bonus_cards = setting.options.bonus_cards
    known: dict[Estate, int] = {}
    numbers = [[known.setdefault(e, len(known)) for e in board.estates] for board in boards]
    own = np.array([tally(estate, bonus_cards) for estate in known], np.float32)[np.array(numbers)]
    if bonus_cards:
        free = [[each in cards for each in MATERIALS] for cards in map(free_cards, boards)]
        own[..., PURE] *= np.array(free)[:, None]
    else:
        own[..., PURE] = 0

    rivals = np.array([[r for r in range(seats) if r != seat] for seat in range(seats)])
    measures = own[..., CARD_MEASURES]
    ahead = measures - measures[:, rivals].max(2)
    scores = own[..., POINTS] + bonus_cards * END_CARD_POINTS * ahead.clip(0, 1).sum(2)
    hopes = scores + (own[..., OPEN_POINTS] + own[..., DEAREST_OPEN]) / 3
    roofed, blown = scores + own[..., DEAREST_OPEN], scores - own[..., RISK]
    standings = np.stack([scores, hopes, roofed, blown], 2)
    theirs = standings[:, rivals]
    leads = np.concatenate(
        [
            standings - theirs.max(2),
            standings[..., :2] - theirs[..., :2].mean(2),
            standings[..., 2:] - theirs[..., :1].max(2),
            standings[..., :1] - theirs[..., 2:].max(2),
        ],
        2,
    ).clip(-GREATEST_LEAD, GREATEST_LEAD)

    waits = _waits(setting, boards[0].seat)
    rival = rivals[np.arange(seats), theirs[..., 1].argmax(2)]
    shape = (len(boards), seats)
    stock = np.array([_stock(board.stacks, setting.stacks_to_end) for board in boards])
    parts = [
        own[..., OWN] / 4,
        own[np.arange(len(boards))[:, None], rival][..., OF_THE_RIVAL] / 4,
        leads / 8,
        np.tanh(leads[..., :1] / LEAD_SCALES),
        np.tanh(ahead[..., :1]),
        np.tanh(ahead) * bonus_cards,
        waits[rival][..., :2],
        (waits[rival][..., -1:] > waits[:, -1:]),
        np.broadcast_to(waits, (*shape, waits.shape[1])),
        np.broadcast_to(stock[:, None], (*shape, stock.shape[1])),
        np.broadcast_to(rules := _rules(setting), (*shape, len(rules))),
    ]
    return np.concatenate(parts, 2, dtype=np.float32), scores


@lru_cache(maxsize=64)
def _waits(setting: Setting, mover: int) -> Rows:
    """By seat: whether it moves now, next, after that or last, and how far off its turn is."""
    order, seats = setting.order, len(setting.order)
    waits = [(order.index(seat) - order.index(mover)) % seats for seat in range(seats)]
    return np.array([[w == 0, w == 1, w == 2, w == seats - 1, w / 2] for w in waits], np.float32)


@lru_cache(maxsize=4096)
def _stock(stacks: tuple[int, ...], stacks_to_end: int) -> Rows:
    """What is left, and how near the end is, with and without the roofs that players long for."""
    to_go = stacks_to_end - stacks.count(0)
    nearest = tiles_to_go(stacks, to_go)
    by_material = [stacks[material :: len(MATERIALS)] for material in range(len(MATERIALS))]
    roofs = stacks[-len(MATERIALS) :]
    return np.array(
        [
            *(left / TILES_IN_A_STACK for left in stacks),
            *(left == 0 for left in roofs),
            *(to_go == 1 and left == 1 for left in roofs),
            *(each.count(0) / 2 for each in by_material),
            *((to_go == 1) * each[:-1].count(1) for each in by_material),
            to_go / 2,
            nearest / 6,
            2 / nearest,
            sum(roofs) / 6,
        ],
        np.float32,
    )


@lru_cache(maxsize=64)
def _rules(setting: Setting) -> Rows:
    """The dice are told as how many more of each face than usual a throw shows."""
    options, seats = setting.options, len(setting.order)
    dice = odds_for(options).dice
    wolves = sum(die.get("wolf", 0) for die in dice)
    shares = [sum(die.get(part, 0) for die in dice) - (5 - wolves) / 3 for part in PARTS]
    return np.array(
        [
            *(seats == count for count in range(2, MOST_SEATS + 1)),
            options.bonus_cards,
            options.four_buy_straw_and_wood - 1,
            *np.clip([wolves - 0.5, *shares], -1, 1),
        ],
        np.float32,
    )
