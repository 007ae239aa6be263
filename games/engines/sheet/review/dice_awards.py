"""Awards for the dice, on a sheet that tallies them."""

from collections.abc import Iterator
from itertools import groupby

from games.engines.messages import say
from games.engines.reviewing import Award
from games.engines.sheet.review.card import Card
from games.engines.sheet.view import tally

LEAST_RUN = 3


def awards(card: Card) -> Iterator[Award]:
    """A total weighs by how many standard deviations it is off its odds."""
    rolls = card.state.rolls
    if not rolls:
        return
    for each in tally(card.state):
        off, usual = (each.count - each.expected) / each.expected**0.5, round(each.expected)
        facts = {"total": each.total, "count": each.count, "rolls": len(rolls), "usual": usual}
        if abs(off) >= 1 and usual and usual != each.count and max(usual, each.count) > 2:
            code = "hot" if off > 0 else "cold" if each.count else "never"
            yield Award(say(f"award.dice-{code}", **facts), (), min(0.9, 0.3 + 0.17 * abs(off)))
    length, total = max((len(list(run)), total) for total, run in groupby(rolls))
    if length >= LEAST_RUN:
        weight = min(0.9, 0.15 * length)
        yield Award(say("award.dice-run", total=total, count=length), (), weight)
    yield Award(say("award.dice", count=len(rolls)), (), 0.05)
