"""Make, find and list the links that show one page to anyone.

Only a token's hash is stored. The token itself is derived from the link's id with the
installation's secret key, so members can copy a link again but the database alone gives none away.
"""

from base64 import urlsafe_b64encode
from functools import partial
from urllib.parse import urlencode

import msgspec
from django.http import QueryDict
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from analytics.sharing.drawings import OpenedLink, open_link
from analytics.sharing.pictures import for_outsiders
from analytics.sharing.shareable import PAGES, SHELF, Shared, still_there
from analytics.web.poster import Poster
from analytics.web.poster_page import Subject
from analytics.web.shortlist import WHOLE, Reading
from games.engines.contract import plain
from games.engines.errors import Refusal
from ledger.access.tokens import digest
from ledger.models import Account, Group, SharedLink
from ledger.store.directory import Directory
from ledger.store.lock import locked
from ledger.web.play_filters import PlayFilter


def share(directory: Directory, page: str, subject: Subject, by: Account) -> Shared:
    """The page's live link, which is new unless it has one."""
    group = directory.group
    _check(page, subject)
    subject = msgspec.structs.replace(subject, filters=_filters(directory, subject.filters))
    with locked(group):
        if link := link_to(directory, page, subject):
            return link
        new = SharedLink(group=group, page=page, subject=plain(subject), made_by=by)
        if not (found := still_there([new], directory)):
            raise Refusal(_("This group has no such page to share."))
        new.digest = digest(_token(new))
        new.save()
        return found[0]


def live_links(directory: Directory) -> list[Shared]:
    return still_there(list(directory.group.sharedlink_set.select_related("made_by")), directory)


def link_to(directory: Directory, page: str, subject: Subject) -> Shared | None:
    links = directory.group.sharedlink_set.filter(page=page)
    same = [link for link in links if link.subject == plain(subject) and path_of(link)]
    return next(iter(still_there(same, directory)), None)


def path_of(link: SharedLink) -> str | None:
    """None once the secret key has changed. The link still works, and can still be revoked."""
    token = _token(link)
    return reverse("shared", args=[token]) if digest(token) == link.digest else None


def poster_for(token: str) -> Poster | None:
    opened = open_link(token)
    return poster_of(opened) if opened else None


def poster_of(opened: OpenedLink, reading: Reading = WHOLE) -> Poster | None:
    def draw() -> Poster | None:
        directory = Directory(opened.link.group)
        alive = still_there([opened.link], directory)
        poster = alive[0].poster(directory, reading) if alive else None
        return poster and poster.with_pictures_at(partial(for_outsiders, opened.token))

    return opened.drawn_once(f"poster {reading!r}", draw)


def shelf_for(token: str) -> Group | None:
    """The group whose shelf this link shows."""
    return Group.objects.filter(sharedlink__digest=digest(token), sharedlink__page=SHELF).first()


def _token(link: SharedLink) -> str:
    mac = salted_hmac("shared link", f"{link.group.uuid} {link.uuid}", algorithm="sha256")
    return urlsafe_b64encode(mac.digest()[:18]).decode()


def _check(page: str, subject: Subject) -> None:
    if page == SHELF:
        if subject != Subject():
            raise Refusal(_("The shelf is published whole, so its subject is empty."))
        return
    needed, other = ("id", "year") if PAGES[page].rows else ("year", "id")
    if getattr(subject, needed) is None or getattr(subject, other) is not None:
        reason = _("This kind of page is named by “%(needed)s”, and has no “%(other)s”.")
        raise Refusal(reason % {"needed": needed, "other": other})
    if subject.player and not PAGES[page].of_players:
        raise Refusal(_("This kind of page cannot be one player’s."))


def _filters(directory: Directory, query: str) -> str:
    """One that cannot be read is refused: leaving it out would show more than was meant."""
    asked = QueryDict(query)
    filters = PlayFilter(asked, directory.group.play_set.all())
    if wrong := sorted({*filters.errors, *(asked.keys() - filters.filters.keys())}):
        raise Refusal(_("The filter “%(name)s” cannot be read.") % {"name": wrong[0]})
    return urlencode(filters.chosen)
