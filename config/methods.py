"""Pages read, and write through the API. The few that take a form are listed here."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils.deprecation import MiddlewareMixin

FORMS = {
    *("login", "logout", "sign-up", "setup", "join", "forgotten", "reset-password"),
    *("language", "sheet-preview"),
}


class PageMethodsMiddleware(MiddlewareMixin):
    """Left alone, a plain view, and the admin, would answer any method as if it were GET."""

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        route = request.resolver_match
        if route is None or hasattr(view, "cls"):  # a view of the API refuses for itself
            return None
        takes_forms = route.namespace == "admin" or route.url_name in FORMS
        allowed = ("GET", "HEAD", "POST") if takes_forms else ("GET", "HEAD")
        return None if request.method in allowed else HttpResponseNotAllowed(allowed)
