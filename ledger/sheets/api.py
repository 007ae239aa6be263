"""A group's own score sheets."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.sheet.definition import NAME_LENGTH as SHEET_NAME_LENGTH
from games.models import NAME_LENGTH, Sheet
from games.plumbing.api_input import Input
from games.sheets.api import DefinitionField
from ledger.errors import Conflict
from ledger.models import GroupSheet
from ledger.plays.details import game_of
from ledger.store.labels import required_name
from ledger.store.lock import locked
from ledger.web.api_views import GroupView
from ledger.web.errors import ErrorSerializer


class SheetSerializer(serializers.ModelSerializer[GroupSheet]):
    id = serializers.UUIDField(source="uuid")
    game = serializers.UUIDField(source="game.uuid")
    definition = DefinitionField()
    published = serializers.BooleanField(
        source="offer.published", allow_null=True, help_text="Null until it is offered."
    )

    class Meta:
        model = GroupSheet
        fields = ("id", "name", "game", "version", "removed", "published", "definition")


class SheetFields(Input):
    name = serializers.CharField(max_length=SHEET_NAME_LENGTH)
    definition = DefinitionField()


class NewSheet(SheetFields):
    id = serializers.UUIDField(required=False, help_text="Mint one, and a retry adds nothing.")
    game = serializers.UUIDField(required=False)
    game_name = serializers.CharField(
        max_length=NAME_LENGTH, required=False, help_text="Without `game`: one to find or add."
    )


class SheetChanges(SheetFields):
    removed = serializers.BooleanField(help_text="Offered for no more plays.")
    expected_version = serializers.IntegerField(help_text="As you last saw it.")


class GroupSheetFilter(filters.FilterSet):
    game = filters.UUIDFilter("game__uuid")
    removed = filters.BooleanFilter()


class Sheets(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[GroupSheet]):
    """Those that the group has made. /catalog/sheets/ has those that everyone can use."""

    model, serializer_class, filterset_class = GroupSheet, SheetSerializer, GroupSheetFilter

    def rows(self) -> QuerySet[GroupSheet]:
        return super().rows().select_related("game", "offer")

    @extend_schema(request=NewSheet)
    def create(self, request: Request, **path: Any) -> Response:
        body = self.read(NewSheet)
        with locked(self.group):
            sheet = self.rows().filter(uuid=body.get("id")).first() or GroupSheet(group=self.group)
            sheet.uuid, sheet.game = body.get("id", sheet.uuid), game_of(self.group, body)
            sheet.revise(required_name(body["name"]), body["definition"])
        return self.show(sheet, 201)

    @extend_schema(request=SheetChanges, responses={200: SheetSerializer, 409: ErrorSerializer})
    def partial_update(self, request: Request, **path: Any) -> Response:
        """Plays that have begun keep the version that they began with."""
        body = self.read(SheetChanges, partial=True)
        with locked(self.group):
            sheet = self.get_object()
            if body.get("expected_version", sheet.version) != sheet.version:
                raise Conflict(_("Someone else changed this sheet first."), sheet.version)
            sheet.removed = body.get("removed", sheet.removed)
            name = required_name(body.get("name", sheet.name))
            sheet.revise(name, body.get("definition", sheet.definition))
        return self.show(sheet)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def offer(self, request: Request, **path: Any) -> Response:
        """Send the curators a copy, which they may publish. It does not say who sent it."""
        with locked(self.group):
            sheet = self.get_object()
            copy = sheet.offer
            if not copy or (copy.published and copy.definition != sheet.definition):
                copy = Sheet(game=sheet.game.game)
            if not copy.published:
                copy.revise(sheet.name, sheet.definition)
            sheet.offer = copy
            sheet.save()
        return self.show(sheet)
