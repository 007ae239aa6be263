"""The pixels of a stored picture, for the group and for the guests whom they concern."""

from contextlib import suppress
from dataclasses import replace
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from ledger.access.sight import Visitor, live_guests
from ledger.models import Attendance, Picture
from ledger.plays.attendance import expected_at
from ledger.web.authentication import TokenAuthentication

OF_A_GAME = "private, max-age=604800, immutable"
"""A shelf shows a hundred."""
OF_A_PERSON = "private, no-cache"
"""A browser must ask each time, so that erasing them, or leaving the group, ends the access."""


@require_safe
def pixels(request: HttpRequest, picture: UUID, size: str) -> HttpResponseBase:
    """To anyone who may not see it, it does not exist."""
    if size not in Picture.PIXELS:
        raise Http404
    visitor = _visitor(request)
    if not (visitor.account or visitor.guest_keys):
        return redirect_to_login(request.get_full_path())
    found = get_object_or_404(Picture.objects.only("group", "player", size), key=picture)
    if not _may_see(visitor, found):
        raise Http404
    tag, kind = f'"{picture}"', "image/jpeg" if size == "whole" else "image/webp"
    response = get_conditional_response(request, etag=tag) or HttpResponse(
        bytes(getattr(found, size)), content_type=kind
    )
    response["ETag"], response["Cache-Control"] = tag, OF_A_PERSON if found.player_id else OF_A_GAME
    return response


def _visitor(request: HttpRequest) -> Visitor:
    """The API gives these addresses, so its tokens open them too. Its rate limit would not suit."""
    visitor = Visitor.of(request)
    with suppress(AuthenticationFailed):
        if found := TokenAuthentication().authenticate(Request(request)):
            return replace(visitor, account=found[0].pk)
    return visitor


def _may_see(visitor: Visitor, picture: Picture) -> bool:
    """A guest sees the group's covers, but of its people only those of the guest's night."""
    if visitor.memberships().filter(group=picture.group_id).exists():
        return True
    guests = live_guests(visitor.guest_keys, visitor.now).filter(night_pass__group=picture.group_id)
    return any(
        picture.player_id is None
        or expected_at(guest.night, *Attendance.Answer).filter(aliases=picture.player_id).exists()
        for guest in guests.select_related("night_pass__night__group")
    )
