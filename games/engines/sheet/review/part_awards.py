"""Awards for single rows and rounds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import groupby
from statistics import mean
from typing import Literal, TypeVar

from msgspec.structs import replace

from games.engines.messages import Parameter
from games.engines.reviewing import Award
from games.engines.sheet.model import InCell
from games.engines.sheet.reckoning import BySide
from games.engines.sheet.review.card import Card
from games.engines.standouts import alone

Kind = Literal["row", "round"]
Part = TypeVar("Part", str, int)
"""A row's name, or a round's number."""

LEAST_PARTS = 3


def awards(card: Card) -> Iterator[Award]:
    for award in (*_of_rows(card), *_of_rounds(card)):
        yield replace(award, move=_last_entry(card, award.text.params.get("round")))


def _last_entry(card: Card, round: object) -> int | None:
    moves = enumerate((step.move for step in card.steps), start=1)
    return max((n for n, m in moves if isinstance(m, InCell) and m.round == round), default=None)


def _of_rows(card: Card) -> Iterator[Award]:
    if len(card.rows) < 2:
        return
    yield from _mainstay(card)
    if card.is_contest:
        yield from _difference(card, "row", card.rows)
        yield from _most_won(card, "row", card.rows)
        yield from _consolation(card)
        yield from _did_without(card)


def _of_rounds(card: Card) -> Iterator[Award]:
    if len(card.rounds) < 2:
        return
    yield from _extremes(card)
    if card.is_contest:
        yield from _difference(card, "round", card.rounds)
        yield from _most_won(card, "round", card.rounds)
        yield from _apart(card)
        yield from _streak(card)
        yield from _clean(card)


def _difference(card: Card, kind: Kind, parts: Mapping[Part, BySide]) -> Iterator[Award]:
    """It decided the play if the winner would have lost without it."""
    if not card.duel:
        return
    winner, rival = card.duel
    edges = {part: card.lead(points, winner, rival) for part, points in parts.items()}
    if (part := alone(edges)) is None or edges[part] <= 0:
        return
    margin, points = card.lead(card.totals, winner, rival), parts[part]
    code, weight = ("decided", 0.75) if edges[part] > margin > 0 else ("edge", 0.42)
    facts: dict[str, Parameter | Decimal] = {kind: part}
    facts |= {"score": points[winner], "other": points[rival]}
    yield card.award(f"{code}-{kind}", winner, weight, rival, **facts)


def _most_won(card: Card, kind: Kind, parts: Mapping[Part, BySide]) -> Iterator[Award]:
    won = Counter(side for points in parts.values() if (side := card.best(points)) is not None)
    if len(parts) < LEAST_PARTS or (side := alone(won)) is None or won[side] < 2:
        return
    count, all = won[side], len(parts)
    if card.winners and side not in card.winners:
        yield card.award(f"{kind}s-in-vain", side, 0.7, count=count, all=all)
    elif count == all:
        yield card.award(f"every-{kind}", side, 0.5 + 0.08 * all, all=all)
    else:
        yield card.award(f"{kind}s-won", side, 0.25 + 0.4 * count / all, count=count, all=all)


def _mainstay(card: Card) -> Iterator[Award]:
    """The greatest share of anyone's total, where no row takes anything away."""
    shares = {
        (name, side): points[side] / card.totals[side]
        for name, points in card.rows.items()
        for side in card.sides
        if card.totals[side] > 0
        and all(each[side] >= 0 for each in card.rows.values())
        and points[side] < card.totals[side]
    }
    if (found := alone(shares)) and (excess := float(shares[found]) - 1 / len(card.rows)) > 0:
        name, side = found
        score, total = card.rows[name][side], card.totals[side]
        yield card.award("mainstay", side, 0.3 + excess / 2, row=name, score=score, total=total)
    losses = {(name, s): -card.sign * row[s] for name, row in card.rows.items() for s in card.sides}
    if card.sign > 0 and (found := alone(losses)) and losses[found] > 0:
        weight = 0.35 + min(0.3, float(losses[found] / card.scale))
        yield card.award("penalty", found[1], weight, row=found[0], score=losses[found])


