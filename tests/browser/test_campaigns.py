"""A campaign of three scenarios, from its start to its end."""

import re

from playwright.sync_api import expect

from tests.installation import eventually
from tests.scribe import seats


def says(phone, selector, *texts):
    """Each element's whole text, however it is spaced."""
    spaced = [re.compile(r"\s*".join(["^", *map(re.escape, text.split()), "$"])) for text in texts]
    expect(phone.page.locator(selector)).to_have_text(spaced)


def count(phone, **changes):
    for counter, keys in changes.items():
        phone.tap(phone.page.get_by_label(counter, exact=True))
        phone.key_in(keys)
    phone.tap("Save the counters")
    expect(phone.page.locator(".counters:is(.changed, [inert])")).to_have_count(0)


def play_next(phone, scenario, won):
    chapters = phone.page.locator(".chapter")
    before = chapters.count()
    phone.tap("Play the next one")
    expect(phone.page.get_by_label("Scenario", exact=True)).to_have_value(scenario)
    phone.tap("🏆 Beat the game" if won else "The game won", within="#rematch")
    expect(chapters).to_have_count(before + 1)
    phone.sees("Saved:", within="#undo-bar")


def open_play(phone, number):
    phone.tap(phone.page.locator(".chapter a.entry").nth(-number))
    phone.page.wait_for_url("**/plays/*/")


def test_three_scenarios_with_a_loss_counters_corrections_and_a_void(club):
    party = seats(Ann={"roles": ["Brute"], "won": True}, Bo={"roles": ["Tinkerer"], "won": True})
    first = {"game_name": "Deep Halls", "cooperative": True, "scoring": "no_points", "seats": party}
    first |= {"variants": ["Scenario 1"], "minutes": 95, "notes": "A narrow escape."}
    phone = club.phone(f"plays/{club.api('POST', 'plays/', first | {'day': '2024-03-01'})['id']}/")
    phone.choose("Start a campaign with this play")
    phone.type_into("Name", "The Wanderers")
    phone.type_into("Counters, if you keep any", "Gold, Fame")
    phone.tap("Start the campaign")
    phone.sees("The Wanderers", within="h1")
    count(phone, Gold="30", Fame="1")

    play_next(phone, "Scenario 2", won=False)
    count(phone, Gold="5-15")
    play_next(phone, "Scenario 2", won=True)
    count(phone, Gold="25", Fame="2")

    phone.tap("Change the party")
    phone.type_into("Someone joins", "Cy\n")
    phone.page.get_by_label("Character of Cy").fill("Scoundrel")
    phone.page.keyboard.press("Enter")
    phone.sees("Saved.", within="#undo-bar")
    phone.tap("Leaves", within="#party li:nth-child(2)")
    phone.sees("Bo leaves the party.", within="#undo-bar")
    phone.tap("Done")
    phone.sees("The story so far")
    play_next(phone, "Scenario 3", won=True)
    count(phone, Gold="100")
    play_next(phone, "Scenario 4", won=False)
    count(phone, Gold="-50", Fame="-1")
    says(phone, "#figures > *", "5 plays ›", "3 : 2 won and lost", "1:35 hours played")
    says(phone, "#counters tbody b", "95", "2")

    open_play(phone, 5)
    phone.choose("Void")
    phone.sees("Voided", within="h1")
    phone.tap(phone.page.locator("#campaign-of-play a"))
    open_play(phone, 1)
    count(phone, Gold="12")
    phone.tap(phone.page.locator("#campaign-of-play a"))
    open_play(phone, 2)
    phone.tap("Correct")
    phone.tap("🏆 Beat the game")
    phone.tap("Save")
    phone.sees("Won together", within="h1")
    phone.tap(phone.page.locator("#campaign-of-play a"))

    phone.sees("The story so far")
    says(phone, "#figures > *", "4 plays ›", "4 : 0 won and lost", "1:35 hours played")
    phone.sees("3 plays have no time noted.")
    says(phone, "#counters tbody b", str(12 - 10 + 25 + 100), str(1 + 2))
    says(phone, ".chapter .entry b", "Scenario 3", "Scenario 2", "Scenario 2", "Scenario 1")
    phone.sees("attempt 2", within=".chapter:nth-child(2)")
    says(
        phone, ".chapter .changes", "Gold +100", "Gold +25 Fame +2", "Gold -10", "Gold +12 Fame +1"
    )
    says(phone, "#characters tbody tr", "Ann Brute 4 4", "Bo Tinkerer 3 3", "Cy Scoundrel 1 1")
    assert phone.fits()

    phone.loses("/api/")
    for scenario, result in ((4, "🏆 Beat the game"), (5, "The game won"), (5, "🏆 Beat the game")):
        phone.tap("Play the next one")
        expect(phone.page.get_by_label("Scenario", exact=True)).to_have_value(
            f"Scenario {scenario}"
        )
        phone.tap(result, within="#rematch")
        phone.sees("Waiting to be sent", within="#undo-bar")
    count(phone, Gold="20")
    phone.sees("Gold 20 (The Wanderers · Scenario 5 · 🏆 Beat the game)", within="#outbox")
    phone.sees("Waiting to be sent: Gold 20", within="#counters")
    expect(phone.page.get_by_label("Gold", exact=True)).to_have_value("")
    count(phone, Gold="-6")
    count(phone, Gold="1+2")
    assert phone.fits()
    phone.regains("/api/")
    phone.sees("Scenario 6", within="#next-one")
    says(phone, ".chapter:first-child .changes", f"Gold +{20 - 6 + 1 + 2}")
    says(phone, ".chapter:nth-child(4) .changes", "Gold +100")

    phone.choose("Finish the campaign")
    phone.sees("This campaign is finished.")
    expect(phone.control("Play the next one")).to_have_count(0)
    phone.choose("Remove the campaign")
    phone.tap("Undo", within=".notice")
    phone.tap("Resume")
    phone.sees("Play the next one")


