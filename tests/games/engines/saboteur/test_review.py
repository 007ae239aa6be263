from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import numpy as np
import pytest

from games.conformance.reviews import checked_review
from games.engines.replay import replay, replay_on
from games.engines.reviewing import Played
from games.engines.saboteur import ENGINE
from games.engines.saboteur.review import REVIEWER
from games.engines.saboteur.review.dwarf import deck
from games.engines.saboteur.review.tunnel import CLEARING, cards_needed
from games.review.made_up import made_up_moves
from games.review.making import prospects_after, review
from tests.games.engines.saboteur.moves import (
    DISCARD,
    HIDE,
    TUNNEL,
    after,
    breaks,
    end,
    path,
    played,
    repair,
    roles,
    take,
    total,
    turn_up,
)

BOX = {1: 16, 2: 8, 3: 4}


def now(play):
    return prospects_after(play, len(play.steps))


def then(play, *moves):
    return replay_on(play, len(play.steps), moves)


def draws(count, box=BOX):
    """Every draw of gold cards, the best first, with the number of ways to draw it."""
    for cards in combinations_with_replacement((3, 2, 1), count):
        yield cards, prod(comb(box[card], copies) for card, copies in Counter(cards).items())


def assert_is_the_mean_of(prospects, weighted_ends):
    outcomes = [(each.outcome, weight) for each, weight in weighted_ends]
    rows = [[[s in o.winners for s in range(len(o.scores))], o.scores] for o, _ in outcomes]
    chances, scores = np.average(rows, axis=0, weights=[weight for _, weight in outcomes])
    assert prospects.chances == pytest.approx(chances, abs=0.01)
    assert prospects.scores == pytest.approx(scores, abs=0.02)


def offered(play):
    whole = Played(play.start, play.steps)
    return {each.text.code: each.text.params for each in REVIEWER.awards(whole)}


@pytest.mark.parametrize("first", [(), (3,), (2,), (3, 2)])
def test_the_last_picks_match_every_draw_of_gold(first):
    earlier = end("miners", 1), roles(0), *take(3, 3, 2, 1, 1)
    play = played(*earlier, end("miners", 3), roles(1, 2), *take(*first), rounds=2)
    ends = [
        (then(play, *take(*cards[len(first) :])), ways)
        for cards, ways in draws(5, {1: 14, 2: 7, 3: 2})
        if cards[: len(first)] == first and ways
    ]
    assert_is_the_mean_of(now(play), ends)


@pytest.mark.parametrize("winners", ["miners", "saboteurs"])
def test_a_last_round_that_is_decided_matches_every_deal_of_the_roles(winners):
    play = played(end("saboteurs"), roles(4), end(winners, 2), rounds=2)
    hauls = list(draws(5)) if winners == "miners" else [((), 1)]
    ends = [
        (then(play, roles(*(seat for seat in deal if seat < 5)), *take(*cards)), ways)
        for deal in combinations(range(6), 2)
        for cards, ways in hauls
    ]
    assert_is_the_mean_of(now(play), ends)


def test_a_total_that_is_shown_tells_of_the_others():
    opening = end("miners", 3), roles(0)
    play = played(*opening, HIDE, total(2, 2), rounds=1)
    ends = [(played(*opening, *take(*cards), rounds=1), ways) for cards, ways in draws(5)]
    assert_is_the_mean_of(now(play), [each for each in ends if each[0].outcome.scores[2] == 2])


def test_the_miners_have_lost_once_too_few_cards_are_left():
    too_late = played(*[DISCARD] * 61, rounds=1)
    assert now(too_late) == now(then(too_late, end("saboteurs")))
    in_time = played(*[DISCARD] * 60, rounds=1)
    assert now(in_time) != now(then(in_time, end("saboteurs")))


def test_a_goal_that_is_reached_may_still_be_stone():
    reached = played(*TUNNEL, rounds=1)
    stone, gold = (now(then(reached, turn_up("middle", face))) for face in ("NW", "gold"))
    assert stone.chances[1] < now(reached).chances[1] < gold.chances[1]


def test_everyone_starts_level_in_any_turn_order():
    assert len(set(now(replay(ENGINE, (2, 0, 3, 1), {}, [])).chances)) == 1


def test_whoever_blocks_the_route_is_expected_to_gain_from_its_failure():
    play = played(*TUNNEL[:2], path(3, 0, "W", dead_end=True), end("saboteurs"), rounds=1)
    chances = now(play).chances
    assert chances[2] > 0.9 > chances[3] > chances[0]


def test_a_dead_end_must_be_cleared_or_dug_around():
    straight = after(*TUNNEL[:3]).round.maze
    assert cards_needed(straight, CLEARING) == {"north": 5, "middle": 4, "south": 5}
    blocked = after(*TUNNEL[:3], path(4, 0, "W")).round.maze
    assert cards_needed(blocked, CLEARING)["middle"] == CLEARING + 3


def test_who_was_fooled_is_told_only_once_the_roles_are_shown():
    turns = [breaks(4, "pick"), repair(4, "pick"), breaks(3, "lamp"), DISCARD, DISCARD]
    turns += [breaks(4, "cart"), repair(4, "cart"), breaks(3, "pick"), end("saboteurs")]
    assert not review(played(*turns)).key_moments
    assert not offered(played(*turns))
    shown = played(*turns, roles(4))
    assert [(each.move, each.text.code, each.seats) for each in review(shown).key_moments][:2] == [
        (2, "moment.fooled", (1, 4)),
        (3, "moment.friendly-fire", (2, 3)),
    ]
    awards = offered(shown)
    assert awards["award.fooled"] == {"seat": 1, "count": 2}
    assert awards["award.scapegoat"] == {"seat": 3, "count": 2}
    assert awards["award.detective"] == {"seat": 0, "count": 2}


def test_a_saboteur_who_dug_first_is_unmasked():
    play = played(*TUNNEL[:5], path(6, 0, "W"), end("saboteurs"), roles(0))
    [moment] = review(play).key_moments
    assert (moment.move, moment.text.params) == (6, {"seat": 0, "count": 1})


def test_a_tie_is_nobodys_award():
    rounds = [move for seat in (0, 1, 0, 1) for move in (end("miners", seat), roles(4))]
    assert "award.nose" not in offered(played(*rounds, rounds=5))
    assert offered(played(*rounds[:6], rounds=5))["award.nose"] == {"seat": 0, "count": 2}


def test_results_alone_give_a_review():
    first = end("miners", 1), {"type": "roles", "saboteurs": None}
    second = end("saboteurs"), roles(2)
    totals = [total(seat, gold) for seat, gold in enumerate((2, 4, 5, 0, 1))]
    made = checked_review(played(*first, *second, *totals, rounds=2))
    assert len(made.awards) >= 3
    assert made.turning_points
    assert made.chances[2][1] == max(made.chances[2])
    assert [gap.code for gap in made.gaps] == ["gap.turns", "gap.roles"]


def test_the_made_up_deck_is_the_whole_deck():
    assert len(deck(Random(0))) == 67


@pytest.mark.slow
@pytest.mark.parametrize(("players", "style"), [(3, "usual"), (8, "usual"), (4, "sampler")])
def test_made_up_players_keep_the_rules(players, style):
    options = {"route_to_start": True, "rounds": 4}
    moves = made_up_moves(ENGINE, [style] * players, options, Random(players))
    play = replay(ENGINE, range(players), options, moves)
    assert play.outcome
    assert not any(step.warnings for step in play.steps)
    assert len(checked_review(play).awards) >= 3
