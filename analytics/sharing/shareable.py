"""The pages that a link can show. To share another, add its entry to `PAGES`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from analytics.recaps.posters import night_poster, year_poster
from analytics.reviews.poster import PAGE as REVIEW
from analytics.reviews.poster import review_poster, reviewed_plays
from analytics.seasons.challenge_poster import challenge_poster
from analytics.seasons.saving import challenges_of
from analytics.seasons.season_poster import season_poster
from analytics.web.poster import Outlook, Poster
from analytics.web.poster_page import Subject
from analytics.web.shortlist import WHOLE, Reading
from ledger.models import Group, Player, Role, SharedLink
from ledger.plays.filter_form import filter_form_for
from ledger.store.directory import Directory
from ledger.web.play_filters import PlayFilter


@dataclass(frozen=True)
class SharedPage:
    label: str | Promise
    poster: Callable[..., Poster] | None
    """Takes an `Outlook`, the row or the year, and the player if the page can be one player's.
    The shelf has none, and no subject."""
    rows: Callable[[Group], QuerySet[Any]] | None
    """Where the subject's id is looked up. Without it, the page is about a year."""
    of_players: bool = False
    role: Role = Role.MEMBER
    """Who may make and revoke its link."""


SHELF = "shelf"
PAGES = {
    "night": SharedPage(_("Recap"), night_poster, lambda g: g.night_set.all(), of_players=True),
    "year": SharedPage(_("Year in review"), year_poster, None, of_players=True),
    "season": SharedPage(_("Season"), season_poster, lambda group: group.season_set.all()),
    "challenge": SharedPage(_("Challenge"), challenge_poster, challenges_of),
    REVIEW: SharedPage(_("Review"), review_poster, reviewed_plays),
    SHELF: SharedPage(_("The shelf"), None, None, role=Role.OWNER),
}


@dataclass(frozen=True)
class Shared:
    """A link whose page is still there."""

    link: SharedLink
    subject: Subject
    thing: object
    player: Player | None

    @property
    def title(self) -> str:
        parts = (PAGES[self.link.page].label, self.thing, self.player)
        return " · ".join(str(part) for part in parts if part)

    def poster(self, directory: Directory, reading: Reading = WHOLE) -> Poster | None:
        page = PAGES[self.link.page]
        if not page.poster:
            return None
        asked = QueryDict(self.subject.filters)
        unused = PlayFilter.base_filters.keys() - asked.keys()  # nobody will see their menus
        form = filter_form_for(directory, asked, unused)
        outlook = Outlook(directory, form, reading)
        about = (self.thing, self.player) if page.of_players else (self.thing,)
        return page.poster(outlook, *about).without_links()


def still_there(links: Sequence[SharedLink], directory: Directory) -> list[Shared]:
    """A link dies with what it shows: a removed season, say, or an erased player."""
    subjects = [(link, msgspec.convert(link.subject, Subject)) for link in links]
    rows: dict[tuple[str, UUID | None], object] = {}
    for name, page in PAGES.items():
        ids = [subject.id for link, subject in subjects if link.page == name]
        if page.rows and ids:
            found = page.rows(directory.group).filter(uuid__in=ids)
            rows |= {(name, row.uuid): row for row in found}
    alive = []
    for link, subject in subjects:
        thing = rows.get((link.page, subject.id)) if PAGES[link.page].rows else subject.year
        player = directory.players.get(subject.player) if subject.player else None
        if link.page == SHELF or (thing and (player or not subject.player)):
            alive.append(Shared(link, subject, thing, player))
    return alive
