"""Campaigns, their parties and their counters."""

from decimal import Decimal
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import NAME_LENGTH
from games.plumbing.api_input import Input
from ledger.access.sight import plays_seen_by
from ledger.campaigns import keeping
from ledger.campaigns.counters import MOST_COUNTERS, readings_at, set_changes
from ledger.campaigns.next_play import Step, next_play
from ledger.campaigns.overview import campaigns_of, overviews
from ledger.events.schema import MAX_SEATS
from ledger.events.scores import score_text
from ledger.models import Campaign, Play
from ledger.plays.games import game_on_offer
from ledger.store.directory import Directory
from ledger.web.api_output import Output
from ledger.web.api_views import GroupView, read_query
from ledger.web.errors import ErrorSerializer

MOST_PLAYS_AT_ONCE = 1000
TYPED = "A number or a sum, with two decimals at most."


class Amount(serializers.CharField):
    def to_representation(self, value: Any) -> str:
        return score_text(Decimal(value))


class PartyMemberSerializer(Output):
    player = serializers.UUIDField(source="player.uuid")
    name = serializers.CharField(source="player.name")
    character = serializers.CharField(help_text="As last chosen or played; empty for none.")
    has_left = serializers.BooleanField()


class CounterSerializer(Output):
    id = serializers.UUIDField(source="counter.uuid")
    name = serializers.CharField(source="counter.name")
    start = Amount(source="counter.start")
    value = Amount(help_text="Its start, and the changes of the plays that are not voided.")


class CampaignSerializer(Output):
    id = serializers.UUIDField(source="campaign.uuid")
    name = serializers.CharField(source="campaign.name")
    game = serializers.UUIDField(source="game.uuid")
    game_name = serializers.CharField(source="game.name")
    status = serializers.ChoiceField(Campaign.Status.choices, source="campaign.status")
    removed = serializers.BooleanField(source="campaign.removed")
    cooperative = serializers.BooleanField(help_text="Its next play is against the game.")
    plays = serializers.IntegerField(help_text="How many are finished and not voided.")
    wins = serializers.IntegerField(
        help_text="Of those, how many beat the game. A competitive play is no win and no loss."
    )
    losses = serializers.IntegerField()
    party = PartyMemberSerializer(many=True)
    counters = CounterSerializer(many=True)


class NextPlaySerializer(Output):
    step = serializers.ChoiceField([step.value for step in Step], help_text="Why this scenario.")
    scenario = serializers.CharField(help_text="Empty where it is not known.")
    attempt = serializers.IntegerField(allow_null=True)
    entry = serializers.DictField(help_text="Add the result, and post it to plays/.")


class CounterInPlaySerializer(Output):
    counter = serializers.UUIDField(source="counter.uuid")
    name = serializers.CharField(source="counter.name")
    change = Amount(help_text="What this play did to it.")
    value = Amount(help_text="After this play.")


class PartyMemberEntry(Input):
    player = serializers.UUIDField(required=False, allow_null=True)
    name = serializers.CharField(
        required=False, max_length=NAME_LENGTH, help_text="Without `player`: one to find or add."
    )
    character = serializers.CharField(required=False, allow_blank=True, max_length=NAME_LENGTH)
    has_left = serializers.BooleanField(required=False)


class CounterEntry(Input):
    id = serializers.UUIDField(required=False, help_text="Left out, it goes by its name.")
    name = serializers.CharField(required=False, max_length=NAME_LENGTH)
    start = serializers.CharField(required=False, allow_blank=True, max_length=100, help_text=TYPED)
    removed = serializers.BooleanField(required=False, help_text="False brings it back.")


class CampaignFields(Input):
    name = serializers.CharField(required=False, allow_blank=True, max_length=NAME_LENGTH)
    status = serializers.ChoiceField(Campaign.Status.choices, required=False)
    cooperative = serializers.BooleanField(
        required=False,
        help_text="Whether the group plays its game together. Stored results stay as they are.",
    )
    party = serializers.ListField(
        child=PartyMemberEntry(),
        required=False,
        max_length=MAX_SEATS,
        help_text="People to add or change. The others stay as they are.",
    )
    counters = serializers.ListField(
        child=CounterEntry(),
        required=False,
        max_length=MOST_COUNTERS,
        help_text="Counters to add or change. The others stay as they are.",
    )
    add_plays = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=MOST_PLAYS_AT_ONCE,
        help_text="Plays of its game that are in no campaign yet.",
    )


