"""What a picture may cost, and what the others do meanwhile."""

import json
import random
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
from tests.installation import ROOT, Installation
from tests.ledger.backups.looking import succeed
from tests.ledger.pictures import picture, saved
from tests.scribe import seats

LARGEST = {
    "a.webp": ("RGBA", (3460, 2600), {"method": 0}),
    "a.avif": ("RGB", (3460, 2600), {"speed": 10}),
    "a.png": ("RGBA", (5915, 5915), {"compress_level": 1}),
    "progressive.jpg": ("RGB", (8160, 6144), {"progressive": True}),
    "200.jpg": ("L", (16320, 12240), {}),
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
def test_the_largest_pictures_take_under_300_mb_all_at_once(tmp_path):
    for name, (mode, size, saving) in LARGEST.items():
        Image.new(mode, size, 77).save(tmp_path / name, **saving)
    program = (sys.executable, "-m", "tests.ledger.pictures.weighing")
    settings = {"DJANGO_SETTINGS_MODULE": "config.settings", "PYTHONPATH": str(ROOT)}
    done = succeed(Installation(tmp_path / "home", program, **settings), "photo", *LARGEST)
    found = json.loads(done.stdout)
    assert found["answers"] == ["taken"] * len(LARGEST)
    assert 100 < found["peak"] - found["before"] < 230


def claiming(side, format, **saving):
    """A small picture whose header says that it is `side` pixels square."""
    content = picture((60, 40), format, **saving)
    if format == "JPEG":
        return content.replace(b"\x08\x00\x28\x00\x3c", b"\x08" + side.to_bytes(2) * 2)
    return content[:26] + side.to_bytes(2, "little") * 2 + content[30:]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (claiming(8000, "WEBP"), "more than 9 megapixels"),
        (claiming(16000, "WEBP"), "more than 9 megapixels"),
        (claiming(8000, "JPEG", progressive=True, subsampling=0), "more than 2[67] megapixels"),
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
