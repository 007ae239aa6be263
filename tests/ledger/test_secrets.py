"""No game here has secret moves yet, so a made-up one tests the filter that guards them."""

import re

import pytest

from games.engines.registry import ENGINES
from games.models import Game
from tests.games.engines.secret_game import SecretGame

UUIDS_AND_TIMES = re.compile(r"[0-9a-f-]{36}|\d{4}-\d\d-\d\dT[\d:.]+Z")


@pytest.fixture
def after_writing(scribe, api, monkeypatch):
    monkeypatch.setitem(ENGINES, "secret-game", SecretGame())
    Game.objects.create(name="Secrets", slug="secret-game", engine_slug="secret-game")

    def all_that_the_owner_can_fetch(digit):
        play = scribe.begin("secret-game", 3, [{"type": "write", "seat": 0, "digit": digit}])
        parts = ("moves", "events", "table", "story", "file")
        return {part: api.get(f"{scribe.api}plays/{play.uuid}/{part}/") for part in parts}

    return all_that_the_owner_can_fetch


def test_a_secret_changes_nothing_that_others_can_fetch(after_writing):
    three, seven = (
        {
            part: re.sub(r'"order":\d+|"time":"[\d:]+"', "", UUIDS_AND_TIMES.sub("", reply.text))
            for part, reply in after_writing(digit).items()
        }
        for digit in (3, 7)
    )
    assert three == seven


def test_a_redacted_play_has_no_hashes_and_no_file(after_writing):
    replies = after_writing(3)
    assert [event["hash"] for event in replies["events"].json()["results"]] == [None, None]
    assert replies["moves"].json()["results"][0]["comment"]["text"] == "A secret move."
    assert "holds secrets" in replies["file"].json()["detail"]
