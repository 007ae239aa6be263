"""Turn an uploaded picture into a JPEG that is upright, small enough, and nothing but pixels."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from io import SEEK_END, BytesIO
from typing import IO

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps

from games.display.picture_faults import way_round
from games.engines.errors import Refusal
from games.plumbing.pictures import (
    BadPicture,
    Encoded,
    UnknownFormat,
    Unpacked,
    jpeg_header,
    unpack,
)

MAX_BYTES = 30_000_000
MAX_PIXELS = 65_000_000
"""Of a picture that is no JPEG. Most kinds have a lower limit, which their memory sets."""
LONG_SIDE = 2048
THUMBNAIL_SIDE = 360
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF")
MARKER = re.compile(rb"\xff[^\x00]")


@dataclass(frozen=True)
class Picture:
    jpeg: bytes
    thumbnail: bytes
    width: int
    height: int


def prepare(content: bytes | IO[bytes], holds_lock: bool = False) -> Picture:
    def with_thumbnail(pixels: Image.Image, jpeg: bytes) -> Picture:
        side = min(THUMBNAIL_SIDE, *pixels.size)
        thumbnail = ImageOps.fit(pixels, (side, side), Image.Resampling.LANCZOS)
        return Picture(jpeg, _jpeg(thumbnail), *pixels.size)

    return decode(content, LONG_SIDE, with_thumbnail, holds_lock)


def decode(
    content: bytes | IO[bytes],
    long_side: int,
    finish: Callable[[Image.Image, bytes], Encoded],
    holds_lock: bool = False,
) -> Encoded:
    """What `finish` makes of its pixels and a JPEG of them. A waiting upload stays in its file.

    A picture that was prepared before keeps its bytes, so an archive loses no quality.
    """
    file = BytesIO(content) if isinstance(content, bytes) else content
    check_size(file.seek(0, SEEK_END))

    def encode(picture: Unpacked) -> Encoded:
        pixels = _on_white(picture)
        return finish(pixels, _bare_jpeg(file, long_side) or _jpeg(pixels))

    try:
        return unpack(file, FORMATS, MAX_PIXELS, long_side, encode, holds_lock)
    except UnknownFormat:
        file.seek(0)
        raise Refusal(_why_unknown(file.read(12))) from None
    except BadPicture as fault:
        raise Refusal(way_round(fault) or _("The photo is damaged or cut off.")) from None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        reason = _("The photo is larger than the limit of %(limit)d MB.")
        raise Refusal(reason % {"limit": MAX_BYTES // 10**6})


def _on_white(picture: Unpacked) -> Image.Image:
    """A new image, so that nothing of the old one's metadata can be written with it."""
    image = picture.pixels
    opacity = image.getchannel("A") if "A" in image.getbands() else None
    pixels = Image.new("RGB", image.size, "white")
    pixels.paste(_in_srgb(image, picture.profile), mask=opacity)
    return pixels


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in wider colours, which would look washed out once their profile is gone."""
    if profile:
        with suppress(ImageCms.PyCMSError, ImportError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
    return image if image.mode == "RGB" else image.convert("RGB")


def _bare_jpeg(file: IO[bytes], long_side: int) -> bytes | None:
    """The 14-byte JFIF header, one scan, and nothing after it: no room for metadata."""
    image = jpeg_header(file)
    if not image or image.mode != "RGB" or max(image.size) > long_side:
        return None
    if [(name, data[:4], len(data)) for name, data in image.applist] != [("APP0", b"JFIF", 14)]:
        return None
    file.seek(0)
    content = file.read()
    marker = MARKER.search(content, content.find(b"\xff\xda") + 2)
    return content if marker and content[marker.start() :] == b"\xff\xd9" else None


def _jpeg(pixels: Image.Image) -> bytes:
    file = BytesIO()
    pixels.save(file, "JPEG", quality=85)
    return file.getvalue()


def _why_unknown(start: bytes) -> str:
    if not start:
        return _("The file is empty.")
    if start[4:] in (b"ftypheic", b"ftypheix", b"ftypmif1"):
        return _("This is a HEIC photo; share or save it as a JPEG first.")
    return _("This is not a JPEG, PNG, WebP, AVIF or GIF picture.")
