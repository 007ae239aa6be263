"""Bulk actions take a queue of any length, and a queue's page costs the same however full."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.curation import batches
from games.engines.sheet.model import PLAIN_ROUNDS
from games.models import Designer, Game, GameChange, GameMerge, Sheet, Suggestion
from games.search.catalog import find_games
from ledger.curation.merging import merge_games
from tests.catalog_slugs import STARTING_GAMES
from tests.ledger.curation.desk import named

MANY = 1001
PLACES = {"scoring": "places"}


def waiting(count, name="Game {}", **facts):
    names = [name.format(n) for n in range(count)]
    games = (Game(name=each, search_key=each.lower(), listed=False, **facts) for each in names)
    return Game.objects.bulk_create(games)


def on_all(desk, listing, action, **fields):
    ticked = {"action": action, "_selected_action": 1, "select_across": 1}
    return desk.post(listing, ticked | (fields or {"index": 0}))


def test_a_queue_of_over_a_thousand_is_approved_in_fewer_queries_than_rows(desk):
    waiting(MANY, "G{}")
    with CaptureQueriesContext(connection) as queries:
        assert f"{MANY} games are now" in on_all(desk, "gametoreview/", "approve").text
    assert len(queries) < MANY / 3
    approved = Game.objects.filter(slug__regex=r"^g\d", listed=True, curated=True)
    assert len(set(approved.values_list("slug", flat=True))) == MANY
    assert GameChange.objects.filter(field="listed").count() == MANY
    assert find_games("g1000")[0].exact


def test_over_a_thousand_are_deleted_by_the_form_that_asks_first(desk):
    Designer.objects.bulk_create(Designer(name=f"Nobody {n}") for n in range(MANY))
    asking = on_all(desk, "designer/?q=nobody", "delete_selected").text
    fields = dict(re.findall(r'<input type="hidden" name="(\w+)" value="(\w+)">', asking))
    assert (asking.count("_selected_action"), "and 901 more" in asking) == (1, True)
    desk.post("designer/?q=nobody", fields)
    assert not Designer.objects.filter(name__startswith="Nobody").exists()
    assert Designer.objects.exists()


@pytest.mark.parametrize(
    ("listing", "action", "fields", "done"),
    [
        ("gametoreview/", "leave_private", {}, {"left_private": True}),
        ("gametoreview/", "link_by_id", {}, {"merged_into__name": "Catan"}),
        ("gametoreview/", "edit_together", {"apply": "", **PLACES}, PLACES),
        ("game/?standing=waiting", "delete_selected", {"post": "yes"}, None),
    ],
)
def test_an_action_goes_on_through_every_batch(desk, monkeypatch, listing, action, fields, done):
    monkeypatch.setattr(batches, "BATCH", 2)
    ours = Game.objects.filter(pk__in=[game.pk for game in waiting(5, bgg_id=13)])
    on_all(desk, listing, action, **fields)
    assert ours.filter(**done or {}).count() == (5 if done else 0)
    assert Game.objects.filter(listed=True).count() == STARTING_GAMES


def test_all_merges_are_undone_with_one_message(desk):
    for game in waiting(3):
        merge_games(game, named("Catan"), None)
    assert "3 merges were undone." in on_all(desk, "gamemerge/", "undo").text
    assert not GameMerge.objects.filter(undone_at=None).exists()


def test_no_queue_makes_more_queries_for_more_rows(desk, scribe, owner):
    queues = ("gametoreview", "suggestion", "lookalike", "gamemerge", "sheet", "incompletegame")

    def cost_with(numbers):
        for n in numbers:
            scribe.log(f"Catan with {n} kids")
            twin, merged = (Game.objects.create(name="Sabotuer", listed=False) for _ in "12")
            merge_games(merged, named("Bluff"), None)
            Suggestion.objects.create(game=merged, account=owner, facts={"year": n})
            Sheet(game=twin).revise(f"Sheet {n}", PLAIN_ROUNDS)
            Game.objects.create(name=f"Bare {n}")
        desk.get("lookalike/")
        costs = {}
        for queue in (*queues, "gamechange", "game"):
            with CaptureQueriesContext(connection) as queries:
                assert len(desk.rows(queue)) >= len(numbers)
            costs[queue] = len(queries)
        return costs

    assert cost_with(range(1)) == cost_with(range(1, 7))
