"""The dashboards' figures, in the API."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from django.urls import include, path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.dashboards.counts.game import GameFigures, game_figures
from analytics.dashboards.counts.overview import Overview, overview
from analytics.dashboards.counts.player import PlayerFigures, player_figures
from analytics.story.moments import Story, story_of_play
from analytics.web.api_views import FiguresView, Less, answers_with, schema_of
from games.engines.contract import plain
from ledger.plays.visible import VisiblePlay
from ledger.store.history import history_of
from ledger.web.api_views import read_query


class Stats(FiguresView):
    @answers_with(Overview, "stats_group")
    def of_group(self, request: Request, group: UUID) -> Response:
        """With `top`, each player in `head_to_head` has only so many rivals too."""
        asked = read_query(request, Less)
        wants_pairs = any(name in asked.get("only", name) for name in ("company", "head_to_head"))
        top = asked.get("top") if wants_pairs else 0
        return self.answer(lambda scope: overview(scope, self.directory, top))

    @answers_with(PlayerFigures, "stats_player")
    def of_player(self, request: Request, group: UUID, id: UUID) -> Response:
        player = self.player(id)
        return self.answer(lambda scope: player_figures(scope, player, self.directory))

    @answers_with(GameFigures, "stats_game")
    def of_game(self, request: Request, group: UUID, id: UUID) -> Response:
        game, reader = self.game(id), self.member.player
        return self.answer(lambda scope: game_figures(scope, game, self.directory, reader))

    @extend_schema(operation_id="plays_story", responses={200: schema_of(Story)})
    def story(self, request: Request, group: UUID, id: UUID) -> Response:
        """Each seat's standing after every move, the lead changes, the swing and the comeback."""
        play = get_object_or_404(self.rows(), uuid=id)
        return Response(plain(story_of_play(play, VisiblePlay(history_of(play), self.directory))))


urlpatterns = [
    path("groups/<uuid:group>/plays/<uuid:id>/story/", Stats.as_view({"get": "story"})),
    path("groups/<uuid:group>/stats/", Stats.as_view({"get": "of_group"})),
    path("groups/<uuid:group>/stats/players/<uuid:id>/", Stats.as_view({"get": "of_player"})),
    path("groups/<uuid:group>/stats/games/<uuid:id>/", Stats.as_view({"get": "of_game"})),
    path("groups/<uuid:group>/stats/", include("analytics.feats.api")),
    path("groups/<uuid:group>/stats/", include("analytics.questions.api")),
    path("groups/<uuid:group>/", include("analytics.ratings.api")),
]
