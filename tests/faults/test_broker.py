"""Messages that are refused, lost and doubled."""

import socket

import pytest

from tests.faults.club import POSTGRESQL, RABBITMQ, SQLITE, kill, on, said_by
from tests.installation import eventually

pytestmark = pytest.mark.slow

REFUSED = "The broker took no message"
WORKER_WITHOUT_A_SWEEP = (
    "from config.celery import app;"
    "from analytics.reviews.background import start_reviewing; start_reviewing();"
    "app.worker_main('worker --pool=solo --prefetch-multiplier=1 --loglevel=INFO"
    " --without-mingle --without-gossip --without-heartbeat'.split())"
)


@on(SQLITE, POSTGRESQL, RABBITMQ)
def test_the_broker_is_down_and_then_emptied(club, table):
    broker, server = club.broker, club.site.process
    table.wait_for_the_worker()
    told = said_by(server).count(REFUSED)
    with broker.relay.down():
        table.play_rounds(5)
        table.log_a_result()
        eventually(lambda: said_by(server).count(REFUSED) > told, "the server to miss the broker")
        table.log_a_result()
        job = table.start_an_import(3)
        table.wait_for_the_worker()
        assert broker.relay.turned_away
        assert said_by(server).count(REFUSED) == told + 1
        kill(club.worker)

    def is_queued():
        table.log_a_result()
        return broker.waiting(broker.queue)

    table.api("POST", job + "undo/")
    table.plays -= 3
    eventually(is_queued, "a message to reach the broker", pause=1)
    assert broker.empty()
    assert table.is_catching_up()
    club.get_going()
    assert set(table.statuses()) == {201}
    table.assert_sound()


@on(POSTGRESQL, RABBITMQ)
def test_messages_flow_again_after_the_broker_has_lost_its_queue(club, table):
    def messages_get_through():
        before = table.api("GET", "stats/")["plays"]

        def is_counted():
            table.log_a_result()  # the first after an outage may well be lost
            return table.api("GET", "stats/")["plays"] > before

        eventually(is_counted, "a message to reach the worker", pause=1)
        table.log_a_result()
        table.wait_for_the_worker()

    kill(club.worker)
    worker = club.start("worker", ready="The worker is running", TEST_SWEEP_SECONDS="3600")
    messages_get_through()
    with club.broker.relay.down():
        eventually(lambda: club.broker.relay.turned_away, "the worker to miss the broker")
        club.broker.remove(club.broker.queue)
    messages_get_through()
    assert worker.poll() is None
    table.assert_sound()


@on(SQLITE, POSTGRESQL, RABBITMQ)
def test_two_workers_get_every_message_thrice_and_out_of_order(club, table):
    broker, passed_on = club.broker, []
    kill(club.worker)
    workers = [
        club.start("shell", "-c", WORKER_WITHOUT_A_SWEEP, TABLETALLY_QUEUE=broker.other_queue)
        for _ in range(2)
    ]
    eventually(lambda: all(" ready." in said_by(each) for each in workers), "the workers")
    table.play_rounds(3)
    table.log_a_result()  # moves in a live play ask for no refresh
    table.start_an_import(30)
    assert table.is_catching_up()

    def has_passed_on_both():
        passed_on.extend(broker.pass_on(copies=3))
        return {"ledger.carry_on_import", "analytics.refresh"} <= set(passed_on)

    def has_run_them_all():
        runs = [said_by(each).count(" succeeded in ") for each in workers]
        return all(runs) and sum(runs) >= 3 * len(passed_on)

    eventually(has_passed_on_both, "the messages of the result and the import")
    eventually(has_run_them_all, "every copy to be run")
    with broker.passing_on(copies=3):
        table.assert_sound()


@on(POSTGRESQL)
def test_a_broker_that_never_answers_holds_no_append_up(club, table):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        site = club.serve(CELERY_BROKER_URL=f"redis://127.0.0.1:{silent.getsockname()[1]}")
        site.api("POST", f"groups/{table.id}/plays/", {"game_name": "Catan"})
        table.plays += 1
        silent.settimeout(120)
        with silent.accept()[0]:
            table.play_rounds(3, site)
            eventually(lambda: REFUSED in site.output, "the server to give the broker up")
    assert set(table.statuses()) == {201}
    table.assert_sound()
