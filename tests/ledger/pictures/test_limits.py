"""What a picture may cost, and what the others do meanwhile."""

import random
import subprocess
import sys
from contextlib import ExitStack
from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageChops, features

from games.curation.covers import encode_cover
from games.engines.errors import Refusal
from games.plumbing import pictures
from ledger.photos.line import PLACES, place_in_line
from ledger.photos.pictures import prepare
from ledger.pictures.keeping import in_sizes
from tests.installation import ROOT
from tests.ledger.pictures import picture, saved
from tests.ledger.pictures.weighing import weigh
from tests.scribe import seats

LARGEST = {
    "a.webp": ("RGBA", (2645, 2645), {"method": 0}),
    "a.avif": ("RGBA", (2449, 2449), {"speed": 10, "subsampling": "4:4:4"}),
    "a.png": ("RGBA", (5000, 5000), {"compress_level": 1}),
    "palette.png": ("P", (8060, 8060), {"compress_level": 1, "transparency": 0}),
    "a.gif": ("P", (7070, 7070), {"disposal": 2, "transparency": 1, "optimize": False}),
    "progressive.jpg": ("RGB", (6300, 4720), {"progressive": True}),
    "small.jpg": ("CMYK", (2048, 2048), {"progressive": True}),
    "50.jpg": ("RGB", (8160, 6144), {}),
    "200.jpg": ("L", (16320, 12240), {}),
}
ANOTHER_PROCESS = """
import io, os, sys, time
from pathlib import Path
from django.conf import settings
from games.plumbing.pictures import unpack

def say(what):
    print(what, flush=True)
    os._exit(0)

settings.configure(HOME=Path(sys.argv[1]))
time.sleep = lambda seconds: say("waits")  # as a file lock does between its tries
unpack(io.BytesIO(sys.stdin.buffer.read()), (), 0, 60, lambda _: say("unpacks"), any(sys.argv[2:]))
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, or a limit on memory")


@pytest.mark.slow
@on_linux
def test_with_the_largest_pictures_all_at_once_a_server_stays_under_300_mb(tmp_path):
    for name, (mode, size, saving) in LARGEST.items():
        Image.new(mode, size, 77).save(tmp_path / name, **saving)
    found = weigh(tmp_path / "home", [tmp_path / name for name in LARGEST])
    assert found["answers"] == ["taken"] * len(LARGEST)
    assert found["before"] + 100 < found["peak"] < 300


@pytest.mark.slow
def test_another_process_waits_for_its_turn_unless_it_holds_the_databases_lock(settings, tmp_path):
    settings.HOME = tmp_path

    def another(size, *holds_lock):
        command = [sys.executable, "-c", ANOTHER_PROCESS, tmp_path, *holds_lock]
        return subprocess.check_output(command, input=picture(size), cwd=ROOT).decode().strip()

    def meanwhile(_unpacked):
        return another((60, 40)), another((2049, 40), "locked"), another((60, 40), "locked")

    assert pictures.unpack(BytesIO(picture()), (), 0, 60, meanwhile) == (
        "waits",
        "waits",
        "unpacks",
    )
    assert another((60, 40)) == "unpacks"


@pytest.mark.slow
@on_linux
def test_an_avif_that_holds_far_more_than_its_header_says_is_refused():
    content = saved(Image.new("RGBA", (5500, 5500)), "AVIF", speed=10, subsampling="4:4:4")
    with pytest.raises(Refusal, match="damaged"):
        prepare(content.replace((5500).to_bytes(4) * 2, (100).to_bytes(4) * 2))


def test_a_huge_gif_is_refused_before_pillow_makes_its_background(monkeypatch):
    small = saved(Image.new("P", (64, 64)), "GIF", disposal=2, transparency=0, optimize=False)
    monkeypatch.setattr(Image.core, "fill", lambda *_: pytest.fail("it was made"))
    with pytest.raises(Refusal, match="more than 50 megapixels"):
        prepare(small.replace((64).to_bytes(2, "little") * 2, (13000).to_bytes(2, "little") * 2))


def test_a_large_file_leaves_room_for_fewer_pixels():
    with pytest.raises(Refusal, match="more than 5 megapixels"):
        prepare(claiming(2500, "WEBP") + bytes(15_000_000))


def claiming(side, format, **saving):
    """A small picture whose header says that it is `side` pixels square."""
    content = picture((60, 40), format, **saving)
    if format == "JPEG":
        return content.replace(b"\x08\x00\x28\x00\x3c", b"\x08" + side.to_bytes(2) * 2)
    return content[:26] + side.to_bytes(2, "little") * 2 + content[30:]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (claiming(8000, "WEBP"), "more than 7 megapixels"),
        (claiming(16000, "WEBP"), "more than 7 megapixels"),
        (claiming(8000, "JPEG", progressive=True, subsampling=0), "more than 1[789] megapixels"),
        (claiming(15000, "JPEG"), "more than 210 megapixels"),
        (saved(Image.new("1", (1, 70_000)), "PNG"), "over 65535 pixels long"),
    ],
    ids=["webp", "huge webp", "progressive", "jpeg", "long"],
)
@pytest.mark.parametrize("take", [prepare, in_sizes, encode_cover])
def test_one_that_would_cost_more_is_refused_with_what_to_do(take, content, said):
    with pytest.raises((Refusal, ValidationError), match=f"{said}.* it smaller"):
        take(BytesIO(content))


def test_scaling_by_tiles_leaves_no_seams(monkeypatch):
    monkeypatch.setattr(pictures, "TILE", 50)
    noise = Image.frombytes("RGB", (333, 211), random.Random(1).randbytes(333 * 211 * 3))
    file = BytesIO(saved(noise, "PNG"))
    tiled = pictures.unpack(file, ("PNG",), 10**6, 100, lambda found: found.pixels)
    difference = ImageChops.difference(tiled, noise.resize((100, 63), Image.Resampling.LANCZOS))
    assert max(most for _least, most in difference.getextrema()) <= 1


@pytest.mark.parametrize(
    ("lacking", "take", "format"),
    [
        ("AVIF", prepare, "AVIF"),
        ("WebP", prepare, "WEBP"),
        ("WebP", in_sizes, "JPEG"),
        ("WebP", encode_cover, "JPEG"),
    ],
)
def test_a_pillow_without_a_format_says_so(monkeypatch, lacking, take, format):
    others = set(features.get_supported_modules()) - {lacking.lower()}
    monkeypatch.setattr(features, "get_supported_modules", lambda: others)
    with pytest.raises((Refusal, ValidationError), match=f"needs {lacking}, .* built without"):
        take(BytesIO(picture(format=format)))
    assert prepare(picture(format="PNG")).width == 60


def test_pictures_take_only_some_of_the_threads(api, scribe):
    play = scribe.log("Catan", seats(Ann=10))
    player = scribe.player("Ann")

    def post(path, **more):
        body = {"file": SimpleUploadedFile("a.jpg", picture()), **more}
        return api.post(scribe.api + path, body, format="multipart")

    def replies():
        return post("photos/", play=play.uuid), post(f"players/{player.uuid}/picture/")

    with ExitStack() as others:
        for _place in range(PLACES):
            others.enter_context(place_in_line())
        assert {(each.status_code, each["Retry-After"]) for each in replies()} == {(429, "2")}
    assert [each.status_code for each in replies()] == [201, 201]
