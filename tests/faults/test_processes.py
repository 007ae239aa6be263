"""Many writers at once, and processes that die halfway."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.club import LAPTOP, POSTGRESQL, SQLITE, kill_if, on
from tests.faults.table import NO_REPLY
from tests.installation import eventually

pytestmark = pytest.mark.slow

IMPORTED = (120, 480, 1920)
"""Enough plays for the statistics to have a settled part. A chunk ends by the clock, so a quick
machine needs more for an import to have several."""


@on(SQLITE, POSTGRESQL)
def test_eight_writers_on_one_play_through_two_servers(club, table):
    sites = [club.site, club.serve()]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda site: table.play_rounds(6, site), sites * 4))
    for site in sites:
        assert table.statuses(site).count(201) == 24
    assert set(table.statuses()) == {201, 409}, "they must collide, and get no other error"
    table.assert_sound()


@on(SQLITE, POSTGRESQL)
def test_eight_copies_of_a_move_at_once_are_stored_once(club, table):
    body = {"changes": table.new_round(), "expected_version": table.version}
    path = f"groups/{table.id}/{table.events}"
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: club.site.ask("POST", path, body), range(8)))
    assert sorted(status for status, _ in replies) == [200] * 7 + [201]
    assert all(receipt == replies[0][1] for _, receipt in replies)
    assert len(table.stored_events()) == table.version + 2


@on(LAPTOP, SQLITE, POSTGRESQL)
def test_the_server_is_killed_during_appends(club, table):
    def kill_inside_a_transaction():
        server, enough = club.site.process, len(table.acknowledged) + 5
        eventually(lambda: len(table.acknowledged) >= enough, "some moves")
        eventually(
            lambda: kill_if(server, lambda: club.database.is_being_written_by(server)),
            "the server to be inside a transaction",
            pause=0.002,
        )

    with table.phones_playing(4):
        for _ in range(2):
            kill_inside_a_transaction()
            club.get_going()
    assert NO_REPLY in table.statuses()
    assert 503 not in table.statuses()
    table.assert_sound()


def is_killed_during_an_import(club, table, plays):
    """False if the worker finished before it was seen halfway."""
    job = table.start_an_import(plays)
    running = f"SELECT count(*) FROM ledger_import WHERE status = 'running' AND total = {plays}"
    halfway = f"{running} AND done > 0 AND done < total"

    def is_over():
        is_killed = kill_if(club.worker, lambda: club.database.value(halfway))
        return is_killed or not club.database.value(running)

    eventually(is_over, "the import's first chunk", pause=0.01)
    if club.worker.poll() is None:
        return False
    assert 0 < table.api("GET", job)["done"] < plays
    return True


@on(SQLITE, POSTGRESQL)
def test_the_worker_is_killed_during_an_import_and_during_a_refresh(club, table):
    table.wait_for_the_worker()
    assert any(is_killed_during_an_import(club, table, plays) for plays in IMPORTED)
    club.get_going()
    table.wait_for_the_worker()

    # New facts are committed, and the ratings and sums do not follow from them yet.
    unwalked = "SELECT count(*) FROM analytics_grouptotals WHERE walked = '' AND edition > 0"

    def is_halfway():
        return club.database.is_being_written_by(club.worker) and club.database.value(unwalked)

    def is_killed():
        if not table.is_catching_up():
            table.log_a_result(day="2001-01-01")  # before all others, so all are rated again
        return any(kill_if(club.worker, is_halfway) or time.sleep(0.001) for _ in range(500))

    eventually(is_killed, "the worker to be halfway through a refresh", pause=0)
    assert club.database.value(unwalked) == 1
    table.play_rounds(3)
    assert table.is_catching_up()
    club.broker.empty()
    club.get_going()
    table.assert_sound()
