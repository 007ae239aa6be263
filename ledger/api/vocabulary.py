"""A group's games, nights and labels."""

from typing import Any

from django.db.models import QuerySet, prefetch_related_objects
from django.http import HttpResponse
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import NAME_LENGTH, Scoring
from ledger.api.base import GroupView, Input
from ledger.guests.offers import games_known_to
from ledger.models import Group, GroupGame, Label, Night, Role
from ledger.people import players
from ledger.people.phone_links import reachable_url
from ledger.planning import dates, roll
from ledger.planning.calendar_file import calendar_file
from ledger.plays import games, nights
from ledger.plays.attendance import Answer
from ledger.store.lock import locked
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


class GameChoiceSerializer(GroupGameSerializer):
    """A game as a picker offers it, with what the play form needs to know of it."""

    exact = serializers.SerializerMethodField()
    year = serializers.IntegerField(source="game.year", allow_null=True)
    roles = serializers.SerializerMethodField()
    expansions = serializers.SerializerMethodField()

    def get_exact(self, own: GroupGame) -> bool:
        """One of its names is the text, but for case, accents, spaces and punctuation."""
        return own.uuid in self.context["exact"]

    def get_roles(self, own: GroupGame) -> list[str]:
        return [role.name for role in own.game.roles.all()]

    def get_expansions(self, own: GroupGame) -> list[str]:
        """The names of up to twelve, the group's first."""
        return list(self.context["expansions"].get(own.game_id, []))


class GameChoices(serializers.Serializer[Any]):
    results = GameChoiceSerializer(many=True)


class GameQuery(serializers.Serializer[Any]):
    q = serializers.CharField(
        default="", allow_blank=True, help_text="Part of a name. Without it, the recent games."
    )
    limit = serializers.IntegerField(default=8, min_value=1, max_value=50)


def describe_choices(group: Group, found: list[games.Found]) -> list[dict[str, Any]]:
    choices = [each.game for each in found]
    prefetch_related_objects([own.game for own in choices], "roles")
    context = {
        "exact": {each.game.uuid for each in found if each.exact},
        "expansions": games.expansion_names(group, [own.game_id for own in choices]),
    }
    return list(
        serializers.ListSerializer(choices, child=GameChoiceSerializer(), context=context).data
    )


class NightSerializer(serializers.ModelSerializer[Night]):
    id = serializers.UUIDField(source="uuid")
    place = serializers.CharField(source="place.text", allow_null=True)

    class Meta:
        model = Night
        fields = ("id", "day", "time", "place", "notes", "locked")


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


class TimeOrBlank(serializers.TimeField):
    """A form sends an empty field as empty text."""

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        return super().validate_empty_values(None if data == "" else data)


class NightChanges(Input):
    day = serializers.DateField(required=False, help_text="Only while the night has no plays.")
    time = TimeOrBlank(required=False, allow_null=True, help_text="By the group's clock.")
    place = serializers.CharField(max_length=NAME_LENGTH, required=False, allow_blank=True)
    notes = serializers.CharField(max_length=NOTE_LENGTH, required=False, allow_blank=True)


class NewNight(NightChanges):
    day = serializers.DateField(required=False, help_text="Tonight's, if left out.")


class NewAnswer(Input):
    answer = serializers.ChoiceField(Answer.choices, allow_null=True, help_text="Null withdraws.")
    player = serializers.UUIDField(required=False, help_text="Your own, if left out.")
    name = serializers.CharField(
        required=False, max_length=players.NAME_LENGTH, help_text="In place of `player`."
    )


class AnswerSerializer(serializers.Serializer[Any]):
    player = serializers.UUIDField()
    name = serializers.CharField()
    answer = serializers.ChoiceField(Answer.choices)


class RollSerializer(serializers.Serializer[Any]):
    results = AnswerSerializer(many=True)


