"""A cup on the host's phone and on the wall."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from random import Random

from playwright.sync_api import expect

from tests.analytics.cups.host import NAMES, count_by_hand, exactly
from tests.installation import eventually

PROJECTOR = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}
SEEN = """rows => rows.map(row => [".who", ".rank", ".points", ".detail", ".detail + .detail"]
    .map(cell => row.querySelector(cell).textContent))"""
IN_VIEW = """names => names.filter(name => {
    const { top, bottom, height } = name.getBoundingClientRect();
    return height && top >= 0 && bottom <= innerHeight;
}).map(name => name.textContent)"""
ALL_IN_VIEW = """document.documentElement.scrollHeight <= 720
    && [...document.querySelectorAll("#cup-now .who, tbody .name")].every(name =>
        name.scrollWidth <= name.clientWidth
        && parseFloat(getComputedStyle(name).fontSize) >= 20)"""


def people_at(card):
    return [text.split()[0] for text in card.locator(".who:visible").all_text_contents()]


def save(host, card, scores, lowest_wins=False):
    for field, name in zip(card.locator(".score").all(), people_at(card), strict=True):
        field.fill(str(scores[name]))
    card.locator("[name=scoring]").select_option("lowest" if lowest_wins else "highest")
    host.tap(card.get_by_role("button", name="Save"))
    expect(card.locator("[data-correct]")).to_be_visible()


def fits_the_wall(wall):
    """With no scrolling and no name cut off, in type of 20 px or more."""
    wall.page.locator("#standings[style*=scale]").wait_for()
    return wall.fits() and eventually(lambda: wall.page.evaluate(ALL_IN_VIEW), "all to fit")


def test_a_cup_of_14_with_a_drop_out_a_correction_and_a_final(club):
    night = f"nights/{club.api('POST', 'nights/', {})['id']}/"
    host, wall = club.phone(f"{night}tables/"), club.phone(f"{night}cup/", **PROJECTOR)
    cards, played = host.page.locator("#cup-now .table"), []
    # No two scores are alike, so that no tie decides who is in the final.
    unused = Random(14).sample(range(10, 500), 60)
    wall.tap("Show on a big screen")
    host.tap("Run a cup")
    host.page.locator("[name=points]").select_option("places")
    host.tap("Start the cup")
    host.page.get_by_label("New names").fill(", ".join(NAMES))

    def deal(game, title):
        host.page.get_by_label("Game", exact=True).fill(game)
        host.tap("Deal", within="#deal")
        host.sees(title, within="#cup-now h2")
        host.page.wait_for_load_state()

    def play(lowest_wins=False):
        for card in cards.all():
            played.append(({name: unused.pop() for name in people_at(card)}, lowest_wins))
            save(host, card, *played[-1])

    def by_hand():
        counted = count_by_hand(played)
        return counted, sorted(counted, key=counted.get, reverse=True)

    deal("Dominoes", "Round 1")
    host.tap("Deal", within="#deal")
    host.sees("There is no result yet at table 1 of round 1", within="#deal")
    host.expects_refusal(400)
    play()

    deal("Golf", "Round 2")
    leaver = people_at(cards.last)[0]
    host.tap("Someone is leaving")
    host.tap(leaver, within="#leaving")
    expect(host.control("↶ Bring back")).to_be_visible()
    assert leaver not in people_at(cards)
    play(lowest_wins=True)

    deal("Darts", "Round 3")
    assert sorted(people_at(cards)) == sorted(set(NAMES) - {leaver})
    wall.sees("Round 3")
    expect(wall.page.locator("#standings tbody tr:visible")).to_have_count(14)
    expect(wall.page.locator(".table:visible")).to_have_count(4)
    expect(wall.page.locator("#standings .decides").first).to_be_visible()
    assert fits_the_wall(wall)
    play()

    # The first table of all had its scores the wrong way round.
    seating, scores = people_at(cards), played[0][0]
    order = sorted(scores, key=scores.get)
    scores.update(zip(order, [scores[name] for name in reversed(order)], strict=True))
    host.tap("Round 1")
    first = host.page.locator("#round-1 .table").first
    host.tap(first.locator("[data-correct]"))
    assert club.api("GET", f"{night}cup/")["rounds"][0]["tables"][0]["state"] == "counted"
    save(host, first, scores)
    assert people_at(cards) == seating

    counted, order = by_hand()
    finalists = [name for name in order if name != leaver][:4]
    host.page.get_by_label("Kind of round").select_option("final")
    deal("Dominoes", "The final")
    assert sorted(people_at(cards)) == sorted(finalists)
    save(host, cards.first, {name: 10 + index for index, name in enumerate(finalists)})
    for screen in (host, wall):
        screen.sees(finalists[-1], within=".champion")

    order = [*reversed(finalists), *(name for name in order if name not in finalists)]
    seen = host.page.locator("#standings tbody tr").evaluate_all(SEEN)
    assert [row[:2] for row in seen] == [[name, str(n)] for n, name in enumerate(order, start=1)]
    for name, _rank, points, strength, score in seen:
        assert Fraction(points) == counted[name][0]
        assert abs(Fraction(strength) - counted[name][1]) <= Fraction(51, 10_000)
        assert abs(int(score[:-1].replace("−", "-")) - 100 * counted[name][2]) <= 0.51
    exact = {r["player"]["name"]: r["exact"] for r in club.api("GET", f"{night}cup/")["standings"]}
    assert exact == exactly(counted)
    assert host.fits()
    assert fits_the_wall(wall)


def test_two_phones_deal_64_once_the_wall_holds_them_and_the_host_settles_a_tie(club):
    night = f"nights/{club.api('POST', 'nights/', {})['id']}/"
    club.api("POST", f"{night}cup/", {})
    names = ", ".join(f"Pupil {number}" for number in range(1, 65))
    first = {"round": 1, "game_name": "Dominoes", "size": 4, "names": names}
    with ThreadPoolExecutor() as phones:
        deals = [phones.submit(club.api, "POST", f"{night}cup/rounds/", first) for _ in range(2)]
    (dealt,) = (deal.result() for deal in deals if not deal.exception())
    tables = dealt["rounds"][0]["tables"]
    assert len(club.api("GET", f"{night}tables/")) == 16
    wall = club.phone(f"{night}cup/", **PROJECTOR)
    wall.tap("Show on a big screen")
    seated = wall.page.locator("#standings tbody tr").evaluate_all(
        "rows => rows.map(row => [row.querySelector('.who').innerText, +row.cells[5].innerText])"
    )
    assert dict(seated) == {p["name"]: t["number"] for t in tables for p in t["players"]}
    expect(wall.page.locator("#standings .seated:visible")).to_have_count(64)
    assert fits_the_wall(wall)

    wall.tap("Leave the big screen")
    wall.page.get_by_label("Kind of round").select_option("final")
    for label in ("Deal", "Deal anyway", "Pupil 10", "Draw lots"):
        wall.tap(label, within="#deal")
        if label == "Pupil 10":
            wall.sees("3 seats are left", within="#deal")
    wall.sees("settled by the host, for Pupil 10.")
    wall.expects_refusal(400)


def test_latecomers_outlive_a_drop_out_and_an_undo_and_a_blank_is_asked_about(club):
    night = f"nights/{club.api('POST', 'nights/', {})['id']}/"
    club.api("POST", f"{night}cup/", {})
    first = {"round": 1, "game_name": "Dominoes", "size": 4, "names": "Ann, Bo, Cy, Di"}
    club.api("POST", f"{night}cup/rounds/", first)
    host = club.phone(f"{night}cup/")
    card, box = host.page.locator("#cup-now .table").first, host.page.get_by_label("New names")
    for score, field in enumerate(card.locator(".score").all()[:3]):
        field.fill(str(score))
    host.tap(card.get_by_role("button", name="Save"))
    host.sees(f"Nothing is entered for {people_at(card)[3]}.", within=".table .problem")
    assert club.api("GET", f"{night}cup/")["rounds"][0]["tables"][0]["state"] == "going"
    host.tap("Save it as typed")
    expect(card.locator("[data-correct]")).to_be_visible()

    host.tap("Latecomers")
    box.fill("Zed")
    host.tap("Someone is leaving")
    with host.page.expect_event("load"):
        host.tap("Bo", within="#leaving")
    for _deal in range(2):
        expect(box).to_be_visible()
        expect(box).to_have_value("Zed")
        with host.page.expect_event("load"):
            host.tap("Deal", within="#deal")
        assert sorted(people_at(card)) == ["Ann", "Cy", "Di", "Zed"]
        expect(box).to_have_value("")
        with host.page.expect_event("load"):
            host.tap("↶ Undo the deal")


def test_beside_a_final_everyone_has_a_turn_on_the_wall(club):
    night = f"nights/{club.api('POST', 'nights/', {})['id']}/"
    club.api("POST", f"{night}cup/", {})
    names, deal = [f"Pupil {n}" for n in range(40)], {"game_name": "Dominoes", "size": 4}
    club.api("POST", f"{night}cup/rounds/", deal | {"round": 1, "names": ", ".join(names)})
    final = {"round": 2, "stage": "final", "anyway": True, "by_lot": True}
    club.api("POST", f"{night}cup/rounds/", deal | final)
    wall, seen = club.phone(f"{night}cup/", **PROJECTOR), set()
    wall.page.clock.install()
    wall.page.reload()
    wall.tap("Show on a big screen")
    wall.page.locator("#standings[style*=scale]").wait_for()
    for _turn in range(5):
        seen.update(wall.page.locator("#standings .who").evaluate_all(IN_VIEW))
        expect(wall.page.locator("#cup-now .sitter .badge")).to_be_in_viewport()
        wall.page.clock.fast_forward(8000)
    assert seen == set(names)


def test_the_host_is_led_to_a_drawn_table_and_to_what_a_correction_changes(club):
    night = f"nights/{club.api('POST', 'nights/', {})['id']}/"
    club.api("POST", f"{night}cup/", {})

    def play(scores, **deal):
        cup = club.api("POST", f"{night}cup/rounds/", {"game_name": "Dominoes", **deal})
        seats = [{"number": number, "score": score} for number, score in enumerate(scores)]
        for table in cup["rounds"][-1]["tables"]:
            club.api("PATCH", f"plays/{table['play']}/", {"finished": True, "seats": seats})

    play("98765", round=1, size=5, names=", ".join(NAMES[:5]))
    play("11", round=2, size=2, stage="knockout", places=4)
    host = club.phone(f"{night}cup/")
    host.tap("Deal", within="#deal")
    host.tap("Choose who goes on", within="#deal")
    expect(host.page.locator("[data-choose] button").first).to_be_in_viewport()
    host.expects_refusal(400)

    host.tap("Round 1")
    card = host.page.locator("#round-1 .table")
    host.tap(card.locator("[data-correct]"))
    card.locator(".score").last.fill("20")
    host.tap(card.get_by_role("button", name="Save"))
    expect(host.page.locator("[data-notice=other-players]")).to_be_in_viewport()

    # At the foot of the page, which gets shorter when the keypad closes, one tap saves.
    club.api("PATCH", f"{night}cup/", {"ended": True})
    expect(host.page.locator("#deal")).to_have_count(0)
    host.page.wait_for_load_state()
    host.tap("Round 1")
    host.tap(card.locator("[data-correct]"))
    host.tap(card.locator(".score").last)
    host.key_in("31")
    host.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    host.tap(card.get_by_role("button", name="Save"))
    expect(card.locator(".won")).to_contain_text("31")
