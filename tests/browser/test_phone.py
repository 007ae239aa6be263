"""The tests' own phone, where a fault would make other tests fail by chance."""

from playwright.sync_api import expect

MOVE_DURING_THE_NEXT_TAP = """addEventListener("touchend", () => {
    const above = document.querySelector("#game-picker");
    above.style.paddingBottom = `${parseInt(above.style.paddingBottom || 0) + 60}px`;
}, { once: true })"""


def test_a_tap_reaches_what_it_touched_though_the_page_moves_under_it(club):
    phone = club.phone("log/")
    phone.page.evaluate(MOVE_DURING_THE_NEXT_TAP)
    phone.tap("Scoring, teams, draws")
    expect(phone.page.get_by_label("Cooperative")).to_be_visible()

    phone.page.evaluate(MOVE_DURING_THE_NEXT_TAP)
    phone.type_into("Add players", "Ann")
    expect(phone.page.get_by_label("Add players")).to_have_value("Ann")
