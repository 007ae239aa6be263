"""What the API's views share."""

from typing import Any, TypeVar, cast

from django.db.models import Model, QuerySet
from rest_framework import serializers, viewsets
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from games.plumbing.api_input import Input
from ledger.access import locked_nights
from ledger.access.roles import actor_of, require, visitor_of
from ledger.models import Account, Actor, Group, Membership, Play, Role
from ledger.store.directory import Directory
from ledger.web.table_cache import note_an_edit

M = TypeVar("M", bound=Model)


def read_query(request: Request, query: type[serializers.Serializer[Any]]) -> Any:
    """The parameters in the request's address, checked."""
    serializer = query(data=request.query_params)
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


class View(viewsets.GenericViewSet[M]):
    lookup_field, lookup_url_kwarg, lookup_value_converter = "uuid", "id", "uuid"

    @property
    def account(self) -> Account:
        return cast(Account, self.request.user)

    def read(self, body: type[Input], partial: bool = False) -> Any:
        """The request's body, checked."""
        serializer = body(data=self.request.data, partial=partial)
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data

    def filter_queryset(self, queryset: Any) -> Any:
        """Filters narrow lists; they never hide the one row that a path names."""
        return queryset if self.detail else super().filter_queryset(queryset)

    def show_page(self, serializer: type[serializers.BaseSerializer[Any]], page: Any) -> Response:
        context = self.get_serializer_context()
        return self.get_paginated_response(serializer(page, many=True, context=context).data)

    def show(self, thing: Any, status: int = 200) -> Response:
        return Response(self.get_serializer(thing).data, status)


class GroupView(View[M]):
    """Rows of one group. Reading takes a viewer and writing a member, unless `roles` says more."""

    model: type[M]
    roles: dict[str, Role] = {}
    appending = ("add_move", "add_events")
    """Actions that leave a night's lock to `append`, which gives a retry its first receipt."""
    member: Membership
    group: Group
    directory: Directory

    def check_permissions(self, request: Request) -> None:
        if not (member := visitor_of(request, self.kwargs["group"])):
            raise NotAuthenticated
        # A page's outbox says whose entry it sends: someone else may have signed in meanwhile.
        if request.headers.get("Entered-By") not in (None, str(request.user.pk or "guest")):
            raise NotAuthenticated
        if member.guest:  # a guest is nobody to the authenticators, so they have not checked it
            SessionAuthentication().enforce_csrf(request)
        self.member, self.group, self.directory = member, member.group, Directory(member.group)
        usual = Role.VIEWER if request.method in SAFE_METHODS else Role.MEMBER
        require(self.member, self.roles.get(self.action, usual))

    def check_object_permissions(self, request: Request, obj: Any) -> None:
        """Whatever changes a night, or a play or photo of it, meets the night's lock here."""
        if request.method not in SAFE_METHODS and self.action not in self.appending:
            locked_nights.require_unlocked(locked_nights.night_of(obj), self.member)

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        """Where a play matters to a shared page, it outdates the statistics, and that says so."""
        is_edit = request.method not in SAFE_METHODS and response.status_code < 400
        if is_edit and getattr(self, "model", None) is not Play:
            note_an_edit(self.kwargs["group"])
        return super().finalize_response(request, response, *args, **kwargs)

    @property
    def actor(self) -> Actor:
        return actor_of(self.member)

    def rows(self) -> QuerySet[M]:
        return self.model._default_manager.filter(group=self.group)

    def get_queryset(self) -> QuerySet[M]:
        if getattr(self, "swagger_fake_view", False):
            return self.model._default_manager.none()
        return self.rows()
