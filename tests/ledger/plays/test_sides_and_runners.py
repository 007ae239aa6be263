"""Sides with names, roles that imply them, and people who run a game without playing."""

import json
import re
from uuid import UUID, uuid4

import pytest
from django.utils.html import strip_tags

from games.engines.errors import Refusal
from ledger.nights.planning.roll import roll_of
from ledger.people.players import add_players, erase, merge
from ledger.plays.attendance import expected_at
from ledger.plays.corrections import Change
from ledger.plays.running import plays_run_by
from ledger.plays.verify import damage_in
from tests.scribe import seats

SIDES = ["Village", "Pack"]


@pytest.fixture
def moonlight(scribe, library):
    library.take_in()
    return lambda table, **entry: scribe.log("Moonlight", table, **entry)


def sides_in(scribe, play):
    return [seat.side for seat in scribe.summary(play).seats]


def two_teams(**more):
    return seats(Ann={"team": 1}, Bo={"team": 2, "won": True}, **more)


def test_the_api_takes_and_gives_sides_and_runners_and_events_hold_no_name(scribe, api):
    entry = {
        "id": str(uuid4()),
        "game_name": "Charades",
        "seats": two_teams(Cy={"team": 3}),
        "sides": ["", "Owls"],
        "run_by": [{"name": "Sam"}],
    }
    for status in (201, 200):
        assert api.post(f"{scribe.api}plays/", entry, format="json").status_code == status
    shown = api.get(f"{scribe.api}plays/{entry['id']}/").json()
    assert [seat["side"] for seat in shown["seats"]] == [None, "Owls", None]
    assert shown["sides"] == ["", "Owls"]
    assert shown["run_by"] == [{"player": str(scribe.player("Sam").uuid), "name": "Sam"}]
    play = scribe.group.play_set.get()
    assert (play.seat_count, plays_run_by(scribe.player("Sam")).count()) == (3, 1)
    assert not any(name in e.body for e in play.events.all() for name in ("Owls", "Sam"))
    assert not list(damage_in(play))


def test_a_play_without_them_is_stored_as_it_always_was(scribe):
    play = scribe.log("Charades", two_teams(), sides=["", ""], run_by=[])
    assert not {"sides", "run_by"} & json.loads(play.events.first().body)["details"].keys()


def test_teams_take_the_games_sides_unless_their_roles_say_otherwise(scribe, moonlight):
    assert sides_in(scribe, moonlight(two_teams())) == SIDES
    swapped = seats(Ann={"team": 1, "roles": ["wolf"]}, Bo={"team": 2, "roles": ["Seer"]})
    assert sides_in(scribe, moonlight(swapped)) == ["Pack", "Village"]
    mixed = two_teams(Cy={"team": 1, "roles": ["Wolf"]}, Di={"team": 1, "roles": ["Seer"]})
    assert sides_in(scribe, moonlight(mixed)) == [None] * 4


def test_with_sides_named_a_role_puts_its_seat_on_its_side(scribe, moonlight):
    table = seats(
        Ann={"roles": ["Seer"], "won": True},
        Bo={"roles": ["Baker"]},
        Cy={"roles": ["Wolf"]},
        Di={"roles": ["Baker"], "team": 2},
        Ed={"roles": ["Seer", "Wolf"]},
    )
    play = moonlight(table, sides=SIDES)
    assert sides_in(scribe, play) == ["Village", "Village", "Pack", "Pack", None]
    assert scribe.winners(play) == ["Ann", "Bo"]


def test_without_sides_named_roles_change_no_team_win_or_place(scribe, moonlight):
    table = seats(Ann={"roles": ["Seer"], "won": True}, Bo={"roles": ["Baker"]})
    play = moonlight(table)
    assert (scribe.winners(play), sides_in(scribe, play)) == (["Ann"], [None, None])
    scribe.revise(play, seats=seats(Ann=True, Bo={"roles": ["Wolf"]}))
    assert sides_in(scribe, play) == SIDES
    assert [seat.team for seat in scribe.summary(play).seats] == [None, None]


def test_a_correction_keeps_the_sides_unless_the_game_that_gave_them_changes(scribe, moonlight):
    play = moonlight(seats(Ann=True, Bo=None))
    scribe.revise(play, seats=two_teams())
    scribe.revise(play, minutes=40)
    assert sides_in(scribe, play) == SIDES
    scribe.revise(play, game_name="Spies")
    assert sides_in(scribe, play) == ["Red", "Blue"]
    scribe.revise(play, sides=["Us", "Them"])
    scribe.revise(play, game_name="Moonlight")
    assert sides_in(scribe, play) == ["Us", "Them"]


def test_a_side_that_was_stored_as_a_role_still_names_its_team(scribe, moonlight):
    table = seats(Ann={"team": 1, "roles": ["Village"]}, Bo={"team": 2, "roles": ["Pack", "Seer"]})
    play = moonlight(table, sides=[])
    assert sides_in(scribe, play) == SIDES
    scribe.revise(play, sides=SIDES)
    assert play.version == 2


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"run_by": [{"name": "ann"}]}, "Ann cannot both play and run"),
        ({"run_by": [{"name": " "}]}, "Say who ran"),
        ({"run_by": [{"player": uuid4()}]}, "no such player"),
        ({"sides": ["Owls", "owls"]}, "Two sides are called Owls"),
    ],
)
def test_what_makes_no_sense_is_refused(scribe, entry, reason):
    with pytest.raises(Refusal, match=reason):
        scribe.log("Charades", two_teams(), **entry)
    play = scribe.log("Charades", two_teams())
    with pytest.raises(Refusal, match=reason):
        scribe.revise(play, **entry)


