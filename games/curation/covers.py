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
from PIL import Image, ImageOps

from games.models import Cover

LONGEST_SIDE = 640
MOST_MEGAPIXELS = 50
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def encode_cover(upload: IO[bytes]) -> Cover:
    """An unsaved cover: upright, small, and without the camera's metadata."""
    too_big = _("This picture has more than %(most)d megapixels.") % {"most": MOST_MEGAPIXELS}
    try:
        with Image.open(upload, formats=FORMATS) as original:
            if original.width * original.height > MOST_MEGAPIXELS * 10**6:
                raise ValidationError(too_big)
            original.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            picture = ImageOps.exif_transpose(original).convert("RGBA")
    except Image.DecompressionBombError:
        raise ValidationError(too_big) from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError(_("This is not a whole JPEG, PNG, WebP or GIF picture.")) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=82)
    return Cover(digest=sha256(encoded.getvalue()).hexdigest(), webp=encoded.getvalue())


@login_required
@cache_control(private=True, max_age=365 * 24 * 60 * 60, immutable=True)
def serve_cover(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(get_object_or_404(Cover, pk=digest).webp, content_type="image/webp")
