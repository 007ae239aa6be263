"""From a planned night to its first play, on two phones."""

import datetime as dt


def test_a_night_is_planned_and_begun_with_a_picked_game_and_the_shelf_published(club, phones):
    club.api("POST", "players/", {"name": "Ann"})
    for game in ("Saboteur", "Mystery Box"):
        club.api("POST", "copies/", {"game_name": game})
    host = club.phone()
    host.tap("Plan or start a night")
    today = host.page.get_by_label("Day").input_value()
    host.page.get_by_label("Day").fill(str(dt.date.fromisoformat(today) + dt.timedelta(days=7)))
    host.page.get_by_label("Time").fill("19:30")
    host.tap("Save")
    host.sees("Who is coming?")
    with host.page.expect_download() as download:
        host.choose("Add to calendar")
    assert "T193000Z" in download.value.path().read_text()

    friend = club.phone()
    friend.tap(friend.page.get_by_role("link", name="Coming?"))
    friend.tap("Ann: Coming")
    friend.type_into("Someone else", "Bo\n")
    friend.sees("2 are coming")
    friend.tap("Coming", within=".own-answer")
    friend.page.get_by_label("Your name").fill("Cy")
    friend.tap("This is me")
    friend.sees("I am not Cy")
    host.sees("3 are coming")

    host.page.route("**/?seen=*", lambda route: route.fulfill(status=204))  # it misses what follows
    friend.tap("Day, place and notes")
    friend.page.get_by_label("Notes").fill("Door code 4711")
    with friend.page.expect_navigation():
        friend.tap("Save")
    with friend.page.expect_response("**/answers/") as again:
        friend.tap("Coming", within=".own-answer")
    assert [each["answer"] for each in again.value.json()["results"]] == ["yes"] * 3
    host.tap("Day, place and notes")
    host.page.get_by_label("Day").fill(today)
    host.tap("Save")
    friend.sees("Who is here?")
    host.sees("Who is here?")
    host.sees("Door code 4711", within="#seen")
    host.page.unroute("**/?seen=*")
    host.tap("What shall we play?")
    host.sees("For 3–10 players")
    host.page.get_by_label("Time left").select_option("15")
    host.sees("Too long")
    assert host.fits()
    host.tap(host.page.get_by_role("link", name="Mystery Box"))
    host.tap(host.page.locator(".seat .mark").first)
    host.tap("Save")
    friend.sees("Mystery Box")
    friend.sees("3 are here")

    host.open(club.url + "shelf/")
    host.tap("Publish the shelf")
    host.tap("Show the link")
    link = host.page.get_by_label("The shelf’s link")
    link.wait_for()
    visitor = phones(club.site)
    visitor.open(link.input_value())
    visitor.sees("Saboteur")