def test_a_storyteller_who_took_a_loss_can_be_moved_out_of_their_seat(scribe):
    play = scribe.log("Charades", two_teams(Sam=None))
    assert scribe.figures_of("Sam").plays == 1
    scribe.revise(play, seats=seats(Ann=None, Bo=None), run_by=[{"name": "Sam"}])
    assert (scribe.winners(play), play.seat_count) == (["Bo"], 2)
    assert scribe.summary(play).run_by == [scribe.player("Sam")]
    assert scribe.figures_of("Sam").plays == 0


def test_a_choice_has_the_catalogs_sides_of_roles_and_the_groups_habits(scribe, moonlight, api):
    for role, team in (("Seer", 1), ("Witch", 2), ("Witch", 2)):
        table = seats(Ann={"roles": [role], "team": team}, Bo={"roles": ["Fool"], "team": team})
        moonlight(table, run_by=[{"name": "Sam"}])
    scribe.log("Charades", two_teams(), sides=["Owls", "Larks"], run_by=[{"name": "Sam"}])
    scribe.log("Charades", two_teams())
    charades, game = api.get(f"{scribe.api}games/search/").json()["results"][:2]
    ids = {name: str(scribe.player(name).uuid) for name in ("Ann", "Bo", "Sam")}
    assert game["roles"] == ["Seer", "Baker", "Wolf", "Drifter", "Fool", "Witch"]
    on_sides = {"Seer": "Village", "Baker": "Village", "Wolf": "Pack", "Witch": "Pack"}
    assert game["role_sides"] == on_sides
    assert game["usual_roles"] == {ids["Ann"]: ["Witch", "Seer"], ids["Bo"]: ["Fool"]}
    assert (game["run_as"], game["usual_runner"]) == ("Narrator", ids["Sam"])
    assert (charades["sides"], charades["roles"]) == (["Owls", "Larks"], [])
    assert (charades["run_as"], charades["usual_runner"]) == (None, None)


def test_a_runner_is_at_the_night_and_follows_merging_and_erasing(scribe):
    play = scribe.log("Charades", two_teams(), run_by=[{"name": "Sam"}])
    [samuel] = add_players(scribe.group, ["Samuel"])
    with pytest.raises(Refusal, match="shared a table"):
        merge(scribe.player("Sam"), scribe.player("Ann"))
    merge(scribe.player("Sam"), samuel)
    assert scribe.summary(play).run_by == [samuel]
    assert samuel in expected_at(play.night)
    assert roll_of(play.night).answers[samuel] == "here"
    assert plays_run_by(samuel).count() == 1
    erase(samuel)
    scribe.revise(play, run_by=[])
    assert (scribe.summary(play).run_by, play.version) == ([], 2)


def test_the_change_log_tells_of_sides_and_runners_and_undo_takes_them_back(scribe, api):
    table = seats(Ann={"team": 1, "roles": ["Krenko, Mob Boss"]}, Bo={"team": 2})
    play = scribe.log("Charades", table, sides=["Owls"], run_by=[{"name": "Sam"}])
    scribe.revise(play, sides=["", "Larks"], run_by=[])
    logged, _result, changed = api.get(f"{scribe.api}plays/{play.uuid}/events/").json()["results"]
    assert logged["text"] == (
        "Logged Charades. Seats: Ann (“Krenko, Mob Boss”, Owls), Bo (team B). Run by: Sam."
    )
    assert changed["text"] == "Sides: Owls → A, Larks. Run by: Sam → none."
    scribe.record(play, Change("undo", target=UUID(changed["id"])))
    assert sides_in(scribe, play) == ["Owls", None]
    assert plays_run_by(scribe.player("Sam")).get() == play


def test_a_side_wins_once_a_play_however_it_got_its_name(scribe, moonlight, pages):
    moonlight(two_teams(Cy={"team": 2}), run_by=[{"name": "Sam"}])
    moonlight(seats(Ann={"roles": ["Seer"], "won": True}, Bo={"roles": ["Wolf"]}))
    as_roles = seats(
        Ann={"team": 1, "roles": ["Pack"], "won": True}, Bo={"team": 2}, Cy={"team": 3}
    )
    play = moonlight(as_roles, sides=[])
    figures = scribe.game_figures("Moonlight")
    sides = [(side.name, side.plays, side.wins, side.expected_wins) for side in figures.sides]
    assert sides == [("Pack", 3, 2, round(1 / 2 + 1 / 2 + 1 / 3, 4)), ("Village", 2, 1, 1)]
    assert "Sam" not in [player.name for player in figures.players]
    assert "Wins by side" in pages.get(f"{scribe.url}stats/games/{play.game.uuid}/").text


def test_the_result_names_the_side_that_won_and_who_ran_the_game(scribe, moonlight, pages):
    def words(play):
        result = re.search(
            r'(?s)card stack result">(.*?)</section>', pages.get(play.get_absolute_url()).text
        )
        return " ".join(strip_tags(result[1]).split())

    table = two_teams(Cy={"team": 2, "roles": ["Pack", "Wolf"]})
    play = moonlight(table, run_by=[{"name": "Sam"}])
    assert words(play) == "🏆 Pack won Pack 🏆 Bo Cy Wolf Village Ann Narrator Sam"
    scribe.revise(play, seats=two_teams(Cy={"team": 2, "won": False}), sides=[], run_by=[])
    assert words(play) == "Pack 🏆 Bo 2 Cy Wolf Team A Ann"
