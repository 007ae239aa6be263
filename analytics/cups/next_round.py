"""Deal a cup's next round. All of it happens under the group's lock."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from random import Random

from django.utils.translation import gettext as _

from analytics.cups import dealing, finals
from analytics.cups.questions import NoResult, TieBreak, Unsettled
from analytics.cups.rounds import Course, Stage
from analytics.cups.standings import Line, level_groups, lines_of, win_points
from analytics.sums.naming import Person
from games.engines.errors import Refusal
from ledger.errors import Conflict
from ledger.models import Actor, Attendance, CupSeat, GroupGame, Play, Player
from ledger.nights.hosting import rounds
from ledger.plays import attendance


@dataclass(frozen=True)
class Wish:
    """What the host asks of the round."""

    game: GroupGame
    size: int
    stage: str | None = None
    """None to go on as the cup is going."""
    places: int | None = None
    """How many get into a knock-out. None for everyone."""
    joining: Sequence[Player] = ()
    newcomers: Collection[Player] = ()
    anyway: bool = False
    answers: TieBreak = field(default_factory=TieBreak)


def require_next(course: Course, number: int) -> None:
    if number != course.next_number:
        raise Conflict(_("That round has been dealt already, or is not the next."))
    if course.is_over:
        raise Refusal(_("This cup is over."))


def deal_next(course: Course, wish: Wish, actor: Actor, chance: Random | None = None) -> list[Play]:
    """Call it under the lock that `course` was read under. Those `joining` join, or come back."""
    cup, chance = course.cup, chance or Random()
    stage = wish.stage or (Stage.KNOCKOUT if course.finals else Stage.STANDINGS)
    if course.finals and (stage != Stage.KNOCKOUT or wish.joining):
        raise Refusal(_("The finals have begun, so only their winners play on."))
    if wish.places and stage != Stage.KNOCKOUT:
        raise Refusal(_("Only a knock-out takes a number of places."))
    _require_results(course, wish.anyway)
    joining = list(map(course.person, wish.joining))
    away = course.out - set(joining)
    lines = {who: Line(who) for who in joining} | lines_of(course)
    people = [who for who in lines if who not in away]
    seeds, ties = finals.seeds_of(course), {}
    if course.finals:
        people = finals.going_on(course.finals[-1], away, seeds)
    elif stage != Stage.STANDINGS:
        seats = wish.size if stage == Stage.FINAL else wish.places or len(people)
        ties = finals.cut(people, seats, lines, wish.answers, chance)
        people, seeds = list(ties), {who: seed for seed, who in enumerate(ties, start=1)}
    if len(people) < 2:
        raise Refusal(_("It takes at least two people to make a table."))
    if len(people) > rounds.MOST_PEOPLE:
        raise Refusal(_("A round has %(count)d people at most.") % {"count": rounds.MOST_PEOPLE})
    facts = wish.game.facts
    sizes = dealing.cup_sizes(len(people), wish.size, facts.min_players, facts.max_players)
    if stage == Stage.STANDINGS:
        tables, byes = _by_standings(course, people, lines, sizes, chance)
    else:
        had = Counter(who for each in course.finals for who in each.resting)
        tables, byes = dealing.by_seeds(people, sizes, had)
    if not cup.group.shows_leaderboards:  # a table's number or order would give the ranks away
        tables = [chance.sample(table, len(table)) for table in chance.sample(tables, len(tables))]

    players = [list(map(course.player, table)) for table in tables]
    plays = rounds.seat_round(cup.night, wish.game, players, actor, wish.newcomers)
    cup.rounds.filter(number__gte=course.next_number).delete()  # deals that were undone
    row = cup.rounds.create(group=cup.group, number=course.next_number, stage=stage, size=wish.size)
    row.tables.set(play.table for play in plays)
    row.away.set(map(course.player, away))
    numbers = {who: number for number, table in enumerate(tables, start=1) for who in table}
    CupSeat.objects.bulk_create(
        CupSeat(
            group=cup.group,
            round=row,
            player=course.player(who),
            table=numbers.get(who),
            seed=seeds.get(who),
            tie=ties.get(who, ""),
        )
        for who in people
    )
    cup.left.remove(*cup.left.filter(counts_as__in=wish.joining))
    for who in {*byes, *joining} - numbers.keys():
        attendance.answer(cup.night, course.player(who), Attendance.Answer.HERE)
    return plays


def settle(course: Course, number: int, who: Person) -> None:
    """Say who goes on from a table of the finals that has no single winner. The play stays."""
    round = next((each for each in course.finals if each.number == number), None)
    table = round.table_of(who) if round else None
    if not (round and table and len(table.contenders) > 1 and who in table.contenders):
        raise Refusal(_("%(name)s is not level for first in that round.") % {"name": who.name})
    round.row.seats.filter(table=table.number).update(goes_on=False)
    seat = table.seats.get(who) or CupSeat(  # the play may have been corrected to seat them
        group=course.cup.group, round=round.row, table=table.number, player=course.player(who)
    )
    seat.goes_on = True
    seat.save()


def _require_results(course: Course, anyway: bool) -> None:
    if course.finals:
        last = course.finals[-1]
        if going := [(last, table) for table in last.tables if table.state == "going"]:
            raise NoResult(going, may_go_on=False)
        if drawn := [(last, table) for table in last.tables if table.people and not table.winner]:
            raise Unsettled(drawn)
    elif not anyway:
        tables = ((each, table) for each in course.rounds for table in each.tables)
        if going := [pair for pair in tables if pair[1].state in ("going", "unrecorded")]:
            raise NoResult(going, may_go_on=True)


def _by_standings(
    course: Course,
    people: list[Person],
    lines: dict[Person, Line],
    sizes: list[int],
    chance: Random,
) -> tuple[list[list[Person]], list[Person]]:
    levels = level_groups(people, lambda who: lines[who].merit)
    ranked = [who for level in levels for who in chance.sample(level, len(level))]
    earlier = [t.people for each in course.rounds for t in each.tables if not t.is_voided]
    rested = Counter(who for each in course.rounds for who in each.resting)
    # A latecomer is last in the standings, but has come to play and not for a free win.
    before = set(course.last.people) if course.last else set()
    had = {who: rested[who] + (who not in before) / 2 for who in ranked}
    larger_pays = win_points(course.cup, max(sizes)) > win_points(course.cup, min(sizes))
    return dealing.by_standings(ranked, sizes, earlier, had, chance, larger_pays)
