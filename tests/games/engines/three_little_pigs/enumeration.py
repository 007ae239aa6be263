"""Best play by brute force, through the engine's own rules and with nothing of the review's."""

from collections import Counter
from functools import cache
from itertools import product

import msgspec

from games.engines.three_little_pigs.buying import affordable
from games.engines.three_little_pigs.model import Blow, Build, Pass, Turn
from tests.games.engines.three_little_pigs.moves import PIGS

SPINNER = {"straw": 1 / 2, "wood": 1 / 3, "brick": 1 / 6}
POTS = {True: 1 / 4, False: 3 / 4}


def mean(weighted):
    odds, values = zip(*weighted, strict=True)
    return [sum(p * v for p, v in zip(odds, c, strict=True)) for c in zip(*values, strict=True)]


@cache
def in_order(dice):
    return (*sorted(dice[:2], key=str), *sorted(dice[2:], key=str))


@cache
def endings(state):
    """Each legal way to end the turn: the states that it leads to, with their odds."""
    seat, found = state.turn.seat, []
    if not any(PIGS.check(state, Pass(seat))):
        found.append([(1, PIGS.apply(state, Pass(seat)))])
    for target, own in enumerate(state.houses):
        for number in (n for n, house in enumerate(own) if house):
            spins = {Blow(seat, target, number, material): p for material, p in SPINNER.items()}
            if not any(PIGS.check(state, next(iter(spins)))):
                found.append([(p, PIGS.apply(state, blow)) for blow, p in spins.items()])
    stock = affordable(state, state.turn)
    for stack, house in product(stock, [None, *range(len(state.houses[seat]))]):
        tiles = {Build(seat, *stack, house, pot, more=True): p for pot, p in POTS.items()}
        if not any(PIGS.check(state, next(iter(tiles)))):
            # The second tile is chosen before the first one's pot is seen.
            rests = [endings(PIGS.apply(state, build)) for build in tiles]
            for ways in zip(*rests, strict=True):
                pairs = zip(tiles.values(), ways, strict=True)
                found.append([(p * q, after) for p, way in pairs for q, after in way])
    return [tuple(way) for way in found]


@cache
def final(state):
    outcome = PIGS.outcome(state)
    return outcome and [*(s in outcome.winners for s in range(len(state.order))), *outcome.scores]


class Enumeration:
    """For two seats, in a position that any purchase ends. A value is chances, then scores."""

    def __init__(self, state, sweeps=8):
        self.start, self.values = state, {}
        self.unknown = [1 / len(state.order)] * len(state.order) + list(PIGS.scores(state))
        self.between_turns(state)
        for _ in range(sweeps):
            for each in reversed(list(self.values)):
                self.values[each] = self.turn(each)[0]((None,) * 5, 2)

    def between_turns(self, state):
        return final(state) or self.values.setdefault(state, self.unknown)

    def turn(self, state):
        """The value of dice about to be rolled, and that of dice that have been."""
        seat, options = state.turn.seat, state.options
        black = Counter(options.black_die_1 + options.black_die_2 + options.black_die_3)
        faces = [Counter(options.white_dice)] * 2 + [black] * 3

        def liking(value):
            """Between equal chances, two players take the greater lead."""
            return value[seat] + 1e-6 * (value[2 + seat] - value[3 - seat])

        @cache
        def worth(way):
            return mean((p, self.between_turns(after)) for p, after in way)

        @cache
        def stopping(dice):
            ways = endings(msgspec.structs.replace(state, turn=Turn(seat, dice, 3)))
            values = [worth(way) for way in ways]
            return max(values, key=liking)

        @cache
        def rolled(dice, left):
            values = [stopping(tuple(sorted(dice)))]
            if left and dice.count("wolf") < 2:
                holds = product(*((face,) if face == "wolf" else (face, None) for face in dice))
                values += [rolling(in_order(held), left - 1) for held in holds if None in held]
            return max(values, key=liking)

        @cache
        def rolling(held, left):
            if None not in held:
                return rolled(held, left)
            die = held.index(None)
            return mean(
                (
                    n / faces[die].total(),
                    rolling(in_order((*held[:die], f, *held[die + 1 :])), left),
                )
                for f, n in faces[die].items()
            )

        return rolling, rolled
