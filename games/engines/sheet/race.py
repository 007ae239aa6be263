"""How the totals grew."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from games.engines.contract import Step
from games.engines.messages import Message, say
from games.engines.sheet import scoring
from games.engines.sheet.model import Count, InCell, Line, SheetMove, State


class Stage(NamedTuple):
    name: Message
    totals: scoring.BySide
    moves: int
    """How many moves had been made when it was complete."""


def race(start: State, steps: Sequence[Step[State, SheetMove]]) -> list[Stage]:
    """Counters move as the game does, so they are followed entry by entry.

    Numbers are written in any order, one player after another, so they are followed down the
    sheet: otherwise whoever is written first would take the lead in every round.
    """
    entries = [(n, step) for n, step in enumerate(steps, start=1) if isinstance(step.move, InCell)]
    stages = [Stage(say("stage.start"), scoring.totals(start), 0)]
    if any(isinstance(step.move, Count) for _, step in entries):
        return stages + [
            Stage(say("stage.entry", number=n), scoring.totals(step.after), n)
            for n, step in entries
        ]
    state = steps[-1].after if steps else start
    last = {step.move.line: n for n, step in entries if isinstance(step.move, InCell)}
    lines = [line for line in state.lines() if line in last]
    for _, alike in groupby(lines, lambda line: line.round or line):
        part, before = list(alike), stages[-1]
        gains = zip(scoring.totals(state, part), scoring.totals(start, part), strict=True)
        totals = tuple(
            was + now - first for was, (now, first) in zip(before.totals, gains, strict=True)
        )
        moves = max(before.moves, *(last[line] for line in part))
        stages.append(Stage(_name(state, part[0]), totals, moves))
    return stages


def _name(state: State, line: Line) -> Message:
    if line.round:
        return say("stage.round", round=line.round)
    return say("term", term=state.sheet.rows[line.row].name)
