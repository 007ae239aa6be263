"""Playing a campaign's next scenario, and making a campaign of a run of plays."""

from playwright.sync_api import expect

from tests.browser.test_bad_wifi import tray
from tests.installation import eventually

PARTY = {"Ann": "Brute", "Bo": "Tinkerer", "Cy": "Spellweaver"}


def log(club, scenario, won, **more):
    table = [{"name": name, "roles": [role], "won": won} for name, role in PARTY.items()]
    entry = {"game_name": "Deep Halls", "cooperative": True, "variants": [scenario], "seats": table}
    return club.api("POST", "plays/", entry | {"day": "2024-03-01"} | more)


def after_a_loss(club):
    plays = [log(club, "Scenario 4", won=False)["id"]]
    return club.api("POST", "campaigns/", {"name": "The Wanderers", "add_plays": plays})["id"]


def story(club, campaign):
    """The earliest first, as (scenario, whether it was won)."""
    plays = club.api("GET", f"plays/?campaign={campaign}")["results"]
    return [(" ".join(play["variants"]), play["seats"][0]["won"]) for play in plays[::-1]]


def latest(club):
    return club.api("GET", "plays/")["results"][0]


def cast(play):
    return {seat["name"]: " ".join(seat["roles"]) for seat in play["seats"]}


def test_the_next_one_takes_three_taps_from_home_or_the_last_play_and_two_from_its_page(club):
    campaign = after_a_loss(club)
    phone = club.phone()
    phone.tap(phone.page.locator(f'main a[href$="campaigns/{campaign}/"]').first)
    phone.tap("Play the next one")
    phone.sees("Again, after a loss.", within="#rematch")
    assert phone.fits()
    phone.tap("🏆 Beat the game")
    phone.sees("Scenario 5 The next, after beating Scenario 4.", within="#next-one")
    phone.sees("Saved: The Wanderers · Scenario 4", within="#undo-bar")
    won = latest(club)
    assert (phone.taps, cast(won), won["day"] > "2024-03-01") == (3, PARTY, True)

    phone.open(f"{club.url}plays/{won['id']}/")
    phone.taps = 0
    phone.tap("Play the next one")
    expect(phone.page.locator("#campaign input")).to_have_value("Scenario 5")
    phone.tap("The game won")
    phone.tap("Save")
    phone.sees("Rematch")
    assert (phone.taps, cast(latest(club))) == (3, PARTY)

    phone.open(f"{club.url}campaigns/{campaign}/")
    phone.taps = 0
    phone.tap("Play the next one")
    phone.tap("🏆 Beat the game")
    phone.sees("Scenario 6", within="#next-one")
    four, five = "Scenario 4", "Scenario 5"
    played = [(four, False), (four, True), (five, False), (five, True)]
    assert (phone.taps, story(club, campaign)) == (2, played)
    phone.tap("Undo", within="#undo-bar")
    phone.sees("Scenario 5 Again, after a loss.", within="#next-one")
    phone.sees("Taken back", within="#undo-bar")


def test_a_stale_page_is_told_and_changes_on_the_sheet_reach_the_play_and_the_form(club):
    campaign = after_a_loss(club)
    phone = club.phone(f"campaigns/{campaign}/")
    log(club, "Scenario 4", won=True, campaign=campaign)
    phone.tap("Play the next one")
    phone.tap("🏆 Beat the game")
    phone.sees("Someone has logged a play of this campaign meanwhile.", within="#twin")
    phone.tap("Take mine back")
    phone.sees("Taken back", within="#undo-bar")
    eventually(lambda: len(story(club, campaign)) == 2, "the twin to be voided")
    expect(phone.page.locator("#timeline .chapters > li")).to_have_count(2)

    phone.loses("/api/")
    phone.tap("Play the next one")
    phone.type_into("Scenario", "Side quest")
    phone.tap("Bo Tinkerer")
    phone.tap("🏆 Beat the game")
    phone.sees("Waiting to be sent", within="#undo-bar")
    phone.tap("Play the next one")
    expect(phone.page.get_by_label("Scenario", exact=True)).to_have_value("")
    phone.tap("The game won")
    phone.sees("Which scenario was it?", within="#rematch")
    expect(tray(phone, "Waiting")).to_have_count(1)
    phone.type_into("Scenario", "Scenario 9")
    phone.tap("Cy Spellweaver")
    phone.regains("/api/")
    eventually(lambda: story(club, campaign)[2:] == [("Side quest", True)], "it to arrive")
    assert cast(latest(club)) == {"Ann": "Brute", "Cy": "Spellweaver"}

    phone.tap("With scores or changes…")
    expect(phone.page.locator("#campaign input")).to_have_value("Scenario 9")
    phone.tap("The game won")
    log(club, "Scenario 9", won=False, campaign=campaign)
    phone.tap("Save")
    phone.sees("Scenario 9 · Lost. Yours: The Wanderers · Scenario 9: Ann, Bo", within="#twin")
    phone.tap("Keep both")
    assert cast(latest(club)) == {"Ann": "Brute", "Bo": "Tinkerer"}


