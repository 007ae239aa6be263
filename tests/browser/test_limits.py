"""What a phone does with an entry that the server's limits turn away."""

from playwright.sync_api import expect

from tests.browser.test_bad_wifi import tray, winners


def save_a_result(phone):
    phone.type_into("Game", "Zgolf\n")
    phone.type_into("Add players", "Ann, Bo\n")
    phone.tap("Won: Ann")
    phone.tap("Save")


def test_an_entry_waits_out_a_rate_limit_with_the_cause_and_then_arrives(club):
    phone = club.phone("log/")
    busy = {"code": "rate-limited", "detail": "Too many requests."}
    phone.context.route(
        "**/api/**/plays/",
        lambda route: route.fulfill(status=429, json=busy, headers={"Retry-After": "1"}),
    )
    save_a_result(phone)
    expect(tray(phone, "Waiting")).to_have_count(1)
    phone.sees("Too many requests. What you entered is still here.", within="#outbox")
    assert winners(club) == []
    phone.context.unroute("**/api/**/plays/")
    expect(tray(phone, "Arrived")).to_have_count(1)
    assert winners(club) == [("Zgolf", ["Ann"])]
    phone.expects_refusal(429)


def test_an_entry_that_a_proxy_finds_too_large_stays_until_it_is_sent_again(club):
    phone = club.phone("log/")
    phone.context.route("**/api/**/plays/", lambda route: route.fulfill(status=413, body="<h1>"))
    save_a_result(phone)
    phone.sees("That is too large to send.")
    phone.context.unroute("**/api/**/plays/")
    phone.tap("Save")
    phone.sees("Rematch")
    assert winners(club) == [("Zgolf", ["Ann"])]
    phone.expects_refusal(413)
