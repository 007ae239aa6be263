"""Searching a group."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.search.matching import LONGEST_TEXT
from ledger.models import Play
from ledger.nights.api import NightSerializer
from ledger.people.api_players import PlayerSerializer
from ledger.plays.summary import summarize_all
from ledger.search.finding import Findings
from ledger.shelf.playing import playing_of
from ledger.table.api_games import GroupGameSerializer
from ledger.table.api_output import PlaySerializer
from ledger.table.game_choices import GameBasics
from ledger.web.api_output import Output
from ledger.web.api_views import GroupView, read_query


class SearchQuery(serializers.Serializer[Any]):
    q = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=LONGEST_TEXT,
        help_text="Every word must fit. Without any, nothing is found.",
    )
    limit = serializers.IntegerField(
        default=20, min_value=1, max_value=200, help_text="The most of each kind."
    )


class FoundCountsSerializer(Output):
    games = serializers.IntegerField()
    players = serializers.IntegerField()
    nights = serializers.IntegerField()
    plays = serializers.IntegerField()


@extend_schema_serializer(many=False)
class FindingsSerializer(Output):
    games = GroupGameSerializer(many=True, help_text="The group's own, the best fit first.")
    catalog = GameBasics(many=True, help_text="A few games that the group does not have.")
    players = PlayerSerializer(many=True)
    nights = NightSerializer(many=True, help_text="The latest first.")
    plays = PlaySerializer(many=True, help_text="The latest first. `plays/?q=` lists them all.")
    counts = FoundCountsSerializer(help_text="How many there are, whatever the limit.")


class Search(GroupView[Play]):
    model, serializer_class = Play, FindingsSerializer
    filter_backends, pagination_class = [], None

    @extend_schema(parameters=[SearchQuery])
    def list(self, request: Request, **path: Any) -> Response:
        """The games, players, nights and plays that fit a text."""
        asked = read_query(request, SearchQuery)
        found, limit = Findings(self.member, self.directory, asked["q"]), asked["limit"]
        games = found.games[:limit]
        answer = {
            "games": games,
            "catalog": found.catalog[:limit],
            "players": found.players[:limit],
            "nights": found.nights[:limit],
            "plays": summarize_all(found.plays[:limit], self.directory),
            "counts": {
                "games": len(found.games),
                "players": len(found.players),
                "nights": found.nights.count(),
                "plays": found.plays.count(),
            },
        }
        playing = playing_of(self.group, keys := [game.pk for game in games])
        context = {**self.get_serializer_context(), "playing": {key: playing[key] for key in keys}}
        return Response(FindingsSerializer(answer, context=context).data)
