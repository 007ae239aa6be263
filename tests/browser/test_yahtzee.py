"""Yahtzee at 390 px: a score card that can take every roll too."""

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