def test_two_phones_each_keep_a_counter_and_a_lost_request_loses_nothing(club):
    earlier = club.api("POST", "plays/", {"game_name": "Our Town", "seats": seats(Ann=9, Bo=4)})
    one = club.phone("campaigns/")
    one.tap("Start a campaign")
    one.type_into("Game", "Our Town")
    one.tap("Our Town")
    one.type_into("Counters, if you keep any", "Gold, Fame")
    one.tap("Start the campaign")
    one.tap("Add earlier plays")
    one.tap("Add")
    one.sees("Take out")
    one.tap("Our Town", within="#editing")
    says(one, "#standings tbody tr", "1. Ann 1 1 1 9", "2. Bo 1 0 0 4")

    other = club.phone(f"plays/{earlier['id']}/")
    count(one, Gold="7")
    other.context.set_offline(True)
    other.tap(other.page.get_by_label("Fame", exact=True))
    other.key_in("3")
    other.tap("Save the counters")
    other.sees("Fame 3", within="#outbox")
    other.context.set_offline(False)
    other.errors.clear()
    says(other, ".counters tbody b", "7", "3")
    one.tap("Undo", within="#undo-bar")
    says(one, ".counters tbody b", "0", "3")


def test_amounts_add_up_a_stale_phone_is_asked_and_leaving_the_page_saves(club):
    play = club.api("POST", "plays/", {"game_name": "Our Town", "seats": seats(Ann=9, Bo=4)})
    entry = {"add_plays": [play["id"]], "counters": [{"name": "Gold", "start": "49"}]}
    page = f"campaigns/{club.api('POST', 'campaigns/', entry)['id']}/"
    one, other = club.phone(page), club.phone(page)
    count(one, Gold="20")
    says(one, ".counters tbody b", "69")
    count(other, Gold="6")
    other.sees("meanwhile: Gold +20. Yours: Gold 6")
    assert other.fits()
    other.tap("Add both")
    says(other, ".counters tbody b", "75")
    count(one, Gold="1")
    one.tap("Replace with mine")
    says(one, ".counters tbody b", "70")
    later = {"game_name": "Our Town", "variants": ["2"], "seats": seats(Ann=1, Bo=2)}
    club.api("POST", "plays/", later | {"campaign": page.split("/")[1]})
    count(one, Gold="7")
    one.sees("Saved: Gold 7 (Play 1). A later play has been logged", within="#undo-bar")
    says(one, "#figures > *", "2 plays ›")
    one.sees("For the last play: Scenario 2", within="#counters")
    says(one, "#standings tbody tr", "1. Ann 2 1 1 10", "1. Bo 2 1 1 6")
    says(one, ".chapter:last-child .changes", "Gold +28")
    one.tap("Undo", within="#undo-bar")
    says(one, ".counters tbody b", "70")
    one.tap(one.page.get_by_label("Gold", exact=True))
    one.key_in("5")
    one.tap(one.page.locator("a.up"))
    eventually(lambda: club.api("GET", page)["counters"][0]["value"] == "75", "it to be saved")
    for phone in (one, other):
        phone.errors.clear()  # the browser logs each 409
