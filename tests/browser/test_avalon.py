"""Avalon for ten, on one phone at 390 px."""

from playwright.sync_api import expect

from tests.games.engines.playing import play_file


def test_a_quest_takes_its_team_and_two_more_taps_and_the_record_fits(club):
    file = play_file("avalon", "three-failures")
    votes = [move for move in file.moves if move["type"] == "vote"]
    play = club.begin("avalon", file.seats)
    phone = club.phone(play)

    for name in ("Di", "Bo", "Bo"):  # in any order, and a second tap unticks
        phone.tap(name, within=".pad")
    expect(phone.page.locator(".pad [aria-pressed=true]")).to_have_text(["Di"])
    for name in ("Cy", "Ann"):
        phone.tap(name, within=".pad")
    phone.sees("Does this team go? Ann, Cy, Di")
    phone.taps = 0
    phone.tap("Team approved")
    phone.sees("how many fail cards?")
    assert (phone.play_through(file, 2, 3), phone.taps) == ([1], 2)

    taps = phone.play_through(file, 3, len(file.moves) - 1)
    for move, count in zip(file.moves[3:], taps, strict=False):
        ticked = len(move["approve"]) + 2 if "approve" in move else 1
        assert count == (len(move["team"]) if "team" in move else ticked)
    expect(phone.page.locator(".avalon-record tbody tr")).to_have_count(len(votes))
    assert phone.fits()

    # Jo is the only traitor that this reveal leaves on the fourth team, which had two fail cards.
    for name in ("Cy", "Ann", "Ed", "Gus", "Jo"):
        phone.tap(phone.page.locator(".question:visible button", has_text=name))
    phone.sees("Quest 4 had 2 fail cards, but too few on its team could have played one")
    phone.expects_refusal(422)
    phone.tap("Cancel")
    assert phone.play_through(file, len(file.moves) - 1) == [5]
    phone.sees("Rematch")
    seats = club.api("GET", play)["seats"]
    assert [seat["number"] for seat in seats if seat["won"]] == file.result.winners
    assert [seat["name"] for seat in seats if seat["roles"]] == ["Cy"]


def test_a_named_card_is_not_offered_twice_and_a_warning_keeps_the_answers(club):
    play = club.begin("avalon", ["Ann", "Bo", "Cy", "Di", "Ed"])
    changes = [{"action": "move", "move": {"type": "adjust", "successes": 0, "failures": 3}}]
    club.api("POST", play + "events/", {"expected_version": 1, "changes": changes})
    phone, servant = club.phone(play), "Loyal Servant of Arthur"
    for name in ("Name every role instead", "Merlin", servant, "Assassin"):
        phone.tap(name, within=".question:visible")
    expect(phone.page.locator(".question:visible :disabled")).to_have_text(["Merlin", "Assassin"])
    for name in (servant, "Percival"):
        phone.tap(name, within=".question:visible")
    phone.sees("a table of this size has 2, not 1", within=".pad")
    phone.expects_refusal(422)
    phone.tap("‹ Back", within=".pad .problem:visible")
    phone.tap("Morgana", within=".question:visible")
    phone.sees("Rematch")
    assert [seat["name"] for seat in club.api("GET", play)["seats"] if seat["won"]] == ["Cy", "Ed"]
