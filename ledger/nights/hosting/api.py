"""Dealing a night's tables."""

from collections.abc import Collection, Iterable
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.models import NAME_LENGTH
from ledger.events.schema import MAX_SEATS
from ledger.models import Actor, Attendance, DealtTable, Night, Play, Player
from ledger.nights.hosting import rounds
from ledger.nights.hosting.rounds import MOST_PEOPLE
from ledger.people.api_players import PastedNames
from ledger.people.name_lists import add_listed, read_names
from ledger.people.similar_names import as_meant
from ledger.plays import attendance
from ledger.plays.corrections import Change, record
from ledger.plays.details import game_of
from ledger.store.directory import Directory
from ledger.store.lock import locked
from ledger.web.api_views import GroupView, read_query
from ledger.web.errors import ErrorSerializer


class DealtTableSerializer(serializers.ModelSerializer[DealtTable]):
    play = serializers.UUIDField(source="play.uuid")

    class Meta:
        model = DealtTable
        fields = ("round", "number", "play")


class NewRound(PastedNames):
    round = serializers.IntegerField(
        min_value=1, help_text="The next, so that a retry adds nothing."
    )
    game = serializers.UUIDField(required=False)
    game_name = serializers.CharField(
        max_length=NAME_LENGTH, required=False, allow_blank=True, help_text="Without `game`."
    )
    size = serializers.IntegerField(min_value=2, max_value=MAX_SEATS, help_text="Of a table.")
    players = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        help_text="Left out, those who are present and not in another play.",
    )
    names = serializers.CharField(default="", allow_blank=True, help_text="More people, as a list.")
    timed = serializers.BooleanField(default=False, help_text="Start each play's clock.")


class RoundToTakeBack(serializers.Serializer[Any]):
    round = serializers.IntegerField(
        min_value=1, max_value=9999, required=False, help_text="So that a retry voids no other."
    )


class NightTables(GroupView[Night]):
    model, pagination_class = Night, None

    @extend_schema(responses=DealtTableSerializer(many=True))
    @action(detail=True)
    def tables(self, request: Request, **path: Any) -> Response:
        """The plays that were dealt, round by round."""
        tables = rounds.tables_of(self.get_object()).select_related("play")
        return Response(DealtTableSerializer(tables, many=True).data)

    @extend_schema(
        request=NewRound, responses={201: DealtTableSerializer(many=True), 409: ErrorSerializer}
    )
    @tables.mapping.post
    def deal(self, request: Request, **path: Any) -> Response:
        """Deal the next round, with as few people as possible meeting again."""
        night, body = self.get_object(), self.read(NewRound)
        with locked(self.group):
            people, newcomers = people_to_deal(night, body, self.directory)
            game = game_of(self.group, body)
            plays = rounds.deal_round(
                night, body["round"], game, people, body["size"], self.actor, newcomers
            )
            start_clocks(plays if body["timed"] else [], self.actor)
        return Response(DealtTableSerializer([play.table for play in plays], many=True).data, 201)

    @extend_schema(parameters=[RoundToTakeBack], responses={204: None})
    @tables.mapping.delete
    def take_back(self, request: Request, **path: Any) -> Response:
        """Void the last round, if none of its tables has begun, and retire whom it added."""
        night, asked = self.get_object(), read_query(request, RoundToTakeBack)
        rounds.take_back_round(night, self.actor, asked.get("round"))
        return Response(status=204)


def people_to_deal(
    night: Night, body: Any, directory: Directory, playing: Collection[str] = ()
) -> tuple[list[Player], list[Player]]:
    """Everyone to deal, and those of them whom the list of names has added to the group.

    A name among those who are `playing` already may be a namesake's, like one that is ticked.
    """
    if "players" in body:
        chosen = [directory.players.get(id) for id in body["players"]]
    else:
        present = attendance.expected_at(night, Attendance.Answer.HERE)
        chosen = [*present.exclude(pk__in=rounds.unavailable(night))]
    if None in chosen:
        raise Refusal(_("This group has no such player."))
    ticked = list(filter(None, chosen))
    names = read_names(
        body["names"],
        body.get("one_a_line"),
        body.get("namesakes"),
        body["check_names"],
        [*playing, *(player.name for player in ticked)],
    )
    if len(chosen) + len(names) > MOST_PEOPLE:
        raise Refusal(_("A round has %(count)d people at most.") % {"count": MOST_PEOPLE})
    listed, newcomers = add_listed(night.group, as_meant(night.group, names, body.get("spellings")))
    return list(dict.fromkeys([*ticked, *listed])), newcomers


def start_clocks(plays: Iterable[Play], actor: Actor) -> None:
    for play in plays:
        record(play, [Change("start_clock")], actor, None)
