from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.rebellion_1775 import ENGINE
from games.engines.rebellion_1775.review import REVIEWER
from games.engines.reviewing import Played
from tests.games.engines.rebellion_1775.moves import (
    END,
    attack,
    battle,
    flag,
    played,
    result,
    roll,
    turn,
    whole_round,
    withdraw,
)

WORDS = ReviewWording(ENGINE, dict(enumerate(["Ann", "Ben", "Cy", "Dee"])))
BRIEF = {"round_by_round": True}
LOST_PEACE = [
    *whole_round(),
    *whole_round("regulars", "loyalists"),
    turn("patriots"),
    flag("maine", "american"),
    flag("georgia", "american"),
    END,
]


def play(*moves, winners=None, **options):
    replay = played(*moves, **options)
    agreed = winners or (replay.outcome and replay.outcome.winners)
    return Played(replay.start, replay.steps, winners=agreed and frozenset(agreed))


def told(found):
    return [WORDS.text(each.text) for each in found]


def test_a_battle_won_against_the_odds_is_told_with_them():
    """The defender hits with 2 faces and flees with 2, and the attacker hits with 3.

    So it wins with p = 1/3 + 1/3 * 1/2 * p, which is 2/5.
    """
    moves = [*attack(regulars=1, patriots=1), roll("patriots", "H")]
    [moment] = REVIEWER.key_moments(play(*moves))
    assert (moment.move, moment.seats) == (5, (2, 3))
    assert told([moment]) == [
        "The Americans held out in Maine with 1 cube against 1. Their chance had been 40%."
    ]


def test_the_favourites_win_and_a_withdrawal_are_no_upsets():
    opening = attack(regulars=2, patriots=1)
    assert not told(REVIEWER.key_moments(play(*opening, result("british"))))
    left = [roll("patriots", "-"), roll("regulars", "--"), withdraw("regulars", 2)]
    assert play(*opening, *left).state.fought[0].winner == "american"
    assert not told(REVIEWER.key_moments(play(*opening, *left)))


def test_a_play_of_flags_and_truces_alone_has_its_story():
    made = checked_review(played(*LOST_PEACE, **BRIEF))
    assert told(made.key_moments) == [
        "In round 2, the British played their second Truce, with the flags at 3 to 2.",
        "In round 3, Georgia put the Americans ahead for good, by 4 to 3.",
    ]
    assert set(told(REVIEWER.awards(play(*LOST_PEACE, **BRIEF)))) >= {
        "The British called the truce, and signed their own defeat.",
        "The Americans were 1 flag behind after round 2, and still won the war.",
        "One flag decided the war: 4 to 3 for the Americans.",
    }
    assert [gap.code for gap in made.gaps] == ["gap.battles"]
    assert made.chances is None


def test_nobody_is_said_to_have_won_against_the_tables_word():
    overruled = play(*LOST_PEACE, winners=[0, 1], **BRIEF)
    assert [each.text.code for each in REVIEWER.key_moments(overruled)] == ["moment.truce"]
    assert {each.text.code for each in REVIEWER.awards(overruled)} == {
        "award.flags",
        "award.neutral",
    }


def test_dice_and_attacks_count_for_whoever_runs_the_faction():
    fight = [
        battle("maine", regulars=2, patriots=2),
        roll("patriots", "--"),
        roll("regulars", "HH"),
    ]
    assert told(REVIEWER.awards(play(*attack()[:2], *fight * 3))) == [
        "Ann’s Regulars could shoot: 6 of 6 dice hit, against a usual 3.",
        "Dee’s Patriots had damp powder: 0 of 6 dice hit, against a usual 2.",
        "Dee’s Patriots stood their ground: 0 of 6 dice fled, against a usual 2.",
        "A statue for Ann: 3 attacks, and every one was won.",
        "Spare a thought for the people of Maine, who sat through 3 battles.",
    ]


def test_gaps_count_the_battles_without_dice_or_odds():
    huge = battle("georgia", regulars=20, loyalists=20, continentals=20, patriots=20)
    moves = [*attack(hessians=1, patriots=1), result("british"), huge, result("american")]
    assert {gap.code: gap.params for gap in REVIEWER.gaps(play(*moves))} == {
        "gap.dice": {"count": 2},
        "gap.faces": {"count": 1, "forces": ("hessians",)},
        "gap.too-large": {"count": 1},
    }
