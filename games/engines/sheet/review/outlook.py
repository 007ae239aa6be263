"""What is known of the rest of a play: how it ends, and which rounds it may be like."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from msgspec import UNSET

from games.engines.messages import Message, say
from games.engines.sheet import scoring
from games.engines.sheet.definition import MAX_ROUNDS, Definition
from games.engines.sheet.model import State
from games.engines.sheet.reckoning import BySide
from games.engines.sheet.review.rounds import Page, record

LEAST_ROUNDS = 4
LEAST_PLAYS = 2
ENOUGH_PLAYS = 3
"""With so many at a table of this size, those of other sizes are left out."""


class Target(NamedTuple):
    total: Decimal
    way: int
    """-1 where it is counted down to."""

    def is_reached(self, totals: BySide) -> bool:
        return any(self.way * (total - self.total) >= 0 for total in totals)


class Outlook(NamedTuple):
    sheet: Definition
    played: int
    totals: BySide
    rounds: Sequence[tuple[int, BySide]]
    """To draw from, each with its number."""
    lengths: Sequence[int]
    """Each as likely as the others. The target may end the play sooner."""
    target: Target | None
    closings: Sequence[BySide]
    """What the rows below the rounds gave in earlier plays, from the leader down."""


def outlook(page: Page, precedents: Sequence[Page]) -> Outlook | Message:
    """Or what it lacks."""
    sheet, own, size = page.options.sheet, record(page), len(page.sides)
    if _ends_otherwise(sheet):
        return say("gap.other-ending")
    target, earlier = _target(page), _alike(page, precedents)
    if target and _was_reached_before(target, page):
        return say("gap.played-on")
    lengths = _lengths(page, earlier, target)
    if isinstance(lengths, Message):
        return lengths
    borrowed = [(n, _resized(gains, size)) for each in earlier for n, gains in record(each).gains]
    rounds = [*borrowed, *own.gains]
    # A few early rounds say little of many later ones, which may be played for more.
    to_come = sheet.rounds - page.rounds if sheet.rounds and not target else 0
    if sum(len(set(gains)) > 1 for _number, gains in rounds) < max(LEAST_ROUNDS, to_come):
        return say("gap.few-rounds")
    closings = _closings(page, earlier)
    if _closing_rows(sheet) and len(closings) < LEAST_PLAYS:
        return say("gap.few-closings")
    return Outlook(sheet, page.rounds, own.totals, rounds, lengths, target, closings)


def _ends_otherwise(sheet: Definition) -> bool:
    """By something other than the totals. A tick for a sudden win is too rare to matter."""
    goals = [row for row in sheet.rows if row.goal and row.entry not in ("tick", "award")]
    by_goal = goals or any(row.goal and row.each_round for row in sheet.rows)
    return bool(by_goal and not _plain_goal(sheet)) or any(
        row.out_at is not UNSET for row in sheet.rows
    )


def _plain_goal(sheet: Definition) -> int | None:
    """A goal in the only row is a target by another name."""
    row = sheet.rows[0]
    is_the_total = len(sheet.rows) == 1 and row.is_linear and Decimal(row.times) == 1
    return row.goal if is_the_total and sheet.scoring == "highest" else None


def _target(page: Page) -> Target | None:
    sheet = page.options.sheet
    total = _plain_goal(sheet) or sheet.target
    if total is None:
        return None
    return Target(Decimal(total), 1 if Decimal(total) > _outset(page)[0] else -1)


def _outset(page: Page) -> BySide:
    return scoring.totals(State(page.options, page.sides, {}))


def _was_reached_before(target: Target, page: Page) -> bool:
    """Whether the table has played a whole round more than the sheet asks for."""
    before = page._replace(rounds=page.rounds - 1)
    return page.rounds > 1 and target.is_reached(record(before).totals)


def _alike(page: Page, precedents: Sequence[Page]) -> list[Page]:
    """The earlier plays whose rounds are in the same coin, whatever their sheets."""
    kind = _kind(page.options.sheet)
    usable = [
        each
        for each in precedents
        if each.rounds and len(each.sides) > 1 and _kind(each.options.sheet) == kind
    ]
    same = [each for each in usable if len(each.sides) == len(page.sides)]
    return same if len(same) >= ENOUGH_PLAYS else usable


def _kind(sheet: Definition) -> tuple[str, bool]:
    """Who wins, and whether it counts the rounds won and not their points."""
    return sheet.scoring, all(row.most for row in sheet.rows if row.each_round and row.is_counted)


def _lengths(page: Page, earlier: Sequence[Page], target: Target | None) -> list[int] | Message:
    if (fixed := page.options.sheet.rounds) or target:
        return [fixed or MAX_ROUNDS]
    seen = [e.rounds for e in earlier if e.is_finished and len(e.sides) == len(page.sides)]
    if len(seen) < LEAST_PLAYS:
        return say("gap.no-length")
    if page.rounds > max(seen):
        return say("gap.longest")
    # This play is as likely as any of those to be the longest.
    return [*(length for length in seen if length >= page.rounds), max(seen) + 1]


def _closing_rows(sheet: Definition) -> set[str]:
    """Those that somebody writes once, and that bear on the totals."""
    return {
        row.name
        for at, row in enumerate(sheet.rows)
        if not (row.each_round or row.worked_out or row.expansion)
        and (row.is_counted or at in sheet.sources)
    }


def _closings(page: Page, earlier: Sequence[Page]) -> list[BySide]:
    sheet, found = page.options.sheet, []
    rows = _closing_rows(sheet)
    for each in earlier:
        if rows and each.is_finished and rows & _closing_rows(each.options.sheet):
            told = record(each)
            pairs = zip(told.totals, told.closing, strict=True)
            ranked = sorted(pairs, key=lambda pair: pair[0], reverse=sheet.scoring == "highest")
            found.append(_spread([closing for _total, closing in ranked], len(page.sides)))
    return found


def _resized(gains: BySide, size: int) -> BySide:
    """For another table. Where one player scores and the rest get nothing, that stays so."""
    return _spread(sorted(gains, key=abs, reverse=True), size)


def _spread(values: Sequence[Decimal], size: int) -> BySide:
    """So many from the first to the last, at even steps. The first is never repeated."""
    last = len(values) - 1
    return tuple(values[-(-at * last // (size - 1))] for at in range(size))
