"""The log holds no secrets."""

import logging
import re
import socket
import stat
import sys
from uuid import uuid4

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import IntegrityError

from config.celery import app
from config.logs import Discreet, without_secrets
from config.service_urls import service_url
from config.token_paths import TOKEN_PREFIXES
from tests.config.production_extra import needs_the_extra
from tests.installation import ROOT, Installation, eventually

CARD = "the-ace-of-secrets"
FAULTY = '''"""The real program, with a page that fails, quoting all that they know."""
import os
import django
django.setup()
from django.conf import settings
from ledger.people import groups
from config.cli import main

def fail(*given, **named):
    known = [os.environ[name] for name in ("BGG_TOKEN", "EMAIL_URL")] + [str(settings.SECRET_KEY)]
    try:
        {}[os.environ["CARD"]]
    except KeyError:
        raise OSError(f"failed on purpose with {known}")

groups.invitation_for = fail
if __name__ == "__main__":
    main()
'''


def logged(error):
    try:
        raise error
    except Exception:
        record = logging.makeLogRecord({"msg": "It failed.", "exc_info": sys.exc_info()})
    return Discreet().format(record)


@pytest.mark.parametrize(
    ("error", "last_line"),
    [
        (KeyError(CARD), "KeyError: [hidden]"),
        (AssertionError({"card": CARD}), "AssertionError: [hidden]"),
        (IntegrityError(f"not null\nDETAIL: Failing row contains ({CARD})"), "Error: not null"),
        (IntegrityError(f'invalid input for type uuid: "{CARD}"'), "for type uuid: [hidden]"),
        (OSError(2, "No such file"), "FileNotFoundError: [Errno 2] No such file"),
    ],
)
def test_a_traceback_says_where_and_what_kind_but_quotes_no_data(error, last_line):
    text = logged(error)
    assert (text.endswith(last_line), "in logged" in text, CARD in text) == (True, True, False)


def test_debugging_shows_it_all(settings):
    settings.DEBUG = True
    assert CARD in logged(KeyError(CARD))


def test_celery_does_not_quote_a_tasks_error(caplog, db):
    @app.task(name=f"tests.{uuid4()}", shared=False)
    def fail():
        raise KeyError(CARD)

    fail.apply()
    text = "\n".join(map(Discreet().format, caplog.records))
    assert CARD in caplog.text
    assert ("KeyError" in text, "in fail" in text, CARD in text) == (True, True, False)


@pytest.mark.parametrize(
    "line",
    [
        *(f"Forbidden: {prefix}hush:hush/" for prefix in TOKEN_PREFIXES),
        "Referer https://club.example/accounts/login/?next=%2Fjoin%2Fhush%2F does not match",
        "Cannot connect to amqp://club:hush@broker:5672//",
        "redis://:hush@broker/0",
        "postgresql:///club?sslmode=require&password=hush",
        "Authorization: Bearer hush-0123456789abcdefghijk",
    ],
)
def test_secrets_are_known_by_their_shape(line):
    assert "hush" not in without_secrets(line)
    assert without_secrets(line).startswith(line[:8])


@pytest.mark.parametrize("variable", ["DATABASE_URL", "CELERY_BROKER_URL", "EMAIL_URL"])
def test_a_password_is_known_outside_its_address(variable, monkeypatch):
    monkeypatch.setenv(variable, "any://club:hu%2Fsh@host/0")
    assert without_secrets("tried hu/sh and hu%2Fsh") == "tried [hidden] and [hidden]"


@pytest.mark.parametrize("password", ["hush/hush", "123/hush", "hush#1", "hush?x", "[hush]"])
def test_a_password_that_breaks_its_address_is_refused_unquoted(password, monkeypatch):
    monkeypatch.setenv("URL", f"redis://club:{password}@localhost:6379/0")
    with pytest.raises(ImproperlyConfigured, match="percent-encoded") as refusal:
        service_url("URL", ("redis",), "redis://")
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    "rest", ["/club", "a:b%2Fc@[::1]:5432/club?sslmode=require", "a:b@c@db//", "a@%2Frun%2Fpg/club"]
)
def test_sound_addresses_are_taken(rest, monkeypatch):
    monkeypatch.setenv("URL", f"any://{rest}")
    assert service_url("URL", ("any",), "any://") == f"any://{rest}"


@pytest.mark.slow
@pytest.mark.parametrize("processes", [1, 2], ids=["waitress", "granian"])
def test_a_failing_service_logs_no_secret(tmp_path, processes):
    if processes > 1:
        needs_the_extra()
    (program := tmp_path / "faulty.py").write_text(FAULTY)
    links = tmp_path / "links.txt"
    settings = {
        "BGG_TOKEN": "hush-bgg",
        "EMAIL_URL": "smtp://club:hush-mail@127.0.0.1:1",
        "EMAIL_FROM": "club@club.example",
        "TABLETALLY_LINKS_FILE": str(links),
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "PYTHONPATH": str(ROOT),
        "CARD": CARD,
    }
    with Installation(tmp_path / "home", (sys.executable, program), **settings) as installation:
        site = installation.serve("--processes", processes)
        setup = re.fullmatch(rf"Create the administrator: {site.url}(\S+)\n", links.read_text())[1]
        assert stat.S_IMODE(links.stat().st_mode) == 0o600
        assert site.fetch(setup)[0] == 200
        assert site.fetch(setup, b"username=a&password=hush-typed")[0] == 403
        assert site.fetch("/join/hush-invitation/", Authorization="Bearer hush-api")[0] == 500
        assert site.fetch("/s/hush-shared/", Host="elsewhere.example")[0] == 400
        eventually(lambda: "elsewhere.example" in site.output, "the log")
    for line in ("CSRF cookie not set", "Error: /join/[hidden]", "on purpose", f"is in {links}"):
        assert line in site.output
    key = (installation.home / "secret-key").read_text()
    assert [s for s in ("hush", CARD, key, setup.split("/")[2]) if s in site.output] == []


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["redis", "amqp"])
def test_a_broker_that_is_away_is_named_without_its_password(tmp_path, scheme, closed_port):
    needs_the_extra()
    broker = f"{scheme}://club:hush%2Fhush@127.0.0.1:{closed_port}/0"
    with Installation(tmp_path / "home", CELERY_BROKER_URL=broker) as installation:
        _, log = installation.start("worker", ready="Cannot connect")
        database = f"postgresql://club:hush@127.0.0.1:{closed_port}/club"
        installation.environment["DATABASE_URL"] = database
        refused = installation.run("serve", "--port", 0)
    assert (refused.returncode, str(closed_port) in refused.stderr) == (2, True)
    assert "hush" not in log.read_text() + refused.stderr


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
