"""Players."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.plumbing.api_input import Input
from ledger.access.roles import require
from ledger.models import Player, Role
from ledger.models.pictured import check_emoji
from ledger.people import players
from ledger.people.name_lists import add_listed, read_names
from ledger.people.similar_names import as_meant, check_name
from ledger.web.api_views import GroupView, read_query


class PlayerSerializer(serializers.ModelSerializer[Player]):
    id = serializers.UUIDField(source="uuid")
    merged_into = serializers.UUIDField(source="merged_into.uuid", allow_null=True)
    picture = serializers.CharField(
        source="stored_picture_url", allow_null=True, help_text="Its address, if they have one."
    )

    class Meta:
        model = Player
        fields = ("id", "name", "colour", "emoji", "picture", "retired", "merged_into")


class PlayerName(Input):
    name = serializers.CharField(max_length=players.NAME_LENGTH)


class PlayerChanges(PlayerName):
    colour = serializers.IntegerField(min_value=0, max_value=Player.COLOURS - 1)
    retired = serializers.BooleanField()
    emoji = serializers.CharField(
        max_length=Player.EMOJI_LENGTH,
        allow_blank=True,
        required=False,
        validators=[check_emoji],
        help_text="One emoji, shown where they have no picture. Empty for none.",
    )


class PastedNames(Input):
    names = serializers.CharField(max_length=20_000, help_text="One a line, or between commas.")
    one_a_line = serializers.BooleanField(
        required=False,
        allow_null=True,
        help_text="`Smith, Anna` is Anna Smith. Left out, it is so if most lines look like that.",
    )
    namesakes = serializers.BooleanField(
        required=False,
        allow_null=True,
        help_text="A repeated name is another person, who gets a number. Left out, it is so in a "
        "deal, and in a list with one person a line.",
    )
    check_names = serializers.BooleanField(
        default=False,
        help_text="Refuse, as `unclear-lines` or `repeated-name`, where one of those two is left "
        "out and would make a difference.",
    )
    spellings = serializers.DictField(
        child=serializers.CharField(max_length=players.NAME_LENGTH),
        required=False,
        help_text="The name that is meant, by the name in the list. With this field, even empty, "
        "a new name that is nearly a player's and is not in it is refused as `similar-name`.",
    )


class MergeTarget(Input):
    into = serializers.UUIDField()


class Erasing(serializers.Serializer[Any]):
    keep_notes = serializers.BooleanField(
        default=False, help_text="Leave the name in plays' notes."
    )


class PlayerFilter(filters.FilterSet):
    name = filters.CharFilter(help_text="The whole name.")
    q = filters.CharFilter(
        "name", "icontains", max_length=players.NAME_LENGTH, help_text="Part of a name."
    )
    retired = filters.BooleanFilter()


class Players(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[Player]):
    model, serializer_class, filterset_class = Player, PlayerSerializer, PlayerFilter
    roles = {"destroy": Role.OWNER, "claim": Role.VIEWER}

    def rows(self) -> QuerySet[Player]:
        return super().rows().filter(erased=False).select_related("merged_into")

    @extend_schema(request=PlayerName)
    def create(self, request: Request, **path: Any) -> Response:
        """Add a player, or get the one who has that name."""
        return self.show(players.add_players(self.group, [self.read(PlayerName)["name"]])[0], 201)

    @extend_schema(request=PastedNames, responses={201: PlayerSerializer(many=True)})
    @action(detail=False, methods=["post"], pagination_class=None, filter_backends=[])
    def paste(self, request: Request, **path: Any) -> Response:
        body = self.read(PastedNames)
        names = read_names(
            body["names"], body.get("one_a_line"), body.get("namesakes"), body["check_names"]
        )
        added, _newcomers = add_listed(
            self.group, as_meant(self.group, names, body.get("spellings"))
        )
        return Response(PlayerSerializer(added, many=True).data, 201)

    @extend_schema(request=PlayerName, responses={204: None})
    @action(detail=False, methods=["post"], url_path="check-name")
    def check_name(self, request: Request, **path: Any) -> Response:
        """Refuse, as `similar-name`, a new name that is nearly a player's. Nothing is stored."""
        check_name(self.group, self.read(PlayerName)["name"])
        return Response(status=204)

    @extend_schema(request=PlayerChanges)
    def partial_update(self, request: Request, **path: Any) -> Response:
        player = self.get_object()
        players.change_player(player, **self.read(PlayerChanges, partial=True))
        return self.show(player)

    @extend_schema(parameters=[Erasing])
    def destroy(self, request: Request, **path: Any) -> Response:
        """Erase the player for good. Their seats become anonymous."""
        player, keep = self.get_object(), read_query(request, Erasing)["keep_notes"]
        players.erase(player, from_notes=not keep)
        return Response(status=204)

    @extend_schema(request=MergeTarget)
    @action(detail=True, methods=["post"])
    def merge(self, request: Request, **path: Any) -> Response:
        player = self.get_object()
        if not (into := self.rows().filter(uuid=self.read(MergeTarget)["into"]).first()):
            raise Refusal(_("This group has no such player."))
        players.merge(player, into)
        return self.show(player)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def unmerge(self, request: Request, **path: Any) -> Response:
        player = self.get_object()
        players.unmerge(player)
        return self.show(player)

    @extend_schema(request=None, responses={204: None})
    @action(detail=True, methods=["post", "delete"])
    def claim(self, request: Request, **path: Any) -> Response:
        """Say that this player is you, or with DELETE that they are not.

        An owner's DELETE also releases another member's claim.
        """
        player = self.get_object()
        if request.method == "POST":
            players.claim(self.member, player)
        elif holder := self.group.membership_set.filter(player__counts_as=player.counts_as).first():
            if holder != self.member:
                require(self.member, Role.OWNER)
            players.claim(holder, None)
        return Response(status=204)
