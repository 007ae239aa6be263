"""Awards for how the play ended."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from games.engines.decimals import score_text
from games.engines.messages import say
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
    if not margin:
        yield from _tie_break(card, winner, rival)
    elif share <= CLOSE:
        yield card.award("close", winner, 0.85 - 4 * share, rival, score=score, other=other)
    elif share >= RUNAWAY and margin > 2:
        weight = 0.4 + min(share, 1) / 4
        yield card.award("runaway", winner, weight, rival, score=score, other=other)
    else:
        yield card.award("ahead", winner, 0.2, rival, score=score, other=other)


def _tie_break(card: Card, winner: int, rival: int) -> Iterator[Award]:
    """Of several who were level, the rival is the one whom it took longest to shake off."""
    sheet, breaks, score = card.state.sheet, card.reckoning.tie_breaks(), card.totals[winner]
    level = [side for side in card.sides if side != winner and card.totals[side] == score]
    rival = max(level, key=lambda side: breaks[side], default=rival)
    pairs = zip(sheet.tie_breaks, breaks[winner], breaks[rival], strict=True)
    row = next((sheet.rows[at].name for at, own, theirs in pairs if own != theirs), "")
    if row and breaks[winner] > breaks[rival] and not scoring.at_goal(card.state):
        yield card.award("tie-break", winner, 1, rival, score=score, row=row)
    else:
        yield card.award("level", winner, 0.8, rival, score=score)


def _scrap(card: Card) -> Iterator[Award]:
    """For the second place, or whichever was closest after it."""
    rest = sorted(set(card.sides) - set(card.winners), key=lambda s: -card.sign * card.totals[s])
    gaps = {pair: card.lead(card.totals, *pair) for pair in pairwise(rest)}
    close = [pair for pair, gap in gaps.items() if 0 < float(gap / card.scale) <= CLOSE / 2]
    for side, rival in close[:1]:
        score, other = card.totals[side], card.totals[rival]
        yield card.award("scrap", side, 0.35, rival, score=score, other=other)


def _top(card: Card) -> Iterator[Award]:
    """Where the win is shared, or was not decided by the totals."""
    best = max(card.sides, key=lambda side: card.sign * card.totals[side])
    score = card.totals[best]
    level = [side for side in card.sides if card.totals[side] == score]
    if len(level) > 1:
        seats = tuple(seat for side in level for seat in card.state.sides[side])
        yield Award(say("award.dead-heat", seats=seats, score=score_text(score)), seats, 0.8)
    elif card.winners and best not in card.winners:
        yield card.award("in-vain", best, 0.7, score=score)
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
