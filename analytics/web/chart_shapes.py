"""The few shapes that every chart is one of, sized for a phone.

They are Plotly figures as plain dicts: building `graph_objects` costs ten times as much.

Colours are named as `var(--token)`; the page's script looks them up, so that charts follow the
light or dark theme.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import cycle
from typing import Any
from unicodedata import east_asian_width
from uuid import UUID

from django.utils.formats import get_format
from django.utils.translation import gettext as _

from analytics.web.shortlist import LeftOut, Shortlist

ACCENT, QUIET, INK = "var(--accent)", "var(--bar-quiet)", "var(--ink)"
LONGEST_LABEL, LONGEST_TITLE = 18, 32
PICTURED_ROW = 48
"""In pixels, as in pictured.css."""
Trace = dict[str, Any]


@dataclass(frozen=True)
class Row:
    cells: Sequence[object]
    url: str = ""
    """Where the plays behind it are."""
    game: UUID | None = None
    """The game that it stands for."""


@dataclass(frozen=True)
class Chart:
    """A figure, and its numbers as a table."""

    title: str
    note: str
    figure: dict[str, Any]
    header: Sequence[str]
    rows: Sequence[Row]
    drawn: int | None = None
    """The most rows that the figure has room for."""
    out_of: int = 0
    """How many rows there would be, if the table too has only the first."""
    plays_url: str = ""
    """Where its plays are, unless they are all the counted plays of its page."""
    games: Sequence[UUID] = ()
    """Whose pictures stand beside the bars of a `bars_of_games`."""
    by_date: bool = False
    """Its rows are days, the latest first."""

    @property
    def left_out(self) -> LeftOut | None:
        return self.rows.left_out if isinstance(self.rows, Shortlist) else None

    @property
    def cuts(self) -> list[str]:
        """What the figure and the table leave out, in words."""
        listed = len(self.rows)
        is_short = self.drawn is not None and self.drawn < listed
        if self.left_out:  # of which the table tells
            return [_("The chart has the first %d.") % self.drawn] if is_short else []
        if self.out_of <= listed:
            text = _("The chart has the first %d; the table has them all.")
            return [text % self.drawn] if is_short else []
        table = _("The table has the first %(listed)d of %(all)d.")
        figure = [_("The chart has the first %d.") % self.drawn] if is_short else []
        return [*figure, table % {"listed": listed, "all": self.out_of}]

    @property
    def figure_json(self) -> str:
        return json.dumps(self.figure, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float | None]
    colour: str | Sequence[str] = ACCENT
    texts: Sequence[str] = ()


def literal(text: str) -> str:
    """Text that stays as it is, in the only entities that Plotly knows.

    Plotly would read tags and `%{}` in it, and the page's script would take `var(` for a colour.
    """
    return escape(text, quote=False).replace("%{", "%&#123;").replace("var(", "var&#40;")


def shortened(text: str, longest: int = LONGEST_LABEL) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def player_colour(number: int | None) -> str:
    return ACCENT if number is None else f"var(--player-{number})"


def bars(
    labels: Sequence[str], series: Sequence[Series], expected: Series | None = None
) -> dict[str, Any]:
    """Bars lying down, with a tick across each where chance would have it end."""
    places = list(range(len(labels)))
    traces: list[Trace] = [
        _bar(each) | {"orientation": "h", "y": places, "x": list(each.values), "hoverinfo": "skip"}
        for each in series
    ]
    if expected:
        tick = {"symbol": "line-ns", "size": 17, "line": {"width": 3, "color": INK}}
        traces.append(
            {"type": "scatter", "mode": "markers", "name": literal(expected.name), "marker": tick}
            | {"x": list(expected.values), "y": places, "hoverinfo": "skip"}
        )
    # Values stand in a column of their own, so that no bar or tick can run over them.
    texts = [" · ".join(parts) for parts in zip(*(s.texts for s in series if s.texts), strict=True)]
    across = {"range": [len(labels) - 0.5, -0.5]}
    layout = {
        "barmode": "group",
        "bargap": 0.3,
        "xaxis": _axis(showticklabels=False, rangemode="tozero"),
        "yaxis": _categories(labels) | across,
        "yaxis2": _categories(texts, shorten=False) | across | {"side": "right", "overlaying": "y"},
    }
    traces.append({"type": "scatter", "yaxis": "y2", "showlegend": False, "x": [None], "y": [0]})
    legend = len(series) > 1 or expected is not None
    return _figure(traces, layout, len(labels) * (14 + 16 * len(series)) + 16, legend)


def bars_of_games(
    names: Sequence[str], series: Series, expected: Series | None = None
) -> dict[str, Any]:
    """Each name stands over its bar, where it has room, and the page puts a picture before both."""
    figure = bars(names, [series], expected)
    layout, (bar, *others) = figure["layout"], figure["data"]
    bar |= {"width": 0.24, "offset": 0.08}
    layout["yaxis2"]["tickvals"] = middles = [place + 0.2 for place in range(len(names))]
    if expected:
        others[0]["y"] = middles
    layout["yaxis"]["showticklabels"] = False
    layout["annotations"] = [
        {"text": literal(_over_a_bar(name)), "showarrow": False, "borderpad": 0}
        | {"xref": "paper", "x": 0, "xanchor": "left", "y": place - 0.2}
        for place, name in enumerate(names)
    ]
    margin = layout["margin"]
    margin["l"], layout["height"] = 50, len(names) * PICTURED_ROW + margin["t"] + margin["b"]
    return figure


def columns(labels: Sequence[str], series: Sequence[Series]) -> dict[str, Any]:
    """Bars standing up, stacked."""
    across = [literal(label) for label in labels]
    traces = [_bar(each) | {"x": across, "y": list(each.values)} for each in series]
    tallest = max(sum(filter(None, each)) for each in zip(*(s.values for s in series), strict=True))
    layout = {
        "barmode": "stack",
        "xaxis": _axis(type="category", nticks=5, tickangle=0),
        "yaxis": _axis(showgrid=True, gridcolor="var(--line)")
        | ({"dtick": 1} if tallest < 6 else {}),
    }
    return _figure(traces, layout, 200, legend=True)


def lines(
    positions: Sequence[int], series: Sequence[Series], steps: bool = False, percent: bool = False
) -> dict[str, Any]:
    """Each line has its own dashes too, so that colour is not all that tells them apart."""
    shape = "hv" if steps else "linear"
    dashes = cycle(("solid", "dash", "dot", "dashdot", "longdash"))
    traces: list[Trace] = [
        {"type": "scatter", "mode": "lines" if len(positions) > 1 else "markers"}
        | {"name": literal(each.name), "x": list(positions), "y": list(each.values)}
        | {"hoverinfo": "none" if steps else "x+y"}
        | {
            "line": {"color": each.colour, "dash": dash, "width": 2.5, "shape": shape},
            "connectgaps": True,
        }
        for each, dash in zip(series, dashes, strict=False)
    ]
    whole = {"dtick": 1} if max(positions) - min(positions) < 10 else {}  # no half rounds
    ticks = {"tickformat": ".0%"} if percent else {}
    layout = {
        "margin": {"l": 4, "r": 14, "t": 4, "b": 4},
        "xaxis": _axis(**whole),
        "yaxis": _axis(showgrid=True, gridcolor="var(--line)", **ticks),
    }
    if len(series) > 1:  # below, where a legend of many names has room to wrap
        layout["legend"] = {"orientation": "h", "x": 0, "y": -0.12, "yanchor": "top"}
    tapping = {"hovermode": "x", "hoverdistance": -1, "showlegend": len(series) > 1}
    return _figure(traces, layout | tapping, 190 + 20 * math.ceil(len(series) / 3), legend=False)


def grid(
    rows: Sequence[str],
    across: Sequence[str],
    values: Sequence[Sequence[float | None]],
    texts: Sequence[Sequence[str]],
    row_height: int = 32,
) -> dict[str, Any]:
    """A heat map. Small cells show their text only when touched."""
    roomy = len(across) <= 10
    slant, is_named = -45 if roomy else -90, any(len(label) > 3 for label in across)
    trace: Trace = {
        "type": "heatmap",
        "z": values,
        "text": [[literal(text) for text in row] for row in texts],
        "zmin": 0,
        "zmax": max((value or 0 for row in values for value in row), default=0) or 1,
        "colorscale": [[0, "var(--heat-0)"], [0.001, "var(--heat-1)"], [1, "var(--heat-2)"]],
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
        "hoverongaps": False,
        "hoverinfo": "text",
    }
    if roomy:
        trace |= {"texttemplate": "%{text}", "textfont": {"color": INK, "size": 11}}
    layout = {
        "margin": {"l": 4, "r": 24 if roomy else 4, "t": 4, "b": 4},  # for the last, slanted label
        "xaxis": _categories(across) | {"side": "top", "tickangle": slant if is_named else 0},
        "yaxis": _categories(rows) | {"autorange": "reversed"},
    }
    return _figure(
        [trace], layout, len(rows) * row_height + (80 if roomy or is_named else 36), legend=False
    )


def _over_a_bar(name: str) -> str:
    """Chinese characters are twice as wide."""
    is_wide = any(east_asian_width(letter) == "W" for letter in name)
    return shortened(name, LONGEST_LABEL if is_wide else LONGEST_TITLE)


def _bar(series: Series) -> Trace:
    colour = series.colour if isinstance(series.colour, str) else list(series.colour)
    own_colours = not isinstance(colour, str)  # one swatch could not stand for them
    name = literal(series.name)
    return {"type": "bar", "name": name, "marker": {"color": colour}, "showlegend": not own_colours}


def _axis(**settings: Any) -> dict[str, Any]:
    return {
        "fixedrange": True,
        "automargin": True,
        "showgrid": False,
        "zeroline": False,
        "ticks": "",
    } | settings


def _categories(labels: Sequence[str], shorten: bool = True) -> dict[str, Any]:
    """Numbered ticks with names on them: two players may share a name, or be called 42."""
    texts = [literal(shortened(each) if shorten else each) for each in labels]
    ticks = {"tickvals": list(range(len(labels))), "ticktext": texts}
    return _axis(type="linear", tickmode="array", ticklabelstandoff=6, **ticks)


def _figure(
    traces: list[Trace], layout: dict[str, Any], height: int, legend: bool
) -> dict[str, Any]:
    return {
        "data": traces,
        "layout": {
            "height": max(height + 30 * legend, 70),
            "margin": {"l": 4, "r": 4, "t": 4 + 28 * legend, "b": 4},
            "paper_bgcolor": "rgba(0,0,0,0)",
            "plot_bgcolor": "rgba(0,0,0,0)",
            "font": {"color": INK, "family": "system-ui, sans-serif", "size": 13},
            "showlegend": legend,
            "legend": {"orientation": "h", "x": 0, "xref": "container", "y": 1, "yref": "container"}
            | {"yanchor": "top", "traceorder": "normal"},
            "dragmode": False,
            "separators": get_format("DECIMAL_SEPARATOR") + get_format("THOUSAND_SEPARATOR"),
            **layout,
        },
    }
