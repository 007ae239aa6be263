from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.inkognito import ENGINE
from games.engines.inkognito.review import REVIEWER
from games.engines.reviewing import Played
from tests.games.engines.inkognito.table import (
    DEAL,
    RIGHT,
    WRONG,
    B,
    F,
    X,
    Z,
    ask,
    dealt,
    played,
    real,
    shown,
    turn_up,
    written,
)

WORDS = ReviewWording(ENGINE, dict(enumerate(["Ann", "Ben", "Cy", "Dee", "Eve"])))


def play(*moves, players=4, winners=None):
    replay = played(moves, players)
    agreed = winners or (replay.outcome and replay.outcome.winners)
    return Played(replay.start, replay.steps, winners=agreed and frozenset(agreed))


def moments(*notes):
    """By the number of the note."""
    found = REVIEWER.key_moments(play(*dealt(), *notes, RIGHT))
    return {each.move - 4: WORDS.text(each.text) for each in found if each.move - 4 <= len(notes)}


def awards(*moves, **table):
    return {
        each.text.code: WORDS.text(each.text) for each in REVIEWER.awards(play(*moves, **table))
    }


def test_only_the_answer_that_leaves_one_identity_gives_it_away():
    assert moments(shown(0, 1, Z, X), shown(0, 1, Z, B), shown(0, 1, Z, F)) == {
        2: "Ben’s answer (Zsa Zsa, Bubble) gave it away: Ann could now tell that this was Zsa Zsa."
    }


def test_a_partner_can_be_found_from_other_players_answers():
    assert moments(shown(0, 1, Z, X), shown(0, 3, Z, X)) == {
        2: "Dee’s answer (Zsa Zsa, Agent X) left Ann only one possible partner: Cy."
    }


def test_a_false_answer_unmasks_nobody():
    lie = shown(0, 1, F, B)
    assert moments(lie) == {
        1: "By Ann’s notes, Ben answered without one true card: Fiddlebottom, Bubble."
    }
    assert "award.quick" not in awards(*dealt(), lie, RIGHT)
    assert "award.quick" in awards(*dealt(), shown(0, 2, F, B), RIGHT)


def test_a_single_deal_is_a_solution_only_if_it_is_the_true_one():
    notes = [real(0, 1, Z, "short"), real(0, 2, B)]
    assert "award.sleuth" in awards(*dealt(), *notes, shown(0, 2, "tall", "fat"), RIGHT)
    assert "award.sleuth" not in awards(*dealt(), *notes, shown(0, 2, "tall", "thin"), RIGHT)


def test_real_cards_may_go_to_a_friend_or_a_foe_or_be_forged():
    assert moments(real(0, 2, B), real(1, 2, B), real(3, 0, Z)) == {
        1: "Cy trusted Ann with real cards (Bubble), and had the right partner.",
        2: "Cy showed real cards (Bubble) to Ben, who was on the other side.",
        3: "Dee noted Zsa Zsa as Ann’s real cards, and that was not the truth.",
    }


def test_a_play_with_no_sheets_has_three_awards_and_says_what_is_missing():
    made = checked_review(played([WRONG, *(turn_up(seat, *c) for seat, c in enumerate(DEAL))]))
    assert {each.text.code for each in made.awards} == {
        "award.too-soon",
        "award.partners",
        "award.mission",
    }
    assert [(m.move, m.text.code) for m in made.key_moments] == [(1, "moment.not-accomplished")]
    assert [gap.code for gap in made.gaps] == ["gap.no-sheets", "gap.questions"]
    assert made.chances is None


def test_gaps_name_blank_sheets_unnoted_answers_and_unknown_cards():
    moves = [*dealt()[:3], ask(0, 1), shown(0, 1, Z, X, "tall"), ask(0, 2), RIGHT]
    assert {gap.code: gap.params for gap in REVIEWER.gaps(play(*moves))} == {
        "gap.sheets": {"seats": (1, 2, 3)},
        "gap.answers": {"count": 1},
        "gap.cards": {"seats": (3,)},
    }


def test_the_most_wanted_is_never_one_of_a_tie():
    level = [ask(0, whom) for whom in (1, 3)] * 3
    assert "award.grilled" not in awards(*dealt(), *level, RIGHT)
    given = awards(*dealt(), *level, ask(2, 1), RIGHT)
    assert given["award.grilled"].startswith("Ben was the most wanted")
    assert "award.strangers" in given


def test_the_ending_is_told_only_as_the_table_agreed_it():
    moves = [*dealt(), *written(), RIGHT]
    assert awards(*moves, players=5)["award.ambassador"].startswith("Eve, the Ambassador")
    assert "award.ambassador" not in awards(*moves, players=5, winners=[0, 2])
