"""Shared links, and what one of them shows."""

import datetime as dt
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import mixins, serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.views import APIView

from analytics.sharing import links
from analytics.sharing.shareable import PAGES, Shared
from analytics.web.api_views import schema_of
from analytics.web.poster import Poster
from analytics.web.poster_page import Subject
from games.engines.contract import plain
from games.plumbing.api_input import Input
from ledger.access.phone_links import qr_code, reachable_url
from ledger.access.roles import require
from ledger.models import Role, SharedLink
from ledger.nights.planning.api import PublishedPickSerializer, WishesQuery
from ledger.nights.planning.picking import published_picks
from ledger.store.directory import Directory
from ledger.web.api_views import GroupView, read_query


class SubjectSerializer(Input):
    sparse = True

    id = serializers.UUIDField(required=False, help_text="The night, season, challenge or play.")
    year = serializers.IntegerField(required=False, min_value=1, max_value=dt.MAXYEAR)
    player = serializers.UUIDField(required=False, help_text="For one player’s night or year.")
    filters = serializers.CharField(
        required=False, allow_blank=True, max_length=2000, help_text="As in the page’s address."
    )


class NewLink(Input):
    page = serializers.ChoiceField(list(PAGES))
    subject = SubjectSerializer()


class SharedLinkSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="link.uuid")
    page = serializers.ChoiceField(list(PAGES), source="link.page")
    subject = SubjectSerializer(source="link.subject")
    title = serializers.CharField()
    created_at = serializers.DateTimeField(source="link.made_at")
    created_by = serializers.CharField(source="link.made_by.username", allow_null=True)
    url = serializers.SerializerMethodField(help_text="Null if the secret key has since changed.")

    def get_url(self, shared: Shared) -> str | None:
        address = links.path_of(shared.link)
        return address and reachable_url(self.context["request"], address)


class MadeLinkSerializer(SharedLinkSerializer):
    qr_code = serializers.SerializerMethodField(help_text="The link as a picture, in a data URI.")

    def get_qr_code(self, shared: Shared) -> str:
        return qr_code(self.get_url(shared) or "")


class SharedLinks(mixins.DestroyModelMixin, GroupView[SharedLink]):
    """Each shows one page to anyone, until it is revoked with DELETE."""

    model, serializer_class = SharedLink, SharedLinkSerializer
    roles = {"list": Role.MEMBER}

    def list(self, request: Request, **path: Any) -> Response:
        page = self.paginate_queryset(links.live_links(self.directory))
        return self.show_page(SharedLinkSerializer, page)

    @extend_schema(request=NewLink, responses={201: MadeLinkSerializer})
    def create(self, request: Request, **path: Any) -> Response:
        """Make a link, or get the live one that the page has."""
        body = self.read(NewLink)
        require(self.member, PAGES[body["page"]].role)
        made = links.share(self.directory, body["page"], Subject(**body["subject"]), self.account)
        return Response(MadeLinkSerializer(made, context={"request": request}).data, 201)

    def perform_destroy(self, instance: SharedLink) -> None:
        require(self.member, PAGES[instance.page].role)
        instance.delete()


class SharedPoster(APIView):
    authentication_classes, permission_classes = (), ()

    @extend_schema(
        operation_id="shared_retrieve",
        responses={
            200: schema_of(Poster),
            302: OpenApiResponse(description="To `shelf/`, for a shelf."),
        },
    )
    def get(self, request: Request, token: str) -> HttpResponse:
        """What a link's page says. The token is the last part of the link; no account is needed."""
        if links.shelf_for(token):
            return redirect("api-shared-shelf", token)
        if not (poster := links.poster_for(token)):
            raise NotFound(_("This link is unknown or revoked, or has nothing to show just now."))
        response = Response(plain(poster))
        add_never_cache_headers(response)
        return response


class SharedShelf(GenericAPIView[Any]):
    authentication_classes, permission_classes, filter_backends = (), (), ()
    serializer_class = PublishedPickSerializer

    @extend_schema(
        operation_id="shared_shelf_list",
        parameters=[WishesQuery],
        responses=PublishedPickSerializer(many=True),
    )
    def get(self, request: Request, token: str) -> Response:
        """A published shelf, best fit first. No account is needed."""
        if not (group := links.shelf_for(token)):
            raise NotFound(_("This link has been revoked, or was never made."))
        picks = published_picks(Directory(group), read_query(request, WishesQuery))
        page = self.paginate_queryset(picks.results)
        response = self.get_paginated_response(PublishedPickSerializer(page, many=True).data)
        add_never_cache_headers(response)
        return response


router = SimpleRouter(use_regex_path=False)
router.register("groups/<uuid:group>/links", SharedLinks, "api-link")
urlpatterns = [
    *router.urls,
    path("shared/<str:token>/", SharedPoster.as_view()),
    path("shared/<str:token>/shelf/", SharedShelf.as_view(), name="api-shared-shelf"),
]
