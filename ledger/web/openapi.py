"""What the OpenAPI file says of every operation, beyond what its view declares."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse

from games.plumbing.api_input import Input
from ledger.web.errors import ErrorSerializer

ERRORS = {
    "400": "`invalid`, `malformed` or `refused`.",
    "401": "`not-authenticated` or `authentication-failed`.",
    "403": "`permission-denied`.",
    "404": "`not-found`, also for what is another group's.",
    "409": "`conflict`.",
    "413": "`too-large`.",
    "415": "`unsupported-media-type`.",
    "422": "`against-the-rules` or `impossible`.",
    "429": "`rate-limited` or `busy`. Wait for the seconds in `Retry-After`.",
    "503": "`database-down`, `database-busy`, `disk-full` or `disk-error`. Send it again later.",
}
ANYWHERE = ("400", "401", "403", "404", "429", "503")
WITH_A_BODY = ("413", "415")


class LocalTime(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    """Ours go by the group's clock. The format `time` would promise an offset from UTC."""

    target_class, match_subclasses = "rest_framework.fields.TimeField", True

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Any) -> dict[str, Any]:
        pattern = r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?$"
        return {"type": "string", "format": "time-local", "pattern": pattern}


class Described(AutoSchema):
    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        replies = super()._get_response_bodies(direction)
        usual = ANYWHERE + (WITH_A_BODY if self.method in ("POST", "PATCH") else ())
        for status in ERRORS.keys() & {*usual, *replies}:
            error = OpenApiResponse(ErrorSerializer, ERRORS[status])
            replies[status] = self._get_response_for_code(error, status)  # type: ignore[no-untyped-call]
        return dict(sorted(replies.items()))

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> dict[str, Any]:
        """A request has no other fields. A reply has all of its own, unless it is `sparse`."""
        schema: dict[str, Any] = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "request" and isinstance(serializer, Input):
            schema["additionalProperties"] = False
        if direction == "response" and not getattr(serializer, "sparse", False):
            schema["required"] = sorted(schema["properties"])
        return schema
