"""Shapes for a figure together with how sure it is."""

from collections.abc import Sequence
from typing import Any

from analytics.web import chart_shapes
from analytics.web.chart_shapes import Series, Trace, literal

Span = tuple[float, float]
TICKS = 4
MANY_DOTS = 30


def spans(
    labels: Sequence[str], series: Series, ranges: Sequence[Span], expected: Series | None = None
) -> dict[str, Any]:
    """Laid out like `chart_shapes.bars`, with a dot on a line in place of each bar."""
    figure = chart_shapes.bars(labels, [series], expected)
    bar, *rest = figure["data"]
    lines: Trace = {"type": "scatter", "mode": "lines", "showlegend": False, "hoverinfo": "skip"}
    lines["x"] = [end for span in ranges for end in (*span, None)]
    lines["y"] = [y for row in bar["y"] for y in (row, row, None)]
    lines["line"] = {"color": chart_shapes.QUIET, "width": 5}
    dots = {key: bar[key] for key in ("x", "y", "name", "showlegend", "hoverinfo")}
    dots |= {"type": "scatter", "mode": "markers", "marker": bar["marker"] | {"size": 13}}
    figure["data"] = [lines, *rest, dots]
    figure["layout"]["xaxis"]["rangemode"] = "normal"
    return figure


def ribbon(labels: Sequence[str], series: Series, ranges: Sequence[Span]) -> dict[str, Any]:
    """A line through evenly spaced points, in a band."""
    places = list(range(len(labels)))
    figure = chart_shapes.lines(places, [series])
    [line] = figure["data"]
    hovers = zip(series.texts, series.values, strict=True)
    line |= {"hoverinfo": "text", "text": [literal(f"{text}: {value}") for text, value in hovers]}
    band: Trace = {"type": "scatter", "mode": "none", "fill": "toself", "hoverinfo": "skip"}
    band["x"], band["fillcolor"] = places + places[::-1], "var(--heat-0)"
    band["y"] = [low for low, _ in ranges] + [high for _, high in reversed(ranges)]
    figure["data"] = [band, line]
    marked = {literal(labels[place]): place for place in places[:: max(1, len(places) // TICKS)]}
    ticks = {"tickvals": list(marked.values()), "ticktext": list(marked), "tickangle": 0}
    figure["layout"]["xaxis"] |= {"tickmode": "array", **ticks}
    return figure


def dots_and_trend(
    labels: Sequence[str],
    series: Series,
    filled: Sequence[bool],
    trend: Sequence[float],
    scale: Span,
) -> dict[str, Any]:
    """Evenly spaced dots, hollow or filled, with a line through them. `scale` runs upwards."""
    places = list(range(len(labels)))
    figure = chart_shapes.lines(places, [Series("", trend, series.colour)])
    [line] = figure["data"]
    hovers = zip(series.texts, series.values, strict=True)
    marker = {"color": series.colour, "size": 8 if len(places) < MANY_DOTS else 6}
    dots: Trace = {"type": "scatter", "mode": "markers", "x": places, "y": list(series.values)}
    dots["marker"] = marker | {"symbol": ["circle" if each else "circle-open" for each in filled]}
    dots |= {"hoverinfo": "text", "text": [literal(f"{text}: {at:g}") for text, at in hovers]}
    figure["data"] = [line | {"hoverinfo": "skip"}, dots]
    (bottom, top), layout = scale, figure["layout"]
    room = (top - bottom) * 0.08 or 1
    layout["yaxis"] |= {"range": [bottom - room, top + room], "nticks": 5}
    # Only the ends are named, since the dots between are not evenly spaced in time.
    ends = {"tickvals": [0, places[-1]], "ticktext": [literal(labels[0]), literal(labels[-1])]}
    layout["xaxis"] |= {"tickmode": "array", "tickangle": 0, **ends}
    layout |= {"height": 160, "margin": layout["margin"] | {"r": 26}}
    return figure
