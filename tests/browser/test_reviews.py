"""The review that a table gathers round."""

from playwright.sync_api import expect

from tests.games.engines.playing import play_file

TYPICAL = play_file("cockroach-poker", "typical")


def test_both_phones_get_the_review_and_a_tap_shows_the_table_then(club):
    play = club.begin("cockroach-poker", TYPICAL.seats)
    changes = [{"action": "move", "move": move} for move in TYPICAL.moves[:-1]]
    club.api("POST", play + "events/", {"expected_version": 1, "changes": changes})
    logger, watcher = club.phone(play), club.phone(play, viewport={"width": 390, "height": 500})
    watcher.page.evaluate("window.isTheSamePage = true; scrollTo(0, 999)")
    expect(watcher.page.locator("#review")).to_have_count(0)

    logger.play_through(TYPICAL, start=len(changes))
    for phone in (logger, watcher):
        phone.has_review()
        phone.sees("Bo lost", within="#review")
        for each in (phone.page.locator("#review h2"), phone.control("Undo the end")):
            expect(each).to_be_in_viewport()
        assert phone.fits()
    assert watcher.page.evaluate("window.isTheSamePage")

    page, chart = logger.page, logger.page.locator("#chances .areas")
    chart.tap(position={"x": chart.bounding_box()["width"] / 2, "y": 80})
    logger.sees("8 Ann hands Cy a card: “A rat.”", within="#moment")
    logger.sees("Ann → Cy", within="#moment #table")
    logger.tap("Next move")
    expect(page.locator("#shown-move .number")).to_have_text("9")
    row = page.locator("#chances tbody tr", has=page.locator('[data-moment="9"]'))
    percents = [f"{each}%" for each in row.locator("td").all_text_contents()]
    expect(page.locator("[data-chances] b")).to_have_text(percents)
    logger.sees("Chance of losing", within="#moment")
    page.go_back()
    expect(page.locator("#moment")).to_be_hidden()
    assert page.url.endswith(play)

    logger.tap(turn := page.locator("#turning-points a").first)
    expect(page.locator("#shown-move .number")).to_have_text(turn.get_attribute("data-moment"))
    logger.sees("chance of losing went from", within="#moment")
    logger.tap("Back to the review")
    expect(page.locator("#moment")).to_be_hidden()
    assert page.evaluate("history.state") is None

    logger.tap("Make a picture")
    expect(page.locator("#picture img")).to_be_visible()
    logger.tap("Make a link")
    expect(page.locator("#link input")).not_to_have_value("")
    outsider = club.phones(club.site)
    outsider.open(page.locator("#link input").input_value())
    expect(outsider.page.get_by_role("img", name="Who was in danger")).to_be_visible()
    assert outsider.fits()

    logger.tap("Undo the end")
    expect(watcher.page.locator("#review, #chances")).to_have_count(0)


def test_the_buttons_of_a_corrected_play_keep_their_words(club):
    play = club.begin("cockroach-poker", TYPICAL.seats)
    changes = [{"action": "move", "move": move} for move in TYPICAL.moves]
    club.api("POST", play + "events/", {"expected_version": 1, "changes": changes})
    club.api("PATCH", play, {"seats": [{"number": n, "won": n == 1} for n in range(3)]})
    for locale in ("en", "cs"):
        phone = club.phone(play, locale=locale)
        rematch = phone.page.locator("a[href*='rematch=']").first
        assert rematch.evaluate("each => each.scrollWidth <= each.clientWidth")
        assert phone.fits()
