"""Finding one of a group's players, games or labels to choose."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.search.matching import LONGEST_TEXT
from ledger.models import Player
from ledger.plays.choices import LIKELIEST, Among, Choices
from ledger.web.api_output import Output
from ledger.web.api_views import GroupView, read_query


class NamesQuery(serializers.Serializer[Any]):
    among = serializers.ChoiceField(Among.values, default=Among.PLAYERS.value)
    q = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=LONGEST_TEXT,
        help_text="Part of a name, also a former one. Without it, the most played of late.",
    )
    limit = serializers.IntegerField(default=LIKELIEST, min_value=1, max_value=200)


class FoundNameSerializer(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()


@extend_schema_serializer(many=False)
class FoundNamesSerializer(Output):
    results = FoundNameSerializer(many=True, help_text="The best fit first.")
    more = serializers.IntegerField(help_text="How many others fit too.")


class Names(GroupView[Player]):
    model, serializer_class = Player, FoundNamesSerializer
    filter_backends, pagination_class = [], None

    @extend_schema(parameters=[NamesQuery])
    def list(self, request: Request, **path: Any) -> Response:
        """The ids of the few players, games or labels whose names fit a text best."""
        asked = read_query(request, NamesQuery)
        found = Choices(self.directory).find(Among(asked["among"]), asked["q"], asked["limit"])
        results = [{"id": id, "name": name} for id, name in found.options.items()]
        return self.show({"results": results, "more": found.more})