class GroupGames(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[GroupGame]):
    """The games that the group has logged or added. Any catalog game can be logged too."""

    model, serializer_class = GroupGame, GroupGameSerializer

    def rows(self) -> QuerySet[GroupGame]:
        rows = super().rows().select_related("game")
        return rows.filter(game__merged_into=None) if self.action == "list" else rows

    def get_object(self) -> GroupGame:
        own = super().get_object()
        return games.game_on_offer(self.group, own.uuid) or own

    @extend_schema(parameters=[GameQuery], responses=GameChoices)
    @action(detail=False, pagination_class=None)
    def search(self, request: Request, **path: Any) -> Response:
        """The group's games that fit the text, then the catalog's, best first."""
        asked = GameQuery(data=request.query_params)
        asked.is_valid(raise_exception=True)
        text, limit = asked.validated_data["q"], asked.validated_data["limit"]
        among = games_known_to(self.member)
        if text:
            found = games.GameSearch(self.group, among).find(text, limit)
        else:
            found = [games.Found(own, False) for own in games.usual_games(self.group, limit, among)]
        return Response({"results": describe_choices(self.group, found)})

    @extend_schema(request=NewGame)
    def create(self, request: Request, **path: Any) -> Response:
        """Add a game that only this group sees, or get the one with that name."""
        return self.show(games.game_named(self.group, **self.read(NewGame)), 201)

    @extend_schema(request=GameName)
    def partial_update(self, request: Request, **path: Any) -> Response:
        game = games.game_by_id(self.group, self.get_object().uuid)
        games.rename_game(game, **self.read(GameName))
        return self.show(game)


class Nights(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[Night]):
    model, serializer_class = Night, NightSerializer
    filterset_fields = {"day": ["exact", "gte", "lte"]}
    roles = {"answer": Role.VIEWER}

    def rows(self) -> QuerySet[Night]:
        return super().rows().select_related("place")

    @extend_schema(request=NewNight)
    def create(self, request: Request, **path: Any) -> Response:
        """Start or plan a night, or get the one of that day and place."""
        body = self.read(NewNight)
        with locked(self.group):
            night = nights.start_night(self.group, **body)
            if body.get("notes") or body.get("time"):
                roll.require_unlocked(night, self.member)
        return self.show(night, 201)

    @extend_schema(request=NightChanges)
    def partial_update(self, request: Request, **path: Any) -> Response:
        with locked(self.group):
            night, body = self.get_object(), self.read(NightChanges)
            roll.require_unlocked(night, self.member)
            nights.change_night(night, body.get("place"), body.get("notes"))
            if "time" in body:
                nights.set_time(night, body["time"])
            if "day" in body:
                dates.move_night(night, body["day"])
        return self.show(night)

    def destroy(self, request: Request, **path: Any) -> Response:
        """Only a night without plays."""
        night = self.get_object()
        roll.require_unlocked(night, self.member)
        nights.delete_night(night)
        return Response(status=204)

    @extend_schema(responses=RollSerializer)
    @action(detail=True)
    def answers(self, request: Request, **path: Any) -> Response:
        """Who has answered. Whoever has played is `here`, unless marked `no`."""
        return self._show_roll(self.get_object())

    @extend_schema(request=NewAnswer, responses=RollSerializer)
    @answers.mapping.post
    def answer(self, request: Request, **path: Any) -> Response:
        """A member answers for anyone; a viewer or a guest only for their own player."""
        night = self.get_object()
        roll.require_a_voice(self.member)
        roll.record_answer(night, self.member, **self.read(NewAnswer))
        return self._show_roll(night)

    def _show_roll(self, night: Night) -> Response:
        said = roll.roll_of(night).seen_by(self.member).answers
        rows = [{"player": who.uuid, "name": who.name, "answer": said[who]} for who in said]
        return Response(RollSerializer({"results": rows}).data)

    @extend_schema(responses={(200, "text/calendar"): OpenApiTypes.STR})
    @action(detail=True)
    def calendar(self, request: Request, **path: Any) -> HttpResponse:
        """The night as an iCalendar file."""
        night = self.get_object()
        url = reachable_url(request, reverse("night", args=[self.group.uuid, night.uuid]))
        saved_as = {"Content-Disposition": f'attachment; filename="game-night-{night.day}.ics"'}
        file = calendar_file(night, url)
        return HttpResponse(file, content_type="text/calendar; charset=utf-8", headers=saved_as)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A calendar program may accept nothing but text/calendar."""
        return super().perform_content_negotiation(request, force or self.action == "calendar")


class Labels(mixins.ListModelMixin, GroupView[Label]):
    """Places, tags, variants, roles and bots, with the ids that filters and events use."""

    model, serializer_class = Label, LabelSerializer
    filterset_fields = ("kind",)
