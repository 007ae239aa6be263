"""What the order in which marks arrived says about the order in which they were made."""

from collections import Counter

from games.engines.contract import Resume
from games.engines.qwixx.model import Adjust, Cross, Mark, Misthrow, QwixxMove, Recount, State
from games.engines.qwixx.rules import fit_one_roll
from games.engines.reviewing import Position

LATE = ("row-closed", "ended", "ended-first")
SLIPS = 1
"""Allowed for, since a wrong cross may be rubbed out only after the right one."""


def of_the_last_roll(position: Position[State, QwixxMove]) -> list[Mark]:
    """The last marks, for as far back as one roll could have brought them. The latest is first."""
    marks: list[Mark] = []
    for step in reversed(position.steps):
        if not isinstance(move := step.move, Cross | Misthrow):
            break
        if not fit_one_roll(tuple(mark.seat for mark in (*marks, move))):
            break
        marks.append(move)
    return marks


def is_in_order(position: Position[State, QwixxMove]) -> bool:
    """False if marks came after their row or the game was closed, or a card fell far behind.

    One such mark may be a slip. Everyone marks on their own roll, so between two marks of one
    seat another has at most one for each roll from the first to the second, and one as the roller.
    """
    steps, seats = position.steps, len(position.start.cards)
    if sum(warning.code in LATE for step in steps for warning in step.warnings) > 1:
        return False
    since = [Counter[int]() for _ in range(seats)]
    for step in steps:
        match step.move:
            case Cross(seat) | Misthrow(seat):
                for counts in since:
                    counts[seat] += 1
                since[seat].clear()
            case Adjust(seat, crossed=False) | Recount(seat):
                for counts in since:
                    counts[seat] = max(0, counts[seat] - 1)
            case Resume():
                since = [Counter[int]() for _ in range(seats)]
        if any(count > seats + 2 + SLIPS for counts in since for count in counts.values()):
            return False
    return True