def _consolation(card: Card) -> Iterator[Award]:
    for name, points in card.rows.items():
        side = card.best(points)
        if side is None or side in card.winners or card.sign < 0 or points[side] <= 0:
            continue
        other = max(points[each] for each in card.sides if each != side)
        weight = 0.4 + min(0.3, float((points[side] - other) / card.scale))
        code = "specialist" if any(points[s] for s in card.sides if s != side) else "only-one"
        yield card.award(code, side, weight, row=name, score=points[side], other=other)


def _did_without(card: Card) -> Iterator[Award]:
    if not card.duel or card.sign < 0 or len(card.rows) < LEAST_PARTS:
        return
    winner, rival = card.duel
    for name, points in card.rows.items():
        if not points[winner] and (share := float(points[rival] / card.scale)) >= 0.1:
            weight = 0.45 + min(0.3, share)
            yield card.award("without", winner, weight, rival, row=name, other=points[rival])


def _extremes(card: Card) -> Iterator[Award]:
    """Each weighs by how far it is from the other rounds."""
    cells = {(n, s): card.sign * gains[s] for n, gains in card.rounds.items() for s in card.sides}
    middle = mean(cells.values())
    usual = mean(abs(each - middle) for each in cells.values())
    for code, way in (("best-round", 1), ("worst-round", -1)):
        if found := alone({cell: way * points for cell, points in cells.items()}):
            number, side = found
            weight = 0.35 + 0.07 * min(5, float(abs(cells[found] - middle) / usual))
            yield card.award(code, side, weight, round=number, score=card.rounds[number][side])


def _apart(card: Card) -> Iterator[Award]:
    """The round in which one side stood furthest from a field that all scored."""
    fields = {
        (number, side): [gains[each] for each in card.sides if each != side]
        for number, gains in card.rounds.items()
        if (side := card.best(gains)) is not None
    }
    gaps = {
        (number, side): min(abs(card.rounds[number][side] - each) for each in field)
        for (number, side), field in fields.items()
        if len(field) > 1 and all(field)
    }
    if not gaps:
        return
    number, side = found = max(gaps, key=gaps.__getitem__)
    score, field = card.rounds[number][side], fields[found]
    usual = mean(abs(gains[each]) for gains in card.rounds.values() for each in card.sides)
    if (times := float(gaps[found] / usual)) >= 1:
        is_spared = card.sign < 0 and not score and len(set(field)) == 1
        code, weight = ("spared", 0.7) if is_spared else ("apart", 0.4)
        facts = {"score": score, "other": score - card.sign * gaps[found]}
        yield card.award(code, side, weight + min(0.25, 0.08 * times), None, round=number, **facts)


def _streak(card: Card) -> Iterator[Award]:
    numbers = range(1, max(card.rounds) + 1)
    takers = (card.best(card.rounds[n]) if n in card.rounds else None for n in numbers)
    runs = [(side, len(list(run))) for side, run in groupby(takers) if side is not None]
    if (at := alone({at: length for at, (_side, length) in enumerate(runs)})) is not None:
        side, length = runs[at]
        if LEAST_PARTS <= length < len(card.rounds):
            yield card.award("streak", side, 0.3 + 0.09 * length, count=length)


def _clean(card: Card) -> Iterator[Award]:
    """Rounds of no points, which are a feat or a drought."""
    rounds = card.rounds.values()
    blanks = {side: sum(not gains[side] for gains in rounds) for side in card.sides}
    is_counted_up = all(points >= 0 for gains in rounds for points in gains)
    if is_counted_up and (side := alone(blanks)) is not None and blanks[side] >= 2:
        code, weight = ("clean", 0.4) if card.sign < 0 else ("drought", 0.2)
        weight += 0.3 * blanks[side] / len(rounds)
        yield card.award(code, side, weight, count=blanks[side], all=len(rounds))
