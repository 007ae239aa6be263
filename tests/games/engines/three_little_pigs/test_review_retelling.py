"""A turning point says what the move meant."""

import pytest

from games.display.review_wording import ReviewWording
from games.engines.three_little_pigs.review import REVIEWER
from tests.games.engines.three_little_pigs.moves import PIGS, blow, build, nothing, roll
from tests.games.engines.three_little_pigs.tables import played, table

WORDS = ReviewWording(PIGS, {0: "Ann", 1: "Bo", 2: "Cy"})
LAST_WINDOW = (0, 4, 4, 1, 4, 4, 4, 4, 4)
HUT, SHELL = "straw door, straw roof", "wood door, brick window"


def retold(start, *moves):
    return " ".join(map(WORDS.text, REVIEWER.retell(played(start, *moves))))


def last(letters):
    return roll(letters, kind="last-roll")


def test_five_roofs_are_no_use_without_a_house():
    assert retold(table([], [HUT]), last("RRRRR")).startswith(
        "Ann ends up with roof, roof, roof, roof, roof. "
        "That buys nothing: Ann has no house to put a roof on."
    )


def test_dice_that_miss_say_what_was_needed():
    assert retold(table([HUT, HUT], [HUT], stacks=LAST_WINDOW), last("DDWRX")) == (
        "Ann ends up with door, door, roof, window, wolf. That buys nothing: what it pays for "
        "has run out (straw door). Ann needed the straw window."
    )


def test_dice_that_end_the_game_say_for_whom():
    ahead, behind = (table(*own, stacks=LAST_WINDOW) for own in (([HUT], []), ([], [HUT])))
    assert retold(ahead, last("WWDRX")).endswith("Ann can now end the game on top.")
    assert "Ann has to buy, and so to end the game while behind." in retold(behind, last("WWDRX"))


def test_two_wolves():
    assert "2 wolves, and has to blow" in retold(table([], [HUT]), roll("DWXXR"))
    assert "3 wolves with no house to blow at" in retold(table([], []), roll("DWXXX"))


@pytest.mark.parametrize(
    ("house", "material", "ending"),
    [
        (HUT, "brick", "spins brick. The house has none, and stands."),
        (HUT, "straw", "the whole house falls, which costs Bo 5 points."),
        ("wood door*, straw roof", "straw", "the roof comes off, which costs Bo 7 points."),
        (SHELL, "wood", "3 points of tiles fall out of it."),
        ("wood door", "wood", "it falls before it ever has a roof, with 3 points of tiles."),
    ],
)
def test_a_blow_says_what_became_of_the_house(house, material, ending):
    assert retold(table([], [house]), blow(material, 0, 1)).endswith(ending)


def test_a_roof_says_what_it_scored():
    assert retold(table([SHELL], [HUT]), build("straw roof", 0, pot=True)) == (
        "Ann finishes a house with a straw roof, and gains 11 points. Ann leads, 11 points to 5."
    )


def test_the_last_tile_is_told_whether_it_is_taken_or_left():
    start = table([HUT], [HUT], stacks=LAST_WINDOW)
    assert retold(start, build("straw window")) == (
        "Ann begins a new house with the last straw window. "
        "That ends the game with Ann and Bo level on 5 points."
    )
    assert retold(start, nothing()).endswith("but the last straw window would end it.")


def test_a_tile_on_a_finished_house_is_left_to_the_commentary():
    assert retold(table([HUT], []), build("wood window", 0)) == ""
