"""Making a Woolfy board by tapping, playing on it, and finding it again."""

from playwright.sync_api import expect

OUR_BOARD = {
    "spaces": 22,
    "wolf_spaces": [2, 5, 8, 11, 14, 17, 20],
    "wolf_start": 2,
    "straw_house": 7,
    "wooden_house": 15,
    "brick_house": 21,
    "exits": [10, 18],
    "pig_starts": [4, 5, 5],
    "starts_on_track": False,
}


def open_editor(phone):
    phone.type_into("Game", "Woolfy\n")
    phone.tap("Rules for logging moves", '[data-engine="woolfy"]')


def start_a_board(club):
    phone = club.phone("log/")
    open_editor(phone)
    phone.type_into("Add players", "Ann, Bo\n")
    phone.tap(phone.page.get_by_label("Follow every space on our own board"))
    return phone


def space(phone, number):
    return phone.page.locator(f'.woolfy-board [data-number="{number}"]')


def mark(phone, picture, *numbers):
    phone.tap(picture, ".woolfy-board")
    for number in numbers:
        phone.tap(space(phone, number))


def roll(phone, *taps):
    version = phone.page.locator("#play").get_attribute("data-version")
    for each in taps:
        phone.tap(each, ".pad")
    expect(phone.page.locator("#play")).not_to_have_attribute("data-version", version)


def test_a_board_is_made_once_referees_a_play_and_is_offered_for_the_next(club):
    phone = start_a_board(club)
    stand_in = phone.page.get_by_text("This is a stand-in")
    expect(stand_in).to_be_visible()
    phone.tap("One space fewer")
    phone.tap("One space fewer")
    mark(phone, "Wolf’s start", 2)
    phone.tap("A wolf space every third, from his start")
    mark(phone, "Wolf space", 1)  # 22 spaces are not a whole number of threes
    mark(phone, "Straw house", 7)
    mark(phone, "Exit", 10, 18)
    mark(phone, "Hat’s start", 4)
    expect(stand_in).to_be_hidden()
    assert phone.fits()
    phone.tap("Log every move")

    roll(phone, "Hat", "1")
    phone.sees("Hat trots to space 4")
    roll(phone, "Bow", "wolf")
    phone.sees("Into the cauldron: Hat!")
    roll(phone, "Specs", "3", phone.page.locator(""".meadow [data-pick='{"to": 7}']"""))
    roll(phone, "Bow", "2", "space 6 clockwise")
    roll(phone, "Specs", "1", "straw house")
    roll(phone, "Bow", "wolf")
    phone.sees("Into the cauldron: Bow!")
    assert phone.fits()
    play = phone.page.url.split(club.url)[1]
    assert club.api("GET", play)["options"]["board"] == OUR_BOARD

    phone.open(f"{club.url}log/")
    open_editor(phone)
    expect(phone.page.get_by_label("Follow every space on our own board")).to_be_checked()
    phone.sees("22 spaces", ".woolfy-board")
    expect(space(phone, 7)).to_have_accessible_name("Space 7, Straw house")
    phone.tap("Log every move")
    roll(phone, "Hat", "1")
    next_play = phone.page.url.split(club.url)[1]
    assert next_play != play
    assert club.api("GET", next_play)["options"]["board"] == OUR_BOARD


def test_a_board_with_one_exit_is_refused_in_words_and_can_be_mended(club):
    phone = start_a_board(club)
    mark(phone, "Exit", 12)
    phone.tap("Log every move")
    phone.sees("the board needs two cauldron exits, on different spaces.", ".dock")
    phone.expects_refusal(400)
    mark(phone, "Exit", 11)
    phone.tap("Log every move")
    phone.sees("Ann, which pig?")
