"""The program as a user starts it."""

import json
import signal
import subprocess
import sys
import zipfile

import pytest
from waitress.adjustments import Adjustments

from analytics.cups.rounds import Course
from config.demo import demo_account
from config.serving.one_process import Parser
from games.engines.registry import ENGINES
from ledger.campaigns.next_play import next_play
from ledger.nights.repeating.repeats import repeat_of
from ledger.nights.voting.tally import tally
from ledger.store.directory import Directory
from tests.installation import ROOT, Installation, eventually
from tests.ledger.transfer.importing.exports import export

WITH_NO_DEFAULT_ROUTE = (
    "from config import cli, network; network.default_route_address = lambda: None; cli.main()"
)


@pytest.fixture
def installation(tmp_path):
    with Installation(tmp_path / "home") as installation:
        yield installation


def test_serve_makes_all_that_it_needs_and_keeps_it_for_the_next_start(installation):
    site = installation.serve()
    assert site.fetch("/healthz")[0] == site.fetch("/accounts/login/")[0] == 200
    assert site.fetch("/healthz", Host="table.test")[0] == 400
    assert site.fetch(site.link("administrator").removeprefix(site.url))[0] == 200
    key = (installation.home / "secret-key").read_text()

    clash = installation.run("serve", "--port", site.url.rsplit(":")[-1])
    assert (clash.returncode, "try another --port" in clash.stderr) == (2, True)
    site.process.send_signal(signal.SIGTERM)
    site.process.wait(60)
    installation.program = (sys.executable, "-c", WITH_NO_DEFAULT_ROUTE)
    again = installation.serve("--lan")
    assert again.fetch("/healthz", Host="table.test")[0] == 200
    assert "█" in again.output or "no network address" in again.output
    assert (installation.home / "secret-key").read_text() == key


@pytest.mark.slow
def test_the_worker_inside_serve_follows_the_api_and_sweeps_up_after_commands(installation):
    token = installation.account_token("olive")
    site = installation.serve()
    site.token = token
    group = f"groups/{site.api('POST', 'groups/', {'name': 'Club'})['id']}/"
    site.api("POST", group + "plays/", {"game_name": "Catan"})

    def counted(plays):
        figures = site.api("GET", group + "stats/")
        return figures["plays"] == plays and not figures["catching_up"]

    eventually(lambda: counted(1), "the worker")
    (installation.home / "export.json").write_bytes(export())
    assert (
        installation.run("import", installation.home / "export.json", "--group", "Club").returncode
        == 0
    )
    eventually(lambda: counted(2), "the sweep")


@pytest.mark.slow
def test_the_demo_is_a_labelled_year_with_plays_of_every_engine(db):
    account = demo_account(lambda progress: None)
    assert demo_account(pytest.fail) == account
    group = account.memberships.get().group
    assert (group.is_demo, account.has_usable_password(), account.is_staff) == (True, False, False)
    assert group.night_set.exclude(plays=None).count() == 52 + 1  # and the cup's
    assert set(group.play_set.values_list("status", flat=True)) == {"finished"}
    assert set(group.play_set.values_list("engine", flat=True)) == {"", "sheet", *ENGINES}
    assert min(group.play_set.filter(engine=slug).count() for slug in ENGINES) >= 4

    directory = Directory(group)
    offered = next_play(group.campaign_set.get(), directory)
    assert (offered.scenario, len(offered.entry["seats"])) == ("Scenario 6", 3)
    assert Course(group.cup_set.get(), directory).is_over
    coming = group.night_set.get(plays=None)
    assert (repeat_of(coming).every, [each.votes for each in tally(coming)]) == ("week", [3, 2, 1])
    assert set(group.taste_set.values_list("mark", flat=True)) == {"", "want", "not_again"}


@pytest.mark.slow
def test_commands_without_a_database_make_no_home(installation):
    printed = installation.run("simulate", "cockroach-poker", "--players", 3, "--seed", 1)
    assert len(json.loads(printed.stdout)["seats"]) == 3
    assert "serve" in installation.run().stdout
    assert not installation.home.exists()


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["frobnicate"], {}, "no command “frobnicate”"),
        (["worker"], {}, "Set CELERY_BROKER_URL"),
        (["serve", "--processes", "0"], {}, "from 1 to 64"),
        (["verify"], {"DATABASE_URL": "mysql://localhost/x"}, "must begin with postgresql://"),
    ],
)
@pytest.mark.slow
def test_a_refusal_is_one_sentence_and_exit_code_2(tmp_path, arguments, settings, cause):
    done = Installation(tmp_path / "home", **settings).run(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.slow
def test_the_wheel_runs_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "unpacked")
    code = "from config import cli; assert 'unpacked' in cli.__file__; cli.main()"
    program = (sys.executable, "-c", code)
    settings = {"PYTHONPATH": str(tmp_path / "unpacked"), "TABLETALLY_LIBRARY": "true"}
    with Installation(tmp_path / "home", program, **settings) as outside:
        site = outside.serve()
        games = json.loads(outside.run("catalog", "list", "--json").stdout)
        assert [game["sheet"] for game in games if game["name"] == "Wingspan"] == [True]
        for path in ("/accounts/login/", "/static/site.css", "/static/games/cockroach-poker.css"):
            assert site.fetch(path)[0] == 200


def test_waitress_stores_nothing_past_a_routes_limit():
    parser = Parser(Adjustments())
    parser.received(b"POST /api/v1/groups/ HTTP/1.1\r\nContent-Length: 3000000\r\n\r\n")
    for _ in range(3):
        parser.received(bytes(1_000_000))
    assert (parser.completed, len(parser.get_body_stream().read())) == (True, 2_000_000)
    parser.close()
