"""What is made of a reviewer's figures, which are invented here."""

import sys
from types import SimpleNamespace

import pytest

from games.conformance.playing import played
from games.conformance.random_play import RandomPlay
from games.conformance.reviews import review_leaks
from games.display.review_wording import ReviewWording
from games.engines.messages import say
from games.engines.registry import ENGINES, REFEREES
from games.engines.reviewing import Award, Decision, Prospects, Reviewer
from games.review.making import review
from tests.games.engines.secret_game import SecretGame

NAMES = dict(enumerate(["Ann", "Bo", "Cy"]))
BIDS = [{"type": "bid", "seat": n % 3, "count": n + 1, "face": "two"} for n in range(5)]
ANN_WINS = [{"type": "round-over", "losers": [1, 2], "lost": 5, "starter": 0}]
EVEN = (0.34, 0.33, 0.33)


@pytest.fixture
def told(monkeypatch):
    """The worded review of a play of Bluff, by a reviewer that gives these chances and parts."""

    def tell(moves, *chances, agreed=None, **parts):
        def prospects(self, position):
            return Prospects(row) if chances and (row := chances[len(position.steps)]) else None

        phrases = {code: code for code in ("assumes", "a", "b", "c", "d", "e")}
        methods = {name: lambda self, play, part=part: part for name, part in parts.items()}
        made = type("Made", (Reviewer,), {"prospects": prospects, "phrases": phrases, **methods})
        monkeypatch.setitem(sys.modules, "made", SimpleNamespace(REVIEWER=made()))
        monkeypatch.setattr(engine := ENGINES["bluff"], "reviewed_by", "made")
        return ReviewWording(engine, NAMES).review(review(played(engine, 3, moves), agreed))

    return tell


def test_the_turning_points_are_the_three_largest_changes_in_order(told):
    line = [EVEN, (0.4, 0.3, 0.3), (0.1, 0.5, 0.4), (0.12, 0.49, 0.39), (0.3, 0.1, 0.6)]
    found = told(BIDS[:4] + ANN_WINS, *line)
    assert found.chances == (*line, (1, 0, 0))
    assert [(each.move, each.text) for each in found.turning_points] == [
        (2, "Ann’s chance went from 40% to 10%."),
        (4, "Bo’s chance went from 49% to 10%."),
        (5, "Ann’s chance went from 30% to 100%."),
    ]
    assert found.headline.text == "Ann came back from a chance of 10% to win."


def test_a_repair_is_no_turning_point(told):
    recount = {"type": "adjust", "seat": 1, "dice_left": 1}
    found = told([recount], EVEN, (0.49, 0.02, 0.49))
    assert found.turning_points == []
    assert found.headline.text == "The play stopped after 1 move, with no winner."


@pytest.mark.parametrize(
    ("line", "headline"),
    [
        ([EVEN, (0.3, 0.6, 0.1), EVEN], "Ann won, though Bo once had a chance of 60%."),
        (
            [EVEN, (0.4, 0.3, 0.3), EVEN],
            "Ann was the favourite for the whole second half, and won.",
        ),
        ([EVEN, EVEN, (0.3, 0.4, 0.3)], "The win went to Ann."),
        ([None, (0.4, 0.3, 0.3), EVEN, EVEN], "The win went to Ann."),
        ([], "The win went to Ann."),
    ],
)
def test_the_headline_says_how_it_was_won(told, line, headline):
    assert told(BIDS[: max(2, len(line) - 1)] + ANN_WINS, *line).headline.text == headline


def test_only_a_game_with_one_loser_is_told_by_its_loser(told):
    assert told(BIDS, agreed=frozenset([0, 1])).headline.code == "headline.won"
    poker = played(ENGINES["cockroach-poker"], 3, [])
    assert review(poker, frozenset([0, 1])).headline == say("headline.lost", seat=2)


def test_a_chance_of_nothing_is_no_comeback(told):
    assert told(BIDS[:1] + ANN_WINS, EVEN, (0, 1, 0)).comeback is None


def test_a_solo_sheet_is_told_by_its_score():
    moves = [{"type": "write", "seat": 0, "row": 0, "round": 1, "value": 42}, {"type": "finish"}]
    assert review(played(REFEREES["sheet"], 1, moves)).headline == say("headline.scored", count=42)


def test_without_a_model_there_is_no_curve_though_the_end_is_known(told):
    found = told(ANN_WINS)
    assert (found.chances, found.assumes, found.turning_points) == (None, None, [])


def test_a_winner_whom_the_table_names_against_the_rules_has_no_comeback(told):
    found = told(ANN_WINS, EVEN, agreed=frozenset([1]))
    assert (found.comeback, found.headline.text) == (
        None,
        "The win went to Bo. That is the table’s word: by the logged moves it would be Ann.",
    )


def test_chances_explain_no_result_that_the_log_stops_short_of(told):
    found = told(BIDS[:2], EVEN, (0.9, 0.05, 0.05), EVEN, agreed=frozenset([1]))
    assert (found.comeback, found.headline.text) == (
        None,
        "The win went to Bo. The log stops before the end of the game.",
    )


@pytest.mark.parametrize(
    ("cost", "noise", "text"),
    [
        (0.06, 0, "a: 6 points of chance worse than b."),
        (0.06, 0.03, "a: no choice was clearly better."),
        (0.01, 0, "a: no choice was clearly better."),
    ],
)
def test_a_mistake_must_be_large_and_beyond_the_noise(told, cost, noise, text):
    made = Decision(
        move=1, seat=0, cost=cost, noise=noise, chosen=say("a"), best=say("b"), kind="c"
    )
    assert [each.text for each in told(BIDS[:1], decisions=[made]).decisions] == [text]


def test_four_awards_are_given_and_shared_out(told):
    offered = [("a", 0, 0.9), ("a", 1, 0.85), ("b", 0, 0.8), ("c", 0, 0.7), ("d", 1, 0.6)]
    awards = [Award(say(code), (seat,), weight) for code, seat, weight in [*offered, ("e", 2, 0.4)]]
    assert [each.code for each in told(ANN_WINS, awards=awards).awards] == ["a", "d", "b", "e"]


def test_an_engine_without_a_reviewer_gets_awards_from_its_facts(monkeypatch):
    monkeypatch.setattr(engine := ENGINES["cockroach-poker"], "reviewed_by", "")
    lie = [
        {"type": "offer", "seat": 0, "to": 1, "claim": "bat"},
        {"type": "call", "believes": False, "card": "fly"},
    ]
    found = ReviewWording(engine, NAMES).review(review(played(engine, 3, lie * 3)))
    assert [each.text for each in found.awards[:2]] == [
        "Ann led in “How often each player lies”, with 3 of 3.",
        "Bo led in “Right calls”, with 3 of 3.",
    ]


def test_the_check_for_leaks_finds_a_review_that_tells_a_secret(monkeypatch):
    class Telling(Reviewer):
        def awards(self, play):
            return [Award(say("secret", moves=repr([step.move for step in play.steps])), ())]

    monkeypatch.setitem(sys.modules, "made", SimpleNamespace(REVIEWER=Telling()))
    engine = SecretGame()
    engine.reviewed_by = "made"
    assert not review_leaks(RandomPlay(engine, 3, {}, seed=1))
    engine.has_secrets = False
    assert review_leaks(RandomPlay(engine, 3, {}, seed=1))
