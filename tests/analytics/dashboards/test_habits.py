"""Rivals, partners, form, and the habits of a group and a game, against counts by other means."""

import datetime as dt
from collections import Counter
from itertools import groupby, permutations
from math import sqrt
from statistics import NormalDist, fmean

import pytest

from analytics.dashboards.counts import form
from analytics.dashboards.counts.game import game_figures
from analytics.dashboards.counts.overview import overview
from analytics.dashboards.counts.player import player_figures
from analytics.projection import settling
from analytics.projection.refresh import refresh
from analytics.sums.scope import Scope
from benchmarks.club import Club
from ledger.store.directory import Directory
from tests.games.engines.playing import play_file
from tests.scribe import seats


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("since", [None, dt.date(2015, 1, 9)])
def test_stored_and_filtered_sums_equal_a_count_of_the_plays_themselves(db, monkeypatch, since):
    monkeypatch.setattr(settling, "TAIL", 15)
    monkeypatch.setattr(form, "EVERY_PLAY", 20)
    club = Club(5, players=5, games=3)
    for _ in range(5):
        club.play(34)
        refresh(club.group.pk)
    rows = club.group.play_set.filter(day__gte=since or dt.date.min)
    scope, directory = Scope(club.group, rows if since else None), Directory(club.group)
    plays = [row.snapshot for row in rows.order_by("played")]
    tables = [{seat.player: play.result_of(seat) for seat in play.seats} for play in plays]

    whole = overview(scope, directory)
    pairs = [(a, b, t[a].place < t[b].place) for t in tables for a, b in permutations(t, 2)]
    above = {(each.player.id, r.id): r.above for each in whole.head_to_head for r in each.rivals}
    assert Counter(above) == Counter((a, b) for a, b, higher in pairs if higher)
    together = Counter(frozenset(pair[:2]) for pair in pairs if pair[2])
    assert {frozenset((p.one.id, p.other.id)): p.plays for p in whole.company} == together
    days = Counter(play.details.day.weekday() for play in plays)
    assert whole.weekdays == [days[day] for day in range(7)]
    assert whole.nights == len({play.details.night for play in plays})

    me = club.players[0]
    figures, mine = player_figures(scope, me, directory), [t for t in tables if me.uuid in t]
    wins = [table[me.uuid].won for table in mine]
    runs = [won * len(list(run)) for won, run in groupby(wins)]
    assert (figures.wins, figures.longest_streak, figures.current_streak) == (
        sum(wins),
        max(runs),
        runs[-1],
    )
    assert figures.expected_wins == pytest.approx(sum(1 / len(table) for table in mine), abs=1e-3)
    assert [each.won for each in figures.form.latest] == wins[-10:]
    assert [point.day.month for point in figures.rating_history] == [1, 2]
    assert figures.rating_history[-1].rating == figures.rating.rating

    game = game_figures(scope, club.games[0], directory)
    sat = [
        (play, seat, play.result_of(seat))
        for play in plays
        for seat in play.seats
        if play.details.game == club.games[0].uuid
    ]
    winners = [seat for _, seat, result in sat if result.won]
    by_turn = Counter(f"Seat {seat.number + 1}" for seat in winners)
    assert Counter({each.name: each.wins for each in game.seats}) == by_turn
    by_role = Counter(directory.labels(seat.roles)[0] for seat in winners)
    assert Counter({each.name: each.wins for each in game.roles}) == by_role
    for records in game.records:
        scores = [float(r.score) for p, _, r in sat if records.players in (None, len(p.seats))]
        assert (records.best.score, records.worst.score) == (max(scores), min(scores))
        assert records.average == pytest.approx(fmean(scores), abs=0.006)


def test_the_nemesis_has_the_highest_share_of_those_who_won_three_times_and_mostly(scribe):
    for rival, lost, won in (("Bo", 2, 0), ("Cy", 5, 2), ("Di", 3, 1), ("Ed", 3, 3)):
        for score in [0] * lost + [2] * won:
            scribe.log("Catan", seats(**{"Ann": score, rival: 1}))
    assert scribe.figures_of("Ann").nemesis.name == "Di"
    assert scribe.figures_of("Ed").nemesis is None


def test_the_best_partner_is_a_teammate_or_else_a_fellow_in_cooperative_plays(scribe, pages):
    for _ in range(3):
        scribe.log("Woolfy", seats(Ann=True, Di=True))
    assert scribe.figures_of("Ann").best_partner.other.name == "Di"
    for mate, rival, won in [("Bo", "Cy", True)] * 3 + [("Cy", "Bo", False)] * 3:
        ours, theirs = {"team": 1, "won": won}, {"team": 2, "won": not won}
        scribe.log("Tichu", seats(**{"Ann": ours, mate: ours, rival: theirs, "Di": theirs}))
    pair = scribe.figures_of("Ann").best_partner
    assert (pair.other.name, pair.plays, pair.team_wins, pair.team_expected_wins) == (
        "Bo",
        6,
        3,
        1.5,
    )
    page = pages.get(f"{scribe.url}stats/players/{scribe.player('Ann').uuid}/").text
    assert "Best partner: Bo. As a team, 3 of 3 won, where chance would give 1.5." in page


