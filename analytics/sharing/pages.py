"""A poster for the group's members, the same for anyone with its link, and the list of links."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from analytics.sharing import links
from analytics.sharing.pictures import for_outsiders
from analytics.sharing.shareable import PAGES, Shared
from games.engines.contract import plain
from ledger.access.phone_links import reachable_url
from ledger.models import Role
from ledger.nights.planning.pages import picker
from ledger.nights.planning.picking import published_picks
from ledger.store.directory import Directory
from ledger.web.visit import Visit, in_group


@require_safe
@never_cache
def shared(request: HttpRequest, token: str) -> HttpResponse:
    if group := links.shelf_for(token):
        picks = picker(request, lambda asked: published_picks(Directory(group), asked))
        shelf = {"group_name": group.name, "for_outsiders": partial(for_outsiders, token)}
        response = render(request, "planning/published.html", shelf | picks)
    elif poster := links.poster_for(token):
        context = {"poster": poster, "picture": plain(poster)}
        response = render(request, "analytics/sharing/shared.html", context)
    else:
        response = render(request, "analytics/sharing/revoked.html", status=404)
    response["X-Robots-Tag"] = "noindex"
    return response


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
