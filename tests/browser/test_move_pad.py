"""Warnings, undo, corrections and trouble on the move pad."""

import pytest
from playwright.sync_api import expect

from tests.games.engines.playing import play_file

TYPICAL = play_file("cockroach-poker", "typical")


@pytest.fixture
def play(club):
    return club.begin("cockroach-poker", TYPICAL.seats)


def moves_of(club, play):
    return club.api("GET", play + "moves/")["results"]


def test_a_move_against_the_rules_takes_one_more_tap_and_can_be_undone(club, play):
    phone = club.phone(play)

    def bo_starts_out_of_turn(way):
        for tap in ("Something else", "A move that the pad did not offer", "Bo", "Cy", "rat"):
            phone.tap(tap, within=".pad")
        phone.sees("It is Ann’s turn, not Bo’s.", within=".pad")
        phone.expects_refusal(422)
        phone.tap(way)
        phone.sees("A rat? Cy says…", within=".pad")

    bo_starts_out_of_turn("Record anyway")
    phone.sees("⚠ It is Ann’s turn")
    phone.tap("↶ Undo")
    phone.sees("Ann hands a card to…", within=".pad")
    bo_starts_out_of_turn("We play it this way")
    assert [move["warnings"] for move in moves_of(club, play)] == [[]]


def test_of_two_phones_entering_one_move_the_second_is_told_and_shown_the_table(club, play):
    first, second = club.phone(play), club.phone(play)
    second.page.route("**/?version=*", lambda route: route.fulfill(status=204))
    first.play_through(TYPICAL, stop=1)
    second.tap("Bo", within=".pad")
    second.tap("rat")
    second.sees("Someone else changed this play first", within=".pad")
    second.sees("A bat? Bo says…", within=".pad")
    second.page.reload()
    second.sees("You entered: Bo", within=".pad")
    second.expects_refusal(409)
    assert len(moves_of(club, play)) == 1

    second.play_through(TYPICAL, 1, 2)
    first.sees("Bo hands a card to…", within=".pad")


def test_half_a_move_and_an_unanswered_one_survive_a_reload(club, play):
    def lose_the_reply(route):
        club.api("POST", play + "events/", route.request.post_data_json)
        phone.loses("/api/")
        route.abort("internetdisconnected")

    phone = club.phone(play)
    phone.tap("Cy", within=".pad")
    phone.page.reload()
    phone.page.route("**/api/**", lose_the_reply, times=1)
    phone.tap("toad")
    phone.sees("Waiting for the connection", within=".pad")
    phone.page.reload()
    phone.regains("/api/")
    phone.tap("“A lie”")
    phone.tap("fly")
    phone.sees("Cy catches the lie")
    assert [move["move"]["type"] for move in moves_of(club, play)] == ["offer", "call"]


def test_a_correction_that_breaks_later_moves_offers_to_undo_them(club, play):
    changes = [{"action": "move", "move": move} for move in TYPICAL.moves[:4]]
    club.api("POST", play + "events/", {"expected_version": 1, "changes": changes})
    phone = club.phone(f"{play}moves/{moves_of(club, play)[1]['id']}/")
    phone.tap("Remove it")
    phone.sees("Move 3 would be impossible. Bo still has a card to call or pass.", within=".pad")
    phone.expects_refusal(422)
    phone.tap("Do it, and undo from move 3 on")
    phone.sees("Skip to result", within=".pad")
    assert len(moves_of(club, play)) == 1


def test_a_round_is_inserted_and_removed_whole_while_another_phone_logs_on(club, play):
    def log(*moves):
        changes = [{"action": "move", "move": move} for move in moves]
        version = club.api("GET", play)["version"]
        club.api("POST", play + "events/", {"expected_version": version, "changes": changes})

    def logged():
        return [each["move"] for each in moves_of(club, play)]

    log(*TYPICAL.moves[:2], *TYPICAL.moves[4:6])  # Bo's round with the toad was forgotten
    phone = club.phone(f"{play}moves/{moves_of(club, play)[2]['id']}/?action=insert")
    log(TYPICAL.moves[6])
    phone.tap("Cy", within=".pad")
    phone.tap("spider")
    phone.sees("Not saved yet.", within=".pad")
    phone.page.reload()
    phone.tap("“A lie”")
    phone.tap("toad")
    phone.sees("No later move becomes impossible.", within=".pad")
    assert phone.fits()
    log(TYPICAL.moves[7])
    phone.tap("Save the correction")
    phone.sees("Skip to result", within=".pad")
    assert logged() == TYPICAL.moves[:8]
    for _step in range(2):
        phone.page.go_back()
        phone.sees("This correction has been saved")

    phone.open(f"{club.url}{play}moves/{moves_of(club, play)[2]['id']}/")
    phone.tap("Remove it")
    phone.tap("Remove move 4 too", within=".pad")
    phone.tap("Save the correction")
    phone.sees("Skip to result", within=".pad")
    assert logged() == TYPICAL.moves[:2] + TYPICAL.moves[4:8]
    phone.expects_refusal(422)


