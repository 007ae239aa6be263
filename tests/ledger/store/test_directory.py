"""The directory reads the rows that are wanted, and never one query for each."""

from uuid import UUID, uuid4

import pytest
from django.db.models.signals import post_init

from ledger.curation import own_merges
from ledger.models import GroupGame, Player
from ledger.people import players
from ledger.plays.summary import summarize_all, with_nights
from ledger.store import lookups
from ledger.store.directory import Directory
from tests.crowd import crowd
from tests.scribe import seats


@pytest.fixture
def made():
    """The players and games that are read from the database."""
    rows = []

    def note(instance, **_):
        if isinstance(instance, Player | GroupGame):
            rows.append(instance)

    post_init.connect(note)
    yield rows
    post_init.disconnect(note)


def test_a_list_of_plays_reads_only_the_players_and_games_that_it_names(
    scribe, made, django_assert_num_queries
):
    crowd(scribe.group)
    for n in range(6):
        scribe.log(f"Game {n}", seats(**{f"Player {n}": 1, "Player 99": 2}), tags=[f"tag {n}"])
    plays = list(with_nights(scribe.group.play_set.order_by("pk")))
    made.clear()
    with django_assert_num_queries(4):  # notes, players, games and labels
        shown = summarize_all(plays, Directory(scribe.group))
    assert [(each.game.name, each.seats[0].occupant.name, each.tags) for each in shown] == [
        (f"Game {n}", f"Player {n}", [f"tag {n}"]) for n in range(6)
    ]
    assert len(made) == 6 + 7


def test_a_loop_that_expects_nothing_ends_up_reading_the_table_once(
    group, django_assert_num_queries
):
    people, _games = crowd(group)
    directory = Directory(group)
    with django_assert_num_queries(lookups.MOST_READS + 1):
        assert [directory.players[each.uuid] for each in people] == people


@pytest.mark.parametrize("others", [0, lookups.SMALL])
def test_merged_erased_and_unknown_ids_mean_the_same_in_a_group_of_any_size(scribe, others):
    crowd(group := scribe.group, others, others)
    ann, annie, gone = players.add_players(group, ["Ann", "Annie", "Gone"])
    players.merge(annie, ann)
    players.erase(gone)
    slip, game = (scribe.log(name).game for name in ("Zorgg", "Zorg"))
    own_merges.merge(slip, game)

    assert Directory(group).players[annie.uuid] == ann
    assert Directory(group).players_by_key[annie.pk].name == "Annie"
    assert Directory(group).players[gone.uuid] is None
    assert Directory(group).games[slip.uuid] == Directory(group).games_by_key[slip.pk] == game
    assert Directory(group).games[game.uuid].taken_in == [slip.game]
    directory = Directory(group)
    for unknown in (uuid4(), UUID(int=0), None, "text"):
        assert unknown not in directory.players
        assert directory.games.get(unknown) is None
    first = directory.games[game.uuid]
    assert len(directory.games) == others + 1
    assert slip.uuid not in list(directory.games)
    assert directory.games[slip.uuid] is first
    assert len(directory.players) == others + 3
