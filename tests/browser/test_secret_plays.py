"""Games with secrets: a phone for each seat, and one phone handed round."""

from statistics import median

import pytest
from playwright.sync_api import expect

from games.engines.registry import ENGINES
from tests.games.engines.playing import play_file

with_secrets = pytest.mark.parametrize("slug", [s for s in ENGINES if ENGINES[s].has_secrets])


def secret_steps(file):
    """(index, author) of each secret move."""
    whole = file.replay()
    audiences = (whole.engine.audience(step.move) for step in whole.steps)
    return [(index, min(audience)) for index, audience in enumerate(audiences) if audience]


@with_secrets
def test_a_whole_play_from_a_phone_for_each_seat(club, slug):
    file = play_file(slug, "typical")
    play = club.begin(slug, file.seats, **file.options)
    phones = [club.phone(play) for _ in file.seats]
    for phone, name in zip(phones, file.seats, strict=True):
        phone.tap(f"I am {name}")
        phone.sees(f"{name}’s secret notes")
    authors, taps = dict(secret_steps(file)), []

    for index in range(len(file.moves)):
        seat = authors.get(index)
        phone = phones[seat or 0]
        phone.open(club.url + play + ("" if seat is None else f"?as={seat}"))
        taps += phone.play_through(file, index, index + 1)
        assert phone.fits()

    print(f"{slug}: {len(taps)} moves, median {median(taps)} taps, most {max(taps)}")
    assert median(taps) <= 3
    for phone in phones:
        phone.sees("Rematch")
        phone.has_review()
    stored = club.api("GET", play)
    assert [seat["number"] for seat in stored["seats"] if seat["won"]] == file.result.winners


@with_secrets
def test_one_phone_is_handed_round_behind_a_cover_and_another_takes_over(club, slug):
    file = play_file(slug, "typical")
    index, seat = secret_steps(file)[0]
    name, other = file.seats[seat], file.seats[seat - 1]
    play = club.begin(slug, file.seats, **file.options)
    shared = club.phone(play)
    shared.play_through(file, stop=index)
    shared.tap(f"I am {other}")
    shared.tap("To the table")

    shared.tap(f"I am {name}")
    shared.sees(f"Hand the phone to {name}.")
    expect(shared.page.locator(".felt")).to_be_hidden()
    shared.tap(f"I am {name}: show my notes")
    shared.play_through(file, index, index + 1)
    note = shared.page.locator(".moves .grow").first.inner_text()
    code = shared.page.locator("#code").inner_text()
    shared.tap("Hide and pass on")
    shared.sees("Secret notes:")
    expect(shared.page.locator("main")).not_to_contain_text(note)

    next_week = club.phone(play)
    next_week.tap("Bring my notes to this phone")
    next_week.page.get_by_label("Player").select_option(label=name)
    next_week.page.get_by_label("The code from your notes").fill(code.lower())
    next_week.tap("Open my notes")
    next_week.sees(note)
    shared.open(f"{club.url}{play}?as={seat}")
    expect(shared.page.locator("main")).not_to_contain_text(note)
