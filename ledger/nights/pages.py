"""The page of one night."""

from hashlib import sha256
from uuid import UUID

from django.db.models import Case, Count, OuterRef, QuerySet, Subquery, Sum, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from ledger.access.sight import Visitor
from ledger.models import Group, Label, Night, Play
from ledger.nights.planning.roll_page import roll_call
from ledger.nights.repeating.repeat_page import repeat_card
from ledger.nights.voting.ballot import ballot, vote_stamp
from ledger.people.voices import answers_for_others
from ledger.plays import nights
from ledger.plays.summary import summarize_all, with_nights
from ledger.web.polls import polled
from ledger.web.visit import Visit, in_group


def _has_the_stamp(request: HttpRequest, group: UUID, id: UUID) -> bool:
    if not (seen := request.GET.get("seen")):
        return False
    return seen == _stamp(Visitor.of(request).nights().filter(group__uuid=group, uuid=id))


@polled(_has_the_stamp)
@in_group()
def night(visit: Visit, id: UUID) -> HttpResponse:
    """With `?seen`, it is a poll: 204 while the page that had this stamp is still right."""
    stamp = _stamp(visit.group.night_set.filter(uuid=id))  # first, so that it is never too new
    rows = visit.group.night_set.select_related("place", "cup", "occurrence__repeat")
    night = get_object_or_404(rows, uuid=id)
    evening = nights.evening_now(visit.group)
    is_ahead, is_past = nights.is_ahead(night), night.day is None or night.day < evening
    plays = summarize_all(with_nights(night.plays.all()), visit.directory)
    lines = ballot(night, visit.member, with_withdrawn=True) if not (is_past and plays) else []
    standing = [line for line in lines if not line.is_withdrawn]
    dealt = list(night.tables.values_list("play__uuid", "round", "number"))
    return visit.render(
        "ledger/night.html",
        night=night,
        plays=[play for play in plays if play.status != Play.Status.VOIDED],
        table_numbers={play: number for play, _round, number in dealt},
        round_numbers={play: round for play, round, _number in dealt},
        voided=[play for play in plays if play.status == Play.Status.VOIDED],
        stamp=stamp,
        answer_count=night.attendance.count,
        ballot=lines,
        suggestion_count=len(standing),
        leader=next((line.game for line in lines if line.is_leading), None),
        is_tonight=night.day == evening,
        is_ahead=is_ahead,
        is_past=is_past,
        is_open=visit.member.is_owner or not night.locked,
        days_to_go=night.day and (night.day - visit.group.now().date()).days,
        for_others=answers_for_others(visit.member),
        places=visit.group.label_set.filter(kind=Label.Kind.PLACE),
        **repeat_card(night, visit.member),
        **({} if is_past else roll_call(night, visit.member, is_ahead)),
    )


def _stamp(one: QuerySet[Night]) -> str | None:
    """Of this night alone, so that play at another place costs its phones nothing. One query."""
    plays = Play.objects.filter(night=OuterRef("pk")).order_by().values("night")
    sums = (Subquery(plays.annotate(n=each).values("n")) for each in (Count("pk"), Sum("position")))
    own = ("group__time_zone", "day", "time", "place__text", "notes", "locked", "cup")
    rule = (f"occurrence__repeat__{each}" for each in ("every", "since", "until"))
    answers = (f"attendance__{each}" for each in ("player__counts_as", "player__name", "answer"))
    cup = Case(When(cup__isnull=False, then="group__counter"))  # much can change its champion
    fields: tuple[str | Subquery | Case, ...] = (*own, *rule, *sums, cup, vote_stamp(), *answers)
    if not (rows := list(one.order_by("attendance").values_list(*fields))):
        return None
    evening = nights.evening_now(Group(time_zone=rows[0][0]))
    return sha256(repr((evening, rows)).encode()).hexdigest()[:16]
