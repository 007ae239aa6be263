"""What each figure means. Expected values are worked out by hand from the plays above them."""

import datetime as dt
import json
from random import Random

import pytest

from analytics.dashboards.counts.overview import leaderboard
from analytics.sums.tally import h_index
from ledger.people.groups import create_group
from ledger.plays.corrections import Change
from tests.commands import run
from tests.games.engines.playing import play_file
from tests.scribe import Scribe, seats

STRANGER = {"kind": "stranger"}


def rivals(scribe, name):
    return {each.name: (each.above, each.below) for each in scribe.figures_of(name).head_to_head}


@pytest.mark.parametrize(
    ("entry", "plays", "competitive", "cooperative"),
    [
        ({}, 1, 1, 0),
        ({"excluded": True}, 0, 0, 0),
        ({"finished": False, "seats": seats(Ann=None, Bo=None)}, 0, 0, 0),
        ({"ending": "unfinished"}, 1, 0, 0),
        ({"no_win_stats": True}, 1, 0, 0),
        ({"seats": seats(Ann=True)}, 1, 0, 0),
        ({"cooperative": True, "seats": seats(Ann=True, Bo=True)}, 1, 0, 1),
        ({"seats": seats(Ann=None, Bo=None)}, 1, 0, 0),
        ({"ending": "drawn"}, 1, 1, 0),
    ],
)
def test_which_plays_count(scribe, entry, plays, competitive, cooperative):
    scribe.log(**{"seats": seats(Ann=2, Bo=1)} | entry)
    ann = scribe.figures_of("Ann")
    assert (ann.plays, ann.competitive_plays, ann.cooperative_plays) == (
        plays,
        competitive,
        cooperative,
    )


def test_competitive_and_cooperative_rates_never_mix(scribe):
    scribe.log("Catan", seats(Ann=10, Bo=7))
    for _ in range(3):
        scribe.log("Woolfy", seats(Ann=False, Bo=False))
    scribe.log("Catan", seats(Ann=1, Bo=2), ending="unfinished")
    ann = scribe.figures_of("Ann")
    assert (ann.competitive_wins, ann.competitive_plays) == (1, 1)
    assert (ann.cooperative_wins, ann.cooperative_plays, ann.plays) == (0, 3, 5)


def test_expected_wins_are_winners_over_seats_and_strangers_are_nobody(scribe):
    scribe.log("Catan", seats(Ann=50, Bo=50, Cy=40))
    scribe.log("Catan", [*seats(Ann=1), STRANGER | {"score": "9"}, STRANGER, STRANGER])
    scribe.log("Catan", seats(Ann=1, Bo=1), ending="drawn")
    players = {player.name: player for player in scribe.overview().players}
    assert players.keys() == {"Ann", "Bo", "Cy"}
    assert players["Ann"].expected_wins == pytest.approx(2 / 3 + 1 / 4, abs=1e-4)
    assert scribe.game_figures().records[0].best.name == "Ann"


def test_head_to_head_leaves_out_teammates_ties_and_missing_scores(scribe):
    winning, losing = {"team": 1, "won": True}, {"team": 2}
    scribe.log("Catan", seats(A=winning, B=winning, C=losing, D=losing, E=losing))
    scribe.log("Catan", seats(C=9, A=5, D=5, E=None))
    scribe.log("Catan", seats(D=9, B=7, A=5))
    assert rivals(scribe, "A") == {"B": (0, 1), "C": (1, 1), "D": (1, 1), "E": (1, 0)}


def test_lowest_wins_everywhere(scribe, pages):
    play = scribe.log("6 nimmt!", seats(Bo=66, Ann=12), scoring="lowest")
    game = scribe.game_figures("6 nimmt!")
    assert (game.records[0].best.score, game.records[0].worst.score) == (12, 66)
    assert game.players[0].name == "Ann"
    assert (game.spread[0].winners, game.spread[-1].winners) == (1, 0)
    assert rivals(scribe, "Ann") == {"Bo": (1, 0)}
    for page in (pages.get(url).text for url in (scribe.url, play.get_absolute_url())):
        assert page.rindex(">Ann") < page.rindex(">Bo")
    assert scribe.winners(scribe.log("6 nimmt!", seats(Bo=1, Ann=2))) == ["Bo"]


def test_a_win_without_a_score_is_a_win_and_leaves_the_averages_alone(scribe):
    scribe.log("Catan", seats(Ann=10, Bo=6))
    scribe.log("Catan", seats(Ann=True, Bo=None))
    overall = scribe.game_figures().records[0]
    assert (overall.average, overall.average_winning, scribe.figures_of("Ann").wins) == (8, 10, 2)


def test_records_by_player_count_and_the_spread(scribe):
    scribe.log("Catan", seats(Ann=10, Bo=-4))
    scribe.log("Catan", seats(Bo=10, Ann=9, Cy="2.5"))
    scribe.log("Catan", seats(Cy=99, Ann=0), ending="unfinished")
    game = scribe.game_figures()
    assert [(r.players, r.best.name, r.worst.score, r.average) for r in game.records] == [
        (None, "Ann", -4, 5.5),
        (2, "Ann", -4, 3),
        (3, "Bo", 2.5, 7.17),
    ]
    filled = [(b.low, b.winners, b.others) for b in game.spread if b.winners + b.others]
    assert filled == [(-4, 0, 1), (2, 0, 1), (8, 0, 1), (10, 2, 0)]


