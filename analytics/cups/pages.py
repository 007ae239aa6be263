"""A cup's page, which is the host's screen with standings."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from analytics.cups.questions import no_champion_yet
from analytics.cups.report import CupReport, CupResult, CupStanding, report
from analytics.cups.rounds import Course, Stage
from analytics.cups.standings import lines_of
from analytics.cups.wording import number, seats_given_up, title
from analytics.sums.naming import Person
from ledger.models import Cup, Night
from ledger.nights.hosting import pages as hosting
from ledger.nights.hosting.cards import Card, cards_of
from ledger.web.polls import polled
from ledger.web.visit import Visit, in_group

CROWD = 20
"""With more players, the projector gives each one's table beside their name, and shows no cards."""
USUAL_PLACES = 8
WAYS = (Cup.Points.SHARE, Cup.Points.PLACES)
"""The usual one first: by share, a win is worth the same at a table of any size."""


@dataclass(frozen=True)
class Row:
    """A line of the standings or, without leaderboards, of the list of players."""

    player: Person
    standing: CupStanding | None
    has_left: bool
    table: int | None
    rests: bool
    starts: bool
    fate: str
    """How far they have got in the finals, which ranks them before their points do."""
    is_out: bool
    tie_break: str
    """`strength` or `score`, if that sets them apart from someone with the same points."""

    @property
    def has_played(self) -> bool:
        rounds = self.standing.rounds if self.standing else []
        return any(each.kind == "played" and each.points is not None for each in rounds)

    @property
    def points(self) -> str:
        return number(self.standing.points) if self.standing else ""

    @property
    def score(self) -> str:
        if not self.standing or self.standing.score is None:
            return "–"
        share = round(100 * self.standing.score)
        return f"{share:+}%".replace("-", "−") if share else "0%"

    @property
    def rounds(self) -> list[str]:
        return list(map(_in_brief, self.standing.rounds)) if self.standing else []


@polled(hosting.has_the_groups_position)
@in_group()
def cup_page(visit: Visit, id: UUID) -> HttpResponse:
    night = get_object_or_404(visit.group.night_set.select_related("place"), uuid=id)
    cup = visit.group.cup_set.select_related("night").filter(night=night).first()
    screen = hosting.screen(visit, night)
    if screen["is_host"]:
        screen |= {"seasons": visit.group.season_set.all(), "ways": WAYS}
    if cup:
        screen |= _running(visit, night, Course(cup, visit.directory), screen["is_host"])
    return visit.render("analytics/cups/cup.html", **{"last": 0, **screen})


def _running(visit: Visit, night: Night, course: Course, is_host: bool) -> dict[str, Any]:
    lines = lines_of(course)
    cup = report(course, lines)
    cards = {card.play.id: card for card in cards_of(night, visit.directory)}
    for table in (table for each in cup.rounds for table in each.tables):
        if table.level and table.goes_on and table.play in cards:
            cards[table.play] = replace(cards[table.play], chosen=table.goes_on.id)
    rounds = [
        (each, [cards[table.play] for table in each.tables if table.play in cards])
        for each in reversed(cup.rounds)
    ]
    now, latest = rounds[0] if rounds else (None, [])
    rows = _rows(course, cup, latest)
    me = visit.member.player and course.person(visit.member.player)
    mine = next((row for row in rows if row.player == me), None)
    playing = {p for t in (now.tables if now else ()) if t.state == "going" for p in t.players}
    is_played = any(card.standing or card.results for card in latest)
    shown = {
        "cup": cup,
        "undecided": no_champion_yet(course.awaited) if cup.ended and course.awaited else "",
        "now": now,
        "latest": latest,
        "earlier": rounds[1:],
        "last": course.next_number - 1,
        "rows": rows,
        "has_tie_breaks": any(row.tie_break for row in rows),
        "is_ranked": any(t.state == "counted" for each in cup.rounds for t in each.tables),
        "seats_given_up": seats_given_up(course.last) if course.last else [],
        "mine": mine,
        "my_points": mine and number(lines[mine.player].points),
        "my_table": next((t for t in now.tables if me in t.players), None) if now else None,
        "bye_points": number(now.bye_points or 0) if now else "",
        "is_crowd": bool(course.last and len(course.last.people) > CROWD),
        "may_return": [who for who in cup.left if not course.player(who).erased],
        "in_finals": bool(course.finals),
        "may_leave": [who for who in cup.players if who in playing or who not in course.out],
        "is_walkover": bool(now and now.is_final and now.tables[0].state == "walkover"),
        "can_take_back": is_host and not (cup.ended or is_played) and hosting.has_not_begun(latest),
        "is_complete": bool(now) and all(card.play.result for card in latest),
    }
    return shown | (_deal_form(night, course, latest) if is_host and cup.next_round else {})


