"""A night's vote on a member's phone and a guest's, and a night that repeats."""

import datetime as dt

from playwright.sync_api import expect

from tests.installation import eventually


def test_a_guests_vote_days_ahead_changes_the_order_of_the_picker(club, phones):
    for game in ("Alpha Box", "Middle Box", "Zebra Box"):
        club.api("POST", "copies/", {"game_name": game})
    today = club.api("POST", "nights/", {})
    day = str(dt.date.fromisoformat(today["day"]) + dt.timedelta(days=5))
    night = f"nights/{today['id']}/"
    club.api("PATCH", night, {"day": day})
    picker = club.phone(f"pick/?night={today['id']}")
    order = picker.page.locator("#picks li b")
    expect(order).to_have_text(["Alpha Box", "Middle Box", "Zebra Box"])

    host = club.phone(night)
    host.tap("Suggest a game")
    host.tap("Middle Box", within="#suggest")
    host.page.get_by_label("Your name").fill("Ann")
    host.tap("This is me")
    host.sees("Ann", within="#ballot")
    host.type_into("Game", "Home Brew")
    host.tap("Add “Home Brew”")
    host.sees("Home Brew", within="#ballot")
    host.tap("Withdraw Home Brew")
    host.tap("Undo", within="#ballot")
    host.tap("Withdraw Home Brew")
    host.sees("Withdrawn", within="#ballot")

    guest = phones(club.site)
    guest.open(club.api("POST", f"{night}pass/")["url"])
    guest.page.get_by_label("Your name").fill("Gil")
    guest.page.keyboard.press("Enter")
    guest.tap("Suggest a game")
    guest.type_into("Game", "Qqqq")
    expect(guest.page.get_by_text("No game has that name")).to_be_visible()
    guest.page.get_by_label("Game", exact=True).fill("zebra")
    expect(guest.page.locator("#suggest .chip")).to_have_text(["Zebra Box"])
    under_the_finger = host.control("Ann: Maybe")
    host.tap(under_the_finger)
    host.sees("1 may come")
    spot = under_the_finger.bounding_box()["y"]
    guest.tap("Zebra Box", within="#suggest")
    host.sees("Zebra Box", within="#ballot")
    assert abs(under_the_finger.bounding_box()["y"] - spot) <= 1
    host.tap("Vote for Zebra Box")
    guest.sees("Gil, Ann", within="#ballot")
    picker.page.reload()
    expect(order).to_have_text(["Zebra Box", "Middle Box", "Alpha Box"])

    with guest.hurrying():
        guest.tap("Vote for Middle Box")
        expect(guest.control("Vote for Middle Box")).to_have_attribute("aria-pressed", "true")
        guest.after(500).tap("Vote for Middle Box")
        guest.after(2000).tap("Vote for Zebra Box")
    expect(host.page.locator("#ballot [data-voters]")).to_have_text(["👍2", "👍1"])
    picker.page.reload()
    expect(order).to_have_text(["Middle Box", "Zebra Box", "Alpha Box"])
    assert host.fits()
    assert guest.fits()

    host.page.reload()
    host.page.get_by_label("Who is voting?").select_option(label="Gil")
    expect(host.page.get_by_text("Voting: Gil")).to_be_visible()
    host.tap("Vote for Zebra Box")
    guest.sees("Ann, Gil", within="#ballot li:last-child")
    club.api("PATCH", night, {"day": today["day"]})
    host.tap("Play Middle Box")
    host.page.wait_for_url("**/log/?game=*")
    host.sees("Middle Box")


def test_a_night_is_planned_for_the_last_friday_of_each_month_and_one_is_skipped(club):
    host = club.phone()
    host.tap("Plan or start a night")
    host.page.get_by_label("Day", exact=True).fill("2100-01-29")
    host.page.get_by_label("Time").fill("19:30")
    host.page.get_by_label("Place").first.fill("The Attic")
    host.page.get_by_label("Repeats").select_option(label="The last Friday of each month")
    host.sees("Then: Fri, Feb 26 · Fri, Mar 26 · Fri, Apr 30 · Fri, May 28")
    assert host.fits()
    host.tap("Save")
    host.sees("The last Friday of each month", within="#seen")
    host.tap("Skip 26 Feb")
    host.sees("Skipped")
    host.choose("Skip this night")
    held = []
    host.page.route("**/api/**/nights/*/*", lambda route: held.append(route), times=1)
    host.tap("Skip this night", within="dialog.warning")
    removal = eventually(lambda: host.page.evaluate("true") and held, "the request")[0]
    club.api("DELETE", f"nights/{host.page.url.split('/')[-2]}/")
    for _poll in range(2):  # which finds the night gone before the answer has come
        host.page.wait_for_event("response", lambda got: got.status == 404 and "seen=" in got.url)
    removal.fulfill(status=204)
    host.tap(host.page.get_by_role("link", name="Fri 26 Mar 2100"))
    host.sees("The Attic", within="#seen")

    host.tap("Day, place and notes")
    host.page.get_by_label("Day", exact=True).fill("2100-03-25")
    host.page.get_by_label("Change the following nights too").check()
    host.sees("Then: Thu, Apr 29")
    host.tap("Save")
    host.sees("The last Thursday of each month", within="#seen")
    host.tap("Change or stop")
    host.page.get_by_label("Repeats").select_option(label="Stop after this night")
    host.tap("Save")
    expect(host.page.locator("#next-dates")).to_have_count(0)
    nights = club.api("GET", "nights/")["results"]
    assert [(each["day"], each["repeats"]) for each in nights] == [("2100-03-25", None)]
    host.expects_refusal(404)
