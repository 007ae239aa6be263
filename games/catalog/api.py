"""The catalog and the engines, in the API."""

from typing import Any

import msgspec
from django.db.models import Prefetch
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from games.catalog.browsing import GameFilter, listed_games
from games.engines.contract import plain
from games.engines.registry import ENGINES, REFEREES, AnyEngine
from games.models import Category, Game, Mechanic, Trait
from games.tiles.addresses import catalog_picture_url


class OtherNameSerializer(serializers.Serializer[Any]):
    language = serializers.CharField()
    name = serializers.CharField()


class CategorySerializer(serializers.ModelSerializer[Category]):
    other_names = OtherNameSerializer(many=True)

    class Meta:
        model = Category
        fields = ("slug", "name", "other_names")


class TraitSerializer(serializers.ModelSerializer[Trait]):
    other_names = OtherNameSerializer(many=True)

    class Meta:
        model = Trait
        fields = ("slug", "name", "other_names")


class MechanicSerializer(serializers.ModelSerializer[Mechanic]):
    class Meta:
        model = Mechanic
        fields = ("name",)


class RuleLinkSerializer(serializers.Serializer[Any]):
    language = serializers.CharField()
    url = serializers.URLField()


class GameSerializer(serializers.ModelSerializer[Game]):
    id = serializers.UUIDField(source="uuid")
    other_names = OtherNameSerializer(many=True)
    designers = serializers.StringRelatedField[Any](many=True)
    mechanics = serializers.StringRelatedField[Any](many=True)
    categories = serializers.SlugRelatedField[Any]("slug", many=True, read_only=True)
    traits = serializers.SlugRelatedField[Any]("slug", many=True, read_only=True)
    expands = serializers.SlugRelatedField[Any]("uuid", many=True, read_only=True)
    roles = serializers.StringRelatedField[Any](many=True)
    sides = serializers.ListField(
        child=serializers.CharField(), help_text="Those of the roles that name a team."
    )
    role_sides = serializers.DictField(
        child=serializers.CharField(), help_text="The side of each role that is always on one."
    )
    boards = serializers.ListField(child=serializers.CharField())
    scenarios = serializers.ListField(child=serializers.CharField())
    rule_links = RuleLinkSerializer(many=True)
    cover = serializers.CharField(source="cover_url", allow_null=True)
    picture = serializers.SerializerMethodField()
    engine = serializers.CharField(source="engine.slug", allow_null=True)

    class Meta:
        model = Game
        fields = (
            *("id", "name", "slug", "other_names", "summary", "cover", "year", "designers"),
            *("min_players", "max_players", "min_minutes", "max_minutes", "min_age", "weight"),
            *("text_dependence", "mechanics", "categories", "traits", "roles", "rule_links"),
            *("scoring", "cooperative", "uses_teams", "is_expansion", "expands", "engine"),
            *("bgg_id", "bgg_rank", "curated", "sides", "boards", "scenarios", "campaign"),
            *("picture", "role_sides", "run_as"),
        )

    def get_picture(self, game: Game) -> str:
        """Its cover, or a drawn tile."""
        return catalog_picture_url(game)


class EngineSerializer(serializers.Serializer[AnyEngine]):
    slug = serializers.CharField()
    revision = serializers.IntegerField()
    seat_counts = serializers.ListField(child=serializers.IntegerField())
    default_options = serializers.SerializerMethodField()
    options_schema = serializers.SerializerMethodField()
    move_schema = serializers.SerializerMethodField()

    def get_default_options(self, engine: AnyEngine) -> dict[str, Any]:
        return dict(plain(engine.read_options({})))

    def get_options_schema(self, engine: AnyEngine) -> dict[str, Any]:
        return msgspec.json.schema(engine.options_type)

    def get_move_schema(self, engine: AnyEngine) -> dict[str, Any]:
        return msgspec.json.schema(engine.move_type)


class Games(viewsets.ReadOnlyModelViewSet[Game]):
    """The games that every group sees. Those with a `bgg_id` have facts from BoardGameGeek."""

    queryset = listed_games().prefetch_related(
        "roles", "variants", "rule_links", Prefetch("expands", Game.objects.filter(listed=True))
    )
    serializer_class = GameSerializer
    filterset_class = GameFilter
    lookup_field, lookup_url_kwarg, lookup_value_converter = "uuid", "id", "uuid"

    def get_object(self) -> Game:
        """A merged game's id gives the game that it counts as."""
        game = get_object_or_404(Game, uuid=self.kwargs["id"])
        return get_object_or_404(self.get_queryset(), pk=game.survivor.pk)


class Categories(viewsets.ReadOnlyModelViewSet[Category]):
    queryset = Category.objects.prefetch_related("other_names")
    serializer_class = CategorySerializer
    lookup_field = "slug"


class Traits(viewsets.ReadOnlyModelViewSet[Trait]):
    queryset = Trait.objects.prefetch_related("other_names")
    serializer_class = TraitSerializer
    lookup_field = "slug"


class Mechanics(mixins.ListModelMixin, viewsets.GenericViewSet[Mechanic]):
    queryset = Mechanic.objects.all()
    serializer_class = MechanicSerializer


class Engines(viewsets.GenericViewSet[Any]):
    """The games that can be logged move by move, with JSON Schemas of moves and options.

    The engine of score sheets is not listed, being no game, but is at `sheet`.
    """

    serializer_class = EngineSerializer
    filter_backends = ()
    lookup_field = "slug"

    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(tuple(ENGINES.values()))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(parameters=[OpenApiParameter("slug", str, "path")])
    def retrieve(self, request: Request, slug: str) -> Response:
        if slug not in REFEREES:
            raise NotFound
        return Response(EngineSerializer(REFEREES[slug]).data)


router = SimpleRouter(use_regex_path=False)
router.register("catalog/games", Games, "api-catalog-game")
router.register("catalog/categories", Categories, "api-category")
router.register("catalog/traits", Traits, "api-trait")
router.register("catalog/mechanics", Mechanics, "api-mechanic")
router.register("engines", Engines, "api-engine")
urlpatterns = router.urls
