"""A host with one laptop."""

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}


def test_a_host_deals_takes_results_in_place_and_projects(club):
    page = f"nights/{club.api('POST', 'nights/', {})['id']}/tables/"
    host, wall = club.phone(page, **LAPTOP), club.phone(page, **LAPTOP)
    wall.tap("Project")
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
