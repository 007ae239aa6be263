import random

import pytest

from analytics.projection.refresh import is_catching_up
from games.curation.facts import SHOWN, in_words
from games.curation.history import editing
from games.curation.review import approve
from games.engines.errors import Refusal
from games.models import Designer, Game, GameChange, GameMerge
from games.search.catalog import find_games
from ledger.curation.merging import merge_games, undo_merge
from ledger.models import GroupGame, Play, StandIn
from ledger.plays.choosing_sheet import sheets_for
from ledger.plays.games import adopt, rename_game
from ledger.plays.verify import damage_in
from ledger.store.purge import purge_group
from ledger.store.rebuilding import rebuild_rows
from tests.ledger.curation.desk import named
from tests.ledger.transfer.importing import exports
from tests.scribe import seats

TABLE = seats(Ann=10, Bo=7)


def merge(game, into, **options):
    return merge_games(named(game), named(into), None, **options)


def undo(merge):
    undo_merge(merge, None)


def played(scribe):
    return {game.name: game.plays for game in scribe.overview().games}


def everything():
    """All that a merge may touch, but for the records of it."""
    games = {
        game.pk: [in_words(game, field) for field in (*SHOWN, "curated", "merged_into")]
        for game in Game.objects.exclude(categories__isnull=False, slug__gt="catan")
    }
    rows = set(GroupGame.objects.values_list("pk", "game", "own_name"))
    plays = set(Play.objects.values_list("pk", "game", "expansions", "head", "snapshot_json"))
    return games, rows, plays, StandIn.objects.count()


def damage():
    return [fault for play in Play.objects.all() for fault in damage_in(play)]


def test_statistics_follow_a_merge_and_its_undo_in_every_group(scribe, other_scribe):
    Game.objects.create(name="Katan")
    for game in ("Catan", "Katan", "Katan"):
        scribe.log(game, TABLE)
    other_scribe.log("Katan", TABLE)
    before = played(scribe), played(other_scribe), everything()

    merged = merge("Katan", "Catan")
    assert is_catching_up(scribe.group)
    assert (played(scribe), played(other_scribe)) == ({"Catan": 3}, {"Catan": 1})
    assert scribe.game_figures("Catan").plays == 3
    assert damage() == []

    undo(merged)
    assert (played(scribe), played(other_scribe), everything()) == before
    assert damage() == []


def test_a_play_corrected_during_a_merge_goes_back_and_a_new_one_stays(scribe, api):
    old = scribe.log("Katan", TABLE)
    merged, catan = merge("Katan", "Catan"), str(named("Catan").uuid)
    assert api.get(f"{scribe.api}plays/{old.uuid}/").json()["game"]["id"] == catan
    scribe.revise(old, game=named("Catan").uuid, minutes=90)  # as the form sends it
    new = scribe.log("Catan", TABLE)
    assert played(scribe) == {"Catan": 2}
    undo(merged)
    assert (scribe.summary(old).game.name, scribe.summary(old).minutes) == ("Katan", 90)
    assert scribe.summary(new).game.name == "Catan"
    assert damage() == []


def test_a_phone_that_still_has_the_old_game_can_log_it_and_send_it_again(scribe, api):
    old = scribe.log("Katan", TABLE).game.uuid
    body = {"id": "0b0e8a3c-5d0c-4a50-9d0e-111111111111", "game": old, "seats": TABLE}
    assert api.post(f"{scribe.api}plays/", body).status_code == 201
    merged = merge("Katan", "Catan")
    assert api.post(f"{scribe.api}plays/", body).status_code in (200, 201)
    scribe.log("", TABLE, game_name="katan")
    api.post(f"{scribe.api}plays/", {"game": old, "seats": TABLE})
    assert played(scribe) == {"Catan": 4}
    undo(merged)
    assert played(scribe)["Katan"] >= 3


def test_a_play_logged_move_by_move_stays_correctable(scribe):
    play = scribe.begin("bluff")
    Game.objects.create(name="Perudo")
    merged = merge("Bluff", "Perudo")
    scribe.revise(play, game=named("Perudo").uuid, notes="Loud.")
    assert (play.game.name, named("Perudo").engine.slug) == ("Perudo", "bluff")
    undo(merged)
    assert (scribe.summary(play).game.name, named("Perudo").engine) == ("Bluff", None)


