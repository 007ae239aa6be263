"""Who gets into the final or the knock-out, who goes on, and who steps in for whom."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import inf
from random import Random

from analytics.cups.questions import TieBreak, Tied
from analytics.cups.rounds import Course, Round, Table
from analytics.cups.standings import Line, level_groups
from analytics.sums.naming import Person
from ledger.models import CupSeat

Lines = dict[Person, Line]


def cut(
    people: Iterable[Person], seats: int, lines: Lines, answers: TieBreak, chance: Random
) -> dict[Person, str]:
    """The best, in order, each with how a tie let them in. A tie for a seat is the host's."""
    chosen: dict[Person, str] = {}
    for level in level_groups(people, lambda who: lines[who].merit):
        if not (free := seats - len(chosen)):
            break
        if len(level) <= free:
            chosen |= dict.fromkeys(chance.sample(level, len(level)), "")
            continue
        by_id = {who.id: who for who in level}
        preferred = [by_id[id] for id in dict.fromkeys(answers.prefer) if id in by_id][:free]
        rest, free = [who for who in level if who not in preferred], free - len(preferred)
        if free and not answers.by_lot:
            raise Tied(rest, free, answers)
        chosen |= dict.fromkeys(preferred, CupSeat.Tie.HOST)
        chosen |= dict.fromkeys(chance.sample(rest, free), CupSeat.Tie.LOT)
    return chosen


def seeds_of(course: Course) -> dict[Person, int]:
    """As they were drawn up. A later correction changes none."""
    return {who: s.seed for each in course.finals for who, s in each.seats.items() if s.seed}


def going_on(round: Round, away: Collection[Person], seeds: dict[Person, int]) -> list[Person]:
    """Each table's winner or, if they have left, the next there; and those with a bye."""
    queues = [_queue(table, seeds) for table in round.tables if table.winner]
    queues += [[who] for who, seat in round.byes.items() if not seat.left]
    firsts = (next((who for who in queue if who not in away), None) for queue in queues)
    return sorted(set(filter(None, firsts)), key=lambda who: (seeds.get(who, inf), who.id))


def stand_in(
    course: Course, who: Person, lines: Lines, answers: TieBreak
) -> tuple[Person, str] | None:
    """For someone who leaves the latest round of the finals: the next, from where they came."""
    *earlier, round = course.finals
    taken = {who, *round.people, *course.out}
    if not earlier:
        waiting = (each for each in course.entrants if each not in taken)
        return next(iter(cut(waiting, 1, lines, answers, Random()).items()), None)
    table = earlier[-1].table_of(who)
    queue = _queue(table, seeds_of(course)) if table else []
    return next(((each, "") for each in queue if each not in taken), None)


@dataclass(frozen=True)
class Doubt:
    """A round of the finals that the results, as they now stand, would not have given."""

    round: Round
    deserving: list[Person]
    seated: list[Person]
    is_level: bool = False


def doubts(course: Course, lines: Lines) -> list[Doubt]:
    """None rests on a missing result, for which the standings give no points yet."""
    is_counted = all(t.state != "going" for each in course.qualifying for t in each.tables)
    found = [_doubt_of_the_cut(course.finals[0], lines)] if course.finals and is_counted else []
    seeds = seeds_of(course)
    for before, round in zip(course.finals, course.finals[1:], strict=False):
        due, seated = going_on(before, round.away, seeds), round.people
        undecided = {who for table in before.tables if not table.winner for who in table.people}
        deserving = [who for who in due if who not in seated]
        lucky = [who for who in seated if who not in due and who not in undecided]
        found.append(Doubt(round, deserving, lucky) if deserving and lucky else None)
    return list(filter(None, found))


def _doubt_of_the_cut(round: Round, lines: Lines) -> Doubt | None:
    seated, seats = set(round.people), round.seats
    eligible = [who for who in lines if who in seated or who not in round.away]
    order = sorted(eligible, key=lambda who: (lines[who].merit, who not in seated))
    above, below = order[: len(seated)], order[len(seated) :]
    if deserving := [who for who in above if who not in seated]:
        return Doubt(round, deserving, [who for who in below if who in seated])
    if not (above and below):
        return None
    inside, outside = (
        [who for who in side if lines[who].merit == lines[below[0]].merit]
        for side in (above, below)
    )
    is_settled = all(who in seats and seats[who].tie for who in inside)
    return None if is_settled else Doubt(round, outside, inside, is_level=True)


def _queue(table: Table, seeds: dict[Person, int]) -> list[Person]:
    winner = table.winner
    return sorted(table.people, key=lambda p: (p != winner, table.place_of(p), seeds.get(p, inf)))
