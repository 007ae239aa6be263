"""Photos of plays and nights. Their files are served from here alone, so access is checked."""

from pathlib import Path
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import FileResponse, Http404
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.plumbing.api_input import Input
from ledger.models import Night, Photo, Play
from ledger.photos import storing
from ledger.photos.line import place_in_line
from ledger.store.lock import locked
from ledger.web.api_views import GroupView

JPEG = {(200, "image/jpeg"): bytes, 304: None}


class PhotoSerializer(serializers.ModelSerializer[Photo]):
    id = serializers.UUIDField(source="uuid")
    play = serializers.UUIDField(source="play.uuid", allow_null=True)
    night = serializers.UUIDField(source="night.uuid", allow_null=True)
    created_at = serializers.DateTimeField(source="added_at")
    image = serializers.SerializerMethodField()
    thumbnail = serializers.SerializerMethodField()

    class Meta:
        model = Photo
        fields = ("id", "play", "night", "width", "height", "created_at", "image", "thumbnail")

    def get_image(self, photo: Photo) -> str:
        return reverse("api-photo-image", args=[photo.group.uuid, photo.uuid])

    def get_thumbnail(self, photo: Photo) -> str:
        return reverse("api-photo-thumbnail", args=[photo.group.uuid, photo.uuid])


class NewPhoto(Input):
    file = serializers.FileField(allow_empty_file=True)
    play = serializers.UUIDField(required=False, help_text="Give this or `night`.")
    night = serializers.UUIDField(required=False)
    id = serializers.UUIDField(required=False, help_text="Your own, so that a retry adds nothing.")


class PhotoFilter(filters.FilterSet):
    play = filters.UUIDFilter("play__uuid")
    night = filters.UUIDFilter(method="of_night", help_text="With the photos of its plays.")

    def of_night(self, photos: QuerySet[Photo], name: str, night: UUID) -> QuerySet[Photo]:
        return storing.of_night(photos, night)


class Photos(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[Photo]):
    model, serializer_class, filterset_class = Photo, PhotoSerializer, PhotoFilter
    parser_classes = (MultiPartParser,)

    def rows(self) -> QuerySet[Photo]:
        return super().rows().select_related("group", "play", "night")

    @extend_schema(request=NewPhoto)
    def create(self, request: Request, **path: Any) -> Response:
        """The picture is turned upright, scaled down, and stripped of all metadata."""
        new = self.read(NewPhoto)
        if ("play" in new) == ("night" in new):
            raise Refusal(_("A photo belongs to either a play or a night."))
        if "play" in new:
            of: Play | Night | None = self.group.play_set.filter(uuid=new["play"]).first()
        else:
            of = self.group.night_set.filter(uuid=new["night"]).first()
        if of is None:
            raise Refusal(_("This group has no such play or night."))
        self.check_object_permissions(request, of)
        with place_in_line():
            return self.show(storing.add_photo(of, new["file"], self.actor, new.get("id")), 201)

    def destroy(self, request: Request, **path: Any) -> Response:
        """Its files are deleted at once."""
        with locked(self.group):
            self.get_object().delete()
        return Response(status=204)

    @extend_schema(responses=JPEG)
    @action(detail=True)
    def image(self, request: Request, **path: Any) -> HttpResponseBase:
        return _served(request, self.get_object().file)

    @extend_schema(responses=JPEG)
    @action(detail=True)
    def thumbnail(self, request: Request, **path: Any) -> HttpResponseBase:
        """A square from the middle."""
        return _served(request, self.get_object().thumbnail)


def _served(request: Request, file: Path) -> HttpResponseBase:
    """A browser may keep it, but must ask each time, so that leaving the group ends the access."""
    try:
        tag = f'"{file.stat().st_mtime_ns:x}"'
        response = get_conditional_response(request, etag=tag) or FileResponse(file.open("rb"))
    except FileNotFoundError:
        raise Http404 from None
    response["ETag"], response["Cache-Control"] = tag, "private, no-cache"
    return response
