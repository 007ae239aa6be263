"""The dashboards' figures, in the API."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

import msgspec
from django.shortcuts import get_object_or_404
from django.urls import path
from django_filters.utils import translate_validation
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.counts.game import GameFigures, game_figures
from analytics.counts.overview import Overview, overview
from analytics.counts.player import PlayerFigures, player_figures
from analytics.counts.scope import Scope
from analytics.refresh import is_catching_up
from analytics.story import Story, story_of_play
from games.engines.contract import plain
from ledger.api.base import GroupView
from ledger.models import Play
from ledger.plays.filters import PlayFilter
from ledger.plays.visible import VisiblePlay
from ledger.store.history import history_of

FIGURES = (Overview, PlayerFigures, GameFigures, Story)
REFERENCES, SCHEMAS = msgspec.json.schema_components(
    FIGURES, ref_template="#/components/schemas/{name}"
)


def answers_with(figures: type, operation: str) -> Any:
    behind = {"type": "boolean", "description": "The worker has yet to count the latest changes."}
    extra = {"type": "object", "properties": {"catching_up": behind}, "required": ["catching_up"]}
    schema = {"allOf": [REFERENCES[FIGURES.index(figures)], extra]}
    return extend_schema(operation_id=operation, responses={200: schema}, filters=True)


def add_schemas(result: dict[str, Any], **hook: Any) -> dict[str, Any]:
    """Puts the figures' own schemas into the OpenAPI file."""
    result["components"]["schemas"].update(SCHEMAS)
    return result


class Stats(GroupView[Play]):
    model, filterset_class = Play, PlayFilter

    @answers_with(Overview, "stats_group")
    def of_group(self, request: Request, group: UUID) -> Response:
        return self.answer(lambda scope: overview(scope, self.directory))

    @answers_with(PlayerFigures, "stats_player")
    def of_player(self, request: Request, group: UUID, id: UUID) -> Response:
        player = get_object_or_404(self.group.player_set, uuid=id, erased=False).counts_as
        assert player is not None
        return self.answer(lambda scope: player_figures(scope, player, self.directory))

    @answers_with(GameFigures, "stats_game")
    def of_game(self, request: Request, group: UUID, id: UUID) -> Response:
        game = get_object_or_404(self.group.groupgame_set, uuid=id)
        return self.answer(lambda scope: game_figures(scope, game, self.directory))

    @extend_schema(operation_id="plays_story", responses={200: REFERENCES[FIGURES.index(Story)]})
    def story(self, request: Request, group: UUID, id: UUID) -> Response:
        """Each seat's standing after every move, the lead changes, the swing and the comeback."""
        play = get_object_or_404(self.rows(), uuid=id)
        return Response(plain(story_of_play(play, VisiblePlay(history_of(play), self.directory))))

    def answer(self, count: Callable[[Scope], msgspec.Struct]) -> Response:
        filters = PlayFilter(self.request.query_params, self.rows())
        if not filters.is_valid():
            raise translate_validation(filters.errors)
        behind = is_catching_up(self.group)  # asked first, so that "false" vouches for the figures
        return Response(
            {"catching_up": behind, **plain(count(Scope.filtered(self.group, filters)))}
        )


urlpatterns = [
    path("groups/<uuid:group>/plays/<uuid:id>/story/", Stats.as_view({"get": "story"})),
    path("groups/<uuid:group>/stats/", Stats.as_view({"get": "of_group"})),
    path("groups/<uuid:group>/stats/players/<uuid:id>/", Stats.as_view({"get": "of_player"})),
    path("groups/<uuid:group>/stats/games/<uuid:id>/", Stats.as_view({"get": "of_game"})),
]
