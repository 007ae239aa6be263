"""A cup's standings: by points, then opponents' strength, then score. All in fractions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import Any

from analytics.cups.rounds import Course, Round, Table
from analytics.seasons.points import points_for
from analytics.sums.naming import Person
from analytics.sums.results import Finish
from ledger.models import Cup


@dataclass
class Line:
    """One player's rounds before the finals."""

    who: Person
    by_round: dict[int, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    at_tables: list[Fraction] = field(default_factory=list)
    """The points of each play, and so without byes."""
    opponents: list[Person] = field(default_factory=list)
    margins: list[Fraction] = field(default_factory=list)
    points: Fraction = Fraction()
    strength: Fraction = Fraction()
    score: Fraction | None = None
    """None without a score in any play, which is below every score."""

    @property
    def merit(self) -> tuple[Fraction, Fraction, bool, Fraction]:
        """Lower is better."""
        return -self.points, -self.strength, self.score is None, -(self.score or Fraction())


def lines_of(course: Course) -> dict[Person, Line]:
    """Strength is an average of averages, so neither a small table nor a drop-out costs any."""
    lines = {who: Line(who) for who in course.entrants}
    for each in course.qualifying:
        worth = bye_points(course.cup, each)
        for who in each.resting:
            lines[who].by_round[each.number] += worth
        for table in each.tables:
            if table.state == "counted":
                _count(table, each.number, course.cup, lines)
    a_play = {who: _mean(line.at_tables) for who, line in lines.items()}
    for line in lines.values():
        line.points = sum(line.by_round.values(), Fraction())
        line.strength = _mean([a_play[other] for other in line.opponents])
        line.score = _mean(line.margins) if line.margins else None
    return lines


def bye_points(cup: Cup, round: Round) -> Fraction:
    if cup.bye_points is not None:
        return Fraction(cup.bye_points)
    return win_points(cup, max(2, min(len(table.seats) for table in round.tables)))


def win_points(cup: Cup, size: int) -> Fraction:
    seats = [Finish(None, place == 1, place) for place in range(1, size + 1)]
    return points_for(seats, cup)[0]


def margins(scores: Sequence[Fraction | None]) -> list[Fraction | None]:
    """How far each score is above its table's average, as a share of a usual score there.

    So 12 against 8 is worth as much as 120 against 80, and the margins of any table add up to
    nothing. A missing score has no margin, and nor has the only score of a table.
    """
    known = [score for score in scores if score is not None]
    if len(known) < 2:
        return [None] * len(scores)
    average, usual = _mean(known), _mean([abs(score) for score in known]) or 1
    return [None if score is None else (score - average) / usual for score in scores]


def level_groups(people: Iterable[Person], merit: Callable[[Person], Any]) -> list[list[Person]]:
    """The best first, and together those who are level."""
    return [list(level) for _merit, level in groupby(sorted(people, key=merit), merit)]


def ranks_of(course: Course, lines: dict[Person, Line]) -> dict[Person, int]:
    """In order. Whoever got further in the finals is ahead, and then by their last table."""
    reached: dict[Person, tuple[int, bool, bool, int]] = {}
    for each in course.finals:
        for who in each.people:
            table = each.table_of(who)
            is_beaten = bool(table and table.winner not in (None, who))
            has_left = course.cup.ended and not is_beaten and who in course.out
            place = table.place_of(who) if table and is_beaten else 0
            reached[who] = (-each.number, is_beaten, has_left and not each.is_final, place)
    ranks: dict[Person, int] = {}
    for level in level_groups(lines, lambda who: (reached.get(who, (0,)), lines[who].merit)):
        ranks |= dict.fromkeys(level, len(ranks) + 1)
    return ranks


def champions_of(course: Course) -> list[Person]:
    is_decided = course.is_over and not course.awaited
    ranks = ranks_of(course, lines_of(course)) if is_decided else {}
    return [who for who, rank in ranks.items() if rank == 1]


def _count(table: Table, round: int, cup: Cup, lines: dict[Person, Line]) -> None:
    seats = table.finishes
    for seat, points, margin in zip(
        seats, points_for(seats, cup), margins(table.scores), strict=True
    ):
        if seat.who:
            line = lines[seat.who]
            line.by_round[round] += points
            line.at_tables.append(points)
            line.margins += [] if margin is None else [margin]
            line.opponents += [
                other.who
                for other in seats
                if other.who and other is not seat
                if seat.team is None or other.team != seat.team
            ]


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction()) / (len(values) or 1)
