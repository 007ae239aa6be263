"""What a BG Stats file holds beside its plays: it comes across, or the report names it."""

import datetime as dt
import json

import pytest

from analytics.seasons.challenges import plays_toward
from games.models import Game
from ledger.curation.own_merges import merge
from ledger.people.mentions import mentions_in
from ledger.people.players import erase
from ledger.store.directory import Directory
from ledger.store.history import history_of
from ledger.transfer import import_jobs
from ledger.transfer.formats.bgstats import parser
from ledger.transfer.formats.parsed import Remark
from tests.commands import run
from tests.ledger.transfer.exporting.club import elsewhere, taken_out
from tests.ledger.transfer.importing.exports import (
    GAMES,
    bring_in,
    export,
    play,
    seat,
    take_back,
)

NPC = '{"isNpc":1}'
BOX = {"minPlayerCount": 2, "maxPlayerCount": 6, "minPlayTime": 10, "maxPlayTime": 20}
LISTS = {"GameAddedBoards": ["Links", "Bo's garden"], "GameAddedRoles": ["Caddie", " caddie"]}
BOUGHT = {"AcquiredFrom": "Toy Corner", "AcquisitionDate": "2021-03-04"}
COPY = {"uuid": "C-1", "statusOwned": 1}
TEN = {
    "uuid": "7B1D4B0E-0000-4000-8000-000000000001",
    "name": "Twice each",
    "type": 0,
    "autoFill": True,
    "startDate": "2021-06-05 01:00:00",
    "endDate": "2021-12-31 01:00:00",
    "value1": 2,
    "value2": 3,
    "playerUuids": "",
    "excludedPlayUuids": "",
    "games": [],
}
LISTED = {"autoFill": False, "games": [{"gameRefId": 1}, {"gameRefId": 4}]}


def whole(challenge=TEN):
    copy = COPY | {"versionName": "Second edition", "metaData": json.dumps(BOUGHT)}
    more = {"designers": "Al Ash, Jr., Bea Birch", "metaData": json.dumps(LISTS), "copies": [copy]}
    games = [GAMES[0] | BOX | {"designers": "Nobody", "metaData": json.dumps(LISTS)}, *GAMES[3:]]
    games.append(GAMES[2] | BOX | more)
    return export(play("A"), play("B", gameRefId=3), games=games, challenges=[challenge])


def bare():
    """All that release 0.1.0 took from `whole`, for a game that the group had typed."""
    games = [GAMES[0], GAMES[2] | {"copies": [COPY]}]
    return export(play("A"), play("B", gameRefId=3), games=games)


def golf(group):
    return group.groupgame_set.get(game__name="Golf")


def offered(api, scribe, name):
    game = api.get(scribe.api + "games/search/", {"q": name}).json()["results"][0]
    return game["variants"], game["roles"]


def test_a_non_player_runs_the_game_unless_anonymous_and_a_bot_keeps_its_seat(scribe):
    seats = [
        seat(1, "10", True, rank=1),
        seat(2, "9", rank=2, metaData=NPC),
        seat(4, "5", rank=3, metaData=NPC),
        seat(3, "", metaData=NPC),
    ]
    job = bring_in(scribe.group, export(play("A", *seats)))
    got = scribe.summary(scribe.group.play_set.get()).seats
    assert [(s.occupant.name, s.won, s.place) for s in got] == [
        ("Ann", True, 1),
        ("Automa", False, 2),
    ]
    assert scribe.summary(scribe.group.play_set.get()).run_by == [scribe.player("Bo")]
    assert job.outcome.remarks == [Remark("non-player", "play 1 (Die Siedler, 2021-06-05)")]


