"""A member's request for one of the group's pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRefresh

from games.engines.errors import Refusal
from ledger.access import locked_nights
from ledger.access.guest_routes import has_lost_a_pass
from ledger.access.roles import require, visitor_of
from ledger.access.sight import plays_seen_by
from ledger.events.codec import Unreadable
from ledger.models import Group, Membership, Play, Role
from ledger.store.directory import Directory

Page = Callable[..., HttpResponse]
LAST_GROUP = "tabletally_group"
"""The cookie that says whose tabs the catalog shows."""


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    member: Membership
    group: Group
    directory: Directory

    def render(self, template: str, **context: Any) -> HttpResponse:
        api = reverse("api-group-detail", args=[self.group.uuid])
        shared = {
            "group": self.group,
            "member": self.member,
            "api": api,
            "directory": self.directory,
        }
        response = render(self.request, template, shared | context)
        if context.get("claim"):  # a seat's secrets must not wait in a shared phone's cache
            add_never_cache_headers(response)
        if not self.member.guest and self.request.COOKIES.get(LAST_GROUP) != str(self.group.uuid):
            response.set_cookie(LAST_GROUP, str(self.group.uuid), httponly=True, samesite="Lax")
        return response

    @property
    def plays(self) -> QuerySet[Play]:
        return plays_seen_by(self.member)

    def id_in_query(self, name: str) -> UUID:
        """The nil UUID, which names nothing, where the parameter is absent or garbled."""
        try:
            return UUID(self.request.GET.get(name, ""))
        except ValueError:
            return UUID(int=0)


def in_group(role: Role = Role.VIEWER) -> Callable[[Page], Page]:
    """Give the page a `Visit` in place of the request and the group's id."""

    def decorate(page: Page) -> Page:
        @wraps(page)
        def view(request: HttpRequest, group: UUID, **path: Any) -> HttpResponse:
            try:
                member = visitor_of(request, group)
            except Http404:
                if not has_lost_a_pass(request):
                    raise
                member = None
            if not member:
                return _turn_away(request)
            require(member, role)
            member.is_locked_out = locked_nights.is_locked_out(member, request)
            if member.is_locked_out and role == Role.MEMBER:
                raise locked_nights.refusal()
            visit = Visit(request, member, member.group, Directory(member.group))
            with timezone.override(member.group.time_zone):
                try:
                    return page(visit, **path)
                except (Refusal, Unreadable) as problem:
                    damaged = isinstance(problem, Unreadable)
                    response = visit.render("ledger/problem.html", problem=problem, damaged=damaged)
                    response.status_code = 500 if damaged else 400
                    return response

        return view

    return decorate


def _turn_away(request: HttpRequest) -> HttpResponse:
    if "HX-Request" in request.headers:  # neither page is a fragment
        return HttpResponseClientRefresh()
    if has_lost_a_pass(request):
        return render(
            request, "guests/closed.html", {"inside": request.get_full_path()}, status=403
        )
    return redirect_to_login(request.get_full_path())
