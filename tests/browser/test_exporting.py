"""Moving a group by hand: export its archive, download it, and import it into another."""

from pathlib import Path

from tests.browser.conftest import Club
from tests.games.engines.playing import play_file


def test_an_archive_is_downloaded_and_opens_in_another_group(club):
    club.begin("inkognito", ["Ann", "Bo", "Cy", "Di"])
    poker = club.begin("cockroach-poker", ["Ann", "Bo", "=1+1"])
    moves = [{"action": "move", "move": m} for m in play_file("cockroach-poker", "typical").moves]
    club.api("POST", poker + "events/", {"expected_version": 1, "changes": moves})

    phone = club.phone(poker)
    with phone.page.expect_download() as saved:
        phone.choose("BG Stats play file")
    assert saved.value.suggested_filename.endswith(".bgsplay")

    phone.open(club.url)
    phone.choose("Export")
    assert phone.fits()
    phone.tap("Export Archive")
    phone.sees("1 play, in")
    phone.sees("Inkognito")
    with phone.page.expect_download() as saved:
        phone.tap("Download")
    archive = {
        "name": saved.value.suggested_filename,
        "mimeType": "application/zip",
        "buffer": Path(saved.value.path()).read_bytes(),
    }

    other = Club(club.site, club.phones)
    phone.open(other.url + "imports/")
    phone.page.locator("input[type=file]").first.set_input_files(archive)
    phone.tap("Preview")
    phone.tap("Import")
    phone.sees("Imported")
    assert [each["hash"] for each in other.api("GET", poker + "events/")["results"]] == [
        each["hash"] for each in club.api("GET", poker + "events/")["results"]
    ]
