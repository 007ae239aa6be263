"""An import that is undone leaves no empty nights or unused games in any list."""

import datetime as dt

import pytest

from games.curation.review import WAITING, leave_private
from games.models import Game
from ledger.curation import own_merges
from ledger.events import schema as ev
from ledger.people.groups import create_group
from ledger.plays import games, nights
from ledger.shelf.copies import add_copies
from ledger.store.append import Draft, append
from ledger.store.withdrawn_games import games_in_use
from ledger.store.withdrawn_nights import nights_in_use
from tests import needs
from tests.commands import run
from tests.ledger.transfer.exporting.club import elsewhere, taken_out
from tests.ledger.transfer.importing.bgg_pages import page, played
from tests.ledger.transfer.importing.exports import bring_in, take_back
from tests.scribe import seats

HEADER = "Date,Game,Expansions,Location,Ann,Bo\n"
SHEET = (HEADER + "2021-06-05,Zorbit,Zorbit Moons,Pub,10,7\n2021-06-12,Quux,,Pub,30,40\n").encode()
ALL = ["Quux", "Zorbit", "Zorbit Moons"]


def listed(group):
    return sorted(own.name for own in games_in_use(group))


def days(group):
    return [str(night.day) for night in nights_in_use(group.night_set.all())]


def waiting():
    return [game.name for game in Game.objects.filter(WAITING)]


def own(group, name):
    return group.groupgame_set.get(game__name=name)


def test_no_list_has_them_until_the_file_is_imported_again(scribe, api, pages):
    season = scribe.group.season_set.create(name="Summer", since=dt.date(2021, 1, 1))
    job = bring_in(scribe.group, SHEET)
    night = str(scribe.group.night_set.first().uuid)
    lists = [
        (scribe.api + "games/", "Zorbit"),
        (scribe.api + "games/search/", "Zorbit"),
        (scribe.api + "games/search/?q=zorb", "Zorbit"),
        (scribe.api + "nights/", night),
        (scribe.url, "Zorbit"),
        (scribe.url, night),
        (scribe.url + "log/", "Zorbit"),
        (scribe.url + "stats/seasons/new/", "Zorbit"),
        (season.get_absolute_url(), night),
    ]

    def shown():
        clients = ((api if "/api/" in url else pages, url, text) for url, text in lists)
        return {text in client.get(url).text for client, url, text in clients}

    take_back(job)
    assert (shown(), waiting()) == ({False}, [])
    assert pages.get(scribe.group.play_set.last().get_absolute_url()).status_code == 200
    job = bring_in(scribe.group, SHEET)
    assert (shown(), waiting(), scribe.group.night_set.count()) == ({True}, ALL, 2)
    take_back(job)
    assert (listed(scribe.group), days(scribe.group), waiting()) == ([], [], [])
    assert run("verify").code == 0


USES = {
    "played": lambda s, game: s.log("Quux", seats(Ann=1)),
    "shelved": lambda s, game: add_copies(s.group, [{"game": game.uuid}]),
    "renamed": lambda s, game: games.rename_game(game, "QUUX"),
    "merged into": lambda s, game: own_merges.merge(games.game_named(s.group, "Qux"), game),
}


@pytest.mark.parametrize("is_before", [True, False])
@pytest.mark.parametrize("use", USES)
def test_a_game_that_is_used_before_or_after_the_undo_is_listed(scribe, use, is_before):
    job = bring_in(scribe.group, SHEET)
    steps = [lambda: USES[use](scribe, own(scribe.group, "Quux")), lambda: take_back(job)]
    for step in steps if is_before else reversed(steps):
        step()
    in_use = games_in_use(scribe.group).filter(game__merged_into=None)
    assert [each.game.name for each in in_use] == waiting() == ["Quux"]


def test_the_games_of_an_undone_import_leave_the_apis_list(scribe, api):
    job = bring_in(scribe.group, SHEET)
    assert [each["name"] for each in api.get(f"{scribe.api}games/?q=Quux").json()["results"]] == [
        "Quux"
    ]
    take_back(job)
    assert api.get(f"{scribe.api}games/").json()["results"] == []


def test_a_game_that_the_group_had_before_stays(group):
    games.game_named(group, "Quux")
    take_back(bring_in(group, SHEET))
    assert listed(group) == waiting() == ["Quux"]


def test_restoring_one_play_brings_back_its_night_and_games(scribe):
    take_back(bring_in(group := scribe.group, SHEET))
    play = group.play_set.last()
    append(group, play.uuid, [Draft(ev.Restored())], scribe.actor, expected_version=None)
    assert (listed(group), days(group)) == (["Zorbit", "Zorbit Moons"], ["2021-06-05"])


def test_a_game_of_two_imports_goes_with_the_last_of_them(group):
    first = bring_in(group, SHEET)
    second = bring_in(group, (HEADER + "2021-07-01,Quux,,,11,22\n").encode())
    take_back(first)
    assert listed(group) == ["Quux"]
    take_back(second)
    assert listed(group) == []


def test_a_catalog_game_loses_the_files_name_for_it_and_stays_in_the_catalog(group):
    Game.objects.create(name="Zorbit", bgg_id=987654)
    content = page(played(1, game=("Der Zorbit", 987654)))
    take_back(bring_in(group, content))
    assert (listed(group), games.game_on_offer(group, own(group, "Zorbit").uuid).name) == (
        [],
        "Zorbit",
    )
    bring_in(group, content)
    assert listed(group) == ["Der Zorbit"]


def test_a_curators_answer_outlasts_an_undo(group, owner):
    job = bring_in(group, SHEET)
    leave_private([own(group, "Quux").game_id], owner.pk)
    take_back(job)
    bring_in(group, SHEET)
    assert (listed(group), waiting()) == (ALL, ["Zorbit", "Zorbit Moons"])


def test_a_night_with_notes_stays_and_so_does_one_whose_play_was_voided_by_hand(scribe):
    job = bring_in(group := scribe.group, SHEET)
    nights.change_night(group.night_set.get(day="2021-06-05"), notes="Bo’s birthday")
    play = scribe.log("Ra", seats(Ann=1), day="2021-01-01")
    append(group, play.uuid, [Draft(ev.Voided())], scribe.actor, expected_version=None)
    take_back(job)
    assert days(group) == ["2021-06-05", "2021-01-01"]


def test_a_play_logged_afterwards_does_not_get_the_files_place(scribe):
    take_back(bring_in(scribe.group, SHEET))
    assert scribe.log("Ra", seats(Ann=1), day="2021-06-05").night.place is None


@pytest.mark.slow
def test_a_real_export_with_copies_and_challenges_leaves_none(group):
    take_back(bring_in(group, (needs.samples() / "bgstats" / "e.json").read_bytes()))
    assert (listed(group), days(group), waiting()) == ([], [], [])


@pytest.mark.slow
def test_an_archive_leaves_none_either(db):
    bring_in(home := create_group("Home", "UTC", None), SHEET)
    nights.change_night(home.night_set.first(), notes="Bo’s birthday")
    nights.plan_night(home, dt.date(2021, 7, 1), notes="Called off")
    there, job = elsewhere(archive := taken_out(home))
    take_back(job)
    assert (listed(there), days(there), waiting()) == ([], [], ALL)
    bring_in(there, archive)
    assert listed(there) == ALL
    assert [night.notes for night in there.night_set.all()] == ["Called off", "Bo’s birthday", ""]
