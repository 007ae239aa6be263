"""The group's own picture of a game or of a player."""

from typing import Any, TypeVar

from django.db.models import QuerySet
from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from games.plumbing.api_input import Input
from ledger.models import GroupGame, Picture, Player
from ledger.models.pictured import stored_url
from ledger.photos.line import place_in_line
from ledger.pictures import keeping
from ledger.store.shown_pictures import pictures_of
from ledger.web.api_views import GroupView

Row = TypeVar("Row", GroupGame, Player)


class PictureSerializer(serializers.Serializer[Any]):
    small = serializers.SerializerMethodField()
    large = serializers.SerializerMethodField()
    whole = serializers.SerializerMethodField()
    fetched = serializers.BooleanField(help_text="It came from BoardGameGeek.")
    created_at = serializers.DateTimeField(source="added_at")

    def get_small(self, picture: Picture) -> str:
        """The address of a WebP whose shorter side is at most 128 px."""
        return stored_url(picture.key, "small")

    def get_large(self, picture: Picture) -> str:
        """The address of a WebP whose shorter side is at most 360 px."""
        return stored_url(picture.key, "large")

    def get_whole(self, picture: Picture) -> str:
        """The address of a JPEG whose longer side is at most 640 px."""
        return stored_url(picture.key, "whole")


class NewPicture(Input):
    file = serializers.FileField(allow_empty_file=True)


class PictureView(GroupView[Row]):
    serializer_class, parser_classes = PictureSerializer, (MultiPartParser,)

    @action(detail=True)
    def picture(self, request: Request, **path: Any) -> Response:
        """The group's own picture, or 404 if it has none."""
        if not (found := pictures_of(self.get_object()).first()):
            raise Http404
        return self.show(found)

    @extend_schema(request=NewPicture, responses={201: PictureSerializer})
    @picture.mapping.post
    def set_picture(self, request: Request, **path: Any) -> Response:
        """It replaces any other, and is turned upright, scaled down and stripped of metadata."""
        row, file = self.get_object(), self.read(NewPicture)["file"]
        with place_in_line():
            return self.show(keeping.set_picture(row, file, self.actor), 201)

    @picture.mapping.delete
    def remove_picture(self, request: Request, **path: Any) -> Response:
        """It is deleted at once."""
        keeping.remove_picture(self.get_object())
        return Response(status=204)


class GamePictures(PictureView[GroupGame]):
    model = GroupGame


class PlayerPictures(PictureView[Player]):
    model = Player

    def rows(self) -> QuerySet[Player]:
        return super().rows().filter(erased=False)
