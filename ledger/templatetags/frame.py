"""Whose tabs a page has, and which of them it comes under."""

from typing import Any
from uuid import uuid4

from django import template

from ledger.models import Membership
from ledger.web.visit import LAST_GROUP

register = template.Library()

PAGES_OF_TABS = {
    "home": ("group", "night", "night-code", "night-tables", "night-stats", "play", "play-history"),
    "games": ("our-games", "game-stats", "shelf", "shelf-paste", "pick", "catalog", "catalog-game"),
    "players": ("players", "player", "player-stats", "erase-player"),
    "search": ("search",),
}


@register.simple_tag(takes_context=True)
def open_tab(context: template.RequestContext) -> str:
    """Empty for a page that the menu leads to."""
    match = context.request.resolver_match
    page = (match and match.url_name) or ""
    tabs = (tab for tab, pages in PAGES_OF_TABS.items() if page in pages)
    return next(tabs, "stats" if "stats" in page else "")


@register.simple_tag(takes_context=True)
def last_membership(context: template.RequestContext) -> Membership | None:
    """In the group that this browser looked at last, for a page that is no group's."""
    page: dict[Any, Any] = context.render_context.dicts[0]
    request = context.request
    if Membership not in page:
        own = Membership.objects.filter(account=request.user.pk or 0).select_related("group")
        last = request.COOKIES.get(LAST_GROUP)
        page[Membership] = next((each for each in own if str(each.group.uuid) == last), None)
    found: Membership | None = page[Membership]
    return found


@register.simple_tag
def new_id() -> str:
    """So that a form which is sent twice adds one thing."""
    return str(uuid4())
