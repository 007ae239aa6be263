"""Shares over time, as outlines that a page draws in SVG and a poster's picture on a canvas.

Across, a place is in percent of the width. Down, it is in pixels.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from msgspec import Struct

TOP, FOOT = 30, 22
"""Room for the marks, and for the ticks."""
BAND, LEAST_STACK = 42, 180
ROW, SOLE_ROW, ROW_NAME = 42, 170, 30
LETTER, NAME_HEIGHT = 2.8, 13
"""How wide a letter is on a phone, and how high."""
MARKS_APART, EDGE = 8, 3.5

Point = tuple[float, float]


class Area(NamedTuple):
    name: str
    colour: int | None
    values: Sequence[float]
    """From 0 to 1, evenly spaced, and at least two."""


class Place(NamedTuple):
    at: int
    """Which of the values."""
    text: str


class Outline(Struct, frozen=True):
    name: str
    colour: int | None
    points: list[Point]
    name_at: Point | None
    """Where its name begins. None in a band that is too thin all along."""


class Tick(Struct, frozen=True):
    x: float
    text: str
    text_x: float
    """Marks that are close together have their texts moved apart."""


class AreaChart(Struct, frozen=True, kw_only=True):
    title: str
    note: str
    top: int = TOP
    bottom: int
    height: int
    outlines: list[Outline]
    rows: list[tuple[int, int, int]] = []
    """The top, the middle and the height of each, unless the areas are stacked."""
    ticks: list[Tick]
    marks: list[Tick]

    @property
    def unnamed(self) -> list[Outline]:
        """Those that need a legend."""
        return [each for each in self.outlines if not each.name_at and len(self.outlines) > 1]


def stacked(
    title: str, note: str, areas: Sequence[Area], ticks: list[Place], marks: list[Place]
) -> AreaChart:
    """The first on top. Each has its share of the values' sum."""
    height, outlines = max(LEAST_STACK, BAND * min(len(areas), 7)), []
    sums = [sum(row) or 1 for row in zip(*(area.values for area in areas), strict=True)]
    upper = [float(TOP)] * len(sums)
    for name, colour, values in areas:
        lower = [y + height * v / whole for y, v, whole in zip(upper, values, sums, strict=True)]
        room = _room_for(name, upper, lower)
        outlines.append(Outline(name, colour, _between(upper, lower), room))
        upper = lower
    return _chart(title, note, TOP + height, outlines, [], len(sums), ticks, marks)


def in_rows(
    title: str, note: str, areas: Sequence[Area], ticks: list[Place], marks: list[Place]
) -> AreaChart:
    height, above = (ROW, ROW_NAME) if len(areas) > 1 else (SOLE_ROW, 0)
    outlines, rows, floor, count = [], [], TOP, len(areas[0].values)
    for name, colour, values in areas:
        top, floor = floor + above, floor + above + height
        points = _between([floor - height * value for value in values], [floor] * count)
        outlines.append(Outline(name, colour, points, (0, top - above / 3) if above else None))
        rows.append((top, top + height // 2, height))
    return _chart(title, note, floor, outlines, rows, count, ticks, marks)


def _chart(
    title: str,
    note: str,
    bottom: int,
    outlines: list[Outline],
    rows: list[tuple[int, int, int]],
    count: int,
    ticks: list[Place],
    marks: list[Place],
) -> AreaChart:
    xs = [_across(mark.at, count) for mark in marks]
    return AreaChart(
        title=title,
        note=note,
        bottom=bottom,
        height=bottom + FOOT,
        outlines=outlines,
        rows=rows,
        ticks=[Tick(x := _across(at, count), text, x) for at, text in ticks],
        marks=[Tick(x, m.text, moved) for x, m, moved in zip(xs, marks, _apart(xs), strict=True)],
    )


def _across(at: int, count: int) -> float:
    return round(100 * at / (count - 1), 2)


def _between(upper: Sequence[float], lower: Sequence[float]) -> list[Point]:
    def edge(ys: Sequence[float]) -> list[Point]:
        return [(_across(at, len(ys)), round(y, 1)) for at, y in enumerate(ys)]

    return edge(upper) + edge(lower)[::-1]


def _room_for(name: str, upper: Sequence[float], lower: Sequence[float]) -> Point | None:
    """The first stretch of a band that the name fits into."""
    width = ceil(LETTER * sum(2 if east_asian_width(each) == "W" else 1 for each in name))
    tops, bottoms = ([_height_at(x, edge) for x in range(101)] for edge in (upper, lower))
    for x in range(2, 100 - width):
        top, bottom = max(tops[x : x + width + 1]), min(bottoms[x : x + width + 1])
        if bottom - top >= NAME_HEIGHT:
            return x, round((top + bottom) / 2, 1)
    return None


def _height_at(x: int, edge: Sequence[float]) -> float:
    at, part = divmod(x * (len(edge) - 1), 100)
    return edge[at] + (edge[at + 1] - edge[at]) * part / 100 if part else edge[at]


def _apart(xs: Sequence[float]) -> list[float]:
    moved: list[float] = []
    for n, x in enumerate(xs):
        least = moved[-1] + MARKS_APART if moved else EDGE
        most = 100 - EDGE - MARKS_APART * (len(xs) - 1 - n)
        moved.append(round(min(max(x, least), most), 2))
    return moved