@pytest.mark.parametrize("has_sheet", [False, True])
def test_importing_again_takes_back_a_non_players_loss(scribe, has_sheet):
    def file(is_npc):
        seats = [
            seat(2, "1", metaData=json.dumps({"scoreUuid": "b", "isNpc": is_npc})),
            seat(1, "10", True, metaData='{"scoreUuid":"a"}'),
            seat(3, "7", metaData='{"scoreUuid":"c"}'),
        ]
        sheet = {"groups": [{"rows": [{"label": "Sheep", "scores": {"a": 10, "b": 1, "c": 7}}]}]}
        return export(play("A", *seats, scoresheet=json.dumps(sheet) if has_sheet else ""))

    def table():
        got = scribe.summary(logged := scribe.group.play_set.get()).seats
        if has_sheet:
            cells = {m.move["seat"]: m.move["value"] for m in history_of(logged).record.moves}
            assert {s.number: s.score for s in got} == {n: str(v) for n, v in cells.items()}
        return [(s.occupant.player and s.occupant.name, s.score, s.place) for s in got]

    bring_in(scribe.group, file(0))
    job = bring_in(scribe.group, file(1))
    assert (job.counts, job.outcome.remarks) == ((0, 0, 1, 0), [])
    assert scribe.player("Bo").runnings.count() == 1
    assert table() == [("Ann", "10", 1), (None, "7", 2)]
    take_back(job)
    assert table() == [("Bo", "1", 3), ("Ann", "10", 1), (None, "7", 2)]
    assert bring_in(scribe.group, file(1)).counts == (0, 0, 1, 0)
    assert table() == [("Ann", "10", 1), (None, "7", 2)]


def test_importing_again_fills_in_and_undo_takes_back(scribe, api, pages):
    group = scribe.group
    bring_in(group, bare())
    catan = offered(api, scribe, "Die Siedler")
    expected = {"copies": 0, "changed-copies": 1, "game-details": 2, "challenges": 1, "tastes": 0}
    assert (
        import_jobs.preview(import_jobs.stage(group, None, "", whole())).report.extras == expected
    )
    job = bring_in(group, whole())
    assert (job.counts, job.outcome.extras) == ((0, 2, 0, 0), expected)
    box, copy = golf(group).facts, api.get(scribe.api + "copies/").json()["results"][0]
    assert (box.min_players, box.max_players, box.min_minutes, box.max_minutes) == (2, 6, 10, 20)
    assert golf(group).own_designers == ["Al Ash, Jr.", "Bea Birch"]
    assert offered(api, scribe, "Golf") == (["Links", "Bo's garden"], ["Caddie"])
    assert offered(api, scribe, "Die Siedler")[1] == [*catan[1], "Caddie"]
    said = {"edition": "Second edition", "acquired_from": "Toy Corner", "acquired_on": "2021-03-04"}
    assert said.items() <= copy.items()
    panel = pages.get(f"{scribe.url}copies/{copy['id']}/").text
    assert all(text in panel for text in ("Toy Corner, 4 Mar 2021", "Bea Birch", "2–6 players"))
    assert not any(bring_in(group, whole()).outcome.extras.values())

    take_back(job)
    assert [own.own_facts for own in group.groupgame_set.all()] == [{}, {}]
    assert list(group.copy_set.values_list(*said)) == [("", "", None)]
    assert not group.challenge_set.exists()
    assert bring_in(group, whole()).outcome.extras == expected


def test_what_the_group_or_the_catalog_says_stands(scribe, api):
    group = scribe.group
    bring_in(group, bare())
    copy = group.copy_set.get()
    api.patch(f"{scribe.api}copies/{copy.uuid}/", {"edition": "Mine"}, format="json")
    job = bring_in(group, whole())
    assert list(group.copy_set.values_list("edition", "acquired_from")) == [("Mine", "Toy Corner")]
    catan = group.groupgame_set.get(game__slug="catan")
    assert (catan.facts.min_players, catan.facts.max_players, catan.own_designers) == (3, 4, [])
    assert not Game.objects.filter(roles__name="Caddie").exists()
    group.challenge_set.update(play_count=5)
    take_back(job)
    assert group.challenge_set.get().play_count == 5
    edited = GAMES[0] | BOX | {"metaData": '{"GameHasManualProperties":1}'}
    remarks = bring_in(group, export(games=[edited])).outcome.remarks
    assert remarks == [Remark("box-differs", "Die Siedler")]


def test_lists_follow_a_merge_and_an_erased_name_does_not_come_back(scribe, api):
    group = scribe.group
    bring_in(group, whole())
    erase(scribe.player("Bo"), blank=[each.id for each in mentions_in(group, ["Bo"])])
    bring_in(group, whole())
    merge(golf(group), scribe.log("Putting", [{"name": "Ann"}]).game)
    assert offered(api, scribe, "Putting") == (["Links", "…'s garden"], ["Caddie"])


