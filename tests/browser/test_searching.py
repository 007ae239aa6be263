"""The search box, while someone types."""

from playwright.sync_api import expect


def test_results_follow_the_typing_and_are_there_after_back(club):
    for game, notes in (("Qwinto", "A comeback"), ("Qwixx", "Pizza was late")):
        club.api("POST", "plays/", {"game_name": game, "seats": [{"name": "Ann"}], "notes": notes})
    phone = club.phone("search/")
    page = phone.page
    box, plays, held = page.get_by_role("searchbox"), page.locator("#plays li"), []
    expect(box).to_be_focused()

    page.route("**/search/?q=qwi", lambda route: held.append(route))
    with page.expect_request("**/search/?q=qwi"):
        page.keyboard.type("qwi")
    with page.expect_event("requestfailed"):  # the slow answer is given up, so it cannot come late
        page.keyboard.type(" pizza")
    expect(plays).to_have_count(1)
    expect(plays.locator(".excerpt")).to_have_text("Pizza was late")
    expect(box).to_be_focused()

    plays.get_by_role("link").click()
    page.wait_for_url("**/plays/*/")
    page.go_back()
    expect(box).to_have_value("qwi pizza")
    expect(plays).to_contain_text("Qwixx")

    page.route("**/search/?q=qwinto", lambda route: route.abort("internetdisconnected"))
    box.fill("qwinto")
    phone.sees("The server did not answer.")
    expect(plays).to_have_count(0)
    # htmx logs every request that is given up.
    phone.errors[:] = [each for each in phone.errors if "htmx:" not in each]
