"""A correction to one move leaves every other move meaning what it did."""

from html import unescape
from random import Random

import pytest

from games.engines.errors import Refusal
from games.engines.replay import simulate
from ledger.errors import AgainstTheRules, CannotFollow
from ledger.plays.corrections import Change
from ledger.store.history import history_of
from tests.games.engines.three_little_pigs.moves import PIGS, blow, build, nothing, roll

MUM, KID = 0, 1
ROOFED = [
    nothing(MUM),
    nothing(KID),
    build("brick door"),
    build("wood door", seat=KID),
    build("brick roof", house=0),
    build("straw window", seat=KID),
]
"""Mum has 9: two brick tiles at 4 each, and 1 for the finished house."""
TWO_HOUSES = [
    build("straw window"),
    nothing(KID),
    build("brick door"),
    nothing(KID),
    build("brick roof", house=1),
]


def begin(scribe, moves):
    return scribe.begin("three-little-pigs", 2, moves)


def move_id(scribe, play, number):
    return scribe.visible(play).move(number - 1).id


def amend(scribe, play, number, move, **how):
    return scribe.record(play, Change("amend", move, move_id(scribe, play, number)), **how)


def undo(*events):
    return [Change("undo", target=event) for event in events]


def mums(scribe, play):
    mum = scribe.visible(play).table().view.seats[MUM]
    return [[f"{tile.material} {tile.part}" for tile in house] for house in mum.houses], mum.score


def test_a_roof_stays_on_its_door_when_an_earlier_move_begins_another_house(scribe):
    play = begin(scribe, ROOFED)
    amend(scribe, play, 1, build("straw window"))
    assert mums(scribe, play) == ([["straw window"], ["brick door", "brick roof"]], 9)


def test_every_later_tile_and_the_wolf_keep_their_house(scribe):
    play = begin(scribe, [*ROOFED[:4], build("wood window", house=0), blow("wood")])
    inserted = (build("wood door"), nothing(KID))
    scribe.record(play, *(Change("insert", move, move_id(scribe, play, 1)) for move in inserted))
    assert mums(scribe, play) == ([["wood door"], ["brick door"]], 0)


def test_a_roof_stays_on_its_door_when_an_earlier_house_is_removed(scribe):
    play = begin(scribe, TWO_HOUSES)
    scribe.record(play, *undo(move_id(scribe, play, 1), move_id(scribe, play, 2)))
    assert mums(scribe, play) == ([["brick door", "brick roof"]], 9)


def test_a_roof_follows_a_door_that_was_really_added_to_another_house(scribe):
    play = begin(scribe, TWO_HOUSES)
    amend(scribe, play, 3, build("brick door", house=0))
    assert mums(scribe, play) == ([["brick door", "straw window", "brick roof"]], 11)


@pytest.mark.parametrize("instead", [nothing(MUM), build("straw door", seat=KID)])
def test_a_house_is_not_taken_from_under_a_roof(scribe, instead):
    play = begin(scribe, [*TWO_HOUSES[:4], build("brick roof", house=0)])
    with pytest.raises(CannotFollow, match=r"Move 5 .* a house that Ann would never have begun"):
        amend(scribe, play, 1, instead, anyway=True)
    assert mums(scribe, play) == ([["straw window", "brick roof"], ["brick door"]], 7)


def test_a_move_that_is_put_in_the_place_of_a_houses_first_inherits_the_house(scribe):
    play = begin(scribe, ROOFED)
    door = move_id(scribe, play, 3)
    scribe.record(play, Change("insert", build("wood window"), door), *undo(door))
    assert mums(scribe, play) == ([["wood window", "brick roof"]], 8)


@pytest.mark.parametrize("events", [slice(1), slice(None)], ids=["alone", "with what followed"])
def test_undoing_the_correction_leaves_the_roof_on_its_door(scribe, events):
    play = begin(scribe, ROOFED)
    receipt = amend(scribe, play, 1, build("straw window"))
    assert mums(scribe, play)[1] == 9
    scribe.record(play, *undo(*receipt.events[events]))
    assert mums(scribe, play) == ([["brick door", "brick roof"]], 9)


def test_a_move_that_is_brought_back_finds_the_house_that_it_had(scribe):
    play = begin(scribe, ROOFED[:5])
    removal = scribe.record(play, *undo(move_id(scribe, play, 5)))
    amend(scribe, play, 1, build("straw window"))
    scribe.record(play, *undo(*removal.events))
    assert mums(scribe, play) == ([["straw window"], ["brick door", "brick roof"]], 9)


