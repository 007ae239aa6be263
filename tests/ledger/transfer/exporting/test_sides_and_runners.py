"""Named sides, people who ran a game, and roles with commas, out to a file and back."""

import json

import pytest

from ledger.people.players import people
from ledger.plays.verify import damage_in
from ledger.store.directory import Directory
from ledger.transfer.exporting.one_play import as_play_file
from tests.ledger.transfer.exporting.club import elsewhere, hashes, taken_out, told
from tests.ledger.transfer.importing.exports import bring_in, export, play, seat, take_back
from tests.scribe import seats

KRENKO = "Krenko, Mob Boss"


def log_a_story(scribe):
    table = seats(
        Ann={"team": 1, "roles": [KRENKO, "Monk"]},
        Bo={"team": 2, "roles": ["Imp"], "won": True},
        Cy={"team": 3, "roles": ["Judge"]},
    )
    runners = [{"name": "Sam"}, {"name": "Tia"}]
    return scribe.log("Stories", table, sides=["Good, mostly", "Evil"], run_by=runners)


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("format", ["csv", "xlsx", "bgstats", "archive"])
def test_they_come_back_the_same_and_are_not_doubled_at_home(scribe, format):
    log_a_story(scribe)
    as_roles = seats(Sam={"team": 1, "roles": ["Red", "Spy"]}, Bo={"team": 2, "roles": ["Blue"]})
    scribe.log("Spies", as_roles, sides=["Red", "Blue"])
    scribe.log("Duel", seats(Ann={"team": 1, "roles": ["Elf"]}, Bo={"team": 2, "roles": ["Orc"]}))
    content, before = taken_out(scribe.group, format), hashes(scribe.group)
    there, _job = elsewhere(content)
    assert told(there) == told(scribe.group)
    assert told(there)[0]["seats"][0]["roles"] == [KRENKO, "Monk"]
    assert sorted(player.name for player in people(there)) == ["Ann", "Bo", "Cy", "Sam", "Tia"]
    assert not any(list(damage_in(each)) for each in there.play_set.all())
    bring_in(scribe.group, content)
    assert hashes(scribe.group) == before


def test_a_play_file_holds_them(scribe):
    there, _job = elsewhere(as_play_file(log_a_story(scribe), Directory(scribe.group)).content)
    assert told(there) == told(scribe.group)


def test_bg_stats_gets_a_teams_name_as_its_role_and_a_runner_as_a_non_player(scribe):
    log_a_story(scribe)
    _ann, bo, _cy, sam, _tia = json.loads(taken_out(scribe.group, "bgstats"))["plays"][0][
        "playerScores"
    ]
    assert (bo["role"], bo["teamRole"], sam["metaData"]) == ("Evil", "Imp", '{"isNpc":1}')


def in_teams(police="Police", **more):
    jack = seat(1, "", True, team="0", role="Jack")
    return export(play("A", jack, seat(2, "", team="1", role=police, **more), usesTeams=True))


def test_a_team_of_bg_stats_is_named_by_its_role(scribe):
    bring_in(scribe.group, in_teams(teamRole=KRENKO))
    [stored] = told(scribe.group)
    assert stored["sides"] == ["Jack", "Police"]
    assert stored["seats"][1]["roles"] == ["Police", KRENKO]


def test_a_number_is_no_name_for_a_team(scribe):
    bring_in(scribe.group, in_teams(police="4"))
    assert told(scribe.group)[0]["sides"] == []


def test_a_later_file_names_no_teams_that_were_changed_here(scribe):
    bring_in(scribe.group, in_teams(police="Jack"))
    scribe.revise(scribe.group.play_set.get(), seats=seats(Ann={"team": 2}, Bo={"team": 1}))
    job = bring_in(scribe.group, in_teams())
    assert told(scribe.group)[0]["sides"] == []
    assert [remark.code for remark in job.outcome.remarks] == ["kept-ours"]


def test_a_play_without_an_id_is_known_again_when_its_runner_is_read(scribe):
    bring_in(scribe.group, export(play("", seat(1, "3", True))))
    teacher = seat(2, "", metaData='{"isNpc":1}')
    job = bring_in(scribe.group, export(play("", seat(1, "3", True), teacher)))
    assert [each["run_by"] for each in told(scribe.group)] == [["Bo"]]
    take_back(job)
    assert [each["run_by"] for each in told(scribe.group)] == [[]]


def test_someone_who_sits_and_runs_in_a_file_only_sits(scribe):
    twice = play("A", seat(1, "3", True), seat(1, "", metaData='{"isNpc":1}'))
    job = bring_in(scribe.group, export(twice))
    assert told(scribe.group)[0]["run_by"] == []
    assert [remark.code for remark in job.outcome.remarks] == ["plays-and-runs"]


def test_a_home_made_sheet_names_its_teams_and_who_ran_the_game(scribe):
    rows = [
        "Date,Game,Player,Team,Role,Winner,Run by",
        f'2024-01-02,Stories,Ann,Good,"{KRENKO}",no,Sam',
        "2024-01-02,Stories,Bo,Evil,Imp,yes,Sam",
        "2024-01-02,Stories,Cy,good,Monk,no,Sam",
    ]
    bring_in(scribe.group, "\n".join([*rows, ""]).encode())
    [stored] = told(scribe.group)
    assert (stored["sides"], stored["run_by"]) == (["Good", "Evil"], ["Sam"])
    assert stored["seats"][0]["roles"] == [KRENKO]


def test_a_role_from_boardgamegeek_keeps_its_comma(scribe):
    player = f'<player name="Ann" color="{KRENKO}" win="1"/>'
    item = f'<item name="Duel" objectid="900"/><players>{player}</players>'
    bring_in(scribe.group, f'<plays><play id="1" date="2024-01-01">{item}</play></plays>'.encode())
    assert told(scribe.group)[0]["seats"][0]["roles"] == [KRENKO]
