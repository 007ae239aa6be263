"""Unpack a picture from a stranger, whose few bytes may be broken or unpack to gigabytes.

Its header says what unpacking will cost, and one that would cost too much is refused. The others
take turns, also across the installation's processes, and are scaled down without a second
copy at their full size.
"""

import ctypes
import re
import struct
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from io import SEEK_END
from itertools import product
from math import ceil
from typing import IO, NamedTuple, TypeVar

from django.conf import settings
from filelock import FileLock
from PIL import AvifImagePlugin, ExifTags, Image, PngImagePlugin, UnidentifiedImageError, features
from PIL.JpegImagePlugin import JpegImageFile

from games.plumbing import avif_trial

MOST_BYTES = 120_000_000
"""For a decoder, with what it holds of the file. The server has the rest of 300 MB."""
MOST_PIXELS = {"WEBP": 7_000_000, "AVIF": 6_000_000, "PNG": 25_000_000, "GIF": 50_000_000}
MOST_PALETTE_PIXELS = 65_000_000
"""Of a PNG with a byte for each."""
BYTES_A_PIXEL = {"WEBP": 16, "AVIF": 19, "PNG": 4, "GIF": 2}
"""Measured, in the costliest mode. WebP and AVIF unpack through four copies."""
PYTHONS_BYTES = 20_000_000
MOST_JPEG_PIXELS = 210_000_000
"""Just over what a "200 megapixel" camera makes. A JPEG can be unpacked at a smaller size."""
LONGEST_SIDE = 65_535
SMALL_SIDE = 2048
TILE = 512
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
LANCZOS_REACH = 3
STARTS = {
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1)",
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8",
}
CODECS = {"WEBP": ("webp", "WebP"), "AVIF": ("avif", "AVIF")}
"""Those that Pillow can be built without."""
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

PngImagePlugin.MAX_TEXT_MEMORY = 4 * 2**20  # Pillow would unpack 64 million letters of comments
AvifImagePlugin.DEFAULT_MAX_THREADS = 1  # each would keep memory of its own
Image.MAX_IMAGE_PIXELS = 66_000_000  # it opens twice as many, and a GIF may then take a byte each
_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_lanes = {lane: ThreadPoolExecutor(1, f"{lane}-pictures") for lane in ("small", "large")}
Encoded = TypeVar("Encoded")


class BadPicture(Exception):
    """Damaged or cut off, unless a subclass says more."""


