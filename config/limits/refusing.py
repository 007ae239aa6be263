"""Turn a request away before anything has asked the database who sent it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation


def refuse(
    request: HttpRequest,
    status: int,
    code: str,
    why: str,
    page: str = "refused.html",
    **values: object,
) -> HttpResponse:
    """`why` is not translated yet, since the language has not been chosen."""
    with translation.override(translation.get_language_from_request(request)):
        detail = translation.gettext(why) % values
        if request.path_info.startswith("/api/"):
            return JsonResponse({"code": code, "detail": detail}, status=status)
        return HttpResponse(render_to_string(page, {"detail": detail}), status=status)
