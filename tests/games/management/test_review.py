"""`review`. These tests have no database, so touching one would fail them."""

import json

import pytest

from tests.analytics.reviews import puppet
from tests.analytics.reviews.puppet import MOVES, OFFER, SLUG
from tests.commands import run
from tests.games.engines.playing import PLAYS
from tests.installation import Installation

TYPICAL = PLAYS / SLUG / "typical.json"


@pytest.fixture
def written(tmp_path, monkeypatch):
    puppet.in_this_process(monkeypatch)

    def write(name="play", **changes):
        play = {"format": 1, "game": SLUG, "seats": ["Ann", "Bo", "Cy"], "moves": MOVES}
        (path := tmp_path / f"{name}.json").write_text(json.dumps(play | changes))
        return path

    return write


def report_of(path):
    done = run("review", path, "--json")
    assert done.code == 0, done
    return json.loads(done.out)


def test_its_keys_are_those_that_scripts_rely_on(written):
    report = report_of(path := written())
    replayed = json.loads(run("replay", path, "--json").out)
    assert (report["finished"], report["winners"]) == (True, replayed["winners"])
    assert len(report["chances"]) == len(report["expected_scores"]) == len(MOVES) + 1
    assert report["chances"][0] == [0.6] * 3
    assert report["chances"][-1] == [1, 1, 0]
    decision = {"move": 1, "seat": 0, "cost": 0.25, "unit": "chance"}
    assert decision.items() <= report["decisions"][0].items()
    assert report["decisions"][0]["best"]["text"] == "doing that"


def test_several_files_give_a_line_each_in_their_order(written):
    paths = written("whole"), written("begun", moves=[OFFER])
    lines = run("review", *paths, "--json").out.splitlines()
    assert [json.loads(line) for line in lines] == [report_of(path) for path in paths]
    text = run("review", *paths).out
    assert text.index(f"== {paths[0]}") < text.index(f"== {paths[1]}")
    assert "Move 1, Bo. Did this: 50 points of chance worse than doing that" in text


def test_a_bad_file_is_refused_by_name_before_anything_is_printed(written, tmp_path):
    (broken := tmp_path / "broken.json").write_text("{")
    alone, unknown = written("alone", seats=["Ann"]), written("unknown", game="ludo")
    for bad in (broken, alone, unknown, tmp_path / "missing.json"):
        run("review", written(), bad, "--json").assert_refused(bad.name)


def test_an_unfinished_play_is_reviewed_as_far_as_it_goes(written):
    report = report_of(written(moves=[OFFER]))
    assert (report["finished"], report["winners"]) == (False, [])
    assert report["chances"] == report_of(written())["chances"][:2]


def test_an_agreed_result_leads_the_review_and_is_not_the_rules(written):
    report = report_of(written(moves=[OFFER], result={"winners": [1]}))
    assert (report["finished"], report["winners"]) == (False, [])
    assert report["agreed_result"] == {"winners": [1]}
    assert "Bo" in report["headline"]["text"]


def test_a_file_that_fails_halfway_is_reviewed_up_to_there(written):
    path = written(moves=[OFFER, {"type": "juggle"}, *MOVES[1:]])
    done = run("review", path, "--json")
    report = json.loads(done.out)
    assert (done.code, report["failure"]["move"], len(report["chances"])) == (0, 2, 2)
    assert f"{path}: move 2 cannot be replayed" in done.err


@pytest.mark.slow
def test_any_process_prints_the_same_bytes_and_makes_no_home(tmp_path):
    done = Installation(tmp_path / "home", PYTHONHASHSEED="1").run("review", TYPICAL, "--json")
    assert (done.returncode, done.stdout) == (0, run("review", TYPICAL, "--json").out)
    awards = json.loads(done.stdout)["awards"]
    assert awards
    assert all(each["code"] and each["seats"] and each["text"] for each in awards)
    assert not (tmp_path / "home").exists()
