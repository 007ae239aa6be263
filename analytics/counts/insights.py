"""Sum an engine's facts, knowing nothing of its game."""

from collections import defaultdict
from typing import Any

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext
from msgspec import Struct

from analytics.counts.tally import PLAYER
from analytics.models import MoveFact
from games.engines.insights import Insight
from games.engines.registry import AnyEngine
from games.wording import Wording
from ledger.directory import Directory

OTHER = "other__counts_as__uuid"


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
    moves: QuerySet[MoveFact], engine: AnyEngine, directory: Directory
) -> list[InsightFigures]:
    of_engine = moves.filter(fact__play__engine=engine.slug)
    sums = of_engine.values("insight", "label", "across", PLAYER, OTHER).annotate(
        values=Sum("value"), counts=Sum("count"), expectation=Sum("expected")
    )
    by_insight = defaultdict(list)
    for row in sums:
        by_insight[row["insight"]].append(dict(row))
    figures = (_figures(each, by_insight[each.key], engine, directory) for each in engine.insights)
    return [each for each in figures if each.rows]


def _figures(
    insight: Insight, sums: list[dict[str, Any]], engine: AnyEngine, directory: Directory
) -> InsightFigures:
    column_of = {"player": PLAYER, "other": OTHER, "label": "label", "across": "across"}
    grid = defaultdict(list)
    for each in sums:
        row = each[column_of[insight.rows]]
        column = each[column_of[insight.columns]] if insight.columns else ""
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
        players = filter(None, (directory.players.get(key) for key in keys))
        ordered = sorted(players, key=lambda player: (player.name, player.pk))
        return {player.uuid: Heading(player.name, player.colour) for player in ordered}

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
        cells=[[_cell(grid[row, c], insight.measure) for c in columns or [""]] for row in rows],
    )


def _is_number(key: object) -> bool:
    return str(key).lstrip("-").isdecimal()


def _cell(sums: list[dict[str, Any]], measure: str) -> Cell | None:
    if not sums:
        return None
    count = sum(each["counts"] for each in sums)
    per = 1 if measure == "total" else count
    expectations = [each["expectation"] for each in sums]
    expected = None if None in expectations else round(sum(expectations) / per, 4)
    return Cell(round(sum(each["values"] for each in sums) / per, 4), count, expected)
