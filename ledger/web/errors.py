"""One shape for every error: a `code` for programs and a `detail` for people."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ParseError, ValidationError
from rest_framework.response import Response

from games.engines.contract import plain
from games.engines.errors import Refusal
from ledger.errors import AgainstTheRules, CannotFollow, Conflict, Question
from ledger.web.complaints import complaints

OUR_CODES = {"parse_error": "malformed", "throttled": "rate-limited"}


class MessageSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    params = serializers.DictField()
    text = serializers.CharField()


class NoticeSerializer(MessageSerializer):
    move = serializers.IntegerField(help_text="The move's number, from 1.")
    move_id = serializers.UUIDField()


class ErrorSerializer(serializers.Serializer[Any]):
    sparse = True

    code = serializers.CharField()
    detail = serializers.CharField()
    invalid = serializers.DictField(required=False, help_text="Each bad field's complaints.")
    version = serializers.IntegerField(
        required=False, help_text="The play's, in a conflict or with warnings in a game of boards."
    )
    duplicate = serializers.BooleanField(
        required=False, help_text="In a conflict: someone else entered the very same first."
    )
    warnings = NoticeSerializer(many=True, required=False)
    failure = NoticeSerializer(required=False)


def explain(error: Exception, context: dict[str, Any]) -> Response | None:
    from rest_framework.views import exception_handler  # which reads the setting that names us

    if isinstance(error, Refusal):
        return _refusal(error)
    if isinstance(error, RequestDataTooBig):  # Django would answer with a page
        limit = {"megabytes": settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20}
        reason = _("That is more text than the limit of %(megabytes)g MB.") % limit
        return Response({"code": "too-large", "detail": reason}, 413)
    if isinstance(error, TooManyFieldsSent | TooManyFilesSent):
        error = ParseError(_("The request has too many fields."))
    if isinstance(error, Http404):  # Django's text would say which model was looked for
        error = NotFound()
    response = exception_handler(error, context)
    if response and isinstance(error, ValidationError):
        fields = error.detail if isinstance(error.detail, dict) else {"body": error.detail}
        detail = next(complaints(error.detail))
        response.data = {"code": "invalid", "detail": detail, "invalid": fields}
    elif response:
        detail = response.data["detail"]
        code = OUR_CODES.get(detail.code, detail.code.replace("_", "-"))
        if detail.startswith("CSRF Failed"):  # as after signing in again in another tab
            detail = _("This page is out of date. Reload it, and try again.")
        response.data = {"code": code, "detail": detail}
    return response


def _refusal(error: Refusal) -> Response:
    body: dict[str, Any] = {"code": error.code, "detail": str(error)}
    if isinstance(error, Conflict):
        version = {} if error.version is None else {"version": error.version}
        duplicate = {"duplicate": True} if error.duplicate else {}
        return Response(body | version | duplicate, 409)
    if isinstance(error, AgainstTheRules):
        version = {} if error.version is None else {"version": error.version}
        return Response(body | version | {"warnings": plain(error.warnings)}, 422)
    if isinstance(error, CannotFollow):
        return Response(body | {"failure": plain(error.failure)}, 422)
    if isinstance(error, Question):
        return Response(body | {"ways": plain(error.ways)}, 400)
    return Response(body, 400)
