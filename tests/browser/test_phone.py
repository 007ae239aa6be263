"""The tests' own phone, where a fault would make other tests fail by chance."""

from playwright.sync_api import expect

MOVE_DURING_THE_NEXT_TAP = """addEventListener("touchend", () => {
    const above = document.querySelector("#game-picker");
    above.style.paddingBottom = `${parseInt(above.style.paddingBottom || 0) + 60}px`;
}, { once: true })"""
ADD_ANN = """url => fetch(url, {
    method: "POST",
    body: JSON.stringify({ name: "Ann" }),
    headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": document.querySelector("#words").dataset.csrf,
    },
}).then((reply) => reply.status, () => "lost")"""


def test_a_tap_reaches_what_it_touched_though_the_page_moves_under_it(club):
    phone = club.phone("log/")
    phone.page.evaluate(MOVE_DURING_THE_NEXT_TAP)
    phone.tap("Scoring, teams, draws")
    expect(phone.page.get_by_label("Cooperative")).to_be_visible()

    phone.page.evaluate(MOVE_DURING_THE_NEXT_TAP)
    phone.type_into("Add players", "Ann")
    expect(phone.page.get_by_label("Add players")).to_have_value("Ann")


def test_a_request_is_lost_even_as_the_page_is_left_and_on_the_next_page(club):
    phone = club.phone("players/")
    phone.loses("/api/")
    address = f"/api/v1/groups/{club.id}/players/"
    phone.page.evaluate(f"url => addEventListener('pagehide', () => ({ADD_ANN})(url))", address)
    phone.page.reload()
    assert phone.page.evaluate(ADD_ANN, address) == "lost"
    assert club.api("GET", "players/")["count"] == 0
    phone.regains("/api/")
    assert phone.page.evaluate(ADD_ANN, address) == 201
