"""Awards for how the play ended."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from games.engines.reviewing import Award
from games.engines.sheet import scoring
from games.engines.sheet.review.card import Card
from games.engines.standouts import alone

CLOSE, RUNAWAY = 0.05, 0.3
"""Margins, as shares of the greatest total."""


def awards(card: Card) -> Iterator[Award]:
    yield from _goal(card)
    if not card.has_points:
        yield from _counts(card)
    elif not card.is_contest:
        yield card.award("total", card.sides[0], 0.3, score=card.totals[card.sides[0]])
    elif card.duel:
        yield from _margin(card, *card.duel)
        yield from _scrap(card)
    else:
        yield from _top(card)


def _margin(card: Card, winner: int, rival: int) -> Iterator[Award]:
    margin = card.lead(card.totals, winner, rival)
    share, score, other = float(margin / card.scale), card.totals[winner], card.totals[rival]
    rivals = [side for side in card.level_with(rival, card.totals) if side != winner]
    if not margin:
        yield from _tie_break(card, winner, rivals)
    elif share <= CLOSE:
        yield card.award("close", winner, 0.85 - 4 * share, rivals, score=score, other=other)
    elif share >= RUNAWAY and margin > 2:
        weight = 0.4 + min(share, 1) / 4
        yield card.award("runaway", winner, weight, rivals, score=score, other=other)
    else:
        yield card.award("ahead", winner, 0.2, rivals, score=score, other=other)


def _tie_break(card: Card, winner: int, level: list[int]) -> Iterator[Award]:
    """The row that is named is the one that shook off the last of them."""
    sheet, breaks, score = card.state.sheet, card.reckoning.tie_breaks(), card.totals[winner]
    rival = max(level, key=lambda side: breaks[side])
    pairs = zip(sheet.tie_breaks, breaks[winner], breaks[rival], strict=True)
    row = next((sheet.rows[at].name for at, own, theirs in pairs if own != theirs), "")
    if row and breaks[winner] > breaks[rival] and not scoring.at_goal(card.state):
        yield card.award("tie-break", winner, 1, level, score=score, row=row)
    else:
        yield card.award("level", winner, 0.8, level, score=score)


def _scrap(card: Card) -> Iterator[Award]:
    """For the second place, or whichever was closest after it."""
    rest = sorted(set(card.sides) - set(card.winners), key=lambda s: -card.sign * card.totals[s])
    gaps = {pair: card.lead(card.totals, *pair) for pair in pairwise(rest)}
    close = [pair for pair, gap in gaps.items() if 0 < float(gap / card.scale) <= CLOSE / 2]
    for pair in close[:1]:
        score, other = (card.totals[side] for side in pair)
        ahead, behind = ([s for s in rest if card.totals[s] == each] for each in (score, other))
        yield card.award("scrap", ahead, 0.35, behind, score=score, other=other)


def _top(card: Card) -> Iterator[Award]:
    """Where the win is shared, or was not decided by the totals."""
    best = max(card.sides, key=lambda side: card.sign * card.totals[side])
    score, level = card.totals[best], card.level_with(best, card.totals)
    won = [side for side in level if side in card.winners]
    if card.winners and not won:
        yield card.award("in-vain", level, 0.7, score=score)
    elif won and (lost := [side for side in level if side not in won]):
        yield card.award("level", won, 0.8, lost, score=score)
    elif len(level) > 1:
        yield card.award("dead-heat", level, 0.8, score=score)
    else:
        yield card.award("top", best, 0.3, score=score)


def _goal(card: Card) -> Iterator[Award]:
    there, out = scoring.at_goal(card.state), scoring.knocked_out(card.state)
    for side in there if len(there) == 1 and there == card.winners else ():
        if out and len(out) == len(card.state.sides) - 1:
            yield card.award("last-left", side, 0.8)
        for at, row in enumerate(card.state.sheet.rows):
            if row.name and row.goal and (held := card.reckoning.held(at)[side]) >= row.goal:
                code = "goal" if row.entry in ("number", "counter") else "sudden"
                yield card.award(code, side, 0.9, row=row.name, score=held)


def _counts(card: Card) -> Iterator[Award]:
    """A sheet with no points does not say whether more is better."""
    state = card.state
    used = {line.row for line, values in state.written.items() if set(values) != {None}}
    for at, row in enumerate(state.sheet.rows):
        if at not in used or row.entry not in ("number", "counter"):
            continue
        held = card.reckoning.held(at)
        for code, way in (("most", 1), ("least", -1)) if len(held) > 1 else (("count", 1),):
            side = alone({side: way * count for side, count in enumerate(held)})
            if side is not None and (held[side] or Decimal(row.start)):
                weight = 0.3 + 0.1 * way + 0.2 * float((max(held) - min(held)) / card.scale)
                name = code if row.name else f"{code}-unnamed"
                yield card.award(name, side, weight, row=row.name, score=held[side])
