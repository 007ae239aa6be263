"""A host with a laptop, or a phone."""

from uuid import uuid4

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}


def test_a_host_deals_takes_results_in_place_and_projects(club):
    page = f"nights/{club.api('POST', 'nights/', {})['id']}/tables/"
    host, wall = club.phone(page, **LAPTOP), club.phone(page, **LAPTOP)
    wall.tap("Show on a big screen")
    host.type_into("Game", "Dominoes")
    host.page.get_by_label("New names").fill("\n".join(f"Pupil {n}" for n in range(1, 31)))
    host.tap("Deal")
    tables = host.page.locator(".table")
    expect(tables).to_have_count(8)

    tables.nth(1).locator("[name=score]").first.fill("44")
    for position, score in enumerate(("3", "9", "5", "1")):
        tables.first.locator("[name=score]").nth(position).fill(score)
    winner = tables.first.locator(".who").nth(1).inner_text()
    host.page.keyboard.press("Enter")
    expect(tables.first.locator(".won")).to_contain_text(winner)
    expect(tables.nth(1).locator("[name=score]").first).to_have_value("44")
    wall.sees(winner, within=".table .won")
    expect(wall.page.locator("#deal")).to_be_hidden()

    host.tap("Deal")
    wall.sees("Round 2")
    expect(wall.page.locator(".table:visible")).to_have_count(8)
    assert wall.page.evaluate("document.documentElement.scrollHeight") <= 720

    tables.first.locator("[name=score]").first.fill("17")
    club.api("DELETE", f"{page}?round=2")
    host.sees("This table was taken away", within="#unsaved")
    expect(host.page.locator("#unsaved p", has_text=" 17,")).to_be_in_viewport()


def test_a_host_with_a_phone_saves_what_the_card_shows(club):
    night = club.api("POST", "nights/", {})["id"]
    host = club.phone(f"nights/{night}/tables/")
    host.type_into("Game", "Hearts")
    host.page.get_by_label("New names").fill("Li, Ann\nLi, Ann\nOrr, Bo\nRay, Cy")
    host.page.get_by_label("Players at a table").fill("2")
    for label in ("Deal", "One person a line", "Different people"):
        host.tap(label)
    host.sees("Ann Li 2", within="#tables")
    host.expects_refusal(400)
    play, other = (f"plays/{t['play']}/" for t in club.api("GET", f"nights/{night}/tables/"))
    card = host.page.locator(".table").first
    scores, trophy = card.locator(".score"), card.locator(".mark").first

    def saved_elsewhere(address, *typed):
        seats = [{"number": number, "score": score} for number, score in enumerate(typed)]
        club.api("PATCH", address, {"finished": True, "seats": seats})

    def save(label="Save"):
        host.tap(card.get_by_role("button", name=label, exact=True))
        expect(card.locator("[data-correct]")).to_be_visible()
        return [(seat["score"], seat["won"]) for seat in club.api("GET", play)["seats"]]

    def correct():
        host.tap(card.locator("[data-correct]"))

    # The keypad has a minus, and neither another table nor this one's clock interrupts it.
    host.tap(scores.first)
    host.key_in("-1")
    saved_elsewhere(other, "1", "2")
    host.sees("Wins tonight")
    host.key_in("2")
    pause = {"id": str(uuid4()), "action": "pause_clock"}
    version = club.api("GET", play)["version"]
    club.api("POST", f"{play}events/", {"expected_version": version, "changes": [pause]})
    expect(card).not_to_have_attribute("data-version", str(version))
    host.key_in("3")
    expect(scores.first).to_have_value("-123")

    # A result from another phone outdates the draft, which is told, also after a reload.
    first = scores.first.locator("..").get_attribute("data-name")
    saved_elsewhere(play, "50", "50")
    host.sees(f"not saved. You had: Table 1 Hearts: {first} -123", within="#unsaved")
    host.page.reload()
    host.tap("Close", within="#unsaved")

    # A correction changes nothing until it is saved.
    saved = club.api("GET", play)
    correct()
    scores.first.fill("7")
    host.tap("Cancel")
    expect(scores).to_have_count(0)
    assert club.api("GET", play)["version"] == saved["version"]
    correct()
    expect(scores.first).to_have_value("50")
    host.tap(trophy)
    assert save() == [("50", True), ("50", False)]

    correct()
    expect(trophy).to_have_attribute("aria-pressed", "true")
    host.tap(scores.last)
    host.key_in("55")
    host.page.reload()
    expect(scores.last).to_have_value("55")
    expect(trophy).to_have_attribute("aria-pressed", "false")
    assert save() == [("50", False), ("55", True)]

    correct()
    card.get_by_label("Scoring").select_option("lowest")
    assert save() == [("50", True), ("55", False)]

    correct()
    scores.first.fill("1O")
    host.page.route("**/plays/*/", lambda route: route.fulfill(status=429))
    host.tap(card.get_by_role("button", name="Save"))
    expect(card.locator("[data-waits]")).to_be_visible()
    host.page.unroute("**/plays/*/")
    host.sees("“1O” cannot be read", within=".table .problem")
    assert save("Save it as typed") == [(None, False), ("55", False)]
    host.expects_refusal(400)
    host.expects_refusal(429)
    expect(host.page.locator("#unsaved")).to_be_hidden()