def _rows(course: Course, cup: CupReport, latest: list[Card]) -> list[Row]:
    now, fates = cup.rounds[-1] if cup.rounds else None, _fates(course)
    going = (seat for card in latest if not card.play.result for seat in card.play.seats)
    starters = {who.uuid for seat in going if seat.starts and (who := seat.occupant.player)}
    tables = {who: t.number for t in (now.tables if now else ()) for who in t.players}
    byes, left = set(now.byes if now else ()), set(cup.left)
    if course.is_over:  # going home afterwards, or retiring years later, is no dropping out
        finalists = course.last.people if course.last and course.last.is_final else []
        left = course.dropped_out - {*cup.champions, *finalists}
    standings = {each.player: each for each in cup.standings or ()}
    tie_breaks = _tie_breaks(cup.standings or [])
    return [
        Row(
            who,
            standings.get(who),
            who in left,
            tables.get(who),
            who in byes,
            who.id in starters,
            *fates.get(who, ("", False)),
            tie_breaks.get(who, ""),
        )
        for who in standings or cup.players
    ]


def _tie_breaks(standings: list[CupStanding]) -> dict[Person, str]:
    found: dict[Person, str] = {}
    for name, figures in (("strength", 1), ("score", 2)):
        level = defaultdict(list)
        for each in standings:
            level[tuple(each.exact[:figures])].append(each)
        for tied in level.values():
            if len({each.exact[figures] for each in tied}) > 1:
                found |= {each.player: name for each in tied}
    return found


def _fates(course: Course) -> dict[Person, tuple[str, bool]]:
    """In words, and whether they are out."""
    fates = dict.fromkeys(
        course.entrants if course.finals else (), (pgettext("of a cup", "out"), True)
    )
    for each in course.finals:
        for who in each.people:
            table = each.table_of(who)
            is_beaten = bool(table and table.winner not in (None, who))
            if each.is_final:
                fates[who] = _("finalist"), False
            elif is_beaten or who in course.out or each is not course.last:
                fates[who] = _("out: %(round)s") % {"round": title(each)}, True
            else:
                fates[who] = pgettext("of a cup", "still in"), False
    return fates


def _deal_form(night: Night, course: Course, latest: list[Card]) -> dict[str, Any]:
    """It begins as the round that was undone, or else as the last. It asks only for latecomers."""
    if course.last and course.last.is_final:
        return {}
    resting = list(map(course.player, course.undone.resting)) if course.undone else []
    form = hosting.next_round(night, latest, course.directory, resting)
    if "can_deal" not in form:
        return form
    if course.rounds:
        entered = {who.id for who in course.entrants}
        joined = {who.id for who in course.undone.people} - entered if course.undone else set()
        others = [*(player for player, _plays in form["present"]), *form["absent"]]
        form["present"] = [pair for pair in form["present"] if pair[0].uuid in joined]
        form["absent"] = [each for each in others if each.uuid not in entered | joined]
    form["places"] = min(USUAL_PLACES, len(course.entrants) or USUAL_PLACES)
    if model := course.undone or course.last:
        form["size"] = model.row.size
    if undone := course.undone:
        form["stage"] = undone.row.stage
        if undone.row.stage == Stage.KNOCKOUT:
            form["places"] = len(undone.people)
        if play := next((table.play for table in undone.tables if table.play), None):
            form["game"] = course.directory.game(play.snapshot.details.game)
    return form | {"stages": Stage.choices}


def _in_brief(result: CupResult) -> str:
    if result.kind == "bye":
        worth = "" if result.points is None else f" {number(result.points)}"
        return _("bye") + worth
    if result.kind != "played":
        return "…" if result.kind == "going" else "–"
    return f"#{result.place}" if result.points is None else number(result.points)


urlpatterns = [path("nights/<uuid:id>/cup/", cup_page, name="night-cup")]