def test_expansions_follow(scribe):
    seafarers = Game.objects.create(name="Seafarers", is_expansion=True)
    play = scribe.log("Catan", TABLE, expansions=["Boats", "Seafarers"])
    before = everything()
    merged = merge("Boats", "Seafarers")
    assert [each.game for each in play.expansions.all()] == [seafarers]
    assert damage() == []
    undo(merged)
    assert everything() == before


@pytest.mark.parametrize(
    ("typed", "renamed", "shown"),
    [("Cattan", "", "Catan"), ("Siedler", "", "Siedler"), ("Cattan", "Sheep", "Sheep")],
)
def test_a_group_keeps_its_own_name_for_a_game_but_not_a_slip(scribe, typed, renamed, shown):
    own = scribe.log(typed, TABLE).game
    if renamed:
        rename_game(own, renamed)
    merged = merge(typed, "Catan")
    assert played(scribe) == {shown: 1}
    scribe.log("Catan", TABLE)
    undo(merged)
    assert played(scribe) == {renamed or typed: 1, "Catan": 1}


def test_a_history_that_names_the_survivor_can_still_be_read_after_the_undo(scribe, pages):
    scribe.log("Katan", TABLE)
    merged = merge("Katan", "Catan")
    play = scribe.log("Catan", TABLE)
    scribe.revise(play, game_name="Halli Galli")
    undo(merged)
    assert "Catan" in pages.get(f"{play.get_absolute_url()}history/").text


def test_the_survivor_gains_what_it_lacks_and_gives_back_what_was_not_edited(db):
    twin = Game.objects.create(name="Perudo", year=1987, min_age=99, text_dependence="none")
    twin.designers.add(Designer.objects.create(name="Cosmo Fry"))
    merged = merge("Perudo", "Bluff")
    bluff = named("Bluff")
    assert (bluff.year, bluff.min_age, bluff.designers.count()) == (1987, 8, 2)
    assert [match.game for match in find_games("perudo")] == [bluff]
    with editing([bluff.pk], None) as (bluff,):
        bluff.year = 1993
        bluff.save()
    undo(merged)
    bluff = named("Bluff")
    assert (bluff.year, bluff.text_dependence, bluff.designers.count()) == (1993, "", 1)
    assert [match.game for match in find_games("perudo")] == [twin]


def test_a_name_that_two_merged_games_share_stays_until_both_are_undone(db):
    twins = [Game.objects.create(name="Siedler") for _ in range(2)]
    first, second = (merge_games(twin, named("Catan"), None) for twin in twins)
    undo(first)
    assert named("Catan").other_names.filter(name="Siedler").count() == 1
    undo(second)
    assert not named("Catan").other_names.filter(name="Siedler").exists()


def test_undoing_the_first_of_a_chain_takes_its_facts_from_the_last(db):
    Game.objects.create(name="Dudo", year=1800)
    Game.objects.create(name="Perudo")
    first = merge("Dudo", "Perudo")
    merge("Perudo", "Bluff")
    assert (named("Dudo").merged_into.name, named("Bluff").year) == ("Bluff", 1800)
    undo(first)
    names = [str(name) for name in named("Bluff").other_names.all()]
    assert (named("Bluff").year, "Dudo" in names, "Perudo" in names) == (None, False, True)


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("seed", range(3))
def test_any_merges_undone_in_any_order_leave_everything_as_it_was(scribe, other_scribe, seed):
    dice, names = random.Random(seed), ["Alpha", "Bravo", "Carla", "Delta", "Echos"]
    for number, name in enumerate(names):
        game = Game.objects.create(name=name, year=dice.choice([None, 1990 + number]))
        game.roles.create(name=dice.choice(["Red", "Blue"]))
        game.expands.add(Game.objects.exclude(pk=game.pk).filter(name__in=[*names, "Catan"]).last())
        scribe.log(name, TABLE, expansions=dice.sample(names[:number], min(number, 2)))
    other_scribe.log("Alpha", TABLE)
    before, parent, standing = everything(), {}, {}

    def root(name):
        return root(parent[name]) if name in parent else name

    for step in range(14):
        roots = [name for name in names if name not in parent]
        if step < 10 and len(roots) > 1 and (not standing or dice.random() < 0.7):
            game, into = dice.sample(roots, 2)
            parent[game], standing[game] = into, merge(game, into)
        elif standing:
            game = dice.choice(sorted(standing))
            del parent[game]
            undo(standing.pop(game))
        in_rows = scribe.group.play_set.order_by("pk").values_list("game__game__name", flat=True)
        assert list(in_rows) == [root(name) for name in names]
        assert other_scribe.group.play_set.get().game.name == root("Alpha")
    assert (standing, everything(), damage()) == ({}, before, [])


