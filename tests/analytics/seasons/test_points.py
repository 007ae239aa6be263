"""What one play is worth. The expected values are worked out by hand from the rules."""

import pytest

from tests.scribe import seats

OWN = {"3": ["6", "2", "0"], "5": ["10", "7", "4", "2", "1"]}
TIE = {"Ann": 50, "Bo": 50, "Cy": 40}
TEAMS = {
    "Ann": {"team": 1, "won": True},
    "Bo": {"team": 1, "won": True},
    **{name: {"team": 2} for name in ("Cy", "Di", "Ed")},
}


def ranked(count):
    return {name: 20 - n for n, name in enumerate(("Ann", "Bo", "Cy", "Di", "Ed", "Flo")[:count])}


CASES = {
    "a ladder by default": ({}, ranked(4), {}, [4, 3, 2, 1]),
    "lowest wins": ({}, {"Ann": 66, "Bo": 12}, {"scoring": "lowest"}, [1, 2]),
    "a tie shares its places": ({}, TIE, {}, [2.5, 2.5, 1]),
    "or takes the better one": ({"split_ties": False}, TIE, {}, [3, 3, 1]),
    "only a winner known": ({}, {"Ann": True, "Bo": None, "Cy": None}, {}, [3, 1.5, 1.5]),
    "no score comes after the placed": ({}, {"Ann": 9, "Bo": None, "Cy": -4}, {}, [3, 1, 2]),
    "a named winner beats a score": ({}, {"Ann": 9, "Bo": {"won": True, "score": "1"}}, {}, [1, 2]),
    "a draw is always shared": (
        {"split_ties": False},
        {"Ann": None, "Bo": None},
        {"ending": "drawn"},
        [1.5, 1.5],
    ),
    "a team takes one place": ({}, TEAMS, {}, [2, 2, 1, 1, 1]),
    "the table's own row": ({"place_points": OWN}, ranked(3), {}, [6, 2, 0]),
    "the next larger row": ({"place_points": OWN}, ranked(4), {}, [10, 7, 4, 2]),
    "the largest row, drawn out": ({"place_points": OWN}, ranked(6), {}, [10, 7, 4, 2, 1, 1]),
    "share of opponents": ({"points": "share"}, ranked(4), {}, [10, 6.67, 3.33, 0]),
    "a tie is half beaten": ({"points": "share", "share_points": 4}, TIE, {}, [3, 3, 0]),
    "a partner is no opponent": ({"points": "share"}, TEAMS, {}, [10, 10, 0, 0, 0]),
    "cooperating is only turning up": (
        {"turning_up_points": "0.5"},
        {"Ann": True, "Bo": True},
        {"cooperative": True},
        [0.5, 0.5],
    ),
    "so is an unfinished play": (
        {"turning_up_points": 1},
        TIE,
        {"ending": "unfinished"},
        [1, 1, 1],
    ),
}


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize(("rules", "said", "entry", "points"), CASES.values(), ids=CASES)
def test_a_play_gives_the_points_that_the_rules_say(league, scribe, rules, said, entry, points):
    scribe.log(seats=seats(**said), day="2024-01-02", **entry)
    assert league.points(league.season(**rules)) == dict(zip(said, points, strict=True))


def test_a_guest_makes_the_table_larger_and_is_not_in_the_standings(league, scribe):
    guest = {"kind": "stranger", "score": "7"}
    scribe.log(seats=[*seats(Ann=9, Bo=5), guest], day="2024-01-02")
    assert league.points(league.season()) == {"Ann": 3, "Bo": 1}
