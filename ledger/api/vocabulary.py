"""A group's games, nights and labels."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import NAME_LENGTH, Scoring
from ledger.api.base import GroupView, Input
from ledger.models import GroupGame, Label, Night
from ledger.plays import games, nights
from ledger.texts import NOTE_LENGTH


class GroupGameSerializer(serializers.Serializer[GroupGame]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()
    listed = serializers.BooleanField(source="game.listed", help_text="It is in the catalog.")
    scoring = serializers.ChoiceField(Scoring.choices, source="game.scoring")
    cooperative = serializers.BooleanField(source="game.cooperative")
    uses_teams = serializers.BooleanField(source="game.uses_teams")
    is_expansion = serializers.BooleanField(source="game.is_expansion")
    engine = serializers.CharField(source="game.engine.slug", allow_null=True)


class NightSerializer(serializers.ModelSerializer[Night]):
    id = serializers.UUIDField(source="uuid")
    place = serializers.CharField(source="place.text", allow_null=True)

    class Meta:
        model = Night
        fields = ("id", "day", "place", "notes")


class LabelSerializer(serializers.ModelSerializer[Label]):
    id = serializers.UUIDField(source="uuid")

    class Meta:
        model = Label
        fields = ("id", "kind", "text")


class GameName(Input):
    name = serializers.CharField(max_length=NAME_LENGTH)


class NewGame(GameName):
    scoring = serializers.ChoiceField(Scoring.choices, required=False)
    cooperative = serializers.BooleanField(required=False)


class NightChanges(Input):
    place = serializers.CharField(max_length=NAME_LENGTH, required=False, allow_blank=True)
    notes = serializers.CharField(max_length=NOTE_LENGTH, required=False, allow_blank=True)


class NewNight(NightChanges):
    day = serializers.DateField(required=False, help_text="Tonight's, if left out.")


class GroupGames(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[GroupGame]):
    """The games that the group has logged or added. Any catalog game can be logged too."""

    model, serializer_class = GroupGame, GroupGameSerializer

    def rows(self) -> QuerySet[GroupGame]:
        return super().rows().select_related("game")

    @extend_schema(request=NewGame)
    def create(self, request: Request, **path: Any) -> Response:
        """Add a game that only this group sees, or get the one with that name."""
        return self.show(games.game_named(self.group, **self.read(NewGame)), 201)

    @extend_schema(request=GameName)
    def partial_update(self, request: Request, **path: Any) -> Response:
        game = self.get_object()
        games.rename_game(game, **self.read(GameName))
        return self.show(game)


class Nights(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[Night]):
    model, serializer_class = Night, NightSerializer
    filterset_fields = {"day": ["exact", "gte", "lte"]}

    def rows(self) -> QuerySet[Night]:
        return super().rows().select_related("place")

    @extend_schema(request=NewNight)
    def create(self, request: Request, **path: Any) -> Response:
        """Start a night, or get the one of that day and place."""
        return self.show(nights.start_night(self.group, **self.read(NewNight)), 201)

    @extend_schema(request=NightChanges)
    def partial_update(self, request: Request, **path: Any) -> Response:
        night = self.get_object()
        nights.change_night(night, **self.read(NightChanges))
        return self.show(night)

    def destroy(self, request: Request, **path: Any) -> Response:
        """Only a night without plays."""
        nights.delete_night(self.get_object())
        return Response(status=204)


class Labels(mixins.ListModelMixin, GroupView[Label]):
    """Places, tags, variants, roles and bots, with the ids that filters and events use."""

    model, serializer_class = Label, LabelSerializer
    filterset_fields = ("kind",)