def test_voiding_the_champions_only_win_takes_the_title(scribe):
    win = scribe.log("Catan", seats(Ann=2, Bo=1))
    for _ in range(3):
        scribe.log("Catan", seats(Ann=1, Bo=1), ending="drawn")
    assert scribe.game_figures().champions == ["Ann"]
    scribe.record(win, Change("void"))
    assert scribe.game_figures().champions == []


def test_the_higher_win_rate_breaks_a_tie_for_the_title(scribe):
    for winner in ("Ann", "Bo", "Cy"):
        scribe.log("Catan", seats(**{"Ann": None, "Bo": None, winner: True}))
    scribe.log("Catan", seats(Ann=1, Cy=2))
    assert scribe.game_figures().champions == ["Bo"]


@pytest.mark.parametrize(
    ("counts", "h", "to_next"),
    [([], 0, 1), ([1], 1, 3), ([9, 2, 2], 2, 2), ([3, 3, 3], 3, 7), ([5, 4, 4, 3, 1], 3, 1)],
)
def test_the_h_index(counts, h, to_next):
    assert (h_index(counts).value, h_index(counts).plays_to_next) == (h, to_next)


def test_the_leaderboard_goes_by_wins_above_chance_and_lists_newcomers_apart(scribe):
    for winner in ("Bo", "Bo", "Bo", "Ann"):
        scribe.log("Catan", seats(**{"Ann": None, "Bo": None, winner: True}))
    scribe.log("Catan", seats(Ann=None, Bo=None, Cy=True))
    ranked, apart = leaderboard(scribe.overview().players)
    assert ([each.name for each in ranked], [each.name for each in apart]) == (
        ["Bo", "Ann"],
        ["Cy"],
    )


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_back_filling_in_any_order_gives_the_same_streaks_and_the_same_bytes(owner):
    story = "WWLWCWWDW"  # Ann wins, loses, loses together with Bo, or draws
    entries = {
        "W": {"seats": seats(Ann=2, Bo=1)},
        "L": {"seats": seats(Ann=1, Bo=2)},
        "C": {"seats": seats(Ann=False, Bo=False), "cooperative": True},
        "D": {"seats": seats(Ann=1, Bo=1), "ending": "drawn"},
    }
    printed = set()
    for seed in range(3):
        scribe = Scribe(create_group(f"Club {seed}", "UTC", owner), owner)
        for number in Random(seed).sample(range(len(story)), len(story)):
            when = {"day": dt.date(2020, 1, 1 + number // 3), "time": dt.time(18 + number % 3)}
            scribe.log(**entries[story[number]], **when)
        ann = scribe.figures_of("Ann")
        assert (ann.longest_streak, ann.current_streak) == (3, 1)
        subjects = ([], ["--player", "Ann"], ["--game", "Catan"])
        printed.add(
            tuple(run("stats", "--group", f"Club {seed}", "--json", *s).out for s in subjects)
        )
    assert len(printed) == 1


def test_an_expansion_is_no_play_of_its_own_and_a_filter_finds_it(scribe, api):
    play = scribe.log("Catan", expansions=["Seafarers"])
    scribe.log("Catan")
    assert [(game.name, game.plays) for game in scribe.overview().games] == [("Catan", 2)]
    query = {"expansion": play.expansions.get().uuid}
    assert [p["id"] for p in api.get(scribe.api + "plays/", query).json()["results"]] == [
        str(play.uuid)
    ]
    assert api.get(scribe.api + "stats/", query).json()["plays"] == 1


def test_insights_are_summed_over_plays_by_player_and_not_by_seat(scribe):
    moves = play_file("cockroach-poker", "typical").moves
    scribe.begin("cockroach-poker", 3, moves)
    swapped = scribe.begin("cockroach-poker", 3, moves)
    scribe.revise(
        swapped,
        seats=[
            {"number": 0, "name": "Bo"},
            {"number": 1, "name": "Ann"},
            {"number": 2, "kind": "stranger"},
        ],
    )
    calls = next(
        each for each in scribe.game_figures("Cockroach Poker").insights if each.key == "calls"
    )
    # In the file, seat 0 makes one right call, seat 1 three wrong ones, seat 2 two right of three.
    cells = {row.name: cell for row, [cell] in zip(calls.rows, calls.cells, strict=True)}
    assert {name: (c.value, c.count, c.expected) for name, c in cells.items()} == {
        "Ann": (0.25, 4, 0.5),
        "Bo": (0.25, 4, 0.5),
        "Cy": (0.6667, 3, 0.5),
    }
    [style] = scribe.figures_of("Cy").styles
    assert [each.cells for each in style.insights if each.key == "calls"] == [[[cells["Cy"]]]]


def test_stats_prints_what_the_dashboards_show(scribe):
    scribe.log("Catan", seats(Ann=10, Bo=7))
    scribe.log("Woolfy", seats(Ann=True, Bo=True))
    printed = json.loads(run("stats", "--group", "Tuesday Club", "--json").out)
    assert (printed["plays"], printed["h_index"]) == (2, 1)
    assert printed["games"] == [{"name": "Catan", "plays": 1}, {"name": "Woolfy", "plays": 1}]
    assert [(p["name"], p["plays"], p["wins"]) for p in printed["players"]] == [
        ("Ann", 2, 2),
        ("Bo", 2, 1),
    ]
    assert "2 plays of 2 games" in run("stats", "--group", "Tuesday Club").out
    assert (
        "Ann: 2 wins in 2 plays" in run("stats", "--group", "Tuesday Club", "--player", "ann").out
    )
    assert "Catan: 1 play" in run("stats", "--group", "Tuesday Club", "--game", "catan").out
    run("stats", "--group", "Tuesday Club", "--player", "Zoe").assert_refused("no player")
