"""A long play's pages do work in proportion to its events. Work is counted in calls, not timed."""

import cProfile
import re

import pytest

from benchmarks.long_plays import KINDS, long_play
from benchmarks.tables import Scribe
from ledger.store.history import forget_histories
from ledger.table import pages


@pytest.fixture
def logger(group, client):
    scribe = Scribe(group)
    client.force_login(scribe.account, "django.contrib.auth.backends.ModelBackend")
    return scribe


def calls(client, play, page):
    forget_histories()
    with cProfile.Profile() as profile:
        assert client.get(f"{play.get_absolute_url()}{page}/").status_code == 200
    return sum(entry.callcount for entry in profile.getstats())


def growth(client, plays, page):
    """Of the calls that more events add, with 400 more against 200 more. In proportion, it is 2."""
    calls(client, plays[0], page)  # which compiles the templates
    few, more, most = (calls(client, play, page) for play in plays)
    return (most - more) / (more - few)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_history_and_replay_grow_in_proportion(client, logger, monkeypatch, kind):
    monkeypatch.setattr(pages, "BATCHES_A_PAGE", 1000)
    monkeypatch.setattr(pages, "MOVES_A_PAGE", 1000)
    plays = [long_play(logger, KINDS[kind], events, far_back=0) for events in (100, 300, 700)]
    assert growth(client, plays, "history") < 2.15
    assert growth(client, plays, "replay") < 2.15


def test_the_pages_of_a_history_hold_each_event_once(client, logger, monkeypatch):
    play = long_play(logger, KINDS["an engine"], 100, far_back=0.5)

    def entries(page):
        html = client.get(f"{play.get_absolute_url()}history/?page={page}").text
        found = re.findall(r"data-problems>(.*?)</li>", html, re.DOTALL)
        return [" ".join(entry.split()) for entry in found]

    whole = entries(1)
    assert len(whole) == 100
    monkeypatch.setattr(pages, "BATCHES_A_PAGE", 40)
    paged = [entries(page) for page in (1, 2, 3)]
    assert list(map(len, paged)) == [40, 40, 20]
    assert [entry for page in paged for entry in page] == whole


def test_a_replay_lists_the_page_of_moves_with_the_one_that_it_shows(client, logger, monkeypatch):
    monkeypatch.setattr(pages, "MOVES_A_PAGE", 10)
    play = long_play(logger, KINDS["an engine"], 50)

    def listed(**query):
        reply = client.get(f"{play.get_absolute_url()}replay/", query)
        return [move.number for move in reply.context["moves"]]

    assert listed() == listed(after=10) == listed(after=11, page=1) == list(range(1, 11))
    assert listed(after=11) == listed(page=2) == list(range(11, 21))


def test_the_pages_of_the_api_hold_each_event_once(client, logger):
    play = long_play(logger, KINDS["a sheet"], 100, far_back=0.5)
    url = f"/api/v1/groups/{play.group.uuid}/plays/{play.uuid}/events/"
    whole = client.get(url, {"page_size": 100}).json()["results"]
    paged = [client.get(url, {"page_size": 40, "page": page}).json() for page in (1, 2, 3)]
    assert [event["number"] for event in whole] == list(range(1, 101))
    assert [event for page in paged for event in page["results"]] == whole
    assert {page["count"] for page in paged} == {100}
