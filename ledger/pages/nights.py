"""The history of nights, and one night."""

import datetime as dt
from hashlib import sha256
from itertools import groupby
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from ledger.models import Label, Night, Play
from ledger.pages.filter_form import filter_form
from ledger.pages.visit import Visit, in_group
from ledger.planning.dates import coming_nights
from ledger.planning.roll import answers_for_others
from ledger.planning.roll_page import roll_call
from ledger.plays import nights
from ledger.plays.summary import summarize_all, with_nights

PLAYS_A_PAGE = 30


@in_group()
def history(visit: Visit) -> HttpResponse:
    if guest := visit.member.guest:
        return redirect("night", visit.group.uuid, guest.night.uuid)
    form = filter_form(visit, statuses=True)
    found = with_nights(form.filters.qs)
    page = Paginator(found, PLAYS_A_PAGE).get_page(visit.request.GET.get("page"))
    plays = summarize_all(page, visit.directory)
    return visit.render(
        "ledger/history.html",
        filter_form=form,
        page=page,
        coming=coming_nights(visit.group) if page.number == 1 and not form.in_use else [],
        has_plays=visit.group.play_set.exists(),
        nights=[(night, list(rest)) for night, rest in groupby(plays, lambda play: play.night)],
        tonight=nights.tonight(visit.group),
        evening=nights.evening_now(visit.group),
        places=visit.group.label_set.filter(kind=Label.Kind.PLACE),
    )


@in_group()
def night(visit: Visit, id: UUID) -> HttpResponse:
    """With `?seen`, it is a poll: 204 while the page that had this stamp is still right."""
    night = get_object_or_404(visit.group.night_set.select_related("place"), uuid=id)
    evening = nights.evening_now(visit.group)
    if (stamp := _stamp(night, evening)) == visit.request.GET.get("seen"):
        return HttpResponse(status=204)
    is_ahead, is_past = nights.is_ahead(night), night.day is None or night.day < evening
    plays = summarize_all(with_nights(night.plays.all()), visit.directory)
    return visit.render(
        "ledger/night.html",
        night=night,
        plays=[play for play in plays if play.status != Play.Status.VOIDED],
        voided=[play for play in plays if play.status == Play.Status.VOIDED],
        stamp=stamp,
        is_tonight=night.day == evening,
        is_ahead=is_ahead,
        is_past=is_past,
        is_open=visit.member.is_owner or not night.locked,
        days_to_go=night.day and (night.day - visit.group.now().date()).days,
        for_others=answers_for_others(visit.member),
        places=visit.group.label_set.filter(kind=Label.Kind.PLACE),
        **({} if is_past else roll_call(night, visit.member, is_ahead)),
    )


def _stamp(night: Night, evening: dt.date) -> str:
    """Of this night alone, so that play at another place costs its phones nothing."""
    plays = sorted(night.plays.values_list("pk", "version"))
    answers = list(night.attendance.values_list("player__counts_as", "player__name", "answer"))
    own = (night.day, night.time, night.place, night.notes, night.locked)
    return sha256(repr((evening, own, plays, answers)).encode()).hexdigest()[:16]
