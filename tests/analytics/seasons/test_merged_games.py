"""A curator merges two games in the catalog, and undoes it."""

import pytest

from games.models import Game
from ledger.curation.merging import merge_games, undo_merge
from tests.scribe import seats


@pytest.fixture
def merge(scribe, owner):
    old, new = (Game.objects.create(name=name) for name in ("Old name", "New name"))
    for game, winner in (("Old name", "Ann"), ("New name", "Bo"), ("Azul", "Cy")):
        scribe.log(game, seats(**{winner: 2, "Di": 1}), day="2024-01-02")
    return lambda: merge_games(old, new, owner.pk)


def test_a_season_follows_its_game_into_a_merge_and_out_again(league, merge, owner):
    season = league.season(games=[league.game("Old name")])
    merged = merge()
    assert league.points(season) == {"Ann": 2, "Bo": 2, "Di": 2}
    assert league.change(season, games=league.get(season)["games"]).status_code == 200
    undo_merge(merged, owner.pk)
    assert league.points(season) == {"Ann": 2, "Di": 1}


def test_two_listed_games_that_become_one_leave_a_challenge_within_reach(league, merge, owner):
    challenge = league.challenge(2, 2, listed=["Old name", "New name"]) + "progress/"
    merged = merge()
    made = league.get(challenge)
    assert (made["plays"], made["goal"], made["done_on"]) == (2, 2, "2024-01-02")
    undo_merge(merged, owner.pk)
    made = league.get(challenge)
    assert (made["plays"], made["goal"], made["done_on"]) == (2, 4, None)
