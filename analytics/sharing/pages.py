"""A poster for the group's members, the same for anyone with its link, and the list of links."""

from dataclasses import replace
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from analytics.sharing import links
from analytics.sharing.drawings import OpenedLink, open_link
from analytics.sharing.pictures import for_outsiders
from analytics.sharing.shareable import PAGES, SHELF, Shared
from analytics.web.poster import Poster
from analytics.web.shortlist import Reading
from games.engines.contract import plain
from ledger.access.phone_links import reachable_url
from ledger.models import Group, Role
from ledger.nights.planning.pages import picker
from ledger.nights.planning.picking import published_picks
from ledger.store.directory import Directory
from ledger.web.visit import Visit, in_group


@require_safe
@never_cache
def shared(request: HttpRequest, token: str) -> HttpResponse:
    opened = open_link(token)
    if opened and opened.link.page == SHELF:
        group, part = opened.link.group, f"shelf {request.GET.urlencode()}"
        drawn = opened.drawn_once(part, partial(_shelf, request, group, token))
        shelf = {"group_name": group.name, "drawn": drawn}
        response = render(request, "planning/published.html", shelf)
    elif opened and (poster := links.poster_of(opened, reading := _reading(request, opened))):
        drawn = opened.drawn_once(f"page {reading!r}", partial(_page, poster))
        context = {"poster": poster, "drawn": drawn, "catching_up": opened.is_catching_up}
        response = render(request, "analytics/sharing/shared.html", context)
    else:
        response = render(request, "analytics/sharing/revoked.html", status=404)
    response["X-Robots-Tag"] = "noindex"
    return response


def _reading(request: HttpRequest, opened: OpenedLink) -> Reading:
    """Whatever else a messenger has added to the address makes no drawing of its own."""
    return replace(Reading.of(request, [opened.link.group_id]), kept=())


def _page(poster: Poster) -> str:
    context = {"poster": poster, "picture": plain(poster)}
    return render_to_string("analytics/sharing/_shared.html", context)


def _shelf(request: HttpRequest, group: Group, token: str) -> str:
    picks = picker(request, lambda asked: published_picks(Directory(group), asked))
    shelf = {"searches": True, "for_outsiders": partial(for_outsiders, token)}
    return render_to_string("planning/_picker.html", shelf | picks, request)


@in_group(Role.MEMBER)
def live_links(visit: Visit) -> HttpResponse:
    def url_of(each: Shared) -> str | None:
        address = links.path_of(each.link)
        return address and reachable_url(visit.request, address)

    found = [
        (each, url_of(each), visit.member.is_at_least(PAGES[each.link.page].role))
        for each in links.live_links(visit.directory)
    ]
    return visit.render("analytics/sharing/links.html", links=found)
