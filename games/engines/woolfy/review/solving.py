"""The usual family's chance in every position of a board, by value iteration.

There is a table for each space of the wolf and each number of parts left. A table depends on
itself, on that of the wolf's next space, and on that with one part fewer. So the parts are solved
from none upwards, and the wolf's spaces backwards round the ring until nothing changes.
"""

import numpy as np

from games.engines.woolfy.board import Board
from games.engines.woolfy.insights import WOLF_ODDS
from games.engines.woolfy.model import PIGS, Pig, State
from games.engines.woolfy.review.layout import COMPANIES, Layout, Table

TOLERANCE = 1e-4
SWEEPS = 5
"""Of one table at each visit. The wolf has mostly moved on after so many rolls."""


class Solution:
    """Tables are worked out when first wanted. None depends on the order in which they are."""

    def __init__(self, board: Board) -> None:
        self.layout = Layout(board)
        self._ring = sorted(set(board.wolf_spaces), reverse=True)
        self._tables = dict[tuple[int, int], Table]()

    def rolling(self, state: State, pig: Pig) -> float:
        """The chance once this pig's die is chosen, and before it falls."""
        assert state.wolf
        pigs = (pig, *(other for other in PIGS if other != pig))
        spots = tuple(self.layout.spot(each, state.place(each)) for each in pigs)
        return min(1.0, float(self._table(state.wolf, state.parts_left)[spots]))

    def _table(self, wolf: int, parts: int) -> Table:
        if (wolf, parts) not in self._tables:
            solved = self._solve_ring(parts) if wolf in self._ring else self._solve_one(wolf, parts)
            self._tables |= {(space, parts): table for space, table in solved.items()}
        return self._tables[wolf, parts]

    def _solve_ring(self, parts: int) -> dict[int, Table]:
        guess = np.full((self.layout.size,) * 3, 0.5, np.float32)
        tables = {wolf: self._table(wolf, parts - 1) if parts else guess for wolf in self._ring}
        built = {wolf: self._built(wolf, parts) for wolf in self._ring}
        onward, change = self._rolled(self._ring[-1], tables[self._ring[-1]]), 1.0
        while change > TOLERANCE:
            change = 0
            for wolf, old in tables.items():
                tables[wolf], onward = self._swept(wolf, parts, old, onward, built[wolf])
                change = max(change, float(np.abs(tables[wolf] - old).max()))
        return tables

    def _solve_one(self, wolf: int, parts: int) -> dict[int, Table]:
        """For a space on which the wolf starts or was put, and to which he never returns."""
        landing = self.layout.board.wolf_run(wolf)[-1]
        table, built, change = self._table(landing, parts), self._built(wolf, parts), 1.0
        onward = self._rolled(landing, table)
        while change > TOLERANCE:
            old, (table, _) = table, self._swept(wolf, parts, table, onward, built)
            change = float(np.abs(table - old).max())
        return {wolf: table}

    def _built(self, wolf: int, parts: int) -> Table:
        """By the other pigs' spots, the chance after one has added a part."""
        if not parts:
            return np.zeros((self.layout.size,) * 2, np.float32)
        return np.array(self._rolled(wolf, self._table(wolf, parts - 1))[self.layout.brick_space])

    def _swept(
        self, wolf: int, parts: int, table: Table, onward: Table, built: Table
    ) -> tuple[Table, Table]:
        """A better table, and its `_rolled`. `onward` is that of the wolf's next space."""
        layout, size = self.layout, self.layout.size
        moves, urges = layout.moves(wolf, parts), layout.urges(wolf)
        total = self._over_next_dice(urges)
        ends = np.where(layout.exposed(wolf), layout.cauldron, np.arange(size))
        elsewhere = WOLF_ODDS * onward.take(ends, 0).take(ends, 1).take(ends, 2)
        elsewhere += moves[:, :, -1].T[:, layout.company] * built
        walks = np.ascontiguousarray(moves[:, :, :-1])
        special = [
            (walks[n], np.flatnonzero(layout.company == n)) for n in range(1, len(COMPANIES))
        ]
        for _ in range(SWEEPS):
            rolled = self._mean(table, urges, total).reshape(size, -1)
            walked = walks[0] @ rolled
            for walk, pairs in special:
                walked[:, pairs] = walk @ rolled[:, pairs]
            table = walked.reshape(elsewhere.shape) + elsewhere
        return table, self._mean(table, urges, total)

    def _rolled(self, wolf: int, table: Table) -> Table:
        """The chance in each position where the first pig's die was the last to be rolled."""
        urges = self.layout.urges(wolf)
        return self._mean(table, urges, self._over_next_dice(urges))

    def _mean(self, table: Table, urges: Table, total: Table) -> Table:
        mean = self._over_next_dice(table * urges)
        # With every pig caught there is no die to roll, and the chance stays 0.
        mean /= np.maximum(total, np.finfo(np.float32).tiny)
        mean[(self.layout.home,) * 3] = 1
        return mean

    def _over_next_dice(self, table: Table) -> Table:
        """The sum over the dice that may follow the first pig's."""
        second = np.ascontiguousarray(table.swapaxes(0, 1))
        summed = second + second.swapaxes(1, 2)
        again = self.layout.may_roll_again
        summed[:, again] += table[:, again]
        return summed
