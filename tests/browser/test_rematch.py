"""A rematch from the night's page: two taps, and a way back."""

from playwright.sync_api import expect

from tests.browser.test_bad_wifi import tray
from tests.installation import eventually
from tests.scribe import seats


def winners(club):
    plays = sorted(club.api("GET", "plays/")["results"], key=lambda play: play["position"])
    return [[seat["name"] for seat in play["seats"] if seat["won"]] for play in plays]


def night_after_catan(club):
    first = {"game_name": "Catan", "seats": seats(Ann=10, Bo=7, Cy=4), "run_by": [{"name": "Sam"}]}
    night = club.api("POST", "plays/", first)["night"]
    return club.phone(f"nights/{night}/")


def test_a_rematch_with_its_winner_takes_two_taps_outlasts_a_poll_and_is_undone(club):
    phone = night_after_catan(club)
    phone.tap("Rematch")
    club.api("POST", "plays/", {"game_name": "Snap", "seats": seats(Di=1, Ed=0)})
    phone.sees("Snap", within="#night-plays")
    phone.control("Bo", within="#rematch").evaluate(
        "bo => bo.onclick = (tap => () => [tap(), tap()])(bo.onclick)"
    )
    phone.tap("Bo", within="#rematch")
    phone.sees("Saved: Catan · Bo 🏆", within="#undo-bar")
    assert (phone.taps, winners(club)) == (2, [["Ann"], ["Di"], ["Bo"]])
    play = club.api("GET", "plays/")["results"][0]
    assert ([s["score"] for s in play["seats"]], play["run_by"][0]["name"]) == ([None] * 3, "Sam")
    assert club.api("GET", "nights/")["count"] == 1
    phone.tap("Undo")
    eventually(lambda: winners(club) == [["Ann"], ["Di"]], "the rematch to be voided")


def test_a_play_that_waited_is_not_dated_before_one_whose_request_was_slow(club):
    phone, ages = night_after_catan(club), []

    def take_an_hour_over_the_first(route):
        ages.append(route.request.post_data_json["seconds_ago"])
        if len(ages) == 1:
            phone.page.evaluate("{ const now = Date.now; Date.now = () => now() + 3600e3; 0 }")
        route.continue_()

    phone.loses("/api/")
    for name in ("Bo", "Cy"):
        phone.tap("Rematch")
        phone.tap(name, within="#rematch")
        phone.sees(f"Waiting to be sent: Catan · {name} 🏆", within="#undo-bar")
    phone.page.route("**/api/**/plays/", take_an_hour_over_the_first)
    phone.regains("/api/")
    phone.sees("Saved: Catan · Cy 🏆", within="#undo-bar")
    assert len(ages) == 2
    assert ages[1] < 3600


def test_with_no_answer_a_rematch_waits_and_one_that_is_undone_never_counts(club):
    def lose_the_reply(route):
        club.api("POST", "plays/", route.request.post_data_json)
        phone.loses("/api/")
        route.abort("internetdisconnected")

    phone = night_after_catan(club)
    phone.page.route("**/api/**/plays/", lose_the_reply, times=1)
    for name, is_meant in (("Ann", False), ("Bo", False), ("Cy", True)):
        phone.tap("Rematch")
        phone.tap(name, within="#rematch")
        phone.sees(f"Waiting to be sent: Catan · {name} 🏆", within="#undo-bar")
        if not is_meant:
            phone.tap("Undo")
    phone.regains("/api/")
    phone.sees("Saved: Catan · Cy 🏆", within="#undo-bar")
    expect(tray(phone, "Waiting").or_(tray(phone, "Not saved"))).to_have_count(0)
    assert winners(club) == [["Ann"], ["Cy"]]
    phone.expects_refusal(404)  # Bo's never arrived


def test_a_slow_double_tap_saves_nothing_and_the_second_of_two_phones_is_told(club):
    first = night_after_catan(club)
    second = club.phone()
    second.open(first.page.url)
    first.tap("Rematch")
    spot = first.control("Bo", within="#rematch").bounding_box()
    second.control("Rematch").evaluate(
        "(link, at) => Object.assign(link.style, {position: 'fixed', left: at.x + 'px',"
        " top: at.y + 'px', zIndex: 99})",
        spot,
    )
    with second.hurrying():
        for wait in (5000, 450):
            second.after(wait).page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
    expect(second.page.locator("#rematch")).to_be_visible()
    for phone in (first, second):
        phone.tap("Bo", within="#rematch")
        expect(phone.page.locator("article").nth(1)).to_be_visible()
    second.tap("Take mine back")
    second.sees("Taken back: Catan · Bo 🏆", within="#undo-bar")
    eventually(lambda: winners(club) == [["Ann"], ["Bo"]], "the second to be voided")
    first.tap("Rematch")
    first.tap("Bo", within="#rematch")
    first.sees("1 voided play")
    expect(first.page.locator("article")).to_have_count(3)
    expect(first.page.locator("#twin")).to_be_hidden()
