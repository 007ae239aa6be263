"""A play's review in the API, and the group's switch for judged decisions."""

import json

import pytest

from analytics.reviews.projecting import keep_reviews
from ledger.plays.corrections import Change
from tests.analytics.reviews import puppet
from tests.analytics.reviews.puppet import MOVES, OFFER, RAISES, SLUG
from tests.commands import run
from tests.games.engines.playing import play_file
from tests.ledger.transfer.exporting.club import elsewhere, packed, sample, taken_out
from tests.scribe import seats

ONLY_OF_A_FILE = {"game", "agreed_result", "failure"}


@pytest.fixture
def ask(api, scribe):
    def get(play, **headers):
        reply = api.get(f"{scribe.api}plays/{play.uuid}/review/", headers=headers)
        assert reply.status_code == 200
        return reply.json()

    return get


def test_it_gives_what_the_command_does(ask, api, scribe, tmp_path):
    play = scribe.begin(SLUG, 3, play_file(SLUG, "typical").moves)
    keep_reviews(scribe.group)
    (file := tmp_path / "play.json").write_bytes(
        api.get(f"{scribe.api}plays/{play.uuid}/file/").content
    )
    printed, given = json.loads(run("review", file, "--json").out), ask(play)
    assert given.pop("status") == "ready"
    assert given == {key: printed[key] for key in printed.keys() - ONLY_OF_A_FILE}


def test_it_is_in_the_requests_language_and_has_todays_names(ask, scribe, monkeypatch):
    puppet.in_this_process(monkeypatch)
    scribe.move(play := scribe.begin(SLUG, 3), *MOVES, anyway=True)
    keep_reviews(scribe.group)
    scribe.group.player_set.filter(name="Ann").update(name="Anna")
    english, czech = (ask(play, accept_language=code)["turning_points"][0] for code in ("en", "cs"))
    assert english["what"] == "Anna hands Bo a card: “A bat.”" != czech["what"]
    assert english["after"] == czech["after"]


def test_without_a_review_it_says_only_why(ask, scribe, monkeypatch):
    puppet.in_this_process(monkeypatch)
    play = scribe.begin(SLUG, RAISES, [OFFER])
    assert ask(play) == {"status": "going"}
    scribe.move(play, *MOVES[1:], anyway=True)
    assert ask(play) == {"status": "coming"}
    keep_reviews(scribe.group)
    assert ask(play) == {"status": "failed"}
    scribe.record(play, Change("void"))
    assert ask(play) == ask(scribe.log("Catan", seats(Ann=1))) == {"status": "none"}


def test_a_play_with_a_result_and_no_move_has_a_review_of_its_start(ask, scribe):
    play = scribe.begin(SLUG, 3)
    scribe.revise(play, seats=seats(Ann=True, Bo=False, Cy=False), finished=True)
    keep_reviews(scribe.group)
    given = ask(play)
    assert (given["status"], given["winners"], given["turning_points"]) == ("ready", [0], [])


def test_secrets_have_no_review_until_the_end_nor_once_the_play_is_reopened(ask, scribe):
    spies = play_file("inkognito", "unmasked")
    play = scribe.begin("inkognito", len(spies.seats), spies.moves[:8])
    keep_reviews(scribe.group)
    assert ask(play) == {"status": "going"}
    scribe.revise(play, ending="unfinished", finished=True)
    keep_reviews(scribe.group)
    given = ask(play)
    assert given["headline"]["code"] == "headline.sealed"
    assert given["awards"] == given["key_moments"] == []
    scribe.record(play, Change("reopen"))
    assert ask(play) == {"status": "going"}


@pytest.mark.slow
def test_an_owner_switches_judged_decisions_off_and_on(ask, api, pages, scribe, monkeypatch):
    puppet.in_this_process(monkeypatch)
    scribe.move(play := scribe.begin(SLUG, 3), *MOVES, anyway=True)
    keep_reviews(scribe.group)
    for is_on in (False, True):
        assert api.patch(scribe.api, {"shows_decisions": is_on}).json()["shows_decisions"] is is_on
        assert ('"shows_decisions" checked' in pages.get(scribe.url + "settings/").text) is is_on
        given = ask(play)
        assert (bool(given["decisions"]), bool(given["luck"])) == (is_on, True)


@pytest.mark.slow
def test_the_switch_goes_with_an_archive_and_is_on_in_an_older_one(api, scribe):
    api.patch(scribe.api, {"shows_decisions": False})
    scribe.group.refresh_from_db()
    for archive, is_on in ((taken_out(scribe.group), False), (packed(sample(1)), True)):
        there, _job = elsewhere(archive)
        there.refresh_from_db()
        assert there.shows_decisions is is_on
