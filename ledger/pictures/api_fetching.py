"""Fetching the covers whose addresses came with the group's imports."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from ledger.models import CoverSource, Role
from ledger.pictures import fetching as covers
from ledger.web.api_views import GroupView


class FailedCoverSerializer(serializers.Serializer[covers.Failed]):
    game = serializers.UUIDField(source="game.uuid")
    name = serializers.CharField(source="game.name")
    reason = serializers.ChoiceField(CoverSource.Failure.choices, source="code")
    text = serializers.CharField()


class CoverProgressSerializer(serializers.Serializer[Any]):
    available = serializers.IntegerField(help_text="How many a POST would ask for now.")
    waiting = serializers.IntegerField(help_text="0 when the worker is done.")
    fetched = serializers.IntegerField()
    failed = FailedCoverSerializer(many=True)
    trouble = serializers.CharField(help_text="Why the worker is holding off, or empty.")


class CoverFetching(GroupView[CoverSource]):
    model, serializer_class = CoverSource, CoverProgressSerializer
    roles = dict.fromkeys(("fetching", "start", "stop"), Role.OWNER)

    @action(detail=False)
    def fetching(self, request: Request, **path: Any) -> Response:
        """What can be fetched, and how the last fetch is going or went."""
        return self.show(covers.progress_of(self.group))

    @extend_schema(request=None, responses={202: CoverProgressSerializer})
    @fetching.mapping.post
    def start(self, request: Request, **path: Any) -> Response:
        """Have the worker fetch the covers of the games that have no picture of the group's."""
        covers.start(self.group)
        return self.show(covers.progress_of(self.group), 202)

    @fetching.mapping.delete
    def stop(self, request: Request, **path: Any) -> Response:
        """What has been fetched stays. With nothing to stop, it puts the report away."""
        covers.stop(self.group)
        return Response(status=204)
