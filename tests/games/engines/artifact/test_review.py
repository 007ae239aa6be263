import pytest

from games.conformance.random_play import RandomPlay
from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.artifact import ENGINE
from games.engines.artifact.review import REVIEWER
from games.engines.reviewing import Played
from tests.games.engines.artifact.table import (
    ANN,
    BO,
    CY,
    READY,
    exhibit,
    move,
    played,
    year_end,
)

WORDS = ReviewWording(ENGINE, dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed"])))


def told(play):
    winners = play.outcome and frozenset(play.outcome.winners)
    whole = Played(play.start, play.steps, winners=winners)
    found = (*REVIEWER.awards(whole), *REVIEWER.key_moments(whole))
    return {WORDS.text(each.text): each.move for each in found}


def ending_with(*totals):
    tallies = [
        move("tally", seat, money=money, prestige=prestige, tokens=tokens)
        for seat, (prestige, money, tokens) in enumerate(totals)
    ]
    return played([*tallies, year_end(ending="last-card")], by_year=True)


def test_the_best_and_the_worst_sale_count_their_ships():
    sales = [move("sell", s, money=money, paid=3) for s, money in ((ANN, 15), (BO, 8), (CY, 2))]
    said = told(played([*READY, *sales]))
    best = "Ann found a keen buyer, and cleared 12 after paying for the ship."
    assert said[f"{best} Other sales cleared about 2."] == len(READY) + 1
    assert "Cy sold at a loss: the ship cost 1 more than the black market paid." in said
    assert "Ann made 12 on the black market, after paying for the ships." in said


def test_exhibitions():
    held = [exhibit(ANN, "type-1", 9), exhibit(BO, "income-track", 2, last=True)]
    assert {
        "Ann held the grandest exhibition, in 1921: 9 prestige.",
        "Ann cut the first ribbon, with an exhibition in 1921.",
        "Bo was behind, yet made 1921 the last year with an exhibition.",
    } <= told(played([*READY, *held])).keys()


@pytest.mark.parametrize(
    ("second", "sentence"),
    [
        ((10, 8, 2), "With just 2 more money, Bo would have caught Ann."),
        ((11, 0, 2), "Money talks: Ann won with 10 prestige, though Bo had 11."),
        ((10, 14, 1), "Ann finished level with Bo on 12, and won by having more tokens."),
        ((10, 10, 2), "Ann finished level with Bo on 12, and won on small change."),
        ((10, 11, 2), "A dead heat on 12: Ann and Bo."),
    ],
)
def test_near_things(second, sentence):
    assert sentence in told(ending_with((10, 11, 2), second, (0, 0, 0)))


def test_it_says_what_was_not_logged():
    missed = played([*READY, move("ship", ANN), move("resume", BO)])
    assert [each.code for each in checked_review(missed).gaps] == ["gap.missed"]
    by_year = ending_with((1, 1, 1), (2, 2, 2), (3, 3, 3))
    assert [each.code for each in checked_review(by_year).gaps] == ["gap.no-actions"]


@pytest.mark.slow
@pytest.mark.parametrize("by_year", [False, True])
def test_any_whole_play_gets_three_awards_and_all_have_words(by_year):
    for seed in range(12):
        play = RandomPlay(ENGINE, 3 + seed % 3, {"by_year": by_year}, seed).whole
        assert len(told(play)) >= len(checked_review(play).awards) >= 3


@pytest.mark.parametrize(
    ("second", "third", "sentence"),
    [
        ((10, 14, 1), (11, 5, 0), "level with Bo and Cy on 12, and won by having more tokens."),
        ((10, 14, 1), (10, 10, 2), "level with Bo and Cy on 12, and won on small change."),
        ((10, 8, 2), (11, 3, 0), "With just 2 more money, Bo and Cy would have caught Ann."),
        ((10, 6, 2), (10, 9, 0), "With just 1 more money, Cy would have caught Ann."),
        ((11, 0, 2), (11, 0, 0), "Ann won with 10 prestige, though Bo and Cy had 11."),
    ],
)
def test_no_rival_is_left_out(second, third, sentence):
    assert any(sentence in text for text in told(ending_with((10, 11, 2), second, third)))


def test_the_margin_is_told_once():
    said = told(ending_with((30, 11, 2), (30, 8, 2), (0, 0, 0)))
    assert "With just 2 more money, Bo would have caught Ann." in said
    assert not any("photo finish" in text for text in said)
