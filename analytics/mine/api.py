"""An account's own plays and figures, in the API."""

from typing import Any

from django.urls import path
from django_filters.utils import translate_validation
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.mine.figures import MyFigures, is_any_catching_up, my_figures
from analytics.mine.history import History, MyFilter, in_todays_names, latest_first
from analytics.mine.menus import SEARCHED, find_among, options_of
from analytics.web.api_views import answers_with, figures_reply
from ledger.models import Play
from ledger.search.api_names import FoundNamesSerializer, NamesQuery
from ledger.table.api_output import PlaySerializer
from ledger.web.api_views import View, read_query
from ledger.web.play_filters import Plays


class MyPlaySerializer(serializers.Serializer[Any]):
    group = serializers.UUIDField(source="group.uuid")
    group_name = serializers.CharField(source="group.name")
    play = PlaySerializer()


class MyNamesQuery(NamesQuery):
    among = None  # type: ignore[assignment]
    filter = serializers.ChoiceField(SEARCHED, default=SEARCHED[0])


class Mine(View[Play]):
    queryset, serializer_class, filterset_class = Play.objects.none(), MyPlaySerializer, MyFilter

    @extend_schema(operation_id="me_plays")
    def list(self, request: Request) -> Response:
        """The plays of the player that you have claimed in each group, the last played first."""
        page = self.paginate_queryset(latest_first(self.found(History(self.account)))) or []
        return self.show_page(MyPlaySerializer, in_todays_names(page))

    @answers_with(MyFigures, "me_stats")
    def figures(self, request: Request) -> Response:
        history = History(self.account)
        behind = is_any_catching_up(history)
        return figures_reply(request, my_figures(history, self.found(history)), behind)

    @extend_schema(
        operation_id="me_names",
        parameters=[MyNamesQuery],
        responses=FoundNamesSerializer,
        filters=False,
    )
    def names(self, request: Request) -> Response:
        """The ids for a filter of your plays: the games or the players whose names fit a text."""
        asked = read_query(request, MyNamesQuery)
        options = options_of(History(self.account))[asked["filter"]]
        found = find_among(options, asked["q"], asked["limit"])
        results = [{"id": id, "name": name} for id, name in found.options.items()]
        return Response({"results": results, "more": found.more})

    def found(self, history: History) -> Plays:
        filters = MyFilter.over(history, self.request.query_params)
        if not filters.is_valid():
            raise translate_validation(filters.errors)
        plays: Plays = filters.qs
        return plays


urlpatterns = [
    path("me/names/", Mine.as_view({"get": "names"}), name="api-my-names"),
    path("me/plays/", Mine.as_view({"get": "list"})),
    path("me/stats/", Mine.as_view({"get": "figures"})),
]
