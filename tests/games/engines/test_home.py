import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from games.engines.home import kept
from tests.games.engines.playing import PLAYS
from tests.installation import Installation


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETALLY_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("TABLETALLY_CACHE")
    return tmp_path / "home"


def test_a_table_is_made_once_for_each_revision(home):
    assert kept("odds", 1, lambda: b"first") == b"first"
    assert kept("odds", 1, lambda: b"second") == b"first"
    assert kept("odds", 2, lambda: b"third") == b"third"
    assert [path.name for path in (home / "cache").iterdir()] == ["odds.table"]


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:-1] + b"?"])
def test_a_damaged_table_is_made_again(home, damage):
    kept("odds", 1, lambda: b"first")
    path = home / "cache" / "odds.table"
    path.write_bytes(damage(path.read_bytes()))
    assert kept("odds", 1, lambda: b"second") == b"second"
    assert kept("odds", 1, lambda: b"third") == b"second"


def test_two_that_make_a_table_at_once_leave_one_whole_file(home):
    both, content = Barrier(2), bytes(range(256)) * 4000

    def make():
        both.wait(60)
        return content

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: kept("odds", 1, make), range(2))) == [content] * 2
    assert kept("odds", 1, bytes) == content
    assert len(list((home / "cache").iterdir())) == 1


def test_a_home_that_cannot_be_written_is_done_without(home):
    home.write_text("a file, so that not even root can write in it")
    assert kept("odds", 1, lambda: b"first") == b"first"


@pytest.mark.slow
def test_a_review_has_the_same_bytes_whether_or_not_its_table_was_there(home):
    file, installation = PLAYS / "yahtzee" / "every-roll.json", Installation(home)
    first, second = (installation.run("review", file, "--json") for _ in range(2))
    assert first.stdout == second.stdout
    assert [round(each, 3) for each in json.loads(first.stdout)["expected_scores"][0]] == [
        254.588
    ] * 2
    assert [path.name for path in home.rglob("*.*")] == ["yahtzee-forced-joker.table"]
