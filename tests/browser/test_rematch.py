"""A rematch from the night's page: two taps, and a way back."""

from playwright.sync_api import expect

from tests.browser.test_bad_wifi import forgives_lost_requests, tray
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
    phone.sees("Saved: Catan: Bo 🏆", within="#undo-bar")
    assert (phone.taps, winners(club)) == (2, [["Ann"], ["Di"], ["Bo"]])
    play = club.api("GET", "plays/")["results"][0]
    assert ([s["score"] for s in play["seats"]], play["run_by"][0]["name"]) == ([None] * 3, "Sam")
    assert club.api("GET", "nights/")["count"] == 1
    phone.tap("Undo")
    eventually(lambda: winners(club) == [["Ann"], ["Di"]], "the rematch to be voided")


def test_with_no_answer_a_rematch_waits_and_one_that_is_undone_never_counts(club):
    def lose_the_reply(route):
        club.api("POST", "plays/", route.request.post_data_json)
        route.abort()

    phone = night_after_catan(club)
    phone.context.route("**/api/**", lambda route: route.abort())
    phone.page.route("**/api/**/plays/", lose_the_reply, times=1)
    for name, is_meant in (("Ann", False), ("Bo", False), ("Cy", True)):
        phone.tap("Rematch")
        phone.tap(name, within="#rematch")
        phone.sees(f"Waiting to be sent: Catan: {name} 🏆", within="#undo-bar")
        if not is_meant:
            phone.tap("Undo")
    phone.context.unroute("**/api/**")
    phone.sees("Saved: Catan: Cy 🏆", within="#undo-bar")
    expect(tray(phone, "Waiting").or_(tray(phone, "Not saved"))).to_have_count(0)
    assert winners(club) == [["Ann"], ["Cy"]]
    phone.expects_refusal(404)  # Bo's never arrived
    forgives_lost_requests(phone)
