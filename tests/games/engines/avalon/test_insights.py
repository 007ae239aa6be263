"""Counted by hand from the typical play: Bo and Ed are evil, and Cy is Merlin."""

from games.conformance.playing import played, summed_facts
from games.engines.replay import replay_on
from tests.games.engines.avalon.moves import adjust, reveal
from tests.games.engines.playing import play_file

PLAY = play_file("avalon", "typical").replay()


def facts(insight):
    return summed_facts(PLAY, insight, winners=[0, 2, 3])


def test_wins_go_by_side_and_by_the_roles_that_were_named():
    good, evil = (
        {(seat, "loyal"): (1, 1) for seat in (0, 2, 3)},
        {(1, "traitor"): (0, 1), (4, "traitor"): (0, 1)},
    )
    assert facts("wins-by-side") == good | evil
    assert facts("wins-by-role") == {(2, "merlin"): (1, 1)}


def test_approvals_count_only_teams_with_a_traitor_whose_votes_were_ticked():
    approved = {
        (0, "loyal"): 2,
        (1, "traitor"): 2,
        (2, "loyal"): 0,
        (3, "loyal"): 1,
        (4, "traitor"): 2,
    }
    assert facts("approves-evil") == {who: (count, 2) for who, count in approved.items()}


def test_a_leaders_clean_teams_are_counted_among_all_their_proposals():
    clean = {(0, "loyal"): (1, 2), (2, "loyal"): (1, 1), (3, "loyal"): (0, 1)}
    assert facts("clean-teams") == clean | {(1, "traitor"): (0, 1), (4, "traitor"): (0, 1)}


def test_merlin_is_found_or_not():
    assert facts("merlin-found") == {(2, ""): (0, 1)}
    assert summed_facts(play_file("avalon", "merlin-found").replay(), "merlin-found") == {
        (3, ""): (1, 1)
    }


def test_there_is_no_fact_before_the_reveal():
    assert list(PLAY.engine.facts(replay_on(PLAY, len(PLAY.steps) - 1, []).steps, None)) == []


def test_a_play_without_merlin_has_the_same_two_sides_and_no_roles():
    play = played(PLAY.engine, 5, [adjust(0, 3), reveal("good evil good good evil")], merlin=False)
    assert summed_facts(play, "wins-by-side", winners=[1, 4]).keys() == facts("wins-by-side").keys()
    assert not summed_facts(play, "wins-by-role", winners=[1, 4])
