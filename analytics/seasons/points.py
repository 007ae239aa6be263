"""What one competitive play is worth in a season. Fractions, so that equal totals are equal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import inf

from analytics.sums.results import Finish
from ledger.models.seasons import PointRules


def points_for(seats: Sequence[Finish], season: PointRules) -> list[Fraction]:
    """Each seat's points. In a draw, which nobody won, they are always shared out."""
    split = season.split_ties or not any(seat.won for seat in seats)
    if season.points == PointRules.Points.SHARE:
        return [Fraction(season.share_points) * _beaten(seat, seats, split) for seat in seats]
    return _by_place(seats, season.place_points, split)


def ladder(table: Mapping[str, Sequence[str]], sides: int) -> list[Fraction]:
    """The points for each place at a table of this size.

    A size without a row takes the next larger row, or else the largest, whose last value
    repeats. Without any rows, last place gets 1 and each place above it one more.
    """
    if not table:
        return [Fraction(sides - place) for place in range(sides)]
    sizes = sorted(map(int, table))
    row = table[str(next((size for size in sizes if size >= sides), sizes[-1]))]
    return [Fraction(row[min(place, len(row) - 1)]) for place in range(sides)]


def _rank(seat: Finish) -> tuple[bool, float]:
    """Lower is better. Seats without a place share those that are left."""
    return not seat.won, seat.place or inf


def _beaten(seat: Finish, seats: Sequence[Finish], split: bool) -> Fraction:
    rivals = [
        _rank(other)
        for other in seats
        if other is not seat and (seat.team is None or other.team != seat.team)
    ]
    level = rivals.count(_rank(seat)) * (Fraction(1, 2) if split else Fraction(1))
    return (sum(rival > _rank(seat) for rival in rivals) + level) / (len(rivals) or 1)


def _by_place(
    seats: Sequence[Finish], table: Mapping[str, Sequence[str]], split: bool
) -> list[Fraction]:
    """A team takes one place, and each of its members gets that place's points."""
    sides = {
        (_rank(seat), seat.team, number if seat.team is None else None)
        for number, seat in enumerate(seats)
    }
    filled: dict[tuple[bool, float], list[Fraction]] = defaultdict(list)
    ranks = sorted(side[0] for side in sides)
    for rank, points in zip(ranks, ladder(table, len(sides)), strict=True):
        filled[rank].append(points)
    shares = (filled[_rank(seat)] for seat in seats)
    return [sum(each, Fraction()) / len(each) if split else each[0] for each in shares]
