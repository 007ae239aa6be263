"""Which of a group's tabs a page comes under."""

from django import template

register = template.Library()

PAGES_OF_TABS = {
    "home": ("group", "night", "night-code", "night-tables", "night-stats", "play", "play-history"),
    "games": ("our-games", "game-stats", "shelf", "shelf-paste", "pick"),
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