@pytest.mark.parametrize("refused", ["?version=", "/events/"], ids=["poll", "move"])
def test_the_pad_stops_when_the_play_is_closed_to_the_phone(club, play, refused):
    phone = club.phone(play)
    as_to_a_stranger = {"status": 404, "json": {"code": "not-found", "detail": "Not found."}}
    phone.page.route(lambda url: refused in url, lambda route: route.fulfill(**as_to_a_stranger))
    if refused == "/events/":
        phone.tap("Bo", within=".pad")
        phone.tap("bat", within=".pad")
        phone.sees("can no longer open this play", within="#outbox")
    phone.sees("This phone can no longer open this play.", within="#play")
    expect(phone.page.locator(".pad, #poll, #play form")).to_have_count(0)
    phone.errors = [each for each in phone.errors if "Error Code 404" not in each]  # htmx's own
    phone.expects_refusal(404)


def test_a_score_sheet_stops_when_the_play_is_closed_to_the_phone(club):
    sheets = club.site.api("GET", "catalog/sheets/")["results"]
    rounds = next(sheet["id"] for sheet in sheets if sheet["name"] == "Rounds")
    body = {"game_name": "Hearts", "seats": [{"name": "Ann"}, {"name": "Bo"}], "sheet": rounds}
    phone = club.phone(f"plays/{club.api('POST', 'plays/', body)['id']}/")
    phone.page.route(lambda url: "?version=" in url, lambda route: route.fulfill(status=404))
    phone.sees("This phone can no longer open this play.", within="#play")
    expect(phone.page.locator("#sheet, #sheet-dock")).to_have_count(0)
    phone.expects_refusal(404)


def test_the_story_is_tied_to_the_replay(club, play):
    changes = [{"action": "move", "move": move} for move in TYPICAL.moves]
    club.api("POST", play + "events/", {"expected_version": 1, "changes": changes})
    phone = club.phone(play + "replay/")
    area = phone.page.locator("#story .nsewdrag")
    area.tap(position={"x": area.bounding_box()["width"] / 2, "y": 30})
    expect(phone.page.locator("#after")).to_have_value("8")
    phone.sees("Ann hands Cy a card: “A rat.”", within=".dock")
    phone.sees("Ann → Cy", within="#table")
    expect(phone.page.locator("#story .shapelayer path")).to_have_count(1)


def test_the_dice_of_the_pigs_can_be_logged_roll_by_roll(club):
    phone = club.phone(club.begin("three-little-pigs", ["Ann", "Bo"]))
    for tap in ("First roll", "door, door", "window, roof, wolf"):
        phone.tap(tap, within=".question:visible")
    phone.sees("Ann rolls: door, door, window, roof, wolf.")
    assert phone.control("straw door", within=".question:visible").is_visible()
    assert phone.fits()
    for tap in ("Keeps door, door, wolf", "door, door"):
        phone.tap(tap, within=".question:visible")
    phone.sees("Ann rolls: door, door, door, door, wolf.")


def test_the_set_up_of_artifact_is_entered_a_player_at_a_time(club):
    phone = club.phone(club.begin("artifact", ["Ann", "Bo", "Cy"], starting_money=10))
    for name, sites in ("Ann", "1 and 2"), ("Bo", "3 and 3"), ("Cy", "2 and 4"):
        phone.sees(f"{name}’s two huts", within=".question:visible")
        phone.tap(sites, within=".question:visible")
    for tap in ("ship, museum, worker, worker", "worker 1, worker 4"):
        phone.tap(tap, within=".question:visible")
    phone.sees("Ann takes four markers: ship, museum, worker 1, worker 4.")
    assert phone.fits()


def test_a_double_tap_does_not_answer_the_next_question_too(club, play):
    phone = club.phone(play, clumsy=True)
    spot = phone.control("Bo", within=".pad").bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(spot["x"] + 30, spot["y"] + 30)
        phone.sees("Ann says it is a…", within=".question:visible")
    phone.tap("toad")
    phone.sees("A toad? Bo says…", within=".pad")


def test_a_long_game_is_carried_on_from_another_phone_and_its_printed_values_come_again(club):
    file = play_file("artifact", "typical")
    play = club.begin("artifact", file.seats)
    club.phone(play).play_through(file, stop=3)

    next_week = club.phone()
    next_week.tap(next_week.page.locator(".now").get_by_role("link", name="Artifact"))
    next_week.play_through(file, 3, 5)
    next_week.open(club.url + "log/")
    next_week.type_into("Game", "Artifact\n")
    next_week.tap("Log every move")
    next_week.sees("Skip to result", within=".pad")
    options = [each["options"] for each in club.api("GET", "plays/")["results"]]
    assert [each["starting_money"] for each in options] == [10, None]


def test_skipping_to_the_result_offers_the_sides_and_their_flags(club):
    file = play_file("1775-rebellion", "typical")
    play = club.begin("1775-rebellion", file.seats, **file.options)
    phone = club.phone(play)
    phone.play_through(file, stop=1)
    phone.tap("Skip to result")
    phone.tap("Save")
    phone.sees("Rematch")
    # The British begin with three flags, and the Americans with two.
    seats = [(s["team"], s["score"], s["won"]) for s in club.api("GET", play)["seats"]]
    assert seats == [(1, "3", True)] * 2 + [(2, "2", False)] * 2
