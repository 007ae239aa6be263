"""The history of nights, and one night."""

from itertools import groupby
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from ledger.models import Label, Play
from ledger.pages.filter_form import filter_form
from ledger.pages.visit import Visit, in_group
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
        has_plays=visit.group.play_set.exists(),
        nights=[(night, list(rest)) for night, rest in groupby(plays, lambda play: play.night)],
        tonight=nights.tonight(visit.group),
        evening=nights.evening_now(visit.group),
        places=visit.group.label_set.filter(kind=Label.Kind.PLACE),
    )


@in_group()
def night(visit: Visit, id: UUID) -> HttpResponse:
    night = get_object_or_404(visit.group.night_set.select_related("place"), uuid=id)
    plays = summarize_all(with_nights(night.plays.all()), visit.directory)
    return visit.render(
        "ledger/night.html",
        night=night,
        plays=[play for play in plays if play.status != Play.Status.VOIDED],
        voided=[play for play in plays if play.status == Play.Status.VOIDED],
        is_tonight=night == nights.tonight(visit.group),
        places=visit.group.label_set.filter(kind=Label.Kind.PLACE),
    )
