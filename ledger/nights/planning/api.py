"""What shall we play?, for programs."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import NAME_LENGTH, Trait
from ledger.models import Copy, Player
from ledger.nights.planning.picking import night_in_question, picks_for
from ledger.nights.planning.ranking import Fit, Order, Pick
from ledger.web.api_views import GroupView


class WishesQuery(serializers.Serializer[Any]):
    players = serializers.IntegerField(
        required=False, min_value=0, max_value=999, help_text="0 for any number."
    )
    minutes = serializers.IntegerField(
        required=False, min_value=1, max_value=9999, help_text="The time left."
    )
    age = serializers.IntegerField(
        required=False, min_value=1, max_value=120, help_text="Of the youngest player."
    )
    trait = serializers.SlugRelatedField(
        slug_field="slug", queryset=Trait.objects.all(), many=True, required=False
    )
    q = serializers.CharField(
        required=False, allow_blank=True, max_length=NAME_LENGTH, help_text="A name or a mark."
    )


class PicksQuery(WishesQuery):
    night = serializers.UUIDField(required=False, help_text="Tonight, if left out.")
    player = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=999,
        help_text="Each of those present, in place of the night's roll. Not for guests.",
    )
    order = serializers.ChoiceField(
        Order.values,
        required=False,
        help_text="`rested` puts long-unplayed games first, and `new` those never played.",
    )
    on_shelf = serializers.BooleanField(
        required=False, help_text="Only the games with a copy within reach."
    )
    away = serializers.BooleanField(
        required=False,
        help_text="Also the games whose copies are with absent people, as games that do not fit."
        " Not for guests.",
    )

    def validate_player(self, ids: list[UUID]) -> list[Player]:
        """As they count after merges. A guest is not even told whether there is such a player."""
        member = self.context["member"]
        if member.guest or not ids:
            return []
        rows = member.group.player_set.filter(uuid__in=ids, erased=False)
        players = [row.counts_as for row in rows.select_related("counts_as")]
        if len(players) < len(set(ids)):
            raise serializers.ValidationError(_("This group has no such player."))
        return players


class PublishedPickSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(source="box.game.name")
    fit = serializers.ChoiceField(Fit.values)
    why = serializers.CharField()
    shelf_marks = serializers.ListField(source="box.marks", child=serializers.CharField())


class PickSerializer(PublishedPickSerializer):
    game = serializers.UUIDField(source="box.game.uuid")
    held_by = serializers.SerializerMethodField()
    on_shelf = serializers.BooleanField(
        source="box.on_shelf", help_text="A copy of it is within reach."
    )
    reasons = serializers.ListField(
        child=serializers.CharField(), help_text="Strongest first. `why` begins with them."
    )
    votes = serializers.IntegerField(source="box.appeal.votes")
    campaign = serializers.UUIDField(
        source="box.appeal.campaign.uuid",
        allow_null=True,
        help_text="One that is going, and whose whole party is present.",
    )

    def get_held_by(self, pick: Pick) -> list[str]:
        """The names of those who have a copy. The group's own copy adds none."""
        return [str(player) for player in pick.box.holders]


class Picker(GroupView[Copy]):
    model, serializer_class, filter_backends = Copy, PickSerializer, []

    @extend_schema(parameters=[PicksQuery])
    def list(self, request: Request, **path: Any) -> Response:
        """The games for those present, best first. `players` begins as their number."""
        query = PicksQuery(data=request.query_params, context={"member": self.member})
        query.is_valid(raise_exception=True)
        asked, named = query.validated_data, None
        if "night" in asked and not self.member.guest:
            named = get_object_or_404(self.group.night_set, uuid=asked["night"])
        picks = picks_for(self.member, self.directory, night_in_question(self.member, named), asked)
        return self.show_page(PickSerializer, self.paginate_queryset(picks.results))