def test_best_and_worst_games_and_categories(scribe):
    for game, results in {
        "Bluff": "WWW",
        "Planet Steam": "LLL",
        "Catan": "WL" * 2,
        "Go": "WW",
    }.items():
        for result in results:
            play = scribe.log(game, seats(Ann=result == "W", Bo=result == "L"))
        if game == "Bluff":
            category = play.game.game.categories.first().name
    ann = scribe.figures_of("Ann")
    assert [game.name for game in ann.best_games + ann.worst_games] == ["Bluff", "Planet Steam"]
    assert ann.categories[0].above_chance == 1.5 == -ann.categories[-1].above_chance
    assert next(each for each in ann.categories if each.name == category).wins == 3


def test_fives_dimes_and_quarters_begin_at_5_10_and_25(db):
    club = Club(0, players=2, games=6)
    for game, plays in zip(club.games.copy(), (4, 5, 9, 10, 24, 25), strict=True):
        club.games = [game]
        club.play(plays)
    refresh(club.group.pk)
    whole = overview(Scope(club.group), Directory(club.group))
    assert (whole.fives, whole.dimes, whole.quarters) == (2, 2, 1)


def test_new_games_dusty_games_and_places(scribe, api):
    for game, day, place, times in (
        ("Old flame", "2020-01-06", "Home", 3),
        ("Tried once", "2020-01-06", "Home", 1),
        ("Regular", "2020-02-03", "Pub", 3),
        ("Regular", "2021-03-01", "Pub", 1),
        ("Fresh", "2021-03-02", "Pub", 1),
    ):
        for _ in range(times):
            scribe.log(game, day=day, place=place)
    whole = scribe.overview()
    assert [game.name for game in whole.new_games] == ["Fresh"]
    assert [(g.name, str(g.day)) for g in whole.dusty_games] == [("Old flame", "2020-01-06")]
    assert [(p.name, p.plays, p.nights) for p in whole.places] == [("Pub", 5, 3), ("Home", 4, 1)]
    assert whole.weekdays == [8, 1, 0, 0, 0, 0, 0]
    in_2020 = api.get(scribe.api + "stats/", {"since": "2020-02-01", "until": "2020-12-31"}).json()
    assert [game["name"] for game in in_2020["new_games"]] == ["Regular"]
    assert [(p["name"], p["plays"], p["nights"]) for p in in_2020["places"]] == [("Pub", 3, 1)]
    assert (in_2020["nights"], in_2020["days"]) == (1, {"2020-02-03": 3})


def test_a_games_durations_cooperative_record_and_experience(scribe):
    scribe.log("Catan", seats(Ann=2, Bo=1), minutes=30)
    scribe.log("Catan", seats(Ann=2, Cy=1), minutes=50)
    scribe.log("Catan", seats(Ann=1, Bo=3, Cy=2), minutes=100)
    scribe.log("Catan", seats(Ann=True, Bo=True, Cy=True), cooperative=True)
    game = scribe.game_figures()
    assert [
        (t.players, t.average_minutes, t.shortest_minutes, t.longest_minutes, t.cooperative_wins)
        for t in game.table_sizes
    ] == [(2, 40, 30, 50, 0), (3, 100, 100, 100, 1)]
    most = game.experience.most_experienced
    assert (most.seats, most.wins, most.expected_wins, most.clear) == (2, 1, 0.8333, False)
    assert [(b.seats, b.wins) for b in game.experience.by_earlier_plays] == [(3, 1), (4, 2)]
    assert game.seats == []  # nobody said who started


def test_turn_order_runs_from_whoever_started(scribe):
    scribe.log("Catan", seats(Ann=True, Bo={"starts": True}, Cy=None))
    assert [seat.wins for seat in scribe.game_figures().seats] == [0, 0, 1]


def test_luck_is_the_percentile_of_the_wolves_rolled(scribe):
    file = play_file("woolfy", "typical")
    for _ in range(3):  # one play has too few rolls to speak of luck
        scribe.begin("woolfy", len(file.seats), file.moves, **file.options)
    [style] = scribe.figures_of("Ann").styles
    [[wolves]] = next(each.cells for each in style.insights if each.key == "wolves")
    fair = NormalDist(wolves.count / 3, sqrt(wolves.count * 1 / 3 * 2 / 3))
    [luck] = style.luck
    assert luck.percentile == round(100 - 100 * fair.cdf(round(wolves.value * wolves.count)))
