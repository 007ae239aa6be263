"""PostgreSQL, Redis and a worker in a process of its own. Both servers are on this machine."""

import socket
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from tests import needs
from tests.installation import Installation, eventually
from tests.ledger.importers.exports import export, play


@pytest.fixture
def production(tmp_path):
    server = needs.setting("TEST_POSTGRES_URL", "a PostgreSQL server")
    broker = needs.setting("TEST_REDIS_URL", "a Redis server")
    import psycopg
    import redis

    name = f"tabletally_test_{uuid4().hex}"
    settings = {
        "DATABASE_URL": urlsplit(server)._replace(path=f"/{name}").geturl(),
        "CELERY_BROKER_URL": broker,
        "TABLETALLY_QUEUE": name,
    }
    with psycopg.connect(server, autocommit=True) as admin, redis.from_url(broker) as queues:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            with Installation(tmp_path / "home", **settings) as installation:
                installation.lose_messages = lambda: queues.delete(name)
                yield installation
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
            queues.delete(name, f"_kombu.binding.{name}")


def serving_a_group(installation):
    token = installation.account_token("olive")
    site = installation.serve()
    site.token = token
    return site, f"groups/{site.api('POST', 'groups/', {'name': 'Club'})['id']}/"


def test_a_separate_worker_counts_imports_and_makes_up_for_lost_messages(production):
    site, group = serving_a_group(production)

    def counted(plays):
        figures = site.api("GET", group + "stats/")
        return figures["plays"] == plays and not figures["catching_up"]

    site.api("POST", group + "plays/", {"game_name": "Catan"})
    eventually(production.lose_messages, "the hint to reach Redis")
    assert site.api("GET", group + "stats/")["catching_up"]

    worker, log = production.start("worker", ready="The worker is running")
    eventually(lambda: counted(1), "the sweep")
    job = site.api("POST", group + "imports/", upload=export(play("A"), play("B")))
    site.api("POST", f"{group}imports/{job['id']}/start/")
    eventually(lambda: counted(3), "the import")

    worker.kill()
    worker.wait()
    site.api("POST", f"{group}imports/{job['id']}/undo/")
    production.start("worker", ready="The worker is running")
    eventually(lambda: counted(1), "the undo")
    assert production.run("verify").returncode == 0
    assert not (production.home / "tabletally.sqlite3").exists()
    assert "Traceback" not in log.read_text() + site.output


def test_a_broker_that_never_answers_holds_no_append_up(production):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        production.environment["CELERY_BROKER_URL"] = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        site, group = serving_a_group(production)
        for _ in range(3):
            site.api("POST", group + "plays/", {"game_name": "Catan"})
        assert '"plays": 3' in production.run("stats", "--group", "Club", "--json").stdout
