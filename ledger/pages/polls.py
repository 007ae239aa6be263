"""Pages that phones ask for again and again, to learn whether anything has changed."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from ledger.guests.routes import SESSION_KEY
from ledger.models import Guest, Membership, Play
from ledger.pages.visit import Page


def polled(is_unchanged: Callable[..., bool]) -> Callable[[Page], Page]:
    """Answer 204 at once where `is_unchanged`, given the request and the path's parts, says so.

    The session and the account take a query each. It gets one more, which must ask `open_to` too.
    """

    def decorate(page: Page) -> Page:
        @wraps(page)
        def view(request: HttpRequest, **path: Any) -> HttpResponse:
            is_idle = request.method == "GET" and is_unchanged(request, **path)
            return HttpResponse(status=204) if is_idle else page(request, **path)

        return view

    return decorate


def open_to(request: HttpRequest, night: str) -> Q:
    """For rows of a group that this visitor may see. `night` is the field that a guest goes by."""
    account = request.user.pk or 0
    if not (keys := request.session.get(SESSION_KEY)):
        return Q(group__membership__account=account)
    member = Membership.objects.filter(group=OuterRef("group"), account=account)
    guest = Guest.objects.filter(
        pk__in=keys, night_pass__night=OuterRef(night), night_pass__expires_at__gt=timezone.now()
    )
    return Q(Exists(member)) | Q(Exists(guest))


def number_in(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 16 else None


def has_the_plays_version(request: HttpRequest, group: UUID, id: UUID) -> bool:
    if (version := number_in(request, "version")) is None:
        return False
    plays = Play.objects.filter(open_to(request, "night"), group__uuid=group, uuid=id)
    return plays.filter(version=version).exists()
