"""Taps that were meant for a pad which has changed since. The API stands for the other phone."""

import pytest
from playwright.sync_api import expect

from games.engines.contract import plain
from games.engines.registry import ENGINES
from tests.games.engines.franks_zoo.table import holds, lead
from tests.games.engines.planet_steam.table import at
from tests.games.engines.playing import play_file

SLOW_TAP_MS = 900
"""Too slow for a double tap. Two of them outlast the hold that the redraw itself began."""
POLL_AT_ONCE = "document.dispatchEvent(new Event('visibilitychange'))"
FOURS = ".question:visible [data-sets*=four]"
POKER = play_file("cockroach-poker", "typical").moves


class Table:
    def __init__(self, club, slug, moves=(), phone=None, names=("Ann", "Bo", "Cy"), **options):
        self.club, self.play = club, club.begin(slug, names, **options)
        if moves:
            self.log(*moves)
        self.phone = phone or club.phone()
        self.phone.open(club.url + self.play)
        self.page = self.phone.page

    def log(self, *moves):
        changes = [{"action": "move", "move": move} for move in moves]
        body = {"expected_version": self.club.api("GET", self.play)["version"], "changes": changes}
        return self.club.api("POST", self.play + "events/", body)["version"]

    def redraw(self, version):
        self.page.evaluate(POLL_AT_ONCE)
        self.page.locator(f'#play[data-version="{version}"]').wait_for()

    def logged(self, part="move"):
        moves = self.club.api("GET", self.play + "moves/?page_size=500")["results"]
        return [each[part] for each in moves]

    def button(self, position):
        return self.page.locator(".question:visible [data-sets]:not(.on-table)").nth(position)

    def took_nothing(self):
        expect(self.page.locator(".pad")).to_have_attribute("aria-busy", "false")
        expect(self.page.locator(".question").first).to_be_visible()


def bid(seat, count, face):
    return {"type": "bid", "seat": seat, "count": count, "face": face}


def test_in_every_game_the_pad_shows_anothers_move_and_takes_no_late_tap(club):
    phone, with_spots = club.phone(), set()
    for slug in (slug for slug in ENGINES if not ENGINES[slug].has_boards):
        file = play_file(slug, "typical")
        whole = file.replay()
        public = [n for n, step in enumerate(whole.steps) if not whole.engine.audience(step.move)]
        moves = [plain(whole.steps[n].move) for n in public[:4]]
        table = Table(club, slug, moves[:2], phone, file.seats, **file.options)

        with phone.hurrying():
            table.redraw(table.log(moves[2]))
            answers = phone.page.locator(".question:visible [data-sets]:not(.on-table), .on-offer")
            for target in (answers.first, answers.last, phone.control("↶ Undo"), answers.first):
                phone.after(SLOW_TAP_MS)
                target.dispatch_event("click")
                phone.sees("that tap was not taken", within="[data-too-late]:visible")
                table.took_nothing()
        with_spots |= {slug} if phone.page.locator(".on-offer").count() else set()
        phone.sees(table.logged("comment")[2]["text"], within=".pad [data-news]:visible")

        phone.play_through(file, public[3], public[3] + 1)  # after a pause, with no extra tap
        assert table.logged() == moves, slug
        expect(phone.page.locator("[data-news]")).to_be_hidden()
    assert with_spots, "no tap on a drawn table was tried"


def test_a_late_bid_is_neither_a_challenge_nor_a_higher_bid(club):
    table = Table(club, "bluff")
    phone, dice = table.phone, table.button(3).bounding_box()
    with phone.hurrying():
        table.redraw(table.log(bid(0, 3, "four")))
        for _ in range(3):
            phone.after(400).page.touchscreen.tap(dice["x"] + 20, dice["y"] + 20)
    table.took_nothing()

    table.redraw(table.log(bid(1, 14, "four")))  # of fifteen dice, so only 15 fours are left
    phone.tap(table.page.locator(FOURS))
    expect(table.page.locator(".question:visible [data-sets]")).to_have_text(["15"])
    assert table.logged() == [bid(0, 3, "four"), bid(1, 14, "four")]


def test_one_scribe_is_never_held_nor_asked_where_one_answer_is_left(club):
    table = Table(club, "bluff")
    phone, fours = table.phone, table.page.locator(FOURS)
    with phone.hurrying():
        phone.after(400).tap(fours)
        phone.after(400).tap("14", within=".question:visible")
        table.page.locator('#play[data-version="2"]').wait_for()
        table.page.reload()
        phone.after(400).tap(fours)
        table.page.locator('#play[data-version="3"]').wait_for()
    assert table.logged() == [bid(0, 14, "four"), bid(1, 15, "four")]


