# ruff: noqa: F811
import os
import subprocess
import sys

import pytest

from games.bgg.client import Client, Unavailable
from games.engines.errors import Refusal
from tests.games.bgg.service import bgg, sample  # noqa: F401


def test_things_are_asked_for_twenty_at_a_time(bgg):
    bgg.answer(sample("thing-1-2-3.xml"))
    bgg.answer(sample("replies/thing_200_NO_CONTENT.xml"))
    bgg.answer(sample("replies/thing_200_BAD_REQUEST.xml"))
    things = Client().things(range(1, 46))
    assert [thing.name for thing in things] == ["Die Macher", "Dragonmaster", "Samurai"]
    assert [len(call.query["id"].split(",")) for call in bgg.calls] == [20, 20, 5]
    assert {call.path for call in bgg.calls} == {"/xmlapi2/thing"}


def test_a_queued_request_is_asked_for_again(bgg):
    bgg.answer(sample("replies/collection_202_ACCEPTED.xml"), 202)
    bgg.answer(sample("replies/collection_202_ACCEPTED.xml"), 200)
    bgg.answer(sample("plays-b.xml"))
    assert b"<play " in Client().plays("ann & bo", 1)
    assert [call.query["username"] for call in bgg.calls] == ["ann & bo"] * 3


def test_each_sign_of_overload_doubles_the_pause(bgg, settings):
    settings.BGG_PAUSE_SECONDS = 0.02
    bgg.answer(sample("replies/429_TOO_MANY_REQUESTS.xml"), 429)
    bgg.answer("", 503)
    bgg.answer("<!DOCTYPE html><html><body>Back soon<br></body></html>")
    bgg.answer(sample("replies/plays_past_last_page.xml"))
    assert b"<plays" in Client().plays("ann", 3)
    times = [call.at for call in bgg.calls]
    for before, after, least in zip(times[:-1], times[1:], [0.04, 0.08, 0.16], strict=True):
        assert after - before >= least


def test_a_long_retry_after_is_kept_by_later_clients_too(bgg):
    bgg.answer("", 429, Retry_After=300)
    with pytest.raises(Unavailable, match="busy"):
        Client().things([1])
    with pytest.raises(Unavailable):
        Client().things([1])
    assert len(bgg.calls) == 1


def test_the_pause_holds_for_another_process(bgg, settings):
    settings.BGG_PAUSE_SECONDS = 300
    bgg.answer(sample("thing-824.xml"))
    Client().things([824])
    script = "from games.bgg.client import _take_turn; print(_take_turn() > 0)"
    home = {"TABLETALLY_HOME": str(settings.HOME), "DJANGO_SETTINGS_MODULE": "config.settings"}
    said = subprocess.check_output([sys.executable, "-c", script], env=os.environ | home)
    assert said.strip() == b"True"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("collection_200_BAD_REQUEST.xml", "Invalid username specified"),
        ("plays_unknown_user.xml", "Invalid object or user"),
    ],
)
def test_an_error_with_status_200_is_refused_and_not_asked_again(bgg, reply, cause):
    bgg.answer(sample(f"replies/{reply}"))
    with pytest.raises(Refusal, match=cause):
        Client().plays("nobody", 1)
    assert len(bgg.calls) == 1


@pytest.mark.parametrize(("token", "calls"), [("", 0), ("expired", 1)])
def test_a_missing_or_wrong_token_is_named(bgg, settings, token, calls):
    settings.BGG_TOKEN = token
    with pytest.raises(Refusal, match="BGG_TOKEN"):
        Client().search("Catan")
    assert len(bgg.calls) == calls
