"""The poll of a play's page. A full café sends it more than a hundred times a second."""

from dataclasses import dataclass
from uuid import UUID

from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import get_language

from ledger.guests.routes import SESSION_KEY
from ledger.models import Membership, Play
from ledger.pages.polls import number_in

KEPT_SECONDS = 2
"""Long enough for the table's other phones to ask. A name or the clock may be so much behind."""

# What `polls.open_to` asks, in SQL: the ORM would take half of the whole request to write it.
VISIBLE = """
    SELECT p.id, p.version, p.head, m.role FROM ledger_play p
    JOIN ledger_group g ON g.id = p.group_id
    LEFT JOIN ledger_membership m ON m.group_id = g.id AND m.account_id = %s
    WHERE g.uuid = %s AND p.uuid = %s AND (m.id IS NOT NULL OR EXISTS (
        SELECT 1 FROM ledger_guest JOIN ledger_nightpass n ON n.id = night_pass_id
        WHERE ledger_guest.id IN ({}) AND n.night_id = p.night_id AND n.expires_at > %s))
"""


@dataclass(frozen=True)
class Followed:
    key: int
    version: int
    head: str
    role: str | None
    """None for a guest."""


def same_version(request: HttpRequest, group: UUID, id: UUID) -> bool:
    play = _followed(request, group, id)
    return play is not None and play.version == number_in(request, "version")


def same_version_or_drawn(request: HttpRequest, group: UUID, id: UUID) -> bool | HttpResponse:
    """A table is drawn once for all its phones that would see the same."""
    if not (play := _followed(request, group, id)):
        return False
    if play.version == number_in(request, "version"):
        return True
    drawn = _is_plain(request) and cache.get(_key(play.key, play.head, play.role))
    return HttpResponse(drawn, headers={"Vary": "HX-Request"}) if drawn else False


def keep_drawn(request: HttpRequest, member: Membership, play: Play, table: bytes) -> None:
    """Never for a game with secrets, where what is drawn depends on the phone."""
    if _is_plain(request):
        role = None if member.guest else member.role
        cache.set(_key(play.pk, play.head, role), table, KEPT_SECONDS)


def _followed(request: HttpRequest, group: UUID, id: UUID) -> Followed | None:
    if number_in(request, "version") is None:
        return None
    guests = request.session.get(SESSION_KEY) or [0]
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        values = [request.user.pk or 0, group.hex, id.hex, *guests, now]
        cursor.execute(VISIBLE.format(", ".join(["%s"] * len(guests))), values)
        return Followed(*row) if (row := cursor.fetchone()) else None


def _is_plain(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers and request.GET.keys() <= {"version"}


def _key(play: int, head: str, role: str | None) -> str:
    return f"table:{play}:{head}:{role}:{get_language()}"