def test_the_form_offers_a_campaign_with_no_connection_and_keeps_it_in_a_draft(club):
    campaign = after_a_loss(club)
    phone = club.phone("log/")
    phone.tap("Deep Halls", within="#game-picker")
    menu = phone.page.locator("#campaign select")
    expect(menu).to_have_value("")
    for name in PARTY:
        expect(phone.page.locator("#campaign .notice")).to_be_visible()
        phone.tap(name, within="#player-picker")
    expect(menu).to_have_value(campaign)
    expect(phone.page.locator("#campaign .notice")).to_be_hidden()
    phone.page.reload()
    expect(menu).to_have_value(campaign)
    phone.loses("/")
    expect(phone.page.locator("#campaign input")).to_have_value("Scenario 4")
    phone.page.locator("#campaign input").press("End")
    phone.page.keyboard.type("b\n")
    phone.tap("🏆 Beat the game")
    assert phone.fits()
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_have_count(1)
    phone.regains("/")
    eventually(lambda: story(club, campaign)[1:] == [("Scenario 4b", True)], "it to arrive")
    assert cast(latest(club)) == PARTY


def test_a_run_is_made_a_campaign_with_a_tap_and_that_is_undone(club):
    for number in (1, 2, 3):
        log(club, f"Mission {number}", won=True)
    phone = club.phone("campaigns/?runs")
    phone.tap("Make it a paused campaign")
    phone.sees("Campaign made: Deep Halls", within="#undo-bar")
    [made] = club.api("GET", "campaigns/")["results"]
    assert (phone.taps, made["plays"], made["wins"], phone.fits()) == (1, 3, 3, True)
    phone.tap("Undo")
    eventually(lambda: club.api("GET", "campaigns/")["count"] == 0, "it to be removed")
    phone.tap("Make it a paused campaign")
    phone.tap("✓ Open the campaign")
    phone.sees("Mission 3", within="#timeline")


def test_choosing_a_campaign_fills_the_form_and_one_that_has_ended_is_remarked_on(club):
    campaign = after_a_loss(club)
    phone = club.phone("log/")
    phone.tap("Deep Halls", within="#game-picker")
    menu, scenario = (phone.page.locator(f"#campaign {tag}") for tag in ("select", "input"))
    menu.select_option(campaign)
    expect(scenario).to_have_value("Scenario 4")
    menu.select_option("")
    expect(scenario).to_have_value("")
    phone.page.locator("#player-picker input").fill("Di")
    phone.page.keyboard.press("Enter")
    scenario.fill("Side quest")
    scenario.blur()
    menu.select_option(campaign)
    phone.sees("Not in the party: Di")
    club.api("PATCH", f"campaigns/{campaign}/", {"status": "finished"})
    phone.tap("🏆 Beat the game")
    phone.tap("Save")
    phone.sees("finished or removed meanwhile", within="#undo-bar")
    assert latest(club)["result"]["cooperative"]
    assert (latest(club)["variants"], cast(latest(club))) == (["Side quest"], PARTY | {"Di": ""})


def test_an_offer_is_hidden_and_shown_again_and_its_run_made_a_finished_campaign(club):
    for number in (1, 2, 3):
        log(club, f"Mission {number}", won=True)
    phone = club.phone("campaigns/?runs")
    phone.tap("Hide this offer")
    phone.page.reload()
    phone.tap("Show hidden offers")
    phone.tap("Make it a finished campaign")
    phone.tap("✓ Open the campaign")
    phone.sees("Its story took 3 plays. It ended with a win.")
