"""The awards are true of the table."""

from dataclasses import replace

import pytest

from games.display.review_wording import ReviewWording
from games.engines.three_little_pigs.review import REVIEWER
from tests.games.engines.three_little_pigs.moves import PIGS, blow, build, nothing, roll
from tests.games.engines.three_little_pigs.tables import played, table

WORDS = ReviewWording(PIGS, {0: "Ann", 1: "Bo", 2: "Cy"})
LAST_WINDOW = (0, 4, 4, 1, 4, 4, 4, 4, 4)
ENDS_IT = build("straw window")
HUT, VILLA = "straw door, straw roof", "brick door, straw window, wood roof"


def awards(start, *moves, **changes):
    play = replace(played(start, *moves), **changes)
    return {a.text.code: WORDS.text(a.text) for a in REVIEWER.awards(play)}


def test_the_wolfs_awards_can_be_checked_against_the_table():
    start = table([], ["straw door, straw window, wood roof"], ["brick door"])
    others = nothing(1), blow("straw", 2, 1)
    told = awards(start, blow("brick", 0, 1), *others, blow("wood", 0, 2))
    assert told["award.victim"] == (
        "The wolf’s favourite was Bo: 2 visits, and 7 points of tiles blown away."
    )
    assert told["award.breathless"] == "Ann huffed and puffed 2 times, and blew nothing down."
    assert "Cy blew 7 points of tiles out of Bo’s house" in told["award.gust"]


def test_a_tie_wins_no_award():
    house = "brick door, brick roof"
    assert "award.mansion" not in awards(table([house], [house]))
    assert "Bo’s, worth 9 points" in awards(table([], [house]))["award.mansion"]


def test_a_shared_win_is_not_called_a_win():
    told = awards(table([HUT], [HUT], stacks=LAST_WINDOW), ENDS_IT)
    assert told["award.last-word-shared"].endswith("ended the game, with a share of the win.")
    assert not {"award.last-word", "award.tie-break"} & told.keys()


def test_the_tie_break_is_named():
    assert awards(table([VILLA], [HUT, HUT], stacks=LAST_WINDOW), ENDS_IT)["award.tie-break"] == (
        "By a whisker: with the scores level at 10, Bo won on the tie-break, "
        "2 finished houses to 1."
    )


@pytest.mark.parametrize("winners", [{1}, {0, 1}, set()])
def test_nothing_is_said_of_a_win_that_the_table_corrected(winners):
    start = table([HUT, HUT], [VILLA], stacks=LAST_WINDOW)
    usual, told = awards(start, ENDS_IT), awards(start, ENDS_IT, winners=frozenset(winners))
    assert usual.keys() - told.keys() == {"award.last-word", "award.tie-break"}
    assert told.keys() < usual.keys()


def test_nothing_is_said_of_a_win_in_a_play_that_stopped_early():
    told = awards(table([HUT, HUT], [VILLA]), ENDS_IT, winners=frozenset({1}))
    assert told.keys() == {"award.mansion"}


def test_every_flower_pot_on_the_table_counts():
    start = table(["wood door*, wood roof*", "straw door*"], ["brick door*, wood roof*"])
    assert awards(start)["award.gardener-roofless"] == (
        "Flowers first: Ann has 3 flower pots on show, 1 of them with no roof overhead."
    )


@pytest.mark.parametrize(
    ("bonus_cards", "told"), [(False, "Ann’s, worth 9"), (True, "Bo’s, worth 7")]
)
def test_a_house_is_worth_what_it_scores(bonus_cards, told):
    start = table(["wood door*, wood roof*"], ["brick door, wood roof"], bonus_cards=bonus_cards)
    assert told in awards(start)["award.mansion"]


def test_bricks_that_are_no_longer_on_the_table_are_accounted_for():
    moves = build("brick door"), blow("brick"), build("brick window")
    assert awards(table([], []), *moves)["award.bricklayer-blown"].endswith(
        "bought 2 tiles of brick. The wolf has not, and blew 1 away."
    )


def test_only_a_pig_with_no_roof_at_all_sleeps_under_the_stars():
    assert "award.roofless" in awards(table([], [HUT], stacks=LAST_WINDOW), ENDS_IT)
    assert "award.roofless" not in awards(table([HUT], [HUT], stacks=LAST_WINDOW), ENDS_IT)


def test_the_luckiest_roll_has_the_charts_figures():
    start, dice = table([VILLA], [HUT], stacks=LAST_WINDOW), roll("WWDRX", kind="last-roll")
    before = round(100 * REVIEWER.prospects(played(start)).chances[0])
    assert awards(start, dice)["award.lucky-roll"].endswith(f"from {before}% to 100%.")
