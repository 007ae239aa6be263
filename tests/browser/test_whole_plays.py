"""A whole play of every game, on the pad, at 390 px. One with secrets has a test of its own."""

from statistics import median

import pytest

from games.engines.registry import ENGINES
from tests.games.engines.playing import play_file

TAP_BUDGETS = {
    "wizard": 2 * 4 * 15,  # 2 a player a round
    "oh-hell": 2 * 3 * 5,
    "skull-king": 2 * 4 * 10 + 2 * 2,  # and 2 a bonus
}
"""For the whole of `typical.json`, in a game whose pad replaces paper."""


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
    assert slug not in TAP_BUDGETS or phone.taps - 2 <= TAP_BUDGETS[slug]  # less two for the rules
    phone.sees("Rematch")
    assert phone.fits()
    stored = club.api("GET", play)
    assert [seat["number"] for seat in stored["seats"] if seat["won"]] == file.result.winners
    assert stored["result"]["agreed_by"] == "engine"
