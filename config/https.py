"""Sitting behind a proxy on this machine that speaks HTTPS; see docs/offline.md."""

import re
from collections.abc import Callable
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

TRUST_IN_THE_PROXY: dict[str, Any] = {
    "trusted_proxy": "127.0.0.1",
    # Without the visitor's address, anyone's wrong passwords would lock an account for everyone.
    "trusted_proxy_headers": {"x-forwarded-proto", "x-forwarded-for"},
}


def https_origin(url: str) -> str:
    if url and not re.fullmatch(r"https://[\w.-]+(:\d+)?/?", url):
        raise ImproperlyConfigured("TABLETALLY_HTTPS_URL must be like https://name.example.")
    return url.rstrip("/").lower()


def secure_cookies(view: View) -> View:
    """Request by request, since phones at home may go on using plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware
