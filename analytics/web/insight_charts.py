"""Draw any engine's insight."""

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from analytics.web import chart_shapes
from analytics.web.chart_shapes import ACCENT, QUIET, Chart, Row, Series, player_colour
from analytics.web.insight_sums import Cell, Heading, InsightFigures


def insight_chart(insight: InsightFigures) -> Chart:
    names, measure = [row.name for row in insight.rows], insight.measure
    titles = [column.name for column in insight.columns]
    if insight.line:
        positions = [int(name) for name in names]
        figure = chart_shapes.lines(positions, _series(insight), percent=measure == "rate")
    elif len(titles) > 2 or any(column.colour is not None for column in insight.columns):
        values = [[cell.value if cell else None for cell in row] for row in insight.cells]
        texts = [[_value(cell, measure) for cell in row] for row in insight.cells]
        figure = chart_shapes.grid(names, titles, values, texts, 32 if len(titles) <= 10 else 22)
    else:
        figure = chart_shapes.bars(names, _series(insight), _expected(insight))
    rows = [
        Row([name, *(in_full(cell, measure) for cell in cells)])
        for name, cells in zip(names, insight.cells, strict=True)
    ]
    return Chart(insight.title, insight.note, figure, ["", *(titles or [insight.title])], rows)


def in_brief(insight: InsightFigures) -> list[tuple[str, str]]:
    """One player's share of an insight, as (what, value) pairs: too little for a chart."""
    pairs = []
    for row, cells in zip(insight.rows, insight.cells, strict=True):
        for column, cell in zip(insight.columns or [Heading("")], cells, strict=True):
            own_name = row.colour is not None
            what = column.name if own_name else f"{row.name} {column.name}".strip()
            pairs += [(what, in_full(cell, insight.measure))] if cell else []
    return pairs


def in_full(cell: Cell | None, measure: str) -> str:
    """The value, with its count and what chance would give."""
    text = _with_count(cell, measure)
    if cell and cell.expected is not None:
        expected = _number(cell.expected, measure)
        return _("%(value)s; expected %(expected)s") % {"value": text, "expected": expected}
    return text


def _series(insight: InsightFigures) -> list[Series]:
    own = [player_colour(row.colour) for row in insight.rows]
    return [
        Series(
            insight.columns[index].name if insight.columns else "",
            [cell.value if cell else None for cell in cells],
            (ACCENT, QUIET)[index % 2] if insight.columns or insight.line else own,
            [_with_count(cell, insight.measure) for cell in cells],
        )
        for index, cells in enumerate(zip(*insight.cells, strict=True))
    ]


def _expected(insight: InsightFigures) -> Series | None:
    values = [row[0].expected if row[0] else None for row in insight.cells]
    known = not insight.columns and any(value is not None for value in values)
    return Series(_("Expected"), values) if known else None


def _with_count(cell: Cell | None, measure: str) -> str:
    if cell is None or measure == "total":
        return _value(cell, measure) or "–"
    text = _("%(value)s of %(count)d") if measure == "rate" else _("%(value)s (mean of %(count)d)")
    return text % {"value": _value(cell, measure), "count": cell.count}


def _value(cell: Cell | None, measure: str) -> str:
    return _number(cell.value, measure) if cell else ""


def _number(value: float, measure: str) -> str:
    if measure == "rate":
        return _("%(percent)d%%") % {"percent": round(value * 100)}
    return floatformat(value, -2 if abs(value) < 100 else 0)
