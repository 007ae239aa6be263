"""Awards for how the totals moved, where the sheet was written as the game went."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from games.engines.reviewing import Award
from games.engines.sheet import scoring
from games.engines.sheet.model import Count, Line, Write
from games.engines.sheet.reckoning import BySide
from games.engines.sheet.review.card import Card

LEAST_DEFICIT = 0.1
"""As a share of the greatest total."""
LEAST_LAPS = 3
LEAST_CHANGES = 3


class Lap(NamedTuple):
    totals: BySide
    round: int = 0
    move: int | None = None


def awards(card: Card) -> Iterator[Award]:
    yield from _passed_round(card)
    if not (card.has_points and card.is_contest):
        return
    laps = _by_rounds(card) if card.state.sheet.has_rounds else _by_counts(card)
    leaders = [card.best(lap.totals) for lap in laps]
    spells = [side for side, _laps in groupby(side for side in leaders if side is not None)]
    if card.duel:
        winner = card.duel[0]
        yield from _comeback(card, winner, laps)
        if card.rounds and len(laps) >= LEAST_LAPS and set(leaders) == {winner}:
            yield card.award("all-the-way", winner, 0.4 + min(0.3, 0.03 * len(laps)))
    if (changes := len(spells) - 1) >= LEAST_CHANGES:
        weight = 0.35 + min(0.35, 0.06 * changes)
        yield replace(card.award("see-saw", spells[-1], weight, count=changes), seats=())
    for side in set(card.sides) - set(card.winners) if card.winners and card.rounds else ():
        is_overtaken = card.best(card.totals) != side
        if is_overtaken and (led := leaders.count(side)) >= 2 and 2 * led > len(laps):
            yield card.award("led-in-vain", side, 0.72, count=led, all=len(laps))


def _by_rounds(card: Card) -> list[Lap]:
    totals, laps = (card.outset,) * len(card.totals), []
    for number, gains in card.rounds.items():
        totals = tuple(total + gain for total, gain in zip(totals, gains, strict=True))
        laps.append(Lap(totals, round=number))
    return laps


def _by_counts(card: Card) -> list[Lap]:
    """None where the counters were only set at the end, one column or row after another."""
    cells = {
        number: (card.state.side_of(step.move.seat), step.move.row)
        for number, step in enumerate(card.steps, start=1)
        if isinstance(step.move, Count)
    }
    ends = [max(taps) for _cell, taps in groupby(cells, cells.get)]
    if len(ends) < len(set(cells.values())) + len(card.sides):
        return []
    return [Lap(scoring.totals(card.steps[move - 1].after), move=move) for move in ends]


def _comeback(card: Card, winner: int, laps: list[Lap]) -> Iterator[Award]:
    behind = [
        (card.lead(lap.totals, s, winner), at, s) for at, lap in enumerate(laps) for s in card.sides
    ]
    if not behind:
        return
    deficit, at, rival = max(behind)
    share, lap = float(deficit / card.scale), laps[at]
    if share >= LEAST_DEFICIT and (lap.round or deficit > 1):
        code, weight = "comeback" if lap.round else "fightback", 0.5 + min(0.45, share)
        rivals = card.level_with(rival, lap.totals)
        award = card.award(code, winner, weight, rivals, margin=deficit, round=lap.round)
        yield replace(award, move=lap.move)


def _passed_round(card: Card) -> Iterator[Award]:
    """A tick that one side holds at a time, such as the longest road."""
    for at, row in enumerate(card.state.sheet.rows):
        if row.entry != "award" or row.each_round:
            continue
        takers = (
            card.state.side_of(move.seat)
            for move in (step.move for step in card.steps)
            if isinstance(move, Write) and move.line == Line(0, at) and move.value
        )
        holders = [side for side, _writes in groupby(takers)]
        if holders and card.state.values(Line(0, at))[holders[-1]]:
            code = "changed-hands" if len(holders) > 2 else "held"
            weight = 0.15 * len(holders) + (0.25 if len(holders) > 2 else 0)
            yield card.award(code, holders[-1], weight, row=row.name, count=len(holders) - 1)
