"""The catalog's score sheets, in the API."""

from typing import Any

from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema_field
from rest_framework import mixins, permissions, serializers, viewsets
from rest_framework.routers import SimpleRouter

from games.engines.contract import plain
from games.engines.sheet.definition import Definition
from games.models import Sheet
from games.plumbing.api_input import Input
from games.sheets.checking import read_definition


@extend_schema_field({"type": "object", "additionalProperties": {}})
class DefinitionField(serializers.Field[Definition, Any, Any, Any]):
    def __init__(self, **kwargs: Any) -> None:
        kwargs["help_text"] = "As `sheet` in /engines/sheet/'s options."
        super().__init__(**kwargs)

    def to_internal_value(self, data: Any) -> Definition:
        return read_definition(data)

    def to_representation(self, value: Definition) -> Any:
        return plain(value)


class CatalogSheetSerializer(Input, serializers.ModelSerializer[Sheet]):
    id = serializers.UUIDField(source="uuid", read_only=True)
    game = serializers.UUIDField(
        source="game.uuid", allow_null=True, read_only=True, help_text="Null for any game."
    )
    definition = DefinitionField()

    class Meta:
        model = Sheet
        fields = ("id", "name", "game", "published", "version", "definition")

    def update(self, instance: Sheet, validated_data: Any) -> Sheet:
        instance.published = validated_data.get("published", instance.published)
        name = validated_data.get("name", instance.name)
        instance.revise(name, validated_data.get("definition", instance.definition))
        return instance


class SheetFilter(filters.FilterSet):
    game = filters.UUIDFilter("game__uuid")


class Sheets(mixins.UpdateModelMixin, viewsets.ReadOnlyModelViewSet[Sheet]):
    """The published sheets. A curator also sees those on offer, and can change any."""

    serializer_class, filterset_class = CatalogSheetSerializer, SheetFilter
    permission_classes = (permissions.DjangoModelPermissions,)
    http_method_names = ["get", "head", "options", "patch"]
    lookup_field, lookup_url_kwarg, lookup_value_converter = "uuid", "id", "uuid"

    def get_queryset(self) -> QuerySet[Sheet]:
        sheets = Sheet.objects.select_related("game")
        if self.request.user.has_perm("games.change_sheet"):
            return sheets
        return sheets.filter(published=True).exclude(game__listed=False)


router = SimpleRouter(use_regex_path=False)
router.register("catalog/sheets", Sheets, "api-catalog-sheet")
urlpatterns = router.urls
