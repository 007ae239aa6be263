"""Home. With a filter, an order or a later page, it is the history alone."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect

from analytics.home import lately
from ledger.models import Label
from ledger.nights.history import history_page
from ledger.nights.planning.dates import coming_nights
from ledger.plays import nights
from ledger.plays.sorting import PlayOrder
from ledger.web.visit import Visit, in_group


@in_group()
def home(visit: Visit) -> HttpResponse:
    if guest := visit.member.guest:
        return redirect("night", visit.group.uuid, guest.night.uuid)
    history = history_page(visit)
    return visit.render(
        "home/home.html",
        history=history,
        filter_form=history.form,
        page=history.page,
        orders=PlayOrder.choices,
        has_plays=visit.group.play_set.exists(),
        **(_above_the_history(visit) if history.is_the_start else {}),
    )


def _above_the_history(visit: Visit) -> dict[str, Any]:
    group, directory = visit.group, visit.directory
    evening = nights.evening_now(group)
    return {
        "evening": evening,
        "under_way": lately.under_way(directory, evening),
        "coming": coming_nights(group),
        "last": lately.last_night(directory, evening),
        "feats": lately.latest_feats(directory),
        "arrivals": lately.new_on_the_shelf(directory, group.now().date()),
        "places": group.label_set.filter(kind=Label.Kind.PLACE),
    }
