"""How a cup counts, and what its host should know, in sentences."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from analytics.cups.finals import Lines, doubts
from analytics.cups.questions import Unsettled, named, tables_named
from analytics.cups.rounds import Course, Round
from analytics.cups.standings import win_points
from analytics.seasons.points import ladder
from analytics.sums.naming import Person
from ledger.models import Cup, CupSeat


class CupNotice(Struct, frozen=True):
    code: str
    """`other-players`, `now-level`, `no-result`, `unsettled`, `no-points`, `unequal` or
    `too-few`."""
    round: int
    text: str


def number(value: Fraction | Decimal | float) -> str:
    """With as many decimals as it needs, and two at most."""
    rounded = round(Fraction(value), 2)
    digits = next(n for n in range(3) if (rounded * 10**n).denominator == 1)
    return floatformat(float(rounded), digits)


def title(round: Round) -> str:
    if round.is_final:
        return _("The final")
    if round.row.stage != "standings":
        going_on = len(round.tables) + sum(not seat.left for seat in round.byes.values())
        if going_on <= round.row.size:
            return _("The semi-final")
        if going_on <= round.row.size**2:
            return _("The quarter-final")
    text = (
        _("Round %(number)s")
        if round.row.stage == "standings"
        else _("Round %(number)s: knock-out")
    )
    return text % {"number": round.number}


def verdict(champions: Sequence[Person]) -> str:
    if not champions:
        return ""
    text = ngettext("%(names)s won the cup.", "%(names)s shared the cup.", len(champions))
    return text % {"names": named(champions)}


def counting(course: Course) -> list[str]:
    """The first is the whole rule in one sentence."""
    cup = course.cup
    said = [_("Players are ranked by points, then by their opponents’ strength, then by score.")]
    if cup.points == Cup.Points.SHARE:
        text = _(
            "A play gives up to %(points)s points, by the share of your opponents that you beat."
        )
        said.append(text % {"points": number(cup.share_points)})
    else:
        sizes = {len(t.people) for each in course.qualifying for t in each.tables} - {0, 1}
        for size in sorted(sizes or {4}, reverse=True):
            points = " · ".join(map(number, ladder(cup.place_points, size)))
            text = _("At a table of %(size)d, the places get %(points)s.")
            said.append(text % {"size": size, "points": points})
    if cup.bye_points is None:
        said.append(_("A bye is worth a win at the round’s smallest table."))
    else:
        said.append(_("Points for a bye: %(points)s.") % {"points": number(cup.bye_points)})
    return [
        *said,
        _("A round that you miss is worth nothing. If you leave, you keep your points."),
        _("If your score is left blank and others have one, you get the points for last place."),
        _("Opponents’ strength is the average of the points that your opponents take from a play."),
        _(
            "Score is your lead over your table’s average, in per cent of the average of its "
            "scores without their minus signs. So 12 against 8 gives +20, and 15 against −5 gives "
            "+100. It is averaged over the plays in which you have a score."
        ),
        _("If you have no score in any play, your score shows as – and is below every other."),
        _(
            "Players who are level in all three share a rank. If that decides who gets into the "
            "finals, the host chooses or draws lots. Level seeds are put in order by lot."
        ),
        _("The finals give no points: whoever gets further in them, or finishes higher, is ahead."),
    ]


def notices(course: Course, lines: Lines) -> list[CupNotice]:
    found = []
    for doubt in doubts(course, lines):
        text = _(
            "%(round)s: as the results now stand, %(deserving)s would be in it in place of "
            "%(seated)s."
        )
        if doubt.is_level:
            text = _(
                "%(round)s: as the results now stand, %(deserving)s would be level with %(seated)s "
                "for a seat in it."
            )
        names = {"deserving": named(doubt.deserving), "seated": named(doubt.seated)}
        code = "now-level" if doubt.is_level else "other-players"
        found.append(
            CupNotice(code, doubt.round.number, text % {"round": title(doubt.round), **names})
        )
    for each in course.rounds:
        is_past = each is not course.last or course.cup.ended
        if going := [(each, t) for t in each.tables if t.state == "going" and is_past]:
            text = _("There is no result yet at %(tables)s.") % {"tables": tables_named(going)}
            found.append(CupNotice("no-result", each.number, text))
    for each in course.finals[:-1]:
        if drawn := [(each, t) for t in each.tables if t.contenders and not t.winner]:
            found.append(CupNotice("unsettled", each.number, str(Unsettled(drawn))))
    for each in course.qualifying:
        if idle := [
            (each, t) for t in each.tables if t.state in ("unrecorded", "uncounted", "voided")
        ]:
            text = _(
                "Nobody gets points for %(tables)s: the play is voided, has no winner, is "
                "cooperative or is left out of the statistics."
            )
            found.append(CupNotice("no-points", each.number, text % {"tables": tables_named(idle)}))
    if course.last and not course.is_over:
        found += [*_too_few(course, course.last), *_unequal(course.cup, course.last)]
    return found


def _too_few(course: Course, round: Round) -> Iterator[CupNotice]:
    for table in round.tables:
        if table.play and table.state == "going" and any(s.left for s in table.seats.values()):
            game = course.directory.games[table.play.snapshot.details.game]
            if len(table.finishes) < (fewest := game.facts.min_players or 0):
                text = _(
                    "Table %(number)d is down to %(count)d players, and %(game)s needs at least "
                    "%(fewest)d. Undo the deal if no table has begun, or change this play’s game "
                    "or players on its own page."
                )
                said = {"number": table.number, "count": len(table.finishes), "fewest": fewest}
                yield CupNotice("too-few", round.number, text % (said | {"game": game}))


def _unequal(cup: Cup, round: Round) -> Iterator[CupNotice]:
    """Beside the other tables or, after a drop-out, beside the table that was dealt."""
    tables = [t for t in round.tables if not t.is_voided and round.row.stage == "standings"]
    sizes = {size for t in tables for size in (len(t.finishes), len(t.seats)) if size > 1}
    wins = {win_points(cup, size) for size in sizes}
    if len(wins) > 1:
        text = _(
            "With these points, a win in this round is worth from %(least)s to %(most)s, by the "
            "size of the table. For equal tables, choose points by share under “Change or end "
            "the cup”."
        )
        said = {"least": number(min(wins)), "most": number(max(wins))}
        yield CupNotice("unequal", round.number, text % said)


def seats_given_up(round: Round) -> list[str]:
    text = _("Table %(number)d has changed: %(name)s is out of it.")
    return [
        text % {"number": seat.table, "name": who.name}
        for who, seat in round.seats.items()
        if seat.left and seat.table
    ]


def _is_moot(who: Person, round: Round, lines: Lines) -> bool:
    """Whether all who lost a tie to them have stepped in since."""
    seats = round.seats
    level = [each for each in lines if lines[each].merit == lines[who].merit]
    has_stepped_in = any(seats[each].replaces_id for each in level if each in seats)
    return has_stepped_in and all(each in seats or each in round.away for each in level)


def remarks(course: Course, round: Round, lines: Lines) -> list[str]:
    """How anyone came by a seat that the standings alone did not give them."""
    said = []
    for who, seat in round.seats.items():
        if seat.replaces_id and not seat.left:
            gone = course.person(course.directory.players_by_key[seat.replaces_id])
            said.append(
                _("%(name)s steps in for %(other)s.") % {"name": who.name, "other": gone.name}
            )
    for tie, text in (
        (CupSeat.Tie.LOT, _("A tie for a seat was settled by lot, for %(names)s.")),
        (CupSeat.Tie.HOST, _("A tie for a seat was settled by the host, for %(names)s.")),
    ):
        tied = (who for who, seat in round.seats.items() if seat.tie == tie)
        if chosen := [who for who in tied if not _is_moot(who, round, lines)]:
            said.append(text % {"names": named(chosen)})
    for table in round.tables if round.row.stage != "standings" else ():
        if table.winner and len(table.contenders) > 1:
            text = _("Table %(number)d had no single winner, and the host chose %(name)s.")
            said.append(text % {"number": table.number, "name": table.winner.name})
    return said
