"""The page that a table gathers round. A finished play's own page loads it as a fragment."""

import json
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.cache import patch_vary_headers

from analytics.projection.refresh import is_catching_up
from analytics.reviews.by_seat import lies_told, luck_and_play
from analytics.reviews.poster import PAGE, poster_of
from analytics.reviews.stored import review_of
from analytics.reviews.telling import tell
from analytics.web.poster_page import Subject
from games.engines.contract import plain
from games.review.parts import Review
from ledger.models import Play
from ledger.plays.summary import summarize
from ledger.web.visit import Visit, in_group

COSTLIEST = 3


@in_group()
def review(visit: Visit, id: UUID) -> HttpResponse:
    """Phones poll this with `waiting`, and get 204 while it is still coming."""
    play = get_object_or_404(visit.plays, uuid=id)
    status, found = review_of(play)
    if status == "coming" and "waiting" in visit.request.GET:
        return HttpResponse(status=204)
    visit.directory.load_table(play.snapshot)
    fragment = "HX-Request" in visit.request.headers
    response = visit.render(
        f"analytics/reviews/{'_parts' if fragment else 'review'}.html",
        play=summarize(play, visit.directory),
        status=status,
        **(_ready(visit, play, found) if found else {}),
    )
    patch_vary_headers(response, ["HX-Request"])
    return response


def _ready(visit: Visit, play: Play, found: Review) -> dict[str, Any]:
    """A guest is told nothing of the group's other plays."""
    is_behind = not visit.member.guest and is_catching_up(visit.group)
    told = tell(play, found, visit.directory, compares=not (visit.member.guest or is_behind))
    mistakes = sorted((d for d in told.review.decisions if d.mistake), key=lambda d: -d.cost)
    subject = Subject(id=play.uuid)
    return {
        "told": told,
        "review": told.review,
        "seats": told.seats,
        "is_behind": is_behind,
        "costliest": mistakes[:COSTLIEST],
        "other_mistakes": mistakes[COSTLIEST:],
        "fortunes": luck_and_play(told.review, told.seats),
        "lies": lies_told(told.review, told.seats),
        "picture": plain(poster_of(play, told, visit.directory)),
        "link_body": json.dumps({"page": PAGE, "subject": plain(subject)}),
        "shareable": (visit.directory, PAGE, subject),
    }


urlpatterns = [path("plays/<uuid:id>/review/", review, name="review")]