def test_a_broken_rule_is_not_asked_about_again_for_a_new_number(scribe):
    play = begin(scribe, ROOFED[:4])
    with pytest.raises(AgainstTheRules):
        scribe.move(play, build("straw door", house=0))
    scribe.move(play, build("straw door", house=0), anyway=True)
    amend(scribe, play, 1, build("straw window"))
    assert mums(scribe, play)[0] == [["straw window"], ["brick door", "straw door"]]
    assert scribe.visible(play).flags == []


def dice(play):
    """After each move, in the shorthand of `roll`."""
    letters = {"door": "D", "window": "W", "roof": "R", "wolf": "X"}
    steps = history_of(play).replay.steps
    return ["".join(letters[face] for face in step.after.turn.dice) for step in steps]


@pytest.mark.parametrize(
    ("rolls", "corrected", "expected"),
    [
        ("WRWWD .R..R", "DWWWD", "RWWWR"),
        ("WRWWD .R..R", "WRDWW", "WRRWW"),
        ("WRWWD .R..R", "WDWWR", "WRWWR"),
        ("WRWWD .R..R .W..D", "DWDWW", "RWRWW WWDWW"),
        ("WRWWD ..... .R..R", "DWWWD", "DWWWD RWWWR"),
        ("WRWDX .R.DX", "WRXWD", "WRXWD"),
        ("WRWWD DDRRD", "RRRRR", "DDRRD"),
    ],
)
def test_later_rolls_keep_the_faces_that_they_kept(scribe, rolls, corrected, expected):
    play = begin(scribe, [roll(each) for each in rolls.split()])
    was = dice(play)
    receipt = amend(scribe, play, 1, roll(corrected))
    assert dice(play) == [corrected, *expected.split()]
    scribe.record(play, *undo(receipt.events[0]))
    assert [sorted(each) for each in dice(play)] == [sorted(each) for each in was]


@pytest.mark.parametrize(
    ("corrected", "lacking"),
    [("DRWWW", "white .*: window"), ("WRWDD", "black .*: window, window")],
)
def test_a_die_that_was_kept_is_not_corrected_away_in_silence(scribe, corrected, lacking):
    play = begin(scribe, [roll("WRWWD"), roll(".R..R")])
    with pytest.raises(CannotFollow, match=f"Move 2 would be impossible. .* {lacking}"):
        amend(scribe, play, 1, roll(corrected), anyway=True)
    assert dice(play) == ["WRWWD", "WRWWR"]


def test_a_roll_keeps_its_faces_when_the_roll_before_is_removed(scribe):
    play = begin(scribe, [roll("WRDDW"), roll("DWWRR"), roll("R..DD")])
    scribe.record(play, *undo(move_id(scribe, play, 2)))
    assert dice(play) == ["WRDDW", "WRDDW"]


def first_tiles(play):
    """For each move that names a house, the move that laid the first tile there."""
    history, laid, named = history_of(play), {}, {}
    for counted, step in zip(history.record.moves, history.replay.steps, strict=True):
        move = counted.move
        owner = move.get("target", move["seat"])
        if move.get("house") is not None:
            named[counted.id] = laid[owner, move["house"]]
        elif move["type"] == "build":
            laid[owner, len(step.before.houses[owner])] = counted.id
    return named


def test_random_insertions_and_removals_move_nothing_to_another_house(scribe):
    chance, renumbered = Random(3), 0
    moves = [move for move in simulate(PIGS, range(3), {}, chance) if "faces" not in move][:18]
    play = scribe.begin("three-little-pigs", 3)
    scribe.move(play, *moves, anyway=True)
    for _ in range(30):
        was, counted = first_tiles(play), history_of(play).record.moves
        target, door = chance.choice(counted).id, build("brick door", seat=chance.randrange(3))
        change = chance.choice([Change("insert", door, target), *undo(target)])
        try:
            scribe.record(play, change, anyway=True)
        except Refusal:
            continue
        assert first_tiles(play).items() <= was.items()
        old = {each.id: each.move for each in counted}
        renumbered += any(old.get(m.id, m.move) != m.move for m in history_of(play).record.moves)
    assert renumbered


def test_history_reads_a_renumbered_move_before_and_after_the_whole_correction(scribe, pages):
    play = begin(scribe, TWO_HOUSES)
    was = scribe.visible(play).move(4).comment.text
    amend(scribe, play, 1, nothing(MUM))
    now = scribe.visible(play).move(4).comment.text
    history = unescape(pages.get(f"{play.get_absolute_url()}history/").text)
    assert f"Changed move 5. It was: {was} Now: {now}" in history
    assert "cannot be replayed" not in history
