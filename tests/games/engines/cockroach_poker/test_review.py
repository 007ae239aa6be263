from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from games.conformance.playing import played
from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.cockroach_poker.model import CREATURES, Call, Claim, Offer, Pass
from games.engines.cockroach_poker.review import REVIEWER
from games.engines.cockroach_poker.review.chances import hand_sizes
from games.engines.cockroach_poker.review.habits import AIMS, CAREFUL, PASSES, TRUTHFUL
from games.engines.reviewing import Lies, Played, Position
from games.review.made_up import made_up_moves
from tests.games.engines.cockroach_poker.test_rules import POKER, call, offer, pass_to, recount

WORDS = ReviewWording(POKER, dict(enumerate(["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"])))


def whole(play):
    winners = frozenset(play.outcome.winners) if play.outcome else None
    return Played(play.start, play.steps, winners=winners)


def awards(players, *moves):
    play = played(POKER, players, moves)
    assert play.failure is None
    return {each.text.code[6:]: WORDS.text(each.text) for each in REVIEWER.awards(whole(play))}


def made_up(players, seed):
    styles = [("usual", "sampler")[seat % 2] for seat in range(players)]
    return played(POKER, players, made_up_moves(POKER, styles, {}, Random(seed)))


def mixed(branches):
    branches = [(weight, chances) for weight, chances in branches if weight]
    total = sum(weight for weight, _ in branches)
    return [sum(weight * chances[s] for weight, chances in branches) / total for s in range(3)]


@cache
def enumerated(state):
    """Every way for three usual players to go on, through the engine's own rules."""
    if outcome := POKER.outcome(state):
        return [seat in outcome.winners for seat in range(3)]
    branches = []
    for card in filter(state.unseen, CREATURES):
        if state.chain:
            said = state.chain[-1].creature
            others = sum(state.unseen(each) for each in CREATURES if each != said)
            weight = TRUTHFUL if card == said else (1 - TRUTHFUL) * state.unseen(card) / others
            branches.append((weight, going_round(state, card)))
            continue
        is_fatal = state.showing(state.turn, card) == state.limit - 1
        piles = {seat: state.showing(seat, card) for seat in range(3) if seat != state.turn}
        marks = [seat for seat in piles if piles[seat] == max(piles.values())]
        for to in piles:
            aim = (1 - AIMS) / 2 + AIMS * (to in marks) / len(marks)
            offered = POKER.apply(state, Offer(state.turn, to, card))
            weight = state.unseen(card) * (1 - CAREFUL * is_fatal) * aim
            branches.append((weight, going_round(offered, card)))
    return mixed(branches)


def going_round(state, card):
    passes = [(PASSES, POKER.apply(state, Pass(to, card))) for to in state.yet_to_see]
    calls = [((1 - PASSES) / 2, POKER.apply(state, Call(says, card))) for says in (True, False)]
    return mixed(
        [(weight, going_round(after, card)) for weight, after in passes]
        + [(weight, enumerated(after)) for weight, after in calls]
    )


@pytest.mark.parametrize(
    "chain", [(), (Claim(0, 1, "fly"),), (Claim(0, 1, "fly"), Claim(1, 2, "bat"))]
)
def test_the_chances_of_an_endgame_are_those_of_an_enumeration(chain):
    face_up = ((3, 0, 1, 0, 2, 2, 2, 2), (0, 3, 0, 3, 2, 2, 2, 2), (0, 0, 2, 1, 2, 2, 2, 2))
    start = played(POKER, 3, []).state
    state = replace(start, face_up=face_up, hands=(1 if chain else 2, 1, 1), chain=chain)
    chances = REVIEWER.prospects(Position(state, ())).chances
    assert chances == pytest.approx(enumerated(state), abs=0.025)
    assert sum(chances) == pytest.approx(2)


def test_seats_that_nothing_tells_apart_have_the_same_chance():
    chances = REVIEWER.prospects(Position(played(POKER, 5, []).start, ())).chances
    assert len(set(chances[1:])) == 1


def test_with_every_card_face_up_whoever_must_start_loses():
    start = played(POKER, 4, []).start
    state = replace(start, face_up=((2,) * 8,) * 4, hands=(1,) * 4, starter=2)
    assert REVIEWER.prospects(Position(state, ())).chances == (1, 1, 0, 1)


def test_unknown_hands_are_reckoned_as_they_would_be_had_nothing_been_missed():
    play = made_up(6, seed=1)
    for step in play.steps:
        assert hand_sizes(play.start, replace(step.before, hands=None)) == step.before.hands


def test_reckoned_hands_are_owned_up_to():
    made = checked_review(played(POKER, 3, [offer(0, 1), call(True), recount(2, 3)]))
    assert made.chances[3][2] < made.chances[2][2] - 0.1
    assert [(gap.code, gap.params) for gap in made.gaps] == [("gap.hands", {"move": 3})]
    assert not made.decisions


def test_the_card_shown_settles_every_claim_of_its_round_and_of_no_other():
    passed_on = [offer(0, 1, "bat"), pass_to(2, "fly"), call(True, "rat")]
    caught = [offer(2, 0, "bat"), call(False, "rat")]
    true, unshown = [offer(2, 1), call(True)], [offer(2, 1, "toad"), {"type": "resume", "seat": 0}]
    play = played(POKER, 3, [*passed_on, *caught, *true, *unshown])
    told = [Lies(0, 1, 1, 0), Lies(1, 2, 1, 1), Lies(2, 0, 1, 0)]
    assert list(REVIEWER.lies(whole(play))) == told


@pytest.mark.parametrize(
    ("loser", "said", "believes", "code", "begins"),
    [
        (1, "bat", True, "fooled", "The fatal call: Bob trusted Ann’s “bat”, and got one rat"),
        (1, "rat", False, "doubted", "The fatal call: Ann said “rat” and meant it, and Bob"),
        (0, "bat", False, "caught", "One lie too many: Bob saw through Ann’s “bat”"),
        (0, "rat", True, "believed", "Undone by honesty: Ann said “rat”, Bob believed it"),
    ],
)
def test_the_last_call_is_told_as_it_fell(loser, said, believes, code, begins):
    given = awards(3, recount(loser, 3), offer(0, 1, said), call(believes))
    assert given[f"fatal-{code}"].startswith(begins)


def test_awards_count_what_happened_and_a_tie_gets_none():
    ann = [
        move for card in ("rat", "fly", "toad") for move in (offer(0, 1, "bat"), call(True, card))
    ]
    cy = [
        move for card in ("rat", "fly", "toad") for move in (offer(2, 0, "bat"), call(True, card))
    ]
    given = awards(3, *ann)
    assert given["perfect-liar"] == "A face of stone: Ann told 3 lies, and every one was believed."
    assert given["worst-reader"].startswith("Bob got 3 of 3 calls wrong")
    assert given["picked-on"].endswith("Bob was handed the card 3 times out of 3.")
    assert not {"perfect-liar", "worst-reader", "picked-on"} & awards(3, *ann, *cy).keys()
    assert awards(3) == {}


@pytest.mark.parametrize("players", range(2, 7))
def test_made_up_plays_are_legal_and_earn_awards(players):
    for seed in range(3):
        play = made_up(players, seed)
        assert play.outcome
        assert not any(step.warnings for step in play.steps)
        assert len({WORDS.text(each.text) for each in REVIEWER.awards(whole(play))}) >= 3