def test_verify_finds_a_row_that_missed_a_merge_and_rebuild_mends_it(scribe):
    play = scribe.log("Katan", TABLE)
    merge("Katan", "Catan")
    Play.objects.update(game=play.game)
    assert damage() == ["its row does not match its events (`rebuild` mends that)"]
    rebuild_rows(Play.objects.get().group)
    assert (damage(), Play.objects.get().game.name) == ([], "Catan")


@pytest.mark.parametrize(
    ("game", "into", "reason"),
    [
        ("Catan", "Catan", "into itself"),
        ("Catan", "Typed", "Approve it first"),
        ("Gone", "Bluff", "merged into Catan already"),
        ("Bluff", "Gone", "merged into Catan already"),
        ("Bluff", "Saboteur", "different engines"),
    ],
)
def test_a_merge_that_cannot_be_is_refused(db, game, into, reason):
    Game.objects.create(name="Typed", listed=False)
    merge_games(Game.objects.create(name="Gone"), named("Catan"), None)
    with pytest.raises(Refusal, match=reason):
        merge(game, into)
    assert GameMerge.objects.count() == 1


def test_a_merge_is_undone_once(db):
    merged = merge("Halli Galli", "Catan")
    undo(merged)
    merge("Halli Galli", "Bluff")
    with pytest.raises(Refusal, match="undone already"):
        undo(merged)
    assert named("Halli Galli").merged_into.name == "Bluff"


def test_a_deleted_group_takes_its_private_games_and_no_others(scribe, owner):
    scribe.log("Ann’s Island", TABLE)
    approve([scribe.log("Approved", TABLE).game.game_id], None)
    adopt(scribe.group, named("Halli Galli"))
    merge("Ann’s Island", "Catan", copy_facts=False)
    merged = merge("Halli Galli", "Approved")
    purge_group(scribe.group, owner)
    assert "Island" not in str([*Game.objects.values(), *GameChange.objects.values()])
    undo(merged)
    assert (named("Halli Galli").listed, named("Approved").listed) == (True, True)


def test_a_restored_copy_of_a_private_game_can_be_linked_to_its_original(scribe, other_scribe):
    original = scribe.log("Hearts", TABLE).game
    copy = Game.objects.create(name="Hearts", listed=False)
    other_scribe.group.groupgame_set.create(uuid=original.uuid, game=copy)
    other_scribe.log("Hearts", TABLE)
    approve([original.game_id], None)
    merge_games(copy, original.game, None)
    other_scribe.log("Hearts", TABLE)
    assert (played(other_scribe), damage()) == ({"Hearts": 2}, [])


def test_an_import_during_a_merge_adds_only_what_is_new_and_all_of_it_goes_back(scribe):
    golf = {"gameRefId": 3, "expansionPlays": [{"gameRefId": 2}]}
    exports.bring_in(
        scribe.group, exports.export(exports.play("A", **golf), exports.play("B", **golf))
    )
    merges = merge("Golf", "Halli Galli"), merge("Seafarers", "Woolfy")
    newer = exports.export(
        exports.play("A", **golf),
        exports.later("B", exports.seat(1, "3"), **golf),
        exports.play("C", **golf),
    )
    assert exports.bring_in(scribe.group, newer).counts == (1, 1, 1, 0)
    in_rows = Play.objects.values_list("game__game__name", "expansions__game__name")
    assert (list(in_rows.all()), damage()) == ([("Halli Galli", "Woolfy")] * 3, [])
    for merged in merges:
        undo(merged)
    assert (list(in_rows.all()), damage()) == ([("Golf", "Seafarers")] * 3, [])
    assert exports.bring_in(scribe.group, newer).counts == (0, 3, 0, 0)


def test_score_sheets_follow(scribe):
    sheet, own = named("Catan").sheets.get(), scribe.log("Azul", TABLE).game
    approve([own.game_id], None)
    merged = merge("Catan", "Azul")
    assert sheet in sheets_for(own)
    undo(merged)
    assert sheet not in sheets_for(own)
