"""What a hand may hold, if any of the unseen cards are as likely to be in it."""

from collections import Counter
from itertools import zip_longest
from math import comb, prod

import numpy as np

from games.engines.franks_zoo.animals import PREDATORS, Card, Cards, animal_of, beats, sets_from


class Holdings:
    def __init__(self, unseen: Counter[Card], top: Cards) -> None:
        self.unseen, self.top, self.sets = unseen, top, sets_from(unseen)
        self.helpless = self._helpless() if top else []

    def can_beat(self, size: int) -> float:
        """The chance of holding an answer to the top set. No mosquito is taken for an elephant."""
        helpless = self.helpless[size] if size < len(self.helpless) else 0
        return 1 - helpless / hands if (hands := comb(self.unseen.total(), size)) else 0

    def is_one_set(self, size: int, as_answer: bool) -> float:
        """The chance that all of a hand can be played at once."""
        sets = (s for s in self.sets if len(s) == size and (not as_answer or beats(s, self.top)))
        ways = sum(prod(comb(self.unseen[c], n) for c, n in Counter(s).items()) for s in sets)
        return ways / hands if (hands := comb(self.unseen.total(), size)) else 0

    def _helpless(self) -> list[float]:
        """By size, the number of hands with too few of every animal that would do."""
        prey, count = animal_of(self.top), len(self.top)
        needs = dict.fromkeys(PREDATORS.get(prey, ()), count) | {prey: count + 1}
        needs.pop("chameleon", None)
        idle = self.unseen.total() - self.unseen["chameleon"] - sum(self.unseen[c] for c in needs)

        def short_of(needs: dict[Card, int]) -> list[float]:
            ways = np.array([comb(idle, n) for n in range(idle + 1)], dtype=float)
            for card, need in needs.items():
                ways = np.convolve(ways, [comb(self.unseen[card], n) for n in range(need)])
            return list(ways.tolist())

        without = short_of(needs)
        if not self.unseen["chameleon"]:
            return without
        helped = [0, *short_of({card: max(1, need - 1) for card, need in needs.items()})]
        return [sum(ways) for ways in zip_longest(without, helped, fillvalue=0)]