class NewCampaign(CampaignFields):
    id = serializers.UUIDField(required=False, help_text="Mint one, and a retry adds nothing.")
    game = serializers.UUIDField(
        required=False, allow_null=True, help_text="Left out, that of its plays."
    )
    game_name = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=NAME_LENGTH,
        help_text="Without `game`: one to find or add.",
    )
    own_game = serializers.BooleanField(
        required=False, help_text="`game_name` is the group's own game, never the catalog's."
    )


class CampaignChanges(CampaignFields):
    take_out_plays = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=MOST_PLAYS_AT_ONCE,
        help_text="They stay in the history.",
    )
    removed = serializers.BooleanField(required=False, help_text="False brings it back.")


class CounterChange(Input):
    counter = serializers.UUIDField()
    change = serializers.CharField(allow_blank=True, max_length=100, help_text=TYPED)
    add = serializers.CharField(
        required=False, allow_blank=True, max_length=100, help_text="It is added to `change`."
    )
    was = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=100,
        help_text="The play's change as you last saw it. If it is another by now, you get 409.",
    )
    id = serializers.UUIDField(
        required=False, help_text="Mint one, to tell a retry from another phone's equal change."
    )


class CounterChanges(Input):
    counters = serializers.ListField(child=CounterChange(), max_length=MOST_COUNTERS)


class CampaignsQuery(serializers.Serializer[Any]):
    game = serializers.UUIDField(required=False)
    status = serializers.ChoiceField(Campaign.Status.choices, required=False)
    removed = serializers.BooleanField(default=False, help_text="Only those that were removed.")


class Campaigns(GroupView[Campaign]):
    """Runs of plays of one game, with a party and counters."""

    model, serializer_class, filter_backends = Campaign, CampaignSerializer, []

    @extend_schema(parameters=[CampaignsQuery])
    def list(self, request: Request, **path: Any) -> Response:
        """The last played first."""
        asked = read_query(request, CampaignsQuery)
        game = game_on_offer(self.group, asked["game"]) if "game" in asked else None
        found = campaigns_of(self.group, game, asked["removed"])
        if "status" in asked:
            found = found.filter(status=asked["status"])
        page = self.paginate_queryset(found.none() if "game" in asked and not game else found)
        return self.show_page(CampaignSerializer, overviews(page or [], self.directory))

    def retrieve(self, request: Request, **path: Any) -> Response:
        return self._show_campaign(self.get_object())

    @extend_schema(request=NewCampaign)
    def create(self, request: Request, **path: Any) -> Response:
        """Without a `party`, it is whoever sat in its last play."""
        campaign = keeping.start_campaign(self.group, self.read(NewCampaign), self.actor)
        return self._show_campaign(campaign, 201)

    @extend_schema(request=CampaignChanges)
    def partial_update(self, request: Request, **path: Any) -> Response:
        campaign = self.get_object()
        keeping.change_campaign(campaign, self.read(CampaignChanges), self.actor)
        return self._show_campaign(campaign)

    def destroy(self, request: Request, **path: Any) -> Response:
        """Its plays stay in the history. Setting `removed` to false brings it back."""
        keeping.change_campaign(self.get_object(), {"removed": True}, self.actor)
        return Response(status=204)

    @extend_schema(responses=NextPlaySerializer)
    @action(detail=True)
    def next(self, request: Request, **path: Any) -> Response:
        """The next play, with the party and the scenario filled in."""
        return Response(NextPlaySerializer(next_play(self.get_object(), self.directory)).data)

    def _show_campaign(self, campaign: Campaign, status: int = 200) -> Response:
        return self.show(overviews([campaign], Directory(self.group))[0], status)


class PlayCounters(GroupView[Play]):
    model, serializer_class, filter_backends = Play, CounterInPlaySerializer, []

    def rows(self) -> QuerySet[Play]:
        return plays_seen_by(self.member)

    @extend_schema(responses=CounterInPlaySerializer(many=True))
    @action(detail=True, pagination_class=None)
    def counters(self, request: Request, **path: Any) -> Response:
        """What the play did to each counter of its campaign."""
        return self._show_counters(self.get_object())

    @extend_schema(
        request=CounterChanges,
        responses={200: CounterInPlaySerializer(many=True), 409: ErrorSerializer},
    )
    @counters.mapping.post
    def set_counters(self, request: Request, **path: Any) -> Response:
        """Each change replaces the play's earlier one for that counter, so a retry adds nothing."""
        play, sent = self.get_object(), self.read(CounterChanges)["counters"]
        changes = {each["counter"]: each["change"] for each in sent}
        set_changes(play, changes, self.actor, {each["counter"]: each for each in sent})
        return self._show_counters(play)

    def _show_counters(self, play: Play) -> Response:
        return Response(CounterInPlaySerializer(readings_at(play), many=True).data)
