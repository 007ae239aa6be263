import datetime as dt
import random
from collections import Counter, defaultdict

import pytest

from ledger.people import players
from ledger.people.groups import create_group
from ledger.plays.corrections import Change
from tests.scribe import NAMES, Scribe, seats
from tests.words import words_in

TUESDAY, FRIDAY, NEXT_TUESDAY = "2024-01-02", "2024-01-05", "2024-01-09"


@pytest.mark.slow
def test_a_random_league_matches_a_count_from_the_scores(league, scribe):
    dice, nightly = random.Random(6), defaultdict(Counter)
    for _ in range(30):
        day = dt.date(2024, 1, 1) + dt.timedelta(dice.randrange(-3, 12))
        scores = {name: dice.randrange(4) for name in dice.sample(NAMES[:6], dice.randint(2, 5))}
        game = dice.choice(["Catan", "Catan", "Azul"])
        scribe.log(game, seats(**scores), day=day)
        if game == "Catan" and day.year == 2024:
            for name, own in scores.items():
                # On the ladder: 1, then 1 for each seat beaten and a half for each one tied.
                beaten = sum((own > s) + (own == s) / 2 for n, s in scores.items() if n != name)
                nightly[name][day] += 1 + beaten
    season = league.season(games=[league.game("Catan")], best_nights=3, turning_up_points=2)
    assert max(map(len, nightly.values())) > 3
    assert league.points(season) == {
        name: sum(sorted(nights.values())[-3:]) + 2 * len(nights)
        for name, nights in nightly.items()
    }


def test_wins_break_a_tie_and_the_table_shows_who_moved(league, scribe, pages):
    scribe.log(seats=seats(Ann=2, Bo=3, Cy=1), day=TUESDAY)
    scribe.log(seats=seats(Ann=2, Cy=3, Bo=1, Di=0), day=FRIDAY)
    season = league.season()
    table = league.get(season + "standings/")["table"]
    assert [(r["player"]["name"], r["points"], r["rank"], r["rank_before"]) for r in table] == [
        ("Bo", 5, 1, 1),
        ("Cy", 5, 1, 3),
        ("Ann", 5, 3, 2),
        ("Di", 1, 4, None),
    ]
    page = pages.get(f"{scribe.url}stats/{season}").text
    assert "Bo and Cy share the lead, with 5 points each." in page
    assert "▲2" in page


def test_a_play_after_midnight_counts_with_its_night(league, scribe):
    scribe.log(seats=seats(Ann=2, Bo=1), day=TUESDAY, time=dt.time(21))
    scribe.log(seats=seats(Ann=2, Bo=1), day="2024-01-03", time=dt.time(1, 30))
    scribe.log(seats=seats(Ann=1, Bo=2), day="2024-01-03", time=dt.time(20))
    season = league.season(until=TUESDAY, weekdays=[2], turning_up_points=1)
    assert league.points(season) == {"Ann": 5, "Bo": 3}


def test_nights_count_by_weekday_unless_the_league_says_otherwise(league, scribe, api):
    nights = {
        day: str(scribe.log(seats=seats(**{name: 2, "Ed": 1}), day=day).night.uuid)
        for day, name in {TUESDAY: "Ann", FRIDAY: "Bo", NEXT_TUESDAY: "Cy"}.items()
    }
    season = league.season(weekdays=[2])

    def count(day, counts):
        api.post(f"{scribe.api}{season}nights/", {"night": nights[day], "counts": counts})
        return set(league.points(season)) - {"Ed"}

    assert count(FRIDAY, False) == {"Ann", "Cy"}
    assert count(FRIDAY, True) == {"Ann", "Bo", "Cy"}
    assert count(TUESDAY, False) == {"Bo", "Cy"}
    league.change(season, only_chosen_nights=True)
    assert count(TUESDAY, True) == {"Ann", "Bo"}
    assert league.get("plays/", season=season.split("/")[1])["count"] == 2


def test_the_table_follows_corrections_voids_merges_and_erasure(league, scribe):
    first = scribe.log(seats=seats(Rob=2, Bo=1), day=TUESDAY)
    second = scribe.log(seats=seats(Robert=2, Bo=1), day=TUESDAY)
    season = league.season(turning_up_points=10)
    players.merge(scribe.player("Rob"), scribe.player("Robert"))
    assert league.points(season) == {"Robert": 14, "Bo": 12}
    players.unmerge(scribe.player("Rob"))
    scribe.revise(first, seats=[{"number": n, **s} for n, s in enumerate(seats(Rob=0, Bo=1))])
    assert league.points(season) == {"Bo": 13, "Robert": 12, "Rob": 11}
    scribe.record(second, Change("void"))
    players.erase(scribe.player("Rob"))
    assert league.points(season) == {"Bo": 12}


def test_without_leaderboards_a_season_has_no_table(league, scribe, pages):
    scribe.log(seats=seats(Ann=2, Bo=1), day=TUESDAY)
    season = league.season()
    league.switch_off("leaderboards")
    assert league.get(season + "standings/")["table"] is None
    for address in ("seasons/", season):
        page = pages.get(f"{scribe.url}stats/{address}").text
        assert "switched leaderboards off" in page
        assert "Ann" not in words_in(page.replace(">Ann</option>", ""))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"until": "2023-12-31"}, "The last day cannot come before the first."),
        ({"name": " \0"}, "“Name”"),
        ({"weekdays": [0]}, "“Days of the week”"),
        ({"best_nights": 0}, "“Best nights that count”"),
        ({"turning_up_points": "NaN"}, "“Points for turning up”"),
        ({"place_points": {"3": [3, 1]}}, "A table of 3 needs points for 3 places, not 2."),
        ({"place_points": {"one": [1]}}, "“one” is not a table size"),
        ({"best_night": 3}, "There is no such field."),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_the_cause(league, changes, cause):
    season = league.season()
    before = league.get(season)
    assert cause in league.change(season, **changes).json()["detail"]
    assert league.get(season) == before


def test_another_groups_things_are_refused_and_nothing_is_saved(league, stranger):
    theirs = Scribe(create_group("Elsewhere", "UTC", stranger), stranger)
    play, season = theirs.log("Their own game", seats(Zed=1), day=TUESDAY), league.season()
    for field, row in {"games": play.game, "skipped_nights": play.night}.items():
        assert league.change(season, name="Renamed", **{field: [row.uuid]}).status_code == 400
    assert league.get(season)["name"] == "Winter"
    challenge = league.challenge(1, 1)
    assert league.change(challenge, player=theirs.player("Zed").uuid).status_code == 400


def test_a_season_gives_back_the_rules_that_it_was_given(league, scribe):
    rules = {
        "name": "Zimní liga 🎲",
        "since": TUESDAY,
        "until": NEXT_TUESDAY,
        "games": [league.game("Catan")],
        "weekdays": [2, 5],
        "only_chosen_nights": False,
        "chosen_nights": [str(scribe.log(day=FRIDAY).night.uuid)],
        "skipped_nights": [str(scribe.log(day=TUESDAY).night.uuid)],
        "points": "places",
        "place_points": {"2": ["100", "-0.5"]},
        "split_ties": False,
        "share_points": "20",
        "turning_up_points": "1.5",
        "best_nights": 4,
    }
    made = league.make("seasons", **rules)
    assert made == league.get("seasons/")["results"][0] == {"id": made["id"], **rules}