@pytest.mark.parametrize("format", ["archive", "bgstats"])
def test_they_leave_in_an_export(group, format):
    bring_in(group, whole())
    there, _ = elsewhere(content := taken_out(group, format))
    copy = there.copy_set.get()
    assert (copy.edition, copy.acquired_on, copy.owner) == (
        "Second edition",
        dt.date(2021, 3, 4),
        None,
    )
    assert golf(there).own_facts == golf(group).own_facts != {}
    assert not any(bring_in(group, content).outcome.extras.values())


def test_a_players_hardcore_challenge_counts_the_plays_of_its_first_day(scribe):
    group, said = scribe.group, TEN | LISTED | {"hardCore": True, "playerUuids": "p-2"}
    bring_in(group, whole(said))
    got = group.challenge_set.get()
    assert (got.name, got.player.name, got.hardcore) == ("Twice each", "Bo", True)
    assert (got.game_count, got.play_count, str(got.until)) == (2, 3, "2021-12-31")
    assert [each.game.name for each in got.listed.all()] == ["Die Siedler", "Castaways"]
    scribe.overview()
    assert len(plays_toward(got, Directory(group))) == 1
    remarks = bring_in(group, whole(said | {"value2": 4})).outcome.remarks
    assert remarks == [Remark("challenge-differs", "challenge 1 (2021-06-05)")]
    got.delete()
    assert bring_in(group, whole(said)).outcome.extras["challenges"] == 0


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ({"type": 4}, "kind"),
        ({"value1": 0}, "kind"),
        ({"metaData": '{"NewToMeOnly":true}'}, "filter"),
        ({"excludedPlayUuids": "A"}, "filter"),
        ({"games": [{"gameRefId": 1, "dontInclude": True}]}, "filter"),
        ({"playerUuids": "P-1,P-2"}, "players"),
        ({"playerUuids": "P-9"}, "incomplete"),
        ({"startDate": None}, "incomplete"),
        ({"endDate": "2020-01-01"}, "incomplete"),
        (LISTED | {"value1": 3}, "incomplete"),
    ],
)
def test_a_challenge_that_ours_would_count_otherwise_is_named(said, reason):
    file = parser.parse(export(challenges=[TEN | said]))
    assert [each.code for each in file.remarks] == [f"challenge-{reason}"]
    assert ("challenges" in file.extras, file.left_behind["challenges"]) == (False, 1)


def test_whatever_is_dropped_is_named():
    copy = COPY | {"statusForTrade": 1, "metaData": '{"Rating":"8","CurrentPrice":"9"}'}
    game = GAMES[0] | {"rating": 71, "copies": [copy], "metaData": '{"GameNotes":"x","Mood":2}'}
    players = [{"id": 1, "name": "Ann", "bggUsername": "ann", "metaData": '{"isNp'}]
    played = play("A", seat(1, startPosition="left"), metaData='{"playGameCopyUuid":"C-1"}')
    places = [{"id": 1, "name": "Home"}]
    file = parser.parse(export(played, games=[game], players=players, locations=places, extra=[1]))
    codes = "copy-marks copy-inventory game-notes accounts cut-off start-positions"
    assert file.left_behind == dict.fromkeys([*codes.split(), "play-copies", "idle-places"], 1)
    assert file.remarks == [Remark("unknown-field", at) for at in ("file: extra", "games: Mood")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            export({"game": 1, "on": "2024-03-01"}),
            "plays has the field gameRefId. They have game, on",
        ),
        (export({"gameRefId": 1, "playDate": "2024-03-01", "who": [1]}), "field playerScores"),
        (export({"gameRefId": 1, "day": "2024-03-01", "playerScores": []}), "field playDate"),
        (export(play("A", {"playerRefId": 1, "won": True})), "field winner"),
        (export(games=[{"id": 1, "title": "Go"}]), "games has the field name"),
        (export(play(gameRefId="G-1")), "no gameRefId in it is the id of one of its games"),
        (export(play("A", seat("Ann"))), "no playerRefId in it is the id of one of its players"),
        (export("Catan", "Azul"), "no gameRefId"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_json_that_only_resembles_an_export_is_refused(db, tmp_path, content, cause):
    (tmp_path / "log.json").write_bytes(content)
    done = run("import", tmp_path / "log.json", "--group", "New")
    done.assert_refused("only resembles a BG Stats export")
    assert cause in done.err
