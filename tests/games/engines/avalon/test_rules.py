"""Each rule, and each warning."""

import pytest

from games.conformance.playing import played, verdict
from games.engines.avalon import ENGINE
from games.engines.contract import TABLE
from tests.games.engines.avalon.moves import (
    REJECTED,
    WENT,
    adjust,
    assassinate,
    propose,
    quest,
    quests,
    rejections,
    reveal,
    vote,
)

CAST = "evil evil merlin good good"


def ending(players, moves, **options):
    whole = played(ENGINE, players, moves, **options)
    assert not whole.failure
    assert not any(step.warnings for step in whole.steps)
    return whole.outcome and (whole.outcome.ending, whole.outcome.winners)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(5, "23233"), (6, "23434"), (7, "23344"), (8, "34455"), (9, "34455"), (10, "34455")],
)
def test_each_quest_takes_its_printed_team(players, sizes):
    for done, size in enumerate(map(int, sizes)):
        board = adjust(done // 2, done - done // 2)
        assert verdict(ENGINE, players, [board, propose(0, *range(size))]) == []
        assert verdict(ENGINE, players, [board, propose(0, *range(size - 1))]) == ["team-size"]


@pytest.mark.parametrize(("players", "evil"), [(5, 2), (6, 2), (7, 3), (8, 3), (9, 3), (10, 4)])
def test_each_table_has_its_printed_number_of_evil_players(players, evil):
    for count, warnings in ((evil, []), (evil + 1, ["evil-count"]), (evil - 1, ["evil-count"])):
        cast = reveal("merlin " + "evil " * count + "good " * (players - count - 1))
        assert verdict(ENGINE, players, [adjust(0, 3), cast]) == warnings


@pytest.mark.parametrize(
    ("approve", "went"), [((0, 1, 2), False), ((5, 0, 1, 2), True), ((0, 0, 1, 2), False)]
)
def test_more_than_half_must_approve(approve, went):
    state = played(ENGINE, 6, [propose(0, 0, 1), vote(*approve)]).state
    assert (state.proposals[-1].went, state.rejections) == (went, 0 if went else 1)


def test_lists_may_come_in_any_order():
    one = played(ENGINE, 5, [propose(0, 3, 1), vote(4, 0, 2)])
    assert one.state == played(ENGINE, 5, [propose(0, 1, 3), vote(0, 2, 4)]).state


def test_the_lead_passes_on_after_every_proposal():
    assert verdict(ENGINE, 5, [*rejections(1), propose(0, 0, 1)]) == ["out-of-turn"]
    assert verdict(ENGINE, 5, [*quests(5, 0), propose(1, 0, 1, 2)]) == []


def test_five_rejections_in_a_row_win_for_evil():
    assert ending(5, [*rejections(5), reveal(CAST)]) == ("five-rejections", (0, 1))
    assert verdict(ENGINE, 5, [*rejections(4), reveal(CAST)]) == ["early-reveal"]


def test_a_team_that_goes_clears_the_rejections():
    assert (
        played(ENGINE, 5, [*rejections(4), propose(4, 0, 1), WENT, quest(0)]).state.rejections == 0
    )


def test_a_table_may_play_on_after_five_rejections():
    moves = [*rejections(5), propose(0, 0, 1)]
    assert verdict(ENGINE, 5, moves) == ["five-rejections"]
    assert verdict(ENGINE, 5, [*moves, WENT, quest(0), propose(1, 0, 1, 2)]) == []


def test_votes_may_be_left_out_altogether():
    proposals = [propose(seat, 0, 1) for seat in range(5)]
    assert ending(5, [*proposals, reveal(CAST)]) == ("five-rejections", (0, 1))
    whole = played(ENGINE, 5, [*proposals[:2], quest(1)])
    assert [each.went for each in whole.state.past] == [False, True]
    assert not any(step.warnings for step in whole.steps)


@pytest.mark.parametrize("fields", [{}, {"approve": [0], "went": True}])
def test_a_vote_says_who_approved_or_whether_the_team_went(fields):
    moves = [propose(0, 0, 1), {"type": "vote", **fields}]
    assert verdict(ENGINE, 5, moves) == "impossible: malformed"


@pytest.mark.parametrize(("players", "fails", "failures"), [(6, 1, 3), (7, 1, 2), (7, 2, 3)])
def test_the_fourth_quest_needs_two_fails_with_seven_or_more(players, fails, failures):
    assert played(ENGINE, players, quests(players, 1, 1, 0, fails)).state.failures == failures


def test_three_failures_win_for_evil_once_the_cards_are_up():
    assert ending(5, quests(5, 1, 1, 1)) is None
    assert ending(5, [*quests(5, 1, 1, 1), reveal(CAST)]) == ("three-failures", (0, 1))


@pytest.mark.parametrize(
    ("target", "result"),
    [
        (2, ("merlin-found", (0, 1))),
        (3, ("merlin-survived", (2, 3, 4))),
        (1, ("merlin-survived", (2, 3, 4))),
    ],
)
def test_after_three_successes_evil_wins_only_by_naming_merlin(target, result):
    assert ending(5, [*quests(5, 0, 0, 0), assassinate(target), reveal(CAST)]) == result


def test_without_merlin_three_successes_win_at_once():
    moves = [*quests(5, 0, 0, 0), reveal("oberon minion percival servant servant")]
    assert ending(5, moves, merlin=False) == ("three-successes", (2, 3, 4))
    assert verdict(ENGINE, 5, [*moves[:-1], assassinate(2)], merlin=False) == ["merlin-off"]
    assert verdict(ENGINE, 5, [*moves[:-1], reveal(CAST)], merlin=False) == ["merlin-off"]


def test_cards_turned_up_too_soon_name_no_winner_until_the_assassin_has_struck():
    moves = [*quests(5, 0, 0, 0), reveal(CAST)]
    assert verdict(ENGINE, 5, moves) == ["assassin-first"]
    assert played(ENGINE, 5, moves).outcome is None
    assert played(ENGINE, 5, [*moves, assassinate(2)]).outcome.winners == (0, 1)


@pytest.mark.parametrize(
    ("moves", "warnings"),
    [
        ([WENT], ["no-team"]),
        ([quest(0)], ["no-team"]),
        ([propose(0, 1, 1)], ["team-size"]),
        ([propose(0, 0, 1), WENT, REJECTED], ["voted-already"]),
        ([propose(0, 0, 1), WENT, propose(1, 0, 1)], ["quest-missed"]),
        (quests(5, 0, 3), ["too-many-fails"]),
        (quests(5, 0, 0, 0, 1), ["quests-over"]),
        ([*quests(5, 0), assassinate(1)], ["not-the-assassins-turn"]),
        ([*quests(5, 2, 1, 1), reveal("evil good merlin evil good")], ["fails-unexplained"]),
        ([adjust(0, 3), reveal("evil evil good good good")], ["no-merlin"]),
        ([adjust(0, 3), reveal("evil evil merlin merlin good")], ["role-twice"]),
        (
            [adjust(3, 0), assassinate(0), reveal("assassin evil merlin good good")],
            ["assassin-named"],
        ),
        ([reveal("evil evil merlin")], "impossible: role-for-each"),
        ([adjust(3, 3)], "impossible: three-each"),
        ([propose(0, 0, 5)], "impossible: no-such-seat"),
    ],
)
def test_a_broken_rule_is_named(moves, warnings):
    assert verdict(ENGINE, 5, moves) == warnings


def test_a_table_that_missed_moves_sets_the_board_and_the_leader():
    moves = [*quests(5, 1), adjust(1, 2, 4), {"type": "resume", "seat": 3}, propose(3, 0, 1, 2)]
    assert ending(5, [*moves, REJECTED, reveal(CAST)]) == ("five-rejections", (0, 1))
    markers = ENGINE.view(played(ENGINE, 5, moves).state, TABLE).markers
    assert [each.status for each in markers] == ["failure", "unlogged", "unlogged", "now", "later"]


def test_skipping_to_the_result_gives_proved_sides_only_when_they_can_be_no_hint():
    def known(moves):
        so_far = ENGINE.so_far(played(ENGINE, 5, moves).state)
        return so_far.teams, so_far.winners

    assert known(quests(5, 2)) == ((None,) * 5, ())
    assert known(quests(5, 1, 1, 1)) == ((None,) * 5, ())
    assert known(quests(5, 2, 1, 1)) == ((2, 2, 1, 1, 1), (0, 1))
    assert known([*quests(5, 2, 0, 0, 0), assassinate(2)]) == ((2, 2, 1, 1, 1), ())
