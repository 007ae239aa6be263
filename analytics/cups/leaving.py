"""Dropping out of a cup, and coming back. Call both under the lock that read the course."""

from django.utils.translation import gettext as _

from analytics.cups import finals
from analytics.cups.questions import TieBreak
from analytics.cups.rounds import Course, Round, Table
from analytics.cups.standings import lines_of
from analytics.sums.naming import Person
from games.engines.errors import Refusal
from ledger.models import Actor, Attendance, CupSeat, Play
from ledger.people.players import change_player
from ledger.plays import attendance
from ledger.plays.corrections import Change, record
from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.recording import revise_play
from ledger.store.history import history_of


def leave(course: Course, who: Person, actor: Actor, answers: TieBreak | None = None) -> None:
    """They keep their points, and give up a seat at a table that has no move and no result.

    In the finals the next takes that seat. Whoever is left alone at a table has a bye.
    """
    _require_entrant(course, who)
    round = course.last
    assert round
    course.cup.left.add(course.player(who))
    table, is_finals = round.table_of(who), bool(course.finals)
    has_a_bye_to_give = is_finals and who in round.byes and who in round.resting
    if course.is_over or not (_has_not_begun(table) if table else has_a_bye_to_give):
        return
    number = table.number if table else None
    found = (
        finals.stand_in(course, who, lines_of(course), answers or TieBreak()) if is_finals else None
    )
    seat = round.seats.get(who) or _new_seat(course, round, who, number)
    seat.left, seat.table = True, number
    seat.save()
    round.row.away.add(*map(course.player, {who, *(course.out - set(round.people))}))
    if found:
        seeds = finals.seeds_of(course)
        new = round.seats.get(found[0]) or _new_seat(course, round, found[0], number)
        new.seed = seeds.get(found[0]) or max(seeds.values(), default=0) + 1
        new.table, new.left, new.tie, new.replaces = number, False, found[1], seat.player
        new.save()
        round.row.away.remove(new.player)
    if table and table.play:
        if found or len(table.finishes) > 2:
            _reseat(course, table.play, who, found[0] if found else None, actor)
        else:
            record(table.play, [Change("void")], actor, None)


def come_back(course: Course, who: Person, actor: Actor) -> None:
    """They are dealt in again. A seat that they gave up is theirs while its table has not begun."""
    _require_entrant(course, who)
    cup, player, round = course.cup, course.player(who), course.last
    assert round
    if player.retired:
        change_player(player, retired=False)
    cup.left.remove(*cup.left.filter(counts_as=player))
    attendance.answer(cup.night, player, Attendance.Answer.HERE)
    seat = round.seats.get(who)
    if not seat or not seat.left or who in round.people or cup.ended:
        return
    table = next((each for each in round.tables if each.number == seat.table), None)
    if table and table.state != "walkover" and not _has_not_begun(table):
        return
    stand_in = next((p for p, s in round.seats.items() if s.replaces_id == seat.player_id), None)
    if stand_in and round.seats[stand_in].left:  # the seat has passed on again
        return
    if table and table.play and table.state == "walkover":
        record(table.play, [Change("restore")], actor, None)
        still = _occupants(course, table.play)
        if who not in still:  # they were not the last to leave it
            gone = next((each for each in still if each not in table.people), None)
            _reseat(course, table.play, gone, who, actor)
    elif table and table.play:
        _reseat(course, table.play, stand_in, who, actor)
    if stand_in:
        round.seats[stand_in].delete()
    seat.left = False
    seat.save()
    round.row.away.remove(player)


def _require_entrant(course: Course, who: Person) -> None:
    if who not in course.entrants:
        raise Refusal(_("%(name)s is not in this cup.") % {"name": who.name})


def _new_seat(course: Course, round: Round, who: Person, table: int | None) -> CupSeat:
    return CupSeat(group=course.cup.group, round=round.row, player=course.player(who), table=table)


def _has_not_begun(table: Table) -> bool:
    """A table that was reopened has been played."""
    if table.state != "going" or not table.play:
        return False
    so_far = history_of(table.play).record
    return not (so_far.moves or so_far.last_result)


def _occupants(course: Course, play: Play) -> list[Person | None]:
    return [course.occupant(seat) for seat in play.snapshot.seats]


def _reseat(
    course: Course, play: Play, going: Person | None, coming: Person | None, actor: Actor
) -> None:
    seats = []
    for seat in play.snapshot.seats:
        if not going or course.occupant(seat) != going:
            seats.append(SeatEntry(number=seat.number, starts=seat.starts))
        elif coming:
            seats.append(SeatEntry(number=seat.number, starts=seat.starts, player=coming.id))
    if coming and not going:
        seats.append(SeatEntry(player=coming.id, starts=False))
    if not any(seat["starts"] for seat in seats):
        seats[0]["starts"] = True
    revise_play(play, PlayEntry(seats=seats), actor)
