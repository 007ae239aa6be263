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
from PIL import ImageOps

from games.models import Cover
from games.plumbing.pictures import BadPicture, TooManyPixels, open_picture

LONGEST_SIDE = 640
MOST_MEGAPIXELS = 50
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def encode_cover(upload: IO[bytes]) -> Cover:
    """An unsaved cover: upright, small, and without the camera's metadata."""
    try:
        with open_picture(upload, FORMATS, MOST_MEGAPIXELS * 10**6) as original:
            original.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            picture = ImageOps.exif_transpose(original).convert("RGBA")
    except TooManyPixels:
        too_big = _("This picture has more than %(most)d megapixels.")
        raise ValidationError(too_big % {"most": MOST_MEGAPIXELS}) from None
    except BadPicture:
        raise ValidationError(_("This is not a whole JPEG, PNG, WebP or GIF picture.")) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=82)
    return Cover(digest=sha256(encoded.getvalue()).hexdigest(), webp=encoded.getvalue())


@login_required
def serve_cover(request: HttpRequest, digest: str) -> HttpResponse:
    return cover_pixels(request, digest)


@cache_control(private=True, max_age=365 * 24 * 60 * 60, immutable=True)
def cover_pixels(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(get_object_or_404(Cover, pk=digest).webp, content_type="image/webp")