class TooManyPixels(BadPicture):
    def __init__(self, most: float) -> None:
        self.megapixels = int(most // 10**6)
        """The limit for its kind."""


class TooLong(BadPicture):
    pass


class UnknownFormat(BadPicture):
    pass


class MissingCodec(BadPicture):
    def __init__(self, name: str) -> None:
        self.name = name


class Unpacked(NamedTuple):
    pixels: Image.Image
    """Upright, without metadata, and in the mode L, RGB, RGBA or CMYK."""
    profile: bytes | None


def unpack(
    file: IO[bytes],
    formats: tuple[str, ...],
    most_pixels: int,
    long_side: int,
    encode: Callable[[Unpacked], Encoded],
    holds_lock: bool = False,
) -> Encoded:
    """What `encode` makes of its first frame, scaled down. `most_pixels` is for all but JPEG.

    Pictures share a thread, because the allocator keeps freed memory for the thread that used it.
    `encode` runs there too, so it has no database and no language. A caller that `holds_lock`
    on the database need not queue with a small picture, such as an archive's are.
    """
    lane = "small" if holds_lock and _is_small(file) else "large"

    def in_its_turn() -> Encoded:
        with ExitStack() as held:
            with suppress(OSError):  # a home that cannot be written is no fault of the picture's
                held.enter_context(FileLock(settings.HOME / f"{lane}-picture.lock"))
            held.enter_context(_giving_memory_back())
            try:
                return encode(_unpack(file, formats, most_pixels, long_side))
            except UnidentifiedImageError:
                fault: BadPicture = UnknownFormat()
            except (OSError, SyntaxError, ValueError, RuntimeError, EOFError):  # as each sees fit
                fault = BadPicture()
        raise fault  # here, where no traceback holds on to the half-unpacked picture

    return _lanes[lane].submit(in_its_turn).result()


def require_codec(format: str) -> None:
    feature, name = CODECS[format]
    if feature not in features.get_supported_modules():
        raise MissingCodec(name)


def jpeg_header(file: IO[bytes]) -> JpegImageFile | None:
    """Not by `Image.open`, which refuses what would be too large at its full size."""
    file.seek(0)
    try:
        return JpegImageFile(file)
    except (OSError, SyntaxError, ValueError):
        return None


def _is_small(file: IO[bytes]) -> bool:
    return bool((jpeg := jpeg_header(file)) and max(jpeg.size) <= SMALL_SIDE)


@contextmanager
def _giving_memory_back() -> Iterator[None]:
    """glibc keeps what each thread has freed, and learns to keep large blocks too."""
    if not (_libc and hasattr(_libc, "malloc_trim")):
        yield
        return
    _libc.mallopt(M_MMAP_THRESHOLD, 2**20)
    _libc.mallopt(M_TRIM_THRESHOLD, 2 * 2**20)
    _libc.malloc_trim(0)
    try:
        yield
    finally:
        _libc.malloc_trim(0)


def _unpack(
    file: IO[bytes], formats: tuple[str, ...], most_pixels: int, long_side: int
) -> Unpacked:
    if jpeg := jpeg_header(file):
        _draft(jpeg, file, long_side)
    image = jpeg or _open(file, formats, most_pixels)
    if max(image.size) > LONGEST_SIDE:
        raise TooLong
    image.load()
    small, turn = _scaled_down(image, long_side), _turn(image)
    profile = image.info.get("icc_profile")
    del image, jpeg  # and with it the decoder's copies
    return Unpacked(small if turn is None else small.transpose(turn), profile)


def _open(file: IO[bytes], formats: tuple[str, ...], most_pixels: int) -> Image.Image:
    file.seek(0)
    start = file.read(12)
    format = next((name for name in MOST_PIXELS if re.match(STARTS[name], start, re.S)), None)
    if format is None or format not in formats:
        raise UnknownFormat
    if format in CODECS:
        require_codec(format)
    room = MOST_BYTES - 2 * file.seek(0, SEEK_END)  # any of it may be read whole, and copied
    most = min(most_pixels, MOST_PIXELS[format], room // BYTES_A_PIXEL[format])
    try:
        image = Image.open(file, formats=[format])
    except Image.DecompressionBombError:
        raise TooManyPixels(most) from None
    if format == "PNG" and image.mode in ("1", "L", "P"):
        most = min(most_pixels, MOST_PALETTE_PIXELS, room)
    if image.width * image.height > most:
        raise TooManyPixels(most)
    if format == "AVIF" and sys.platform == "linux":
        _try_apart(file)
    return image


def _try_apart(avif: IO[bytes]) -> None:
    avif.seek(0)
    command = [sys.executable, "-P", avif_trial.__file__, str(MOST_BYTES + PYTHONS_BYTES)]
    if subprocess.run(command, input=avif.read(), capture_output=True, check=False).returncode:
        raise BadPicture


def _draft(jpeg: JpegImageFile, file: IO[bytes], long_side: int) -> None:
    """Have it unpacked at a half, a quarter or an eighth."""
    pixels, held = jpeg.width * jpeg.height, 0.0
    room = MOST_BYTES - 3 * file.tell()  # Pillow keeps the header's metadata, and copies it
    if _has_several_scans(jpeg, file):  # the decoder then holds two bytes for every sample
        blocks = [across * down for _id, across, down, _table in jpeg.layer]
        held = 2 * sum(blocks) / max([*blocks, 1])
    is_tight = held and pixels * (held + 1) > room
    share = long_side * (0.9 if is_tight else 1) / max(jpeg.size)
    jpeg.draft(None, (max(int(jpeg.width * share), 1), max(int(jpeg.height * share), 1)))
    most = min(MOST_JPEG_PIXELS, room / (held + 4 * jpeg.width * jpeg.height / pixels))
    if pixels > most:
        raise TooManyPixels(most)


def _has_several_scans(jpeg: JpegImageFile, file: IO[bytes]) -> bool:
    """Pillow has read up to the end of the first scan's header, which lists the colours in it."""
    colours = len(jpeg.getbands())
    of_them_all = bytes([0xFF, 0xDA, 0, 6 + 2 * colours, colours])
    file.seek(max(file.tell() - 8 - 2 * colours, 0))
    return "progressive" in jpeg.info or file.read(5) != of_them_all


def _scaled_down(image: Image.Image, long_side: int) -> Image.Image:
    """Tile by tile, since Pillow copies a whole picture to convert it, or to scale its opacity."""
    scale = max(max(image.size) / long_side, 1)
    width, height = (max(round(side / scale), 1) for side in image.size)
    across, down = image.width / width, image.height / height
    step, margin = ceil(TILE / scale), ceil(LANCZOS_REACH * max(across, down))
    small = Image.new(_plain(image.crop((0, 0, 1, 1))).mode, (width, height))
    for x, y in product(range(0, width, step), range(0, height, step)):
        size = min(step, width - x), min(step, height - y)
        x0, x1 = x * across, min((x + size[0]) * across, image.width)
        y0, y1 = y * down, min((y + size[1]) * down, image.height)
        left, top = max(int(x0) - margin, 0), max(int(y0) - margin, 0)
        right, bottom = min(ceil(x1) + margin, image.width), min(ceil(y1) + margin, image.height)
        tile = _plain(image.crop((left, top, right, bottom)))
        within = (x0 - left, y0 - top, x1 - left, y1 - top)
        small.paste(tile.resize(size, Image.Resampling.LANCZOS, within), (x, y))
    return small


def _plain(tile: Image.Image) -> Image.Image:
    if tile.mode.startswith("I"):  # 16-bit greys, which converting would clip to white
        return tile.convert("I").point(lambda grey: grey / 256).convert("L")
    if tile.mode in ("L", "RGB", "CMYK") and "transparency" not in tile.info:
        return tile
    return tile.convert("RGBA")


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which rewrites the other tags and fails on a camera's odd ones."""
    try:
        return TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):
        return None
