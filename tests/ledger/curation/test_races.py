from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from ledger.curation.merging import merge_games, undo_merge
from ledger.models import Play
from ledger.people.groups import create_group
from ledger.plays.verify import damage_in
from tests.ledger.curation.desk import named
from tests.scribe import Scribe, seats


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_groups_that_first_log_a_game_while_it_is_merged_all_follow(committing, owner):
    scribes = [Scribe(create_group(f"Club {n}", "UTC", owner), owner) for n in range(12)]
    game, into = named("Halli Galli"), named("Catan")

    def on_its_own_connection(job):
        try:
            return job()
        finally:
            connection.close()

    jobs = [lambda each=each: each.log("", seats(Ann=1), game_name=game.name) for each in scribes]
    jobs.insert(5, lambda: merge_games(game, into, None))
    with ThreadPoolExecutor(6) as pool:
        done = list(pool.map(on_its_own_connection, jobs))
    assert list(Play.objects.values_list("game__game", flat=True)) == [into.pk] * 12
    undo_merge(done[5], None)
    assert [fault for play in Play.objects.all() for fault in damage_in(play)] == []
