"""Serving a tile. It needs no account, since it shows only what its address says."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control

from games.models import NAME_LENGTH
from games.plumbing.names import tidy
from games.tiles.drawing import draw


@cache_control(private=True, max_age=30 * 24 * 60 * 60, immutable=True)
def tile(request: HttpRequest, edition: str) -> HttpResponse:
    name = tidy(request.GET.get("name", ""))[:NAME_LENGTH]
    return HttpResponse(draw(name), "image/svg+xml; charset=utf-8")
