"""What a cup's plays add up to. No test here runs the worker."""

import re
from fractions import Fraction
from random import Random

import pytest

from analytics.cups.standings import margins
from ledger.people import players
from ledger.plays.corrections import Change
from tests.analytics.cups.host import Host, count_by_hand, exactly, names


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([12, 8], ["1/5", "-1/5"]),
        ([120, 80], ["1/5", "-1/5"]),
        ([12, None, 8], ["1/5", None, "-1/5"]),
        ([12, None], [None, None]),
        ([0, 0], ["0", "0"]),
        ([15, -5], ["1", "-1"]),
        ([5, -5], ["1", "-1"]),
    ],
)
def test_a_margin_is_the_same_in_any_game(scores, expected):
    found = margins([each if each is None else Fraction(each) for each in scores])
    assert [each if each is None else str(each) for each in found] == expected


@pytest.mark.parametrize(
    ("seed", "people", "size"),
    [(1, 7, 3), *(pytest.param(n, 9 + n, 2 + n % 3, marks=pytest.mark.slow) for n in range(6))],
)
def test_the_standings_agree_with_a_count_by_hand(host, seed, people, size):
    chance, tables, byes = Random(seed), [], []
    for round, (game, lowest) in enumerate([("Dice", False), ("Golf", True), ("Darts", False)]):
        for table in host.deal(size, 0 if round else people, game_name=game):
            scores = {name: chance.randint(1, 5) * 10**round for name in table}
            host.enter(host.play_of(table[0]), scores, scoring="lowest" if lowest else "highest")
            tables.append((scores, lowest))
        byes += [(name, 2) for name in names(host.cup["rounds"][-1]["byes"])]
    counted = count_by_hand(tables, byes)
    assert host.column("exact") == exactly(counted)
    assert host.column("rank") == {
        name: 1 + sum(other > own for other in counted.values()) for name, own in counted.items()
    }


def test_score_breaks_a_tie_and_what_remains_shares_a_rank(host):
    (a, b), (c, d), (e, f) = host.deal(2, 6)
    host.finish(**{a: 12, b: 8, c: 120, d: 80, e: 9, f: 1})
    assert host.column("rank") == {e: 1, a: 2, c: 2, b: 4, d: 4, f: 6}


def test_no_score_at_all_is_below_the_worst_score(host, pages):
    (a, b, c), (d, e, f) = host.deal(3, 6)
    tables = [{a: 9, b: 5, c: None}, {d: 9, e: 5, f: 0}]
    for scores in tables:
        known = {name: score for name, score in scores.items() if score is not None}
        host.enter(host.play_of(next(iter(scores))), known)
    assert host.column("exact") == exactly(count_by_hand([(each, False) for each in tables]))
    assert [(host.column("rank")[n], host.column("score")[n]) for n in (f, c)] == [
        (5, -1),
        (6, None),
    ]
    cells = re.findall(r'class="detail[^>]*>([^<]*)', pages.get(host.page).text)
    assert cells[-4:] == ["2.50", "−100%", "2.50", "–"]


def test_corrections_voids_and_reopenings_change_the_standings_and_no_later_table(host, scribe):
    (a, b), _other = host.deal(2, 4)
    host.finish(**{a: 2, b: 1})
    first, second = host.play_of(a), host.deal(2)
    assert host.column("points")[a] == 2
    host.enter(first, {a: 1, b: 2})
    assert host.column("points")[a] == 1
    scribe.record(first, Change("void"))
    assert (host.column("points")[a], set(host.notices())) == (0, {"no-points"})
    scribe.record(first, Change("restore"))
    scribe.record(first, Change("reopen"))
    assert (host.column("points")[a], set(host.notices())) == (0, {"no-result"})
    assert host.seating() == second


def test_a_seasons_points_are_copied_and_a_bye_is_worth_what_was_said(api, scribe):
    table = {"2": ["3", "0.5"]}
    season = scribe.group.season_set.create(name="Spring", since="2024-01-01", place_points=table)
    host = Host(api, scribe, points=str(season.uuid))
    season.delete()
    host.deal(2, 3)
    host.finish()
    assert sorted(host.column("points").values()) == [0.5, 3, 3]
    host.send("", "patch", points="share", bye_points="4.25")
    assert sorted(host.column("points").values()) == [0, 4.25, 10]
    assert "Points for a bye: 4.25." in host.cup["counting"]
    assert host.tries("", "patch", points="Spring").status_code == 400


@pytest.mark.slow
def test_merging_and_erasing_players_moves_nobody_else(host, scribe, pages):
    (a, b), (c, d) = host.deal(2, 4)
    host.finish(**{a: 2, b: 1, c: 3, d: 1})
    before = host.column("exact")
    players.merge(scribe.player(a), players.create_player(scribe.group, "Zed"))
    assert host.column("exact") == {"Zed" if n == a else n: each for n, each in before.items()}
    players.unmerge(scribe.player(a))
    players.erase(scribe.player(c))
    assert host.column("exact") == {"Someone" if n == c else n: each for n, each in before.items()}
    assert f">{c}<" not in pages.get(host.page).text
    assert sorted(host.deal(3)[0]) == sorted([a, b, d])
