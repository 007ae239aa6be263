"""A whole play of every game, on the pad, at 390 px. One with secrets has a test of its own."""

from statistics import median

import pytest

from games.engines.registry import ENGINES
from tests.games.engines.playing import play_file


@pytest.mark.parametrize("slug", [slug for slug in ENGINES if not ENGINES[slug].has_secrets])
def test_the_median_move_takes_three_taps_or_fewer(club, slug):
    file = play_file(slug, "typical")
    play = club.begin(slug, file.seats, **file.options)
    phone = club.phone(play)
    half = len(file.moves) // 2

    taps = phone.play_through(file, stop=half)
    assert phone.fits()
    phone.tap("Rules")
    phone.sees("How to play")
    assert phone.fits()
    phone.tap("Back to the table")
    taps += phone.play_through(file, start=half)

    print(f"{slug}: {len(taps)} moves, median {median(taps)} taps, most {max(taps)}")
    assert median(taps) <= 3
    phone.sees("Rematch")
    assert phone.fits()
    stored = club.api("GET", play)
    assert [seat["number"] for seat in stored["seats"] if seat["won"]] == file.result.winners
    assert stored["result"]["agreed_by"] == "engine"
