"""Print what best play makes of each box, for `games/engines/yahtzee/averages.py`.

It follows the chance of every card forwards through the table, and leaves out only the rarest.
"""

import numpy as np

from games.engines.yahtzee.averages import Averages
from games.engines.yahtzee.editions import EDITIONS, UPPER_TARGET, Edition
from games.engines.yahtzee.review import keeps
from games.engines.yahtzee.review.cards import ALL_ROLLS, SUMS, cards_of
from games.engines.yahtzee.review.table import table_of

RAREST = 3e-7
CHUNK = 128


def averages(edition: Edition) -> Averages:
    cards, table, boxes = cards_of(edition), table_of(edition), len(edition.boxes)
    points, zeros, reached = np.zeros(boxes), np.zeros(boxes), np.ones(1)
    for _ in edition.boxes:
        common = np.flatnonzero(reached > RAREST).astype(np.int32)
        chances, reached = reached / reached[common].sum(), np.zeros(cards.count)
        for start in range(0, len(common), CHUNK):
            keys = common[start : start + CHUNK]
            fillings = cards.fillings(ALL_ROLLS, keys)
            worths = fillings.worths(table)
            last = keeps.of_keeps(worths.max(axis=0))
            rolls = keeps.FALLS[0][:, None] * chances[keys]
            for each in keeps.of_keeps(keeps.of_best_keeps(last)), last:
                rolls = keeps.rolled_on(rolls, keeps.best_keeps(each))
            taken = worths.argmax(axis=0), ALL_ROLLS, np.arange(len(keys))
            np.add.at(points, taken[0], rolls * fillings.points[taken])
            np.add.at(zeros, taken[0], rolls * (fillings.points[taken] == 0))
            np.add.at(reached, fillings.keys[taken], rolls)
    bonus = float(reached[UPPER_TARGET::SUMS].sum())
    return Averages(
        tuple(points.round(1).tolist()), tuple(zeros.round(2).tolist()), round(bonus, 3)
    )


if __name__ == "__main__":
    for name, edition in EDITIONS.items():
        found = averages(edition)
        print(f'    "{name}": Averages(')
        print(*(f"        {part}," for part in found), "    ),", sep="\n", flush=True)
