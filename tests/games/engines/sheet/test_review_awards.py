from random import Random

import pytest

from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.contract import plain
from games.engines.replay import replay, simulate
from games.engines.reviewing import Played
from games.engines.sheet import ENGINE
from games.engines.sheet.review import REVIEWER
from games.review.making import review
from tests.games.engines.sheet.table import FINISH, named, played, rounds, rows, write
from tests.games.engines.sheet_maker import random_entries, random_sheet
from tests.games.library.shipped import sheet_files

WORDS = ReviewWording(ENGINE, dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed"])))
BIRDS = named("Birds", "Eggs", "Food")
COUNTER = [{"name": "Points", "entry": "counter"}]


def offered(play):
    winners = review(play).winners
    whole = Played(play.start, play.steps, winners=winners and frozenset(winners))
    return [WORDS.text(award.text) for award in REVIEWER.awards(whole)]


def told(moves, *args, **sheet):
    return offered(played([*moves, FINISH], *args, **sheet))


def counts(*seats):
    return [{"type": "count", "seat": seat, "row": 0, "by": 1} for seat in seats]


def test_categories():
    assert set(told(rows((30, 10), (0, 12), (11, 18)), rows=BIRDS)) == {
        "A photo finish: 41 for Ann, 40 for Bo.",
        "“Birds” decided it: Ann beat Bo there 30 to 10.",
        "Ann won without a point from “Eggs”, where Bo got 12.",
        "Bo did best in 2 of the 3 rows that scored, and still lost.",
        "“Food” belonged to Bo: 18, when the next best was 11.",
    }


def test_rounds_where_the_lowest_wins():
    assert set(told(rounds((9, 0), (8, 0), (7, 1), (0, 26)), scoring="lowest")) == {
        "Round 4 decided it: Ann beat Bo there 0 to 26.",
        "Bo won the most rounds, 3 of 4, but not the game.",
        "Bo won 3 rounds in a row.",
        "Bo got through 2 of the 4 rounds without a scratch.",
        "Ann trailed Bo by 23 after round 3, and still won.",
        "Bo led after 3 of the 4 rounds, but not when it mattered.",
    }


def test_a_row_gets_one_award():
    army = [*named("Towns"), {"name": "Army", "entry": "award", "times": 2}]
    said = told([*rows((9, 7)), write(1, 1, row=1), write(0, 10)], rows=army)
    assert sum("“Army”" in text for text in said) == 1


def test_a_round_that_one_side_had_to_itself():
    hands = [(0, 4, 9, 13), (26, 26, 0, 26), (5, 0, 20, 1), (3, 17, 6, 0)]
    spared = "In round 2 everyone took 26, except Cy: not a point."
    made = review(played([*rounds(*hands), FINISH], 4, scoring="lowest"))
    assert spared in [WORDS.text(award.text) for award in made.awards]
    said = told(rounds((9, 8, 7), (3, 30, 5), (31, 2, 29)), 3)
    assert "Round 2 belonged to Bo: 30, when the next best was 5." in said


def test_the_headline_is_repeated_only_for_want_of_anything_else():
    assert told(rows((10, 8, 8)), 3, rows=BIRDS) == ["Ann finished ahead of Bo and Cy, 10 to 8."]
    assert told(rows((18,)), 1, rows=BIRDS) == ["It all added up to 18."]


def test_everyone_who_is_level_is_named():
    assert set(told(rows((99, 98, 98, 97, 97)), 5, rows=BIRDS)) == {
        "A photo finish: 99 for Ann, 98 for Bo and Cy.",
        "Further back, Bo and Cy just held off Di and Ed, 98 to 97.",
    }
    comeback = "Ann trailed Bo and Cy by 8 after round 1, and still won."
    assert comeback in told(rounds((1, 9, 9), (20, 2, 3)), 3)


@pytest.mark.parametrize(
    ("winners", "sentence"),
    [
        ([3], "Ann, Bo and Cy had the best total, 9, and it was no help."),
        ([0, 1], "Ann and Bo finished level with Cy on 9, and still won."),
    ],
)
def test_it_is_no_dead_heat_unless_they_all_won(winners, sentence):
    play = played([*rows((9, 9, 9, 4)), FINISH | {"winners": winners}], 4, rows=BIRDS)
    assert offered(play) == [sentence]


def test_a_tie_is_nobody_s_alone():
    assert told(rounds((5, 5), (2, 2), (7, 7))) == ["A dead heat on 14: Ann and Bo."]


def test_the_tie_break_that_counted_is_named():
    breaks = [{"name": name, "times": 0, "tie_break": "most"} for name in ("Coins", "Cards")]
    said = told(rows((9, 9, 9), (1, 2, 2), (7, 4, 3)), 3, rows=[*named("Points"), *breaks])
    assert said == ["Bo finished level with Ann and Cy on 9, and “Cards” broke the tie."]


def test_teams_and_decimals():
    said = told(rows(("10.5", "10.25")), 4, options={"teams": [1, 2, 1, 2]}, rows=BIRDS)
    assert said == ["A photo finish: 10.5 for Ann and Cy, 10.25 for Bo and Di."]


@pytest.mark.parametrize(("seats", "options"), [(1, {}), (3, {"cooperative": True})])
def test_one_column_is_compared_with_itself(seats, options):
    said = told(rounds((4,), (9,), (5,)), seats, options=options)
    assert [text[-11:] for text in said] == ["in round 2.", "in round 1."]


def test_an_empty_column_gets_nothing_where_the_lowest_wins():
    said = told(rounds((3, None, 9), (1, None, 2), (2, None, 6)), 3, scoring="lowest")
    assert "A clean sweep: Ann won every round." in said
    assert not any("Bo" in text for text in said)


def test_a_winner_against_the_totals_has_no_margin():
    play = played([*rows((9, 4)), FINISH | {"winners": [1]}], rows=BIRDS)
    assert offered(play) == ["Ann had the best total, 9, and it was no help."]


def test_a_sheet_without_points_tells_who_had_most():
    said = told(rows((3, 5), (2, 2)), rows=BIRDS, scoring="no_points")
    assert said == ["Bo had the most in “Birds”: 5."]


def test_counters_show_a_comeback_only_if_they_moved_with_the_game():
    comeback = "Ann once trailed Bo by 3, and still won."
    assert comeback in told(counts(0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0), rows=COUNTER)
    assert not any("trailed" in text for text in told(counts(1, 1, 1, 0, 0, 0, 0), rows=COUNTER))


def test_a_tally_of_dice_and_a_card_that_goes_round():
    rolls = [{"type": "roll", "total": total} for total in [11, 11, 11, *[6, 8, 5, 9, 4] * 3]]
    takes = [write(seat, 1) for seat in (0, 1, 0)]
    said = told([*rolls, *takes], rows=[{"name": "Road", "entry": "award"}], dice={})
    assert {
        "The dice loved 11: 3 of the 18 rolls, where the odds say about 1.",
        "Not one of the 18 rolls came to 7, where the odds say about 3.",
        "The dice got stuck on 11, 3 times running.",
        "“Road” changed hands 2 times, and ended up with Ann.",
    } <= set(said)


def test_a_goal_and_the_last_one_left():
    race, lives = [{"name": "Rings", "goal": 3}], [{"name": "Lives", "start": 3, "out_at": 0}]
    assert "Bo got to 3 in “Rings”, and that settled it." in told(rows((1, 3)), rows=race)
    assert "Ann outlasted everyone." in told(rows((1, 0)), rows=lives)


def test_an_empty_sheet_says_so():
    made = checked_review(played([FINISH]))
    assert (made.awards, [each.code for each in made.gaps]) == ((), ["gap.empty"])


def test_a_row_s_name_is_only_ever_a_term():
    """The ledger gives ids for names, and only a term is looked up."""
    texts = [
        t for each in REVIEWER.phrases.values() for t in (each if type(each) is tuple else [each])
    ]
    assert all(text.count("{row") == text.count("{row:term}") for text in texts)


@pytest.mark.slow
def test_every_library_sheet_gets_awards():
    for seed, file in enumerate(sheet_files()):
        chance, options = Random(seed), {"sheet": plain(file.definition)}
        order = chance.sample(range(seats := chance.randint(1, 4)), seats)
        moves = simulate(ENGINE, order, options, chance)
        play = replay(ENGINE, order, options, moves)
        assert checked_review(play).awards, file.slug
        if file.definition.has_rounds:
            half = replay(ENGINE, order, options, chance.sample(moves[:-1], len(moves) // 2))
            assert review(half, None, [play.state] * 2).moves == len(half.steps)


@pytest.mark.slow
def test_any_sheet_can_be_reviewed_after_any_others():
    chance, precedents = Random(1), []
    for _ in range(150):
        sheet, seats = random_sheet(chance), chance.randint(1, 4)
        options = {"sheet": plain(sheet), "teams": chance.choice([[], [], [1, 2, 1]])}
        moves = [*random_entries(chance, sheet, seats), *[FINISH] * chance.randint(0, 1)]
        play = replay(ENGINE, chance.sample(range(seats), seats), options, moves)
        checked_review(play)
        chances = review(play, None, precedents[-20:]).chances or ()
        assert all(0 <= chance <= 1 for row in chances for chance in row or ())
        assert all(offered(play))
        precedents.append(play.state)
