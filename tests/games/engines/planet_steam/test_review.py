import pytest

from games.conformance.playing import played
from games.conformance.random_play import RandomPlay
from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.planet_steam import ENGINE
from games.engines.planet_steam.review import REVIEWER
from games.engines.reviewing import Played
from tests.games.engines.planet_steam.table import OPENING, RESOURCES, at, hire, move

WORDS = ReviewWording(ENGINE, dict(enumerate(["Ann", "Bo", "Cy", "Di", "Ed"])))


def told(play):
    assert play.failure is None
    winners = play.outcome and frozenset(play.outcome.winners)
    whole = Played(play.start, play.steps, winners=winners)
    found = (*REVIEWER.awards(whole), *REVIEWER.key_moments(whole))
    return {WORDS.text(each.text): each.move for each in found}


def counted(ore, *credits):
    nothing = dict.fromkeys((*RESOURCES, "zones", "tanks", "superchargers", "quarters"), 0)
    tallies = [move("tally", seat, credits=each, **nothing) for seat, each in enumerate(credits)]
    return [move("prices", **dict.fromkeys(RESOURCES, 5) | {"ore": ore}), *tallies]


def test_the_best_and_the_worst_trade_and_the_one_that_moved_the_price():
    trades = [
        move(kind, seat, resource="ore", amount=amount, new_price=price)
        for kind, seat, amount, price in (("buy", 0, 4, 9), ("buy", 1, 1, 16), ("buy", 1, 2, 17))
    ]
    said, first = told(played(ENGINE, 2, [*at("trade-ore"), *trades])), len(at("trade-ore")) + 1
    best = "A bargain: Ann bought 4 ore at 5. Other trades were at about 12, so that saved 28."
    worst = "Bo paid through the nose for 2 ore, at 16. Other trades were at about 7"
    assert (said[best], said[f"{worst}, so that cost 18 extra."]) == (first, first + 2)
    assert said["Bo bought 1 ore, and the price shot from 9 to 16."] == first + 1


def test_the_venturer_s_zone_costs_half_the_bid():
    zones = [move("zone-auction", seat, bid=20) for seat in (1, 1, 0)]
    said = told(played(ENGINE, 2, [*OPENING, hire(0, "venturer"), *zones]))
    assert "Ann got a zone at auction for just 10. The others cost about 20." in said
    assert "Bo was the auctioneer’s best friend, and paid 40 in all." in said


def test_a_licence_is_no_roll():
    claims = [move("claim", 0, result=each) for each in ["by-licence", *["chosen-zone"] * 3]]
    said = told(played(ENGINE, 2, [*at("claim"), *claims]))
    assert "Ann rolled for a zone 3 times, and always got the chosen one." in said


def test_a_play_that_was_only_counted():
    moves = [*counted(4, 50, 60), *counted(6, 60, 100), *counted(12, 130, 125)]
    play = played(ENGINE, 2, moves, round_by_round=True, rounds=3)
    assert set(told(play)) == {
        "A photo finish: 130 for Ann, 125 for Bo.",
        "Ann had the fattest purse at the end, with 130 in cash.",
        "Full steam ahead: Ann grew 70 richer in round 3 alone.",
        "Ann trailed Bo by 40 after round 2, and still won.",
        "Bo was the richest after 2 of the 3 rounds, but did not win.",
        "A boom in ore: from 4 after round 1 to 12 after round 3.",
        "Ann became the richest in round 3, just in time.",
    }
    assert [each.code for each in checked_review(play).gaps] == ["gap.no-actions"]


@pytest.mark.slow
@pytest.mark.parametrize("is_counted", [False, True])
def test_any_whole_play_gets_three_awards_and_all_have_words(is_counted):
    for seed in range(8):
        play = RandomPlay(ENGINE, 2 + seed % 4, {"round_by_round": is_counted}, seed).whole
        assert len(told(play)) >= len(checked_review(play).awards) >= 3
