"""What a link shows is drawn once for each state of its group, however many people open it.

The link itself is looked up for every visitor, so revoking it takes effect at once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

from django.db.models import Count, F, OuterRef, Subquery
from django.forms import model_to_dict
from django.utils.translation import get_language

from analytics.models import PlayReview
from ledger.access.tokens import digest
from ledger.models import SharedLink
from ledger.web.table_cache import drawing_turn, keep_drawing, kept_drawing, last_edit

T = TypeVar("T")
KEPT_SECONDS = 15
"""What the state leaves out, such as a cover that the worker fetched, may be so much behind."""


@dataclass(frozen=True)
class OpenedLink:
    link: SharedLink
    token: str
    state: tuple[object, ...]
    """Read before anything is drawn, so a drawing is never older than its state."""
    is_catching_up: bool

    def drawn_once(self, part: str, draw: Callable[[], T]) -> T:
        key = sha256(repr((self.token, part, get_language(), self.state)).encode()).hexdigest()
        drawn: T | None
        if (drawn := kept_drawing(key)) is None:
            with drawing_turn(key):
                if (drawn := kept_drawing(key)) is None:
                    keep_drawing(key, drawn := draw(), KEPT_SECONDS)
        return drawn


def open_link(token: str) -> OpenedLink | None:
    """A move in a live play leaves the state as it is. A result or an erasure changes it."""
    reviews = PlayReview.objects.filter(group=OuterRef("group")).values("group")
    links = SharedLink.objects.select_related("group").annotate(
        refreshed=F("group__totals__counter"),
        reviews=Subquery(reviews.annotate(count=Count("pk")).values("count")),
    )
    if not (link := links.filter(digest=digest(token)).first()):
        return None
    group = link.group
    worked_out = group.statistics_counter, link.refreshed, link.reviews
    edited = model_to_dict(group, exclude=["counter"]), last_edit(group.uuid)
    is_behind = (link.refreshed or 0) < group.statistics_counter
    return OpenedLink(link, token, (*worked_out, *edited), is_behind)
