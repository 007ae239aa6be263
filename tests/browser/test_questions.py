"""Asking a question on a phone, in a group too large to scroll through."""

from playwright.sync_api import expect


def test_a_question_is_asked_filtered_by_search_and_the_filter_travels(club):
    for number in range(14):
        table = [{"name": "Ann", "score": "5"}, {"name": f"Zoë {number}", "score": "3"}]
        club.api("POST", "plays/", {"game_name": f"Game {number}", "seats": table})
    phone = club.phone("stats/ask/")
    page = phone.page
    expect(page.locator("#catching-up")).to_have_count(0)
    phone.tap("Who wins most often?")
    phone.sees("Highest: Ann, with 100% of 14.")
    expect(page.locator(".js-plotly-plot")).to_be_visible()

    page.get_by_label("Measure").select_option(label="Hours played")
    expect(page.locator("#builder option[value=role]")).to_be_disabled()
    page.get_by_label("Measure").select_option(label="Average score")
    phone.tap("Ask", within="#builder")
    phone.sees("Pick a game.")

    phone.tap("Filter")
    page.locator("#filters").get_by_role("searchbox", name="At the table").fill("zoe 13")
    phone.tap("Zoë 13", within="#filters")
    phone.tap("Show")
    phone.sees("Highest: Ann, with 5 (mean of 1).")
    phone.sees("Game 13", within="#behind")
    assert phone.fits()
    with page.expect_download() as download:
        phone.tap("Download as CSV")
    assert download.value.path().read_text("utf-8-sig").splitlines()[1:] == [
        "Ann,5,,1,1",
        "Zoë 13,3,,1,1",
    ]

    phone.tap("Feats")
    phone.sees("At the table: Zoë 13")
    phone.tap("Remove the filter At the table: Zoë 13")
    phone.sees("A first win for Ann.")
