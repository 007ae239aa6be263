"""The catalog's covers, which a night's guests see too. The catalog knows nothing of guests."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from games.curation.covers import cover_pixels, serve_cover
from ledger.access.sight import Visitor, live_guests


def catalog_cover(request: HttpRequest, digest: str) -> HttpResponse:
    visitor = Visitor.of(request)
    is_guest = not visitor.account and live_guests(visitor.guest_keys, visitor.now).exists()
    return (cover_pixels if is_guest else serve_cover)(request, digest)


urlpatterns = [path("covers/<slug:digest>.webp", catalog_cover, name="cover")]
