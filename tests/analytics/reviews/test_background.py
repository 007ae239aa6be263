"""The worker's thread, and its child process."""

import os
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from analytics.reviews import apart, background, stale
from analytics.reviews.job import Failed, Interrupted, Job, do
from analytics.reviews.stale import waiting_plays
from games.engines.play_file import FORMAT, PlayFile
from games.plumbing.turns import is_worker_busy, turn
from tests.analytics.reviews import puppet
from tests.analytics.reviews.puppet import DIES, MOVES, RAISES, SLUG, SPINS
from tests.installation import ROOT, Installation, eventually
from tests.scribe import NAMES


def job(count=3):
    return Job(PlayFile(format=FORMAT, game=SLUG, seats=[""] * count, moves=MOVES), None, [])


@pytest.fixture
def child(monkeypatch, tmp_path):
    puppet.in_this_process(monkeypatch)
    monkeypatch.syspath_prepend(puppet.in_other_processes(tmp_path))
    monkeypatch.setenv("PUPPET_SPINS", str(tmp_path / "spins"))
    yield (child := apart.Child())
    child.stop()


@pytest.mark.slow
def test_a_child_gives_the_same_bytes_outlives_its_death_and_leaves_when_idle(child, monkeypatch):
    assert child.do(job()) == do(job())
    first = child.process
    if sys.platform != "win32":
        ours, its = (os.getpriority(os.PRIO_PROCESS, pid) for pid in (0, first.pid))
        assert its == min(ours + 10, 19)
    with pytest.raises(Failed, match=r"puppet\.py(.|\n)*ValueError$") as failure:
        child.do(job(RAISES))
    assert "a toad" not in str(failure.value)
    child.stop_if_idle()
    assert child.process is first
    first.kill()
    assert child.do(job()) == do(job())
    second = child.process
    monkeypatch.setattr(apart, "IDLE_SECONDS", -1)
    child.stop_if_idle()
    assert (child.process, second.poll()) == (None, 0)


@pytest.mark.slow
def test_a_review_that_ends_its_process_or_never_ends_has_failed(child, monkeypatch):
    with pytest.raises(Failed, match="ended twice, the second time with code 9"):
        child.do(job(DIES))
    monkeypatch.setattr(apart, "MOST_SECONDS", 0)
    with pytest.raises(Failed, match="more than 0 seconds"):
        child.do(job(SPINS))


def test_a_child_that_cannot_start_fails_no_play(child, scribe, monkeypatch, settings, tmp_path):
    settings.HOME = tmp_path
    play = scribe.begin(SLUG, 3)
    scribe.move(play, *MOVES, anyway=True)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(Interrupted, match="could not be started"):
        background.review_all(child)
    assert list(waiting_plays()) == [play]


def test_a_play_that_ends_goes_before_old_ones_which_also_wait_for_other_tasks(
    child, scribe, monkeypatch, settings, tmp_path
):
    def end(count):
        scribe.move(scribe.begin(SLUG, count), *MOVES, anyway=True)

    def noting(job):
        done.append(len(job.play.seats))
        if len(done) == 1:
            end(RAISES)
            busy.extend([True, True])
        return do(job)

    def is_busy():
        done.extend(["waited"] * bool(busy))
        return busy and busy.pop()

    def agenda(most):
        return [(play, play.seat_count == RAISES) for play, _ in stale.agenda(most)]

    settings.HOME, done, busy = tmp_path, [], []
    end(3)
    end(3)
    monkeypatch.setattr(child, "do", noting)
    for name, value in {"is_worker_busy": is_busy, "agenda": agenda}.items():
        monkeypatch.setattr(background, name, value)
    for name in ("GLANCE_SECONDS", "LEAST_REST", "REST"):
        monkeypatch.setattr(background, name, 0)
    background.review_all(child)
    assert done == [3, RAISES, "waited", "waited", 3]


@pytest.mark.parametrize(("is_logging", "rest"), [(False, 0.05), (True, 8)])
def test_it_rests_long_only_while_other_tables_are_logging(
    child, scribe, monkeypatch, is_logging, rest
):
    def reviewing(job):
        if is_logging:
            scribe.begin(SLUG, 3)
        return do(job)

    scribe.move(play := scribe.begin(SLUG, 3), *MOVES, anyway=True)
    clock = SimpleNamespace(monotonic=iter([0, 2]).__next__, thread_time=lambda: 0)
    monkeypatch.setattr(background, "time", clock)
    monkeypatch.setattr(child, "do", reviewing)
    assert background._review(play, child) == rest


def test_the_worker_is_busy_while_another_thread_has_its_turn():
    seen = []
    with turn:
        (other := threading.Thread(target=lambda: seen.append(is_worker_busy()))).start()
        other.join()
    assert seen == [True]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it looks at processes in /proc")
def test_a_server_reviews_plays_and_is_not_held_up_by_one_nor_outlived(tmp_path):
    def ended(count):
        named = [{"name": name} for name in NAMES[:count]]
        entry = {"game_name": "Cockroach Poker", "log_moves": True, "seats": named}
        play = site.api("POST", f"{group}plays/", entry)
        body = {"expected_version": play["version"], "record_anyway": True}
        body["changes"] = [{"action": "move", "move": move} for move in MOVES]
        site.api("POST", f"{group}plays/{play['id']}/events/", body)
        return lambda: site.api("GET", f"{group}plays/{play['id']}/review/")["status"]

    spins = tmp_path / "spins"
    with Installation(
        tmp_path / "home",
        PYTHONPATH=os.pathsep.join(map(str, (puppet.in_other_processes(tmp_path), ROOT))),
        PUPPET_SPINS=str(spins),
        DJANGO_SETTINGS_MODULE="tests.faults.settings",
        TEST_SWEEP_SECONDS="3600",  # so the sweep does not find the work
    ) as installation:
        token, site = installation.account_token("ann"), installation.serve()
        site.token = token
        group = f"groups/{site.api('POST', 'groups/', {'name': 'Club'})['id']}/"
        bad, good = ended(RAISES), ended(3)
        eventually(lambda: (bad(), good()) == ("failed", "ready"), "the reviews")
        assert "could not be reviewed" in site.output
        assert "a toad" not in site.output

        endless = ended(SPINS)
        pid = eventually(lambda: spins.exists() and spins.read_text(), "the review to begin")
        ended(3)
        eventually(lambda: site.api("GET", f"{group}stats/")["plays"] == 4, "the statistics")
        assert (endless(), is_running(pid)) == ("coming", True)
        site.process.kill()
        eventually(lambda: not is_running(pid), "the child to end")
