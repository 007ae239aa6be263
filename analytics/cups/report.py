"""A cup as its page and the API give it."""

from fractions import Fraction
from typing import Literal
from uuid import UUID

from msgspec import Struct

from analytics.cups import wording
from analytics.cups.rounds import Course, Round, Stage, Table, TableState
from analytics.cups.standings import Line, bye_points, champions_of, ranks_of
from analytics.cups.wording import CupNotice
from analytics.sums.naming import Person


class CupResult(Struct, frozen=True, kw_only=True):
    round: int
    kind: Literal["played", "bye", "going", "uncounted", "missed"]
    table: int | None = None
    place: int | None = None
    points: float | None = None
    """Null in the finals, which give none."""


class CupStanding(Struct, frozen=True, kw_only=True):
    rank: int
    player: Person
    points: float
    strength: float
    score: float | None
    """0.2 is a fifth better than the table's average. Null, without any score, ranks lowest."""
    exact: list[str | None]
    """Those three as the fractions that are compared, such as `7/2`."""
    rounds: list[CupResult]
    """Each round before the finals, and those of the finals that they reached."""


class CupTable(Struct, frozen=True, kw_only=True):
    number: int
    play: UUID | None
    state: TableState
    players: list[Person]
    goes_on: Person | None
    """In the finals."""
    level: list[Person]
    """In the finals, those between whom the host must choose, or has chosen."""


class CupRoundReport(Struct, frozen=True, kw_only=True):
    number: int
    night_round: int
    """Its number in the night's `tables/`."""
    title: str
    stage: str
    is_final: bool
    tables: list[CupTable]
    byes: list[Person]
    bye_points: float | None
    remarks: list[str]


class CupReport(Struct, frozen=True, kw_only=True):
    points: str
    place_points: dict[str, list[str]]
    split_ties: bool
    share_points: float
    bye_points: float | None
    counting: list[str]
    ended: bool
    next_round: int | None
    """Null once the cup is over."""
    champions: list[Person]
    """Several only if the cup was ended without a final, and they are level. Empty while a
    table's missing result could change them."""
    players: list[Person]
    """By name."""
    left: list[Person]
    rounds: list[CupRoundReport]
    standings: list[CupStanding] | None
    """Null where the group has switched leaderboards off."""
    notices: list[CupNotice]


def report(course: Course, lines: dict[Person, Line]) -> CupReport:
    cup, ranks = course.cup, ranks_of(course, lines)
    seated = [{who: t for t in each.tables for who in t.people} for each in course.rounds]
    rounds = list(zip(course.rounds, seated, (set(r.resting) for r in course.rounds), strict=True))

    def standing(line: Line) -> CupStanding:
        figures = line.points, line.strength, line.score
        results = (_result(line, r, at.get(line.who), line.who in byes) for r, at, byes in rounds)
        return CupStanding(
            rank=ranks[line.who],
            player=line.who,
            points=_rounded(line.points),
            strength=_rounded(line.strength),
            score=None if line.score is None else _rounded(line.score),
            exact=[None if each is None else str(each) for each in figures],
            rounds=list(filter(None, results)),
        )

    return CupReport(
        points=cup.points,
        place_points=cup.place_points,
        split_ties=cup.split_ties,
        share_points=float(cup.share_points),
        bye_points=None if cup.bye_points is None else float(cup.bye_points),
        counting=wording.counting(course),
        ended=cup.ended,
        next_round=None if course.is_over else course.next_number,
        champions=champions_of(course),
        players=course.entrants,
        left=[who for who in course.entrants if who in course.out],
        rounds=[_round(course, each, lines) for each in course.rounds],
        standings=[standing(lines[who]) for who in ranks] if cup.group.shows_leaderboards else None,
        notices=wording.notices(course, lines),
    )


def _result(line: Line, round: Round, table: Table | None, rests: bool) -> CupResult | None:
    gives_points = round.row.stage == Stage.STANDINGS
    points = _rounded(line.by_round.get(round.number, Fraction())) if gives_points else None
    if rests:
        return CupResult(round=round.number, kind="bye", points=points)
    if not table:
        return CupResult(round=round.number, kind="missed", points=points) if gives_points else None
    is_counted = table.state == "counted"
    place = table.place_of(line.who)
    if not gives_points and table.winner:  # the host may have chosen among the first
        place = 1 if line.who == table.winner else max(place, 2)
    return CupResult(
        round=round.number,
        kind="played" if is_counted else "going" if table.state == "going" else "uncounted",
        table=table.number,
        place=place if is_counted else None,
        points=points,
    )


def _round(course: Course, round: Round, lines: dict[Person, Line]) -> CupRoundReport:
    is_finals = round.row.stage != Stage.STANDINGS
    return CupRoundReport(
        number=round.number,
        night_round=round.of_the_night,
        title=wording.title(round),
        stage=round.row.stage,
        is_final=round.is_final,
        tables=[
            CupTable(
                number=table.number,
                play=table.play.uuid if table.play else None,
                state=table.state,
                players=table.people,
                goes_on=table.winner if is_finals else None,
                level=table.contenders if is_finals and len(table.contenders) > 1 else [],
            )
            for table in round.tables
        ],
        byes=round.resting,
        bye_points=None if is_finals else _rounded(bye_points(course.cup, round)),
        remarks=wording.remarks(course, round, lines),
    )


def _rounded(value: Fraction) -> float:
    return float(round(value, 4))
