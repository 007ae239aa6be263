"""Files go only to those who may see them, and never as something that a browser would run."""

from io import BytesIO
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile

from games.curation.covers import encode_cover
from ledger.models import Export
from ledger.transfer import export_jobs as exports
from tests.ledger.pictures import picture

API = "/api/v1/groups/<group>/"
FILES = {
    f"{API}photos/<id>/image/": "image/jpeg",
    f"{API}photos/<id>/thumbnail/": "image/jpeg",
    f"{API}exports/<id>/file/": "text/csv",
    "/pictures/<picture>/<size>/": "image/webp",
    "/covers/<digest>.webp": "image/webp",
}
SCRIPT = b"<script>document.title = 1</script>"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg">' + SCRIPT + b"</svg>"


def fetch(client, url):
    reply = client.get(url)
    reply.whole = reply.getvalue()
    return reply


@pytest.mark.parametrize("pattern", FILES)
def test_a_file_has_a_safe_type_and_stays_out_of_shared_caches(world, pattern):
    reply = fetch(world.client("owner"), world.address(pattern))
    assert reply["Content-Type"].partition(";")[0] == FILES[pattern]
    assert "private" in reply["Cache-Control"]


@pytest.mark.parametrize("format", Export.Format.values)
def test_an_export_is_a_download_and_only_for_whoever_asked(world, format):
    job = exports.ask_for(world.accounts["member"].memberships.get(), format)
    exports.write(job.pk)
    url = f"{world.scribe.api}exports/{job.uuid}/file/"
    assert fetch(world.client("member"), url)["Content-Disposition"].startswith("attachment;")
    assert fetch(world.client("owner"), url).status_code == 404


def test_leaving_the_group_ends_the_access(world):
    client, urls = world.client("member"), [world.address(p, "member") for p in FILES if API in p]
    assert {fetch(client, url).status_code for url in urls} == {200}
    world.accounts["member"].memberships.all().delete()
    assert {fetch(client, url).status_code for url in urls} == {404}


def test_no_stored_file_has_an_address_of_its_own(world, settings):
    root, client = Path(settings.MEDIA_ROOT), world.client("administrator")
    stored = [path.relative_to(root) for path in root.rglob("*") if path.is_file()]
    assert {path.parts[0].partition("-")[0] for path in stored} == {"photos", "import", "exports"}
    folders = ("", "/uploads", "/media", "/static", "/static/uploads")
    assert {client.get(f"{f}/{path}").status_code for f in folders for path in stored} == {404}


def test_a_photo_is_served_as_pixels_whatever_it_was_called_or_carried(world):
    def upload(content):
        file = SimpleUploadedFile("page.html", content, "text/html")
        return client.post(f"{world.scribe.api}photos/", {"file": file, "play": world.play.uuid})

    client = world.client("member")
    assert [upload(content).status_code for content in (SCRIPT, SVG)] == [400, 400]
    for content in (picture() + SCRIPT, picture(comment=SCRIPT), picture(format="GIF") + SCRIPT):
        reply = fetch(client, upload(content).json()["image"])
        assert (reply["Content-Type"], SCRIPT in reply.whole) == ("image/jpeg", False)


def test_a_cover_is_stored_as_pixels():
    assert SCRIPT not in encode_cover(BytesIO(picture(comment=SCRIPT) + SCRIPT)).webp
    with pytest.raises(ValidationError):
        encode_cover(BytesIO(SVG))
