"""A group's games."""

import datetime as dt
from typing import Any, cast

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.models import NAME_LENGTH, Scoring
from games.plumbing.api_input import Input
from ledger.curation import own_merges
from ledger.models import GroupGame
from ledger.plays import game_search, games
from ledger.plays.guest_offers import games_known_to
from ledger.shelf.our_games import ORDERS, Kind, Show, browse
from ledger.shelf.playing import Playing, playing_of
from ledger.store.lookups import Deferred
from ledger.table.game_choices import GameBasics, GameChoiceSerializer, describe_choices
from ledger.web.api_views import GroupView, read_query


class GroupGameSerializer(GameBasics):
    """One of the group's games, with how much it is played."""

    plays = serializers.SerializerMethodField()
    last_played = serializers.SerializerMethodField()
    minutes = serializers.SerializerMethodField()
    plays_as_expansion = serializers.SerializerMethodField()

    def get_plays(self, own: GroupGame) -> int:
        """Those that the statistics count: finished, and neither voided nor excluded."""
        return self._playing(own).plays

    def get_last_played(self, own: GroupGame) -> dt.date | None:
        """The day of the latest of them that has a day."""
        return self._playing(own).last_played

    def get_minutes(self, own: GroupGame) -> int:
        """Their lengths together, where those are known."""
        return self._playing(own).minutes

    def get_plays_as_expansion(self, own: GroupGame) -> int:
        """The counted plays of other games that it was added to."""
        return self._playing(own).plays_as_expansion

    def _playing(self, own: GroupGame) -> Playing:
        """A list brings all of its games' figures in the context."""
        known = cast(dict[str, dict[int, Playing]], self.context).setdefault("playing", {})
        if own.pk not in known:
            known[own.pk] = playing_of(own.group_id, [own.pk])[own.pk]
        return known[own.pk]


class OurGamesQuery(serializers.Serializer[Any]):
    q = serializers.CharField(required=False, max_length=NAME_LENGTH, help_text="Part of a name.")
    show = serializers.ChoiceField(
        Show.values,
        required=False,
        help_text="Played or owned; owned; owned and never played. Else all that were ever added.",
    )
    players = serializers.IntegerField(
        required=False, min_value=1, max_value=999, help_text="Its box allows so many."
    )
    kind = serializers.ChoiceField(
        Kind.values, required=False, help_text="An expansion that has plays of its own is a game."
    )
    order = serializers.ChoiceField(
        ORDERS, required=False, help_text="With `-`, the highest or latest first."
    )


class GameChoices(serializers.Serializer[Any]):
    results = GameChoiceSerializer(many=True)


class GameQuery(serializers.Serializer[Any]):
    q = serializers.CharField(
        default="", allow_blank=True, help_text="Part of a name. Without it, the recent games."
    )
    limit = serializers.IntegerField(default=8, min_value=1, max_value=50)


class GameName(Input):
    name = serializers.CharField(max_length=NAME_LENGTH)


class GameRenaming(GameName):
    merge = serializers.BooleanField(
        default=False, help_text="If another of the group's games has the name, merge the two."
    )


class GameMergeTarget(Input):
    into = serializers.UUIDField(help_text="One of the group's games, or of the catalog's.")


class NewGame(GameName):
    scoring = serializers.ChoiceField(Scoring.choices, required=False)
    cooperative = serializers.BooleanField(required=False)


class GroupGames(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[GroupGame]):
    """The games that the group has logged or added. Any catalog game can be logged too."""

    model, serializer_class = GroupGame, GroupGameSerializer

    def rows(self) -> QuerySet[GroupGame]:
        return super().rows().select_related("game")

    def get_object(self) -> GroupGame:
        own = super().get_object()
        return games.game_on_offer(self.group, own.uuid) or own

    @extend_schema(parameters=[OurGamesQuery])
    def list(self, request: Request, *args: Any, **path: Any) -> Response:
        found = browse(self.group, **read_query(request, OurGamesQuery))
        return self._show_games(Deferred([each.line.pk for each in found], self.directory.games_at))

    @extend_schema(parameters=[GameQuery], responses=GameChoices)
    @action(detail=False, pagination_class=None)
    def search(self, request: Request, **path: Any) -> Response:
        """The group's games that fit the text, then the catalog's, best first."""
        asked = read_query(request, GameQuery)
        text, limit, among = asked["q"], asked["limit"], games_known_to(self.member)
        if text:
            found = game_search.GameSearch(self.group, among).find(text, limit)
        else:
            found = [
                game_search.Found(own, False)
                for own in game_search.usual_games(self.group, limit, among)
            ]
        choices = describe_choices(self.group, found, bool(self.member.guest), text)
        return Response({"results": choices})

    @extend_schema(request=NewGame)
    def create(self, request: Request, **path: Any) -> Response:
        """Add a game that only this group sees, or get the one with that name."""
        return self.show(games.game_named(self.group, **self.read(NewGame)), 201)

    @extend_schema(request=GameRenaming)
    def partial_update(self, request: Request, **path: Any) -> Response:
        """Rename it. Another game's name is refused, as `name-taken` if the two can be merged."""
        game = games.game_by_id(self.group, self.get_object().uuid)
        return self.show(games.rename_game(game, **self.read(GameRenaming)))

    @extend_schema(request=GameMergeTarget)
    @action(detail=True, methods=["post"])
    def merge(self, request: Request, **path: Any) -> Response:
        """Count two games as one in this group, and get the one that stays.

        That is `into`, unless only the other is in the catalog.
        """
        game = self.get_object()
        if not (into := games.game_on_offer(self.group, self.read(GameMergeTarget)["into"])):
            raise Refusal(_("This group has no such game."))
        return self.show(own_merges.merge(game, into))

    @extend_schema(responses=GroupGameSerializer(many=True))
    @action(detail=True)
    def merged(self, request: Request, **path: Any) -> Response:
        """The games that the group has merged into this one."""
        merged = own_merges.merged_into(self.get_object())
        # Their plays count for the game that stays.
        return self._show_games(merged)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def unmerge(self, request: Request, **path: Any) -> Response:
        """Make a game that the group has merged away a game of its own again."""
        game = super().get_object()
        own_merges.separate(game)
        return self.show(game)

    def _show_games(self, listed: Any) -> Response:
        page: Any = self.paginate_queryset(listed)
        playing = playing_of(self.group, keys := [own.pk for own in page])
        context = {**self.get_serializer_context(), "playing": {key: playing[key] for key in keys}}
        return self.get_paginated_response(
            GroupGameSerializer(page, many=True, context=context).data
        )
