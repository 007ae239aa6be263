"""What the API's routes of statistics share."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

import msgspec
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext as _
from django_filters.utils import translate_validation
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.projection.refresh import is_catching_up
from analytics.sums.part import total_of
from analytics.sums.scope import Scope
from ledger.models import GroupGame, Play, Player
from ledger.web.api_views import GroupView, read_query
from ledger.web.play_filters import PlayFilter

_described: list[type] = []


def schema_of(figures: type) -> dict[str, Any]:
    """A reference to a struct, which the OpenAPI file will then describe under its class name."""
    _described.append(figures)
    return {"$ref": f"#/components/schemas/{figures.__name__}"}


def add_schemas(result: dict[str, Any], **hook: Any) -> dict[str, Any]:
    _, schemas = msgspec.json.schema_components(
        _described, ref_template="#/components/schemas/{name}"
    )
    if twice := schemas.keys() & result["components"]["schemas"].keys():
        raise ImproperlyConfigured(f"A struct and a serializer share a name: {sorted(twice)}.")
    result["components"]["schemas"].update(schemas)
    return result


class Less(serializers.Serializer[None]):
    """What any reply of figures can be cut down to."""

    top = serializers.IntegerField(
        min_value=0,
        max_value=10**6,
        required=False,
        help_text="Only the first so many of each list of objects. `lengths` has their lengths.",
    )
    only = serializers.CharField(
        required=False, help_text="Only these fields of the reply, with commas between them."
    )


def answers_with(figures: type, operation: str, filters: bool = True, **more: Any) -> Any:
    """Describes a route that returns `figures_reply`. `more` goes to `extend_schema`."""
    behind = {"type": "boolean", "description": "The worker has yet to count the latest changes."}
    lengths = {
        "type": "object",
        "additionalProperties": {"type": "integer"},
        "description": "With `top`: the whole length of each list that it applies to.",
    }
    properties = {"catching_up": behind, "lengths": lengths}
    extra = {"type": "object", "properties": properties, "required": ["catching_up"]}
    schema = {"allOf": [schema_of(figures), extra]}
    more["parameters"] = [*more.get("parameters", ()), Less]
    return extend_schema(operation_id=operation, responses={200: schema}, filters=filters, **more)


class FiguresResponse(Response):
    """Its structs go straight to JSON. As dicts, a café's would take hundreds of megabytes."""

    @property
    def rendered_content(self) -> Any:
        self["Content-Type"] = "application/json"
        return msgspec.json.encode(self.data)


def figures_reply(request: Request, figures: msgspec.Struct, behind: bool) -> Response:
    asked, fields = read_query(request, Less), msgspec.structs.asdict(figures)
    if "only" in asked:
        names = [name.strip() for name in asked["only"].split(",")]
        if unknown := [name for name in names if name not in (*fields, "catching_up")]:
            said = _("This reply has no field “%(name)s”.") % {"name": unknown[0]}
            raise serializers.ValidationError({"only": said})
        fields = {name: value for name, value in fields.items() if name in names}
    if "top" in asked:
        lists = {name: rows for name, rows in fields.items() if is_list_of_objects(rows)}
        fields |= {name: rows[: asked["top"]] for name, rows in lists.items()}
        fields["lengths"] = {name: total_of(rows) for name, rows in lists.items()}
    return FiguresResponse({"catching_up": behind, **fields})


def is_list_of_objects(value: object) -> bool:
    """Not the plays by weekday, say, which would mean something else if cut short."""
    return isinstance(value, list) and all(isinstance(row, msgspec.Struct) for row in value[:1])


class FiguresView(GroupView[Play]):
    model, filterset_class = Play, PlayFilter

    def answer(self, count: Callable[[Scope], msgspec.Struct]) -> Response:
        behind = is_catching_up(self.group)  # asked first, so that "false" vouches for the figures
        return figures_reply(self.request, count(self.scope()), behind)

    def scope(self) -> Scope:
        filters = PlayFilter(self.request.query_params, self.rows())
        if not filters.is_valid():
            raise translate_validation(filters.errors)
        return Scope.filtered(self.group, filters)

    def player(self, id: UUID) -> Player:
        if not (player := self.directory.players.get(id)):
            raise NotFound
        return player

    def game(self, id: UUID) -> GroupGame:
        if not (game := self.directory.games.get(id)):
            raise NotFound
        return game
