"""Which rounds of a sheet are complete, and what each gave."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from games.engines.sheet import scoring
from games.engines.sheet.model import Line, Options, State, Values
from games.engines.sheet.reckoning import BySide, Reckoning


class Page(NamedTuple):
    """What is written, in a form that a cache can be asked for."""

    options: Options
    sides: tuple[tuple[int, ...], ...]
    written: frozenset[tuple[Line, Values]]
    rounds: int
    """How many are complete."""
    is_finished: bool = False

    @property
    def state(self) -> State:
        return State(self.options, self.sides, dict(self.written))


class Record(NamedTuple):
    gains: tuple[tuple[int, BySide], ...]
    """Each complete round that has anything in it, with its number."""
    totals: BySide
    """After those rounds, and without what is written below them."""
    closing: BySide
    """What the rest of the sheet adds."""


def complete_rounds(state: State) -> int:
    """How many from the first on are full, or have been left behind.

    Some tables write only who scored, and others copy a paper sheet column by column. So a later
    entry closes a round with an empty column only once somebody is seen to have skipped a round.
    """
    wrote = defaultdict[int, set[int]](set)
    for line, values in state.written.items():
        wrote[line.round] |= {side for side, value in enumerate(values) if value is not None}
    last = max((number for number, sides in wrote.items() if sides), default=0)
    skips = any(wrote[number + 1] - wrote[number] for number in range(1, last))
    for number in range(1, last + 1):
        is_left = number < last and (skips or len(wrote[number]) == len(state.sides))
        if not (is_left or state.finish or _is_full(state, number)):
            return number - 1
    return last


def _is_full(state: State, number: int) -> bool:
    """Never with a tick box or a counter, which may be touched yet."""
    for at, row in enumerate(state.sheet.rows):
        is_hidden = row.expansion and all(line.row != at for line in state.written)
        if not row.each_round or row.worked_out or is_hidden:
            continue
        values = state.values(Line(number, at))
        if not (any(values) if row.entry == "award" else row.entry == "number"):
            return False
        if row.entry == "number" and any(value is None for value in values):
            return False
    return True


def complete_page(state: State) -> Page:
    """Only the complete rounds."""
    rounds = complete_rounds(state)
    return Page(state.options, state.sides, _up_to(state, rounds), rounds)


def whole_page(state: State) -> Page:
    rounds = complete_rounds(state)
    is_finished = bool(state.finish) or rounds == state.sheet.rounds
    return Page(state.options, state.sides, frozenset(state.written.items()), rounds, is_finished)


def _up_to(state: State, rounds: int) -> frozenset[tuple[Line, Values]]:
    return frozenset(each for each in state.written.items() if 0 < each[0].round <= rounds)


@lru_cache(maxsize=128)
def record(page: Page) -> Record:
    whole = page.state
    part = page._replace(written=_up_to(whole, page.rounds)).state
    reckoning, totals = Reckoning(part), scoring.totals(part)
    rows = [at for at, row in enumerate(part.sheet.rows) if row.each_round]
    gains = tuple(
        (number, reckoning.totals(Line(number, at) for at in rows))
        for number in sorted(part.rounds_written)
    )
    closing = tuple(all - some for all, some in zip(scoring.totals(whole), totals, strict=True))
    return Record(gains, totals, closing)
