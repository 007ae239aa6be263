"""Yahtzee at 390 px: a score card that can take every roll too."""

import re

from playwright.sync_api import expect

from tests.games.engines.playing import play_file


def is_clear_of_the_dock(phone):
    card, dock = (phone.page.locator(part).bounding_box() for part in (".own-card", ".pad"))
    return card["y"] + card["height"] <= dock["y"]


def test_a_turn_takes_two_taps_and_a_roll_five_more_and_the_review_tells_luck_from_choices(club):
    file = play_file("yahtzee", "every-roll")
    phone = club.phone(club.begin("yahtzee", file.seats))
    most = {}
    for step in range(len(file.moves)):
        before, move = phone.taps, file.moves[step]
        phone.play_through(file, step, step + 1)
        kind = file.seats[move["seat"]], move["type"]
        most[kind] = max(most.get(kind, 0), phone.taps - before)
    assert most == {("Ann", "roll"): 5, ("Ann", "score"): 1, ("Bo", "score"): 2}

    phone.has_review()
    phone.sees("points to choices and", within=".review-banner")
    phone.sees("points above the par of 255.", within=".review-banner")
    phone.sees("not at beating a rival")
    assert phone.fits()


def test_ten_players_fit_with_every_box_in_reach(club):
    phone = club.phone(club.begin("yahtzee", [f"Bartholomew {n}" for n in range(10)]))
    assert is_clear_of_the_dock(phone)
    for _ in range(5):
        phone.tap("Rolled 6")
    phone.sees("tap a box, or roll again")
    assert is_clear_of_the_dock(phone)
    assert phone.fits()
    with phone.hurrying():
        phone.after(5000).tap(phone.page.locator(".all-cards tbody td").first)
    phone.sees("To change a box that is filled", within=".pad")
    heights = phone.page.locator(".offer").evaluate_all("all => all.map(b => b.offsetHeight)")
    assert len(set(heights)) == 1


def test_another_box_takes_the_first_ones_place_and_a_move_that_waits_is_named(club):
    play = club.begin("yahtzee", ["Ann", "Bo"])
    phone = club.phone(play)
    for box in ("threes", "fours"):
        phone.mark(box=box)
        expect(phone.page.locator(".chosen-spot")).to_have_text([box.title()])
    phone.loses("/events/")
    phone.tap("12", within=".question:visible")
    phone.sees("has to wait until this one has arrived: Fours · 12", within=".pad")
    phone.regains("/events/")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.sees("Ann scores 12 in Fours.")


def test_a_refused_correction_that_is_left_shows_only_on_its_own_play_and_names_it(club):
    play = club.begin("yahtzee", ["Ann", "Bo"])
    roll = {"type": "roll", "seat": 0, "dice": [1] * 5}
    moves = roll, {"type": "score", "seat": 0, "box": "yahtzee", "points": 50}
    changes = [{"action": "move", "move": move} for move in moves]
    club.api("POST", play + "events/", {"expected_version": 1, "changes": changes})
    phone = club.phone(f"{play}moves/{club.api('GET', play + 'moves/')['results'][0]['id']}/")
    for face in (6, 6, 6, 6, 5):
        phone.tap(f"Rolled {face}", within=".question:visible")
    phone.sees("give 0 in Yahtzee, not 50", within=".pad")
    phone.expects_refusal(422)
    phone.open(club.url + "players/")
    expect(phone.page.locator("#outbox")).to_be_hidden()
    phone.open(club.url + play)
    expect(phone.page.locator("#outbox")).to_contain_text(
        re.compile(r"Yahtzee, \d+ \w+ \d\d:\d\d · Correct move 1")
    )
