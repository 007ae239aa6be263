"""Count each address's requests, in this process's memory."""

import math
import time
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from config.https import View, parse_address
from config.limits.refusing import refuse
from config.token_paths import TOKEN_PREFIXES

TOO_OFTEN = gettext_noop("Too many requests have come from your network. Try again shortly.")
SIGNING_IN = (
    "/accounts/",
    "/admin/login/",
    "/admin/password_change/",
    "/setup/",
    "/join/",
    "/api/v1/sign-in/",
    "/api/v1/sign-up/",
    "/api/v1/password-reset/",
    "/api/v1/me/password/",
    "/api/v1/me/email/",
    "/api/v1/me/deletion/",
)
"""What is sent to these has a password hashed, or a mail sent."""
TAKING_TOKENS = (*TOKEN_PREFIXES, "/api/v1/guests/")


def limit_rates(view: View) -> View:
    limiter = FixedWindowRateLimiter(MemoryStorage())

    def middleware(request: HttpRequest) -> HttpResponse:
        kind = kind_of(request.method, request.path_info)
        if rate := settings.RATE_LIMITS.get(kind):
            key = kind, _network(request.META.get("REMOTE_ADDR", ""))
            if not limiter.hit(rate, *key):
                wait = limiter.get_window_stats(rate, *key).reset_time - time.time()
                response = refuse(request, 429, "rate-limited", TOO_OFTEN)
                response["Retry-After"] = max(1, math.ceil(wait))
                return response
        return view(request)

    return middleware


def kind_of(method: str | None, path: str) -> str:
    """Empty for the other pages, and so for their polls."""
    if method not in ("GET", "HEAD") and path.startswith(SIGNING_IN):
        return "" if path == "/accounts/logout/" else "sign-in"
    if path.startswith(TAKING_TOKENS):
        return "links"
    return "api" if path.startswith("/api/") else ""


def _network(visitor: str) -> str:
    """With IPv6, one household can pick any address of a /64."""
    if isinstance(address := parse_address(visitor), IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return visitor
