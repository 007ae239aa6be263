"""Qwixx on a phone for each player, none of which waits for another."""

from random import Random
from time import monotonic

from playwright.sync_api import expect

from games.engines.contract import plain
from games.engines.qwixx import ENGINE
from games.engines.qwixx.review.players import Temper, marks_on
from games.engines.qwixx.sampler import roll
from tests.browser.phone import PATIENCE_MS

NAMES = ["Ann", "Bo", "Cy"]
LAST_NUMBERS = {"red": 12, "yellow": 12, "green": 2, "blue": 2}
SEED = 3
"""Its last roll is a white 12, on which all three close a row."""


def rolls_of_a_play(chance):
    """The marks that real dice brought, a list for each roll."""
    state, rolls = ENGINE.start((0, 1, 2), ENGINE.read_options({})), []
    while not state.ending:
        marks = marks_on(state, roll(state, len(rolls) % 3, chance), [Temper(8, 16)] * 3)
        for mark in marks:
            state = ENGINE.apply(state, mark)
        rolls.append(plain(marks))
    return rolls


def on_paper(marks):
    rows = [[m["number"] for m in marks if m.get("row") == row] for row in LAST_NUMBERS]
    counts = (
        len(row) + (last in row) for row, last in zip(rows, LAST_NUMBERS.values(), strict=True)
    )
    return sum(sum(range(n + 1)) for n in counts) - 5 * sum("row" not in mark for mark in marks)


class SlowLine:
    """Keeps a phone's moves from the server until it is opened."""

    def __init__(self, phone):
        self.phone, self.held, self.is_open = phone, [], True
        phone.page.route("**/events/", self._take)

    def _take(self, route):
        if self.is_open:
            route.continue_()
        else:
            self.held.append(route)

    def hold(self, marks):
        self.is_open, deadline = False, monotonic() + PATIENCE_MS / 1000
        for mark in marks:
            self.phone.mark(**mark)
        while not self.held:
            assert monotonic() < deadline, "the tap sent nothing"
            self.phone.page.evaluate("0")  # which lets Playwright hand the request over

    def open(self):
        self.is_open = True
        while self.held:
            self.held.pop(0).continue_()
        self.phone.settles()


def tap_together(lines, marks):
    """No tap reaches the server until every phone has made its own. They arrive in reverse."""
    seats = list(dict.fromkeys(mark["seat"] for mark in marks))
    for seat in seats:
        lines[seat].hold([mark for mark in marks if mark["seat"] == seat])
    for seat in reversed(seats):
        lines[seat].open()


def test_three_phones_log_a_whole_play_at_once_with_a_tap_a_cross(club):
    rolls = rolls_of_a_play(Random(SEED))
    marks = [mark for each in rolls for mark in each]
    play = club.begin("qwixx", NAMES)
    phones = [club.phone(play) for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        phone.show_board(name)
        phone.taps = 0
    ann, lines = phones[0], [SlowLine(phone) for phone in phones]

    for each in rolls:
        tap_together(lines, each)
    for phone in phones:
        phone.sees("Last crosses!")
        assert phone.fits()
    box = ann.spot(type="cross", seat=0, row="red", number=12).bounding_box()
    assert min(box["width"], box["height"]) >= 44
    assert club.api("GET", play)["result"] is None
    # The ending came first, and somebody's cross from that roll after it.
    ann.page.locator(f'#play[data-version="{club.api("GET", play)["version"]}"]').wait_for()
    expect(ann.page.locator(".moves li").first).not_to_contain_text("That ends the game")
    ann.tap("Add up the cards")
    for phone in phones:
        phone.sees("Rematch")

    assert sum(phone.taps for phone in phones) == len(marks) + 1
    scores = [on_paper([mark for mark in marks if mark["seat"] == seat]) for seat in range(3)]
    stored = club.api("GET", play)
    assert [float(seat["score"]) for seat in stored["seats"]] == scores
    assert [seat["won"] for seat in stored["seats"]] == [each == max(scores) for each in scores]


def test_a_slip_shows_what_it_lost_and_is_rubbed_out_on_the_card(club):
    phone = club.phone(club.begin("qwixx", NAMES))
    phone.mark(type="cross", seat=0, row="red", number=9)
    phone.sees("red 9 · 7 numbers lost", within='[data-board="0"]')
    phone.settles()

    phone.mark(seat=0, row="red", number=9)
    phone.tap("Rub it out")
    expect(phone.page.locator(".qx :is(.lost, .crossed)")).to_have_count(0)
