"""Turn an uploaded picture into a JPEG that is upright, small enough, and nothing but pixels."""

import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageCms, ImageOps, JpegImagePlugin

from games.engines.errors import Refusal
from games.plumbing.pictures import BadPicture, TooManyPixels, UnknownFormat, open_picture

MAX_BYTES = 30_000_000
MAX_PIXELS = 65_000_000
"""Just over what a "64 megapixel" camera makes."""
LONG_SIDE = 2048
THUMBNAIL_SIDE = 360
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF")


@dataclass(frozen=True)
class Picture:
    jpeg: bytes
    thumbnail: bytes
    width: int
    height: int


def prepare(content: bytes) -> Picture:
    pixels, jpeg = decode(content, LONG_SIDE)
    side = min(THUMBNAIL_SIDE, *pixels.size)
    thumbnail = ImageOps.fit(pixels, (side, side), Image.Resampling.LANCZOS)
    return Picture(jpeg, _jpeg(thumbnail), *pixels.size)


def decode(content: bytes, long_side: int) -> tuple[Image.Image, bytes]:
    """Its pixels, and a JPEG of them.

    A picture that was prepared before keeps its bytes, so an archive loses no quality.
    """
    check_size(len(content))
    try:
        with open_picture(BytesIO(content), FORMATS, MAX_PIXELS) as image:
            is_ready = _is_bare_jpeg(image, content) and max(image.size) <= long_side
            pixels = _pixels_of(image, long_side)
    except TooManyPixels:
        reason = _("The photo has more than the limit of %(limit)d megapixels.")
        raise Refusal(reason % {"limit": MAX_PIXELS // 10**6}) from None
    except UnknownFormat:
        raise Refusal(_why_unknown(content)) from None
    except BadPicture:
        raise Refusal(_("The photo is damaged or cut off.")) from None
    return pixels, content if is_ready else _jpeg(pixels)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        reason = _("The photo is larger than the limit of %(limit)d MB.")
        raise Refusal(reason % {"limit": MAX_BYTES // 10**6})


def _pixels_of(image: Image.Image, long_side: int) -> Image.Image:
    """A new image, so that nothing of the old one's metadata can be written with it."""
    profile, turn = image.info.get("icc_profile"), _turn(image)
    if image.mode.startswith("I"):  # 16-bit greys, which converting would clip to white
        image = image.convert("I").point(lambda grey: grey / 256).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((long_side, long_side), Image.Resampling.LANCZOS, reducing_gap=1.5)
    if turn is not None:
        image = image.transpose(turn)
    opacity = image.getchannel("A") if "A" in image.getbands() else None
    pixels = Image.new("RGB", image.size, "white")
    pixels.paste(_in_srgb(image, profile), mask=opacity)
    return pixels


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which rewrites the other tags and fails on a camera's odd ones."""
    turns = {
        2: Image.Transpose.FLIP_LEFT_RIGHT,
        3: Image.Transpose.ROTATE_180,
        4: Image.Transpose.FLIP_TOP_BOTTOM,
        5: Image.Transpose.TRANSPOSE,
        6: Image.Transpose.ROTATE_270,
        7: Image.Transpose.TRANSVERSE,
        8: Image.Transpose.ROTATE_90,
    }
    try:
        return turns.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):
        return None


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in wider colours, which would look washed out once their profile is gone."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
    return image.convert("RGB")


def _is_bare_jpeg(image: Image.Image, content: bytes) -> bool:
    """The 14-byte JFIF header, one scan, and nothing after it: no room for metadata."""
    return (
        isinstance(image, JpegImagePlugin.JpegImageFile)
        and image.mode == "RGB"
        and [(name, data[:4], len(data)) for name, data in image.applist] == [("APP0", b"JFIF", 14)]
        and re.findall(rb"\xff[^\x00]", content.partition(b"\xff\xda")[2]) == [b"\xff\xd9"]
        and content.endswith(b"\xff\xd9")
    )


def _jpeg(pixels: Image.Image) -> bytes:
    file = BytesIO()
    pixels.save(file, "JPEG", quality=85)
    return file.getvalue()


def _why_unknown(content: bytes) -> str:
    if not content:
        return _("The file is empty.")
    if content[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1"):
        return _("This is a HEIC photo; share or save it as a JPEG first.")
    return _("This is not a JPEG, PNG, WebP, AVIF or GIF picture.")