@pytest.mark.parametrize("gap", [100, 500])
def test_a_slow_double_tap_sends_one_move_and_says_so(club, gap):
    table = Table(club, "planet-steam", at("trade-ore"), names=("Ann", "Bo", "Cy", "Di"))
    phone, before = table.phone, len(table.logged())
    notice = table.page.locator("[data-second-tap]")

    def tap(button, after, stores):
        version = table.page.locator("#play").get_attribute("data-version")
        phone.after(after).tap(table.page.locator(f".pad button:has({button})").first)
        if stores:
            table.page.locator(f'#play:not([data-version="{version}"])').wait_for()
        table.took_nothing()

    with phone.hurrying():
        tap(".steam-pass", 1000, stores=True)
        tap(".steam-pass", gap, stores=False)
        expect(notice).to_be_visible()
        assert len(table.logged()) == before + 1
        tap(".steam-pass", 600, stores=True)
        tap(".steam-rest-pass", 50, stores=True)
    expect(notice).to_be_hidden()
    assert [move["type"] for move in table.logged()[before:]] == ["pass", "pass", "rest-pass"]


def test_a_slow_double_tap_on_an_amount_types_nothing_into_the_next(club):
    table = Table(club, "planet-steam")
    phone, shown = table.phone, table.page.locator(".question:visible")
    phone.tap(shown.locator('[data-digit="7"]'))
    accept = shown.locator("[data-amount]")
    spot = accept.bounding_box()
    middle = spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2
    with phone.hurrying():
        phone.after(1000).page.touchscreen.tap(*middle)
        typed = shown.locator(".amount input").input_value()
        shown.locator('[data-digit="5"]').evaluate(
            "(key, [x, y]) => Object.assign(key.style, {position: 'fixed', left: x - 10 + 'px',"
            " top: y - 10 + 'px', zIndex: 99})",
            middle,
        )
        phone.after(450).page.touchscreen.tap(*middle)
        expect(table.page.locator("[data-second-tap]")).to_be_visible()
        expect(shown.locator(".amount input")).to_have_value(typed)
        phone.after(600).page.touchscreen.tap(*middle)
        expect(shown.locator(".amount input")).to_have_value("5")


def test_a_question_that_is_always_asked_waits_with_its_one_answer(club):
    table = Table(club, "franks-zoo", [holds(0, 1)])
    table.phone.tap(table.button(0))
    table.phone.tap("foxes")
    table.phone.sees("How many foxes", within=".question:visible:not(.one-answer)")
    table.phone.tap("1 fox")
    table.phone.sees("Ann leads 1 fox", within=".moves")
    assert table.logged()[-1].items() >= lead(0, "fox").items()


def test_half_a_move_that_was_overtaken_is_not_finished_however_late(club):
    table = Table(club, "cockroach-poker")
    table.phone.tap("Bo", within=".pad")
    table.redraw(table.log(POKER[0]))
    table.phone.tap(table.button(0))
    table.phone.sees("Someone else has just changed this play", within="[data-overtaken]:visible")
    table.took_nothing()
    table.phone.tap("Go on from here")
    table.phone.play_through(play_file("cockroach-poker", "typical"), 1, 2)
    assert table.logged() == POKER[:2]


def test_when_anothers_move_ends_the_game_a_late_tap_does_not_undo_the_end(club):
    table = Table(club, "cockroach-poker", POKER[:-1])
    with table.phone.hurrying():
        table.redraw(table.log(POKER[-1]))
        table.phone.after(400).tap("Undo the end")
    table.phone.choose("History")
    table.phone.sees("History: Cockroach Poker")
    assert club.api("GET", table.play)["status"] == "finished"


def test_the_keypad_takes_ok_once_and_keeps_its_digits_through_a_redraw(club):
    file = play_file("planet-steam", "typical")
    whole = file.replay()
    printed = file.options | plain(whole.engine.learned(whole.state))  # so each has an old value
    table = Table(club, "planet-steam", file.moves[:1], names=file.seats, **printed)
    phone, box = table.phone, table.page.locator(".question:visible input")
    with phone.hurrying():
        phone.after(400).tap("1", within=".question:visible")
        phone.after(100).tap("1", within=".question:visible")
        start = {"expected_version": 2, "changes": [{"action": "start_clock"}]}
        table.redraw(club.api("POST", table.play + "events/", start)["version"])
        expect(box).to_have_value("11")
        ok = phone.control("OK", within=".question:visible").bounding_box()
        for _ in range(2):
            phone.after(150).page.touchscreen.tap(ok["x"] + 20, ok["y"] + 20)
        expect(box).to_have_value("6")
        phone.after(400).tap("7", within=".question:visible")
        phone.after(400).tap("OK", within=".question:visible")
    table.page.locator('#play[data-version="4"]').wait_for()
    assert table.logged()[1] == {"type": "market", "resource": "quartz", "price": 11, "supply": 7}


@pytest.mark.parametrize("sent_from", ["the pad", "another page"])
def test_a_second_entry_of_one_move_leaves_nothing_unsaved(club, sent_from):
    table = Table(club, "cockroach-poker")
    phone = table.phone
    phone.loses("/events/")
    phone.tap("Bo", within=".pad")
    phone.tap("bat")
    phone.sees("Waiting for the connection", within=".pad")
    table.log(POKER[0])
    if sent_from == "another page":
        phone.open(club.url + "players/")
    phone.regains("/events/")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.sees("logged this already" if sent_from == "the pad" else "Already logged")
    phone.open(club.url)
    expect(phone.page.locator("#outbox")).to_be_hidden()
    assert table.logged() == POKER[:1]
    phone.expects_refusal(409)
