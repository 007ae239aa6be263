"""A group's games."""

import datetime as dt
from typing import Any, cast

from django.db.models import QuerySet, prefetch_related_objects
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.display.option_fields import options_meant
from games.engines.errors import Refusal
from games.models import NAME_LENGTH, Scoring
from games.plumbing.api_input import Input
from games.plumbing.names import fold
from ledger.curation import own_merges
from ledger.models import Group, GroupGame
from ledger.models.vocabulary import PlayedAs
from ledger.plays import game_search, games
from ledger.plays.guest_offers import games_known_to
from ledger.plays.own_lists import OwnLists, unlike
from ledger.plays.role_habits import RoleHabits, role_habits
from ledger.plays.teams import has_even_teams
from ledger.plays.usual_scoring import given_way, way_at_the_table, with_lowest_sheets
from ledger.shelf.our_games import ORDERS, Kind, Show, browse
from ledger.shelf.playing import Playing, playing_of
from ledger.store.directory import Directory
from ledger.store.lookups import Deferred
from ledger.web.api_views import GroupView, read_query


class GameBasics(serializers.Serializer[GroupGame]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()
    picture = serializers.CharField(source="picture_url", help_text="Its cover, or a drawn tile.")
    listed = serializers.BooleanField(source="game.listed", help_text="It is in the catalog.")
    scoring = serializers.ChoiceField(Scoring.choices, source="way.scoring")
    cooperative = serializers.BooleanField(source="way.cooperative")
    uses_teams = serializers.BooleanField(source="way.uses_teams")
    is_expansion = serializers.BooleanField(source="game.is_expansion")
    engine = serializers.CharField(source="game.engine.slug", allow_null=True)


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


class UsualScoring(serializers.ChoiceField):
    def to_representation(self, own: Any) -> str:
        return way_at_the_table(own, own.game_id in self.context["lowest"]).scoring


class WaySerializer(serializers.Serializer[PlayedAs]):
    scoring = serializers.ChoiceField(Scoring.choices)
    cooperative = serializers.BooleanField()
    uses_teams = serializers.BooleanField()


class NamesakeSerializer(serializers.Serializer[GroupGame]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField(source="game.name_and_year")


class GameChoiceSerializer(GameBasics):
    """A game as a picker offers it, with what the play form needs to know of it."""

    scoring = UsualScoring(Scoring.choices, source="*")
    exact = serializers.SerializerMethodField()
    alike = serializers.SerializerMethodField()
    begins = serializers.SerializerMethodField()
    year = serializers.IntegerField(source="game.year", allow_null=True)
    roles = serializers.SerializerMethodField()
    expansions = serializers.SerializerMethodField()
    sides = serializers.SerializerMethodField()
    role_sides = serializers.SerializerMethodField()
    usual_roles = serializers.SerializerMethodField()
    run_as = serializers.SerializerMethodField()
    usual_runner = serializers.SerializerMethodField()
    even_teams = serializers.SerializerMethodField()
    variants = serializers.SerializerMethodField()
    in_group = serializers.SerializerMethodField()
    catalog_way = serializers.SerializerMethodField()
    namesake = serializers.SerializerMethodField()
    why_moves = serializers.CharField(
        source="game.why_moves", help_text="What its engine replaces at the table, if anything."
    )
    options = serializers.DictField(
        source="game.engine_options", help_text="Its plays start with these options of the engine."
    )
    options_meant = serializers.SerializerMethodField()

    def get_options_meant(self, own: GroupGame) -> dict[str, Any]:
        """Where the text names an edition of the game, that edition's options."""
        engine = own.game.engine
        return options_meant(engine, own.game.name, self.context["text"]) if engine else {}

    def get_exact(self, own: GroupGame) -> bool:
        """One of its names is the text, but for case, accents, spaces and punctuation."""
        return own.uuid in self.context["exact"]

    def get_alike(self, own: GroupGame) -> bool:
        """One of its names is the text, but for a leading article or a plural."""
        return own.uuid in self.context["alike"]

    def get_begins(self, own: GroupGame) -> bool:
        """One of its names, or a later word of one, begins with the text and goes on."""
        return own.uuid in self.context["begins"]

    def get_roles(self, own: GroupGame) -> list[str]:
        """The catalog's, then those that the group has imported or typed for it."""
        imported = self.context["lists"].beyond([], own.game_id, "roles")
        known = [*own.game.seat_roles, *self.get_sides(own), own.game.run_as]
        return [*own.game.seat_roles, *unlike(known, imported + self._habits(own).roles)]

    def get_sides(self, own: GroupGame) -> list[str]:
        """The names of its teams: the catalog's, or else as the group last named them."""
        return own.game.sides or self._habits(own).sides

    def get_role_sides(self, own: GroupGame) -> dict[str, str]:
        """The side that a role is always on: by the catalog, or so far in the group's plays."""
        sides = {fold(side): side for side in self.get_sides(own)}
        seen = self._habits(own).role_sides
        own_roles = unlike(own.game.seat_roles, seen)
        learnt = {role: side for role in own_roles if (side := sides.get(fold(seen[role])))}
        return own.game.role_sides | learnt

    def get_usual_roles(self, own: GroupGame) -> dict[str, list[str]]:
        """By a player's id, the few that they have had most often."""
        usual = self._habits(own).usual_roles(but=[*own.game.sides, own.game.run_as])
        return {str(player): roles for player, roles in usual.items()}

    def get_run_as(self, own: GroupGame) -> str | None:
        """What the game calls someone who runs it without playing."""
        return own.game.run_as or None

    @extend_schema_field(serializers.UUIDField(allow_null=True))
    def get_usual_runner(self, own: GroupGame) -> str | None:
        """The player who ran its last play."""
        return str(runner) if (runner := self._habits(own).runner) else None

    def _habits(self, own: GroupGame) -> RoleHabits:
        return self.context["habits"].get(own.pk) or RoleHabits()

    def get_even_teams(self, own: GroupGame) -> bool:
        """It is played by two teams of about one size."""
        return has_even_teams(own.game)

    def get_variants(self, own: GroupGame) -> list[str]:
        """Its boards and scenarios: the catalog's, then the group's own."""
        known = own.game.boards + own.game.scenarios
        return [*known, *self.context["lists"].beyond(known, own.game_id, "boards")]

    def get_in_group(self, own: GroupGame) -> bool:
        """The group has logged or added it."""
        return own.pk is not None

    @extend_schema_field(WaySerializer(allow_null=True))
    def get_catalog_way(self, own: GroupGame) -> dict[str, Any] | None:
        """Only where the group has a way of its own."""
        given = given_way(PlayedAs.of(own.game), own.game_id in self.context["lowest"])
        return given._asdict() if own.game.listed and given.but(own.own_way) != given else None

    @extend_schema_field(NamesakeSerializer(allow_null=True))
    def get_namesake(self, own: GroupGame) -> dict[str, Any] | None:
        """For a private game, the catalog's of that name, which it could be merged into."""
        twin = self.context["namesakes"].get(own.game_id)
        return dict(NamesakeSerializer(twin).data) if twin else None

    def get_expansions(self, own: GroupGame) -> list[str]:
        """The names of up to twelve, the group's first."""
        return list(self.context["expansions"].get(own.game_id, []))


class GameChoices(serializers.Serializer[Any]):
    results = GameChoiceSerializer(many=True)


class GameQuery(serializers.Serializer[Any]):
    q = serializers.CharField(
        default="", allow_blank=True, help_text="Part of a name. Without it, the recent games."
    )
    limit = serializers.IntegerField(default=8, min_value=1, max_value=50)


def describe_choices(
    group: Group, found: list[game_search.Found], for_guest: bool = False, text: str = ""
) -> list[dict[str, Any]]:
    choices = [each.game for each in found]
    prefetch_related_objects([own.game for own in choices], "roles", "variants")
    played = [] if for_guest else [own.pk for own in choices if own.pk]
    context = {
        "text": text,
        "exact": {each.game.uuid for each in found if each.exact},
        "alike": {each.game.uuid for each in found if each.alike},
        "begins": {each.game.uuid for each in found if each.begins},
        "lowest": with_lowest_sheets(group, [own.game_id for own in choices]),
        "lists": OwnLists(group, [] if for_guest else [own.game_id for own in choices if own.pk]),
        "habits": role_habits(Directory(group), played),
        "namesakes": games.namesakes_on_offer(choices),
        "expansions": game_search.expansion_names(group, [own.game_id for own in choices]),
    }
    return list(
        serializers.ListSerializer(choices, child=GameChoiceSerializer(), context=context).data
    )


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
        return self._show_games(
            Deferred([each.line.key for each in found], self.directory.games_at)
        )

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
