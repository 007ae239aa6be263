"""Made-up tables that fill in the library's sheets of rounds.

They share nothing with the reviewer's model: they deal points card by card, and in half of the
plays the players are of unequal skill.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from games.engines.contract import plain
from games.engines.replay import RawMove
from games.library.sheet_files import FOLDER, read_sheet_file

Round = Sequence[Sequence[int | None]]
"""For each row that is written in, a cell for each seat."""
Scorer = Callable[[Sequence[float], Random], Iterator[Round]]
"""Plays a whole game between seats of these strengths."""

SKILL = 0.2
"""The standard deviation of a strength's logarithm. Of four players, the best is then about half as
strong again as the worst."""
UNO_CARDS = [*range(10), *range(1, 10), *[20] * 6, 50, 50]


def library_sheet(slug: str) -> dict[str, Any]:
    return {"sheet": plain(read_sheet_file(FOLDER / f"{slug}.toml").definition)}


def entries(scorer: Scorer, seats: int, are_equal: bool, chance: Random) -> list[RawMove]:
    """Each row of a round is written in any order."""
    strengths = [1 if are_equal else chance.lognormvariate(0, SKILL) for _ in range(seats)]
    moves: list[RawMove] = [
        {"type": "write", "seat": seat, "row": row, "round": number, "value": cells[seat]}
        for number, rows in enumerate(scorer(strengths, chance), start=1)
        for row, cells in enumerate(rows)
        for seat in chance.sample(range(seats), seats)
        if cells[seat] is not None
    ]
    return [*moves, {"type": "finish"}]


def hearts(strengths: Sequence[float], chance: Random) -> Iterator[Round]:
    """Points fall in tricks, more often on a bad hand, and now and then one player takes all."""
    seats, totals = range(len(strengths)), [0] * len(strengths)
    while max(totals) < 100:
        risks = [chance.gammavariate(2, 1) / strength for strength in strengths]
        taken, left, tricks = [0] * len(seats), 13, [13]
        while left:
            tricks.append(min(left, chance.choice([1, 1, 2, 3, 4])))
            left -= tricks[-1]
        for points in tricks:
            taken[chance.choices(seats, risks)[0]] += points
        if 26 in taken:
            taken = [26 - points for points in taken]
        totals = [total + points for total, points in zip(totals, taken, strict=True)]
        yield [taken]


def uno(strengths: Sequence[float], chance: Random) -> Iterator[Round]:
    """Whoever goes out scores the cards of the others. Half of the tables write no zeros."""
    seats, totals = range(len(strengths)), [0] * len(strengths)
    nothing = chance.choice([0, None])
    while max(totals) < 500:
        [out] = chance.choices(seats, strengths)
        cards = sum(1 + int(chance.expovariate(1 / 3)) for _other in seats[1:])
        totals[out] += (points := sum(chance.choices(UNO_CARDS, k=cards)))
        yield [[points if seat == out else nothing for seat in seats]]


def wizard(strengths: Sequence[float], chance: Random) -> Iterator[Round]:
    """One card more in each round, until all 60 are dealt. The strong judge a hand better."""
    seats = range(len(strengths))
    for cards in range(1, 60 // len(seats) + 1):
        takers = chance.choices(seats, [chance.gammavariate(3, 1) for _ in seats], k=cards)
        tricks = [takers.count(seat) for seat in seats]
        blur = 0.35 + 0.15 * cards**0.5
        guesses = (chance.gauss(tricks[seat], blur / strengths[seat]) for seat in seats)
        yield [[min(cards, max(0, round(guess))) for guess in guesses], tricks]
