"""Sum an engine's facts, knowing nothing of its game."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import Any

from django.utils.translation import gettext
from msgspec import Struct

from analytics.sums.definitions.moves import MoveSum
from analytics.sums.roster import roster
from games.display.wording import Wording
from games.engines.insights import Insight
from games.engines.registry import AnyEngine
from ledger.store.directory import Directory


class Heading(Struct, frozen=True):
    name: str
    colour: int | None = None
    """A player's."""


class Cell(Struct, frozen=True):
    value: float
    """A total, or for a rate or an average, the total over the count."""
    count: int
    expected: float | None


class InsightFigures(Struct, frozen=True, kw_only=True):
    key: str
    title: str
    note: str
    measure: str
    line: bool
    rows: list[Heading]
    columns: list[Heading]
    """Empty where each row has a single cell."""
    cells: list[list[Cell | None]]


def insight_figures(
    moves: Iterable[MoveSum],
    engine: AnyEngine,
    directory: Directory,
    among: Container[int | None] | None = None,
) -> list[InsightFigures]:
    """With `among`, only these players have rows and columns. Other rows still count everyone."""
    by_insight = defaultdict(list)
    for row in moves:
        if row.engine == engine.slug:
            by_insight[row.insight].append(row)
    figures = (
        _figures(each, by_insight[each.key], engine, directory, among) for each in engine.insights
    )
    return [each for each in figures if each.rows]


def _figures(
    insight: Insight,
    sums: list[MoveSum],
    engine: AnyEngine,
    directory: Directory,
    among: Container[int | None] | None,
) -> InsightFigures:
    grid = defaultdict(list)
    for each in sums:
        row = getattr(each, insight.rows)
        column = getattr(each, insight.columns) if insight.columns else ""
        if row is not None and column is not None:  # an anonymous seat is nobody
            grid[row, column].append(each)

    is_map = all(_is_number(key) for cell in grid for key in cell)

    def headings(keys: set[Any], kind: str | None) -> dict[Any, Heading]:
        if kind in ("label", "across"):
            numbers = sorted(int(key) for key in keys if _is_number(key))
            if numbers and is_map:  # which has no missing rows or columns
                numbers = list(range(numbers[0], numbers[-1] + 1))
            terms = {key: Heading(Wording(engine).term(key)) for key in engine.terms if key in keys}
            return {str(number): Heading(str(number)) for number in numbers} | terms
        people = roster(directory).people
        shown = (key for key in keys if key in people and (among is None or key in among))
        ordered = sorted(shown, key=lambda key: (people[key].name, key))
        return {key: Heading(people[key].name, people[key].colour) for key in ordered}

    rows = headings({row for row, _ in grid}, insight.rows)
    columns = headings({column for _, column in grid}, insight.columns)
    return InsightFigures(
        key=insight.key,
        title=gettext(insight.title),
        note=gettext(insight.note),
        measure=insight.measure,
        line=insight.line,
        rows=list(rows.values()),
        columns=list(columns.values()),
        cells=[
            [_cell(grid.get((row, c), []), insight.measure) for c in columns or [""]]
            for row in rows
        ],
    )


def _is_number(key: object) -> bool:
    return str(key).lstrip("-").isdecimal()


def _cell(sums: list[MoveSum], measure: str) -> Cell | None:
    if not sums:
        return None
    count = sum(each.count for each in sums)
    per = 1 if measure == "total" else count
    expectations = [each.expected for each in sums]
    expected = None if None in expectations else round(sum(filter(None, expectations)) / per, 4)
    return Cell(round(sum(each.value for each in sums) / per, 4), count, expected)
