"""One turn, solved with exact odds, given what each board that it can lead to is worth."""

import numpy as np
from numpy.typing import NDArray

from games.engines.three_little_pigs.model import ROLLS
from games.engines.three_little_pigs.review.board import Board, blows, nothing, purchases
from games.engines.three_little_pigs.review.dice import (
    HOLDS,
    NOTHING_HELD,
    THROWS,
    WAYS_ON,
    WOLF_CAME,
    Floats,
    prices,
    rolling,
)
from games.engines.three_little_pigs.review.estimate import Network, estimate, softmax

TIE_BREAK = 1e-6
"""The chance that a point of lead counts for, so that a decided game is still played sensibly."""
LIKING = 0.003
"""The same for a person, who likes points for their own sake."""
UNFORESEEN = 0.15
"""The share of turns that are taken to end on just any throw."""
EACH_THROW = np.arange(len(THROWS))


class SolvedTurn:
    """Values are rows as `estimate` gives them. The player takes what is best for their chance."""

    def __init__(self, board: Board, network: Network) -> None:
        self.board, self.rolling = board, rolling(board.setting.options)
        self.choices = list(blows(board))
        throws, counts = [WOLF_CAME], [len(self.choices)]
        for tiles, paying in prices(board.setting.options).items():
            self.choices += (ways := list(purchases(board, tiles)))
            throws.append(paying)
            counts.append(len(ways))
        allowed = np.repeat(throws, counts, axis=0).T
        self.choices.append(nothing(board))
        self.allowed: NDArray[np.bool_] = np.column_stack([allowed, ~allowed.any(1)])
        """By throw and choice."""

        self.leads_to: dict[Board, int] = {}
        links = [
            (number, self.leads_to.setdefault(after, len(self.leads_to)), odds)
            for number, choice in enumerate(self.choices)
            for odds, after in choice.outcomes
        ]
        choices, boards, odds = zip(*links, strict=True)
        self.odds = np.zeros((len(self.choices), len(self.leads_to)))
        np.add.at(self.odds, (choices, boards), odds)
        self.of_board = estimate(list(self.leads_to), network)
        self.solve()

    def solve(self) -> None:
        """Work back from `of_board`. The lists go by the rolls that are left."""
        self.of_choice: Floats = self.odds @ self.of_board
        self.best_choice = np.where(self.allowed, self.appeal(self.of_choice), -np.inf).argmax(1)
        stopped = self.of_choice[self.best_choice]
        self.of_throw: list[Floats] = [stopped]
        self.of_hold: list[Floats] = []
        """After the roll that the hold is for."""
        self._ways: list[NDArray[np.intp]] = []
        for _ in range(ROLLS - 1):
            self.of_hold.append(self.rolling @ self.of_throw[-1])
            values = np.concatenate([self.of_hold[-1], stopped])
            self._ways.append(WAYS_ON[EACH_THROW, self.appeal(values)[WAYS_ON].argmax(1)])
            self.of_throw.append(values[self._ways[-1]])
        self.value: Floats = self.rolling[NOTHING_HELD] @ self.of_throw[-1]

    def best_hold(self, throw: int, rolls_left: int) -> int | None:
        """None where it is best to stop."""
        way = int(self._ways[rolls_left - 1][throw]) if rolls_left else len(HOLDS)
        return way if way < len(HOLDS) else None

    def appeal(self, values: Floats, point: float = TIE_BREAK) -> Floats:
        return appeal(values, self.board.seat, point)

    def last_throws(self, hold: int, rolls_after: int) -> Floats:
        """The odds of the throw that the turn ends on, rolling from this hold."""
        throws, ends = self.rolling[hold], np.zeros(len(THROWS))
        for ways in reversed(self._ways[:rolls_after]):
            taken = np.bincount(ways, throws, len(HOLDS) + len(THROWS))
            throws, ends = taken[: len(HOLDS)] @ self.rolling, ends + taken[len(HOLDS) :]
        found: Floats = ends + throws
        return found

    def likelihoods(self, wavering: float) -> Floats:
        """Of each board, for someone who often takes a choice that is worse by `wavering`."""
        ends = self.last_throws(NOTHING_HELD, ROLLS - 1)
        ends = (1 - UNFORESEEN) * ends + UNFORESEEN / len(THROWS)
        liking = self.appeal(self.of_choice, LIKING) / wavering
        found: Floats = ends @ softmax(np.where(self.allowed, liking, -np.inf)) @ self.odds
        return found


def appeal(values: Floats, seat: int, point: float = TIE_BREAK) -> Floats:
    """A seat's chance, and a little for each point that it ends ahead of the average rival."""
    seats = values.shape[-1] // 2
    weights = np.zeros(values.shape[-1])
    weights[seats:-1] = -point / (seats - 1)
    weights[seat], weights[seats + seat] = 1, point
    return values @ weights
