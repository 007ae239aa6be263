"""The real settings, for a server in which `?hold` keeps a request until a file is there."""

import time

from django.http import StreamingHttpResponse

from config.settings import *  # noqa: F403
from config.settings import HOME, MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.holding"]


def holding(view):
    def middleware(request):
        while "hold" in request.GET and not (HOME / "go").exists():
            time.sleep(0.02)
        if "download" in request.GET:
            return StreamingHttpResponse(bytes(2**20) for _ in range(64))
        return view(request)

    return middleware
