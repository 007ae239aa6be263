"""Nobody is told that they are better until the plays carry it."""

from itertools import product
from math import comb, prod
from random import Random

import pytest

from analytics.sums.evidence import chance_of_so_many, likely_rate
from benchmarks.club import Club
from benchmarks.equals import claims, misled
from ledger.models import Role


def test_the_tail_is_the_binomials():
    exact = sum(comb(20, wins) * 0.25**wins * 0.75 ** (20 - wins) for wins in range(11, 21))
    assert chance_of_so_many(11, 20, 5) == pytest.approx(exact)
    assert chance_of_so_many(4, 4, 2) == pytest.approx(1 / 16)
    assert chance_of_so_many(5, 20, 5) == chance_of_so_many(0, 0, 0) == 1


def test_at_tables_of_mixed_sizes_the_tail_is_never_too_small():
    chances = [1 / seats for seats in (2, 2, 3, 4, 4, 5, 8, 8)]
    for wins in range(9):
        runs = (run for run in product((0, 1), repeat=8) if sum(run) >= wins)
        exact = sum(prod(p if w else 1 - p for p, w in zip(chances, r, strict=True)) for r in runs)
        assert chance_of_so_many(wins, 8, sum(chances)) >= exact - 1e-12


def test_three_wins_in_four_fit_any_rate_from_30_to_95_percent():
    assert likely_rate(3, 4) == pytest.approx((0.30, 0.95), abs=0.005)


@pytest.mark.slow
def test_at_most_one_group_of_equals_in_twenty_hears_any_claim(db):
    """The benchmark `equals` does the same with ten times the groups, and longer histories."""
    assert sum(misled(seed, (15, 40)) for seed in range(20)) <= 1


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize(
    ("edge", "claim", "sentence"),
    [
        (lambda player, *_: 1.5 * (player == 2), "Player 2 is better", "Player 2 wins it more"),
        (lambda _, turn, *more: 1.5 * (turn == 1), "Seat 2 helps at Game 0", "for Seat 2"),
        (lambda p, t, role, _: 1.5 * (role == 3), "Role 3 helps at Game 0", "for Role 3"),
    ],
)
def test_a_planted_advantage_is_found_and_said(owner, pages, edge, claim, sentence):
    club = Club(1, players=5, games=1, edge=edge)
    club.play(70)
    told = claims(club.group)
    assert claim in told
    assert all(claim[:8] in each or each == "Forecasts work" for each in told)
    club.group.membership_set.create(account=owner, role=Role.VIEWER)
    page = pages.get(f"{club.group.get_absolute_url()}stats/games/{club.games[0].uuid}/").text
    assert sentence in page


def test_where_practice_decides_experience_is_found_to_help(db):
    club = Club(1, players=8, games=1, edge=lambda player, turn, role, earlier: earlier)
    club.play(60)
    assert "The most experienced helps at Game 0" in claims(club.group)


def test_teammates_who_share_a_role_are_one_win_and_not_four(scribe):
    chance = Random(0)
    for village_wins in [True] * 9 + [False] * 3:
        wolf = chance.choice("ABCDE")
        roles = {name: "Wolf" if name == wolf else "Village" for name in "ABCDE"}
        table = [
            {"name": name, "roles": [role], "won": (role == "Village") == village_wins}
            for name, role in roles.items()
        ]
        scribe.log("Werewolf", table)
    village = scribe.game_figures("Werewolf").roles[0]
    assert (village.name, village.seats, village.wins, village.clear) == ("Village", 48, 36, False)
    assert village.likely_rate == likely_rate(9, 12)
