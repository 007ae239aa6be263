"""Runs in an imported history, and campaigns that are made of them."""

import pytest

from games.models import GameVariant
from tests.ledger.transfer.importing.exports import bring_in, export, play, seat, take_back
from tests.scribe import seats


def missions(count, **more):
    won = (seat(1, winner=True), seat(2, winner=True))
    return [
        play(f"M{n}", *won, gameRefId=4, board=f"Mission {n}", **more)
        | {"playDate": f"2021-06-05 {10 + n // 60}:{n % 60:02}:00"}
        for n in range(1, count + 1)
    ]


def runs(scribe, api):
    return api.get(f"{scribe.api}campaign-runs/").json()["results"]


def make(scribe, api, run):
    body = {"add_plays": run["plays"], "status": run["status"]}
    return (
        f"{scribe.api}campaigns/{api.post(scribe.api + 'campaigns/', body, 'json').json()['id']}/"
    )


def test_a_run_is_offered_until_it_is_made_and_again_when_that_is_undone(scribe, api, pages):
    job = bring_in(scribe.group, export(*missions(3), play("Catan")))
    [run] = runs(scribe, api)
    assert (run["game_name"], run["sign"], run["status"]) == ("Castaways", "numbers", "paused")
    assert ([each["name"] for each in run["party"]], run["continues"]) == (["Ann", "Bo"], None)
    report = f"{scribe.url}imports/{job.uuid}/"
    assert "1 run of plays looks like a campaign" in pages.get(report).text
    campaign = make(scribe, api, run)
    assert (api.get(campaign).json()["wins"], runs(scribe, api)) == (3, [])
    assert "like a campaign" not in pages.get(report).text
    api.delete(campaign)
    assert runs(scribe, api) == [run]
    take_back(job)
    assert runs(scribe, api) == []


def test_a_later_file_leaves_the_plays_in_and_its_new_ones_are_offered_to_join(scribe, api):
    bring_in(scribe.group, export(*missions(3)))
    campaign = make(scribe, api, runs(scribe, api)[0])
    changed = missions(4, durationMin=20, modificationDate="2022-01-01 10:00:00")
    assert bring_in(scribe.group, export(*changed)).counts == (1, 0, 3, 0)
    assert api.get(campaign).json()["plays"] == 3
    [run] = runs(scribe, api)
    assert (len(run["plays"]), run["continues"] in campaign) == (1, True)


def test_boards_of_the_catalog_are_no_scenarios_and_its_campaign_games_need_none(scribe, api):
    for number in (1, 2, 3):
        logged = scribe.log("Rails", seats(Ann=1, Bo=2), variants=[f"Line {number}"])
        scribe.log("Rails Legacy", seats(Ann=1, Bo=2))
    assert len(runs(scribe, api)) == 2
    logged.game.game.variants.create(name="Line 2", kind=GameVariant.Kind.BOARD)
    assert [(run["game_name"], run["status"]) for run in runs(scribe, api)] == [
        ("Rails Legacy", "going")
    ]


@pytest.mark.slow
def test_a_long_run_costs_the_same_few_queries_to_find(scribe, api, django_assert_max_num_queries):
    bring_in(scribe.group, export(*missions(120)))
    with django_assert_max_num_queries(12):
        [run] = runs(scribe, api)
    assert api.get(make(scribe, api, run)).json()["plays"] == 120
