"""Cover pictures. An upload is never stored or served as it came."""

from hashlib import sha256
from io import BytesIO
from typing import IO

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from games.display.picture_faults import way_round
from games.models import Cover
from games.plumbing.pictures import BadPicture, Unpacked, require_codec, unpack

LONGEST_SIDE = 640
MOST_MEGAPIXELS = 50
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def encode_cover(upload: IO[bytes]) -> Cover:
    """An unsaved cover: upright, small, and without the camera's metadata."""
    try:
        require_codec("WEBP")
        webp = unpack(upload, FORMATS, MOST_MEGAPIXELS * 10**6, LONGEST_SIDE, _webp)
    except BadPicture as fault:
        reason = way_round(fault) or _("This is not a whole JPEG, PNG, WebP or GIF picture.")
        raise ValidationError(reason) from None
    return Cover(digest=sha256(webp).hexdigest(), webp=webp)


def _webp(picture: Unpacked) -> bytes:
    file = BytesIO()
    picture.pixels.convert("RGBA").save(file, "WEBP", quality=82)
    return file.getvalue()


@login_required
def serve_cover(request: HttpRequest, digest: str) -> HttpResponse:
    return cover_pixels(request, digest)


@cache_control(private=True, max_age=365 * 24 * 60 * 60, immutable=True)
def cover_pixels(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(get_object_or_404(Cover, pk=digest).webp, content_type="image/webp")
