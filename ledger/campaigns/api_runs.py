"""Runs of plays that could be made a campaign."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from ledger.campaigns.run_signs import Sign
from ledger.campaigns.runs import runs_in
from ledger.models import Campaign
from ledger.web.api_output import Output
from ledger.web.api_views import GroupView


class RunPlayerSerializer(Output):
    player = serializers.UUIDField(source="uuid")
    name = serializers.CharField()


class CampaignRunSerializer(Output):
    game = serializers.UUIDField(source="game.uuid")
    game_name = serializers.CharField(source="game.name")
    plays = serializers.ListField(
        child=serializers.UUIDField(), help_text="The earliest first. Send them as `add_plays`."
    )
    party = RunPlayerSerializer(many=True, help_text="Those who sat in at least half of them.")
    first_day = serializers.DateField(allow_null=True)
    last_day = serializers.DateField(allow_null=True)
    sign = serializers.ChoiceField([sign.value for sign in Sign], help_text="Why it is offered.")
    status = serializers.ChoiceField(
        Campaign.Status.choices, help_text="Paused if its last play is over 90 days old."
    )
    continues = serializers.UUIDField(
        source="continues.uuid",
        allow_null=True,
        help_text="The campaign that the same party's earlier plays are in.",
    )


class CampaignRuns(GroupView[Campaign]):
    model, serializer_class, filter_backends = Campaign, CampaignRunSerializer, []

    def list(self, request: Request, **path: Any) -> Response:
        """Runs of plays that look like a campaign and are in none, the last played first."""
        runs: Any = runs_in(self.directory)
        return self.show_page(CampaignRunSerializer, self.paginate_queryset(runs))
