"""Answers, against counts made in plain Python from what was logged."""

import csv
import datetime as dt
import io
from collections import Counter, defaultdict
from itertools import cycle, product
from random import Random
from statistics import fmean

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from ledger.models import Group
from ledger.people import players
from ledger.plays.corrections import Change
from tests.games.engines.playing import play_file
from tests.scribe import NAMES, seats


@pytest.fixture
def ask(scribe, api):
    def get(measure, split="", route="answer/", status=200, **more):
        scribe.overview()
        asked = {"measure": measure, "split": split, **more}
        reply = api.get(f"{scribe.api}stats/{route}", asked)
        assert reply.status_code == status, reply.text
        return reply if reply["Content-Type"].startswith("text/csv") else reply.json()

    return get


def values(answer, field="value"):
    return {row["name"]: row[field] for row in answer["rows"]}


@pytest.fixture
def history(scribe):
    """Every seat of 24 plays with no tied scores, as dicts."""
    chance, rows = Random(5), []
    for number in range(24):
        names = chance.sample(NAMES[:4], chance.randint(2, 4))
        scores = chance.sample(range(-5, 40), len(names))
        play = {
            "game": chance.choice(["Azul", "Catan"]),
            "day": dt.date(2020, 1, 1) + dt.timedelta(37 * number),
            "place": chance.choice(["Home", "Pub"]),
            "tags": chance.sample(["League", "Late"], chance.randint(0, 2)),
            "variants": ["Quick"] * chance.randint(0, 1),
            "minutes": chance.randint(10, 90),
        }
        table = [
            {"name": name, "score": str(score), "starts": turn == 0, "roles": [f"Side {turn % 2}"]}
            for turn, (name, score) in enumerate(zip(names, scores, strict=True))
        ]
        id = str(scribe.log(seats=table, **play).uuid)
        rows += [
            play
            | {"id": id, "name": name, "score": score, "won": score == max(scores)}
            | {"turn": turn, "names": names, "rank": 1 + sum(s > score for s in scores)}
            for turn, (name, score) in enumerate(zip(names, scores, strict=True))
        ]
    return rows


SPLITS = {
    "player": lambda s: [s["name"]],
    "game": lambda s: [s["game"]],
    "year": lambda s: [str(s["day"].year)],
    "month": lambda s: [s["day"].strftime("%b %Y")],
    "weekday": lambda s: [s["day"].strftime("%A")],
    "player-count": lambda s: [f"{len(s['names'])} players"],
    "place": lambda s: [s["place"]],
    "tag": lambda s: s["tags"],
    "variant": lambda s: s["variants"],
    "turn": lambda s: [f"Seat {s['turn'] + 1}" if s["turn"] else "Started"],
    "role": lambda s: [f"Side {s['turn'] % 2}"],
    "company": lambda s: [name for name in s["names"] if name != s["name"]],
}
MEASURES = {
    "plays": len,
    "wins": lambda seats: sum(s["won"] for s in seats),
    "win-rate": lambda seats: fmean(s["won"] for s in seats),
    "place": lambda seats: fmean(s["rank"] for s in seats),
    "score": lambda seats: fmean(s["score"] for s in seats),
    "best-score": lambda seats: max(s["score"] for s in seats),
}


def grouped(seats, split):
    found = defaultdict(list)
    for seat in seats:
        for name in SPLITS[split](seat):
            found[name].append(seat)
    return found


EACH_ONCE = list(zip(SPLITS, cycle(MEASURES)))
EVERY_PAIR = pytest.param(list(product(SPLITS, MEASURES)), marks=pytest.mark.slow)


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("pairs", [EACH_ONCE, EVERY_PAIR])
def test_a_measure_by_a_split_equals_a_count_of_the_log(scribe, history, ask, pairs):
    ann = {"of": scribe.player("Ann").uuid, "game": scribe.group.play_set.last().game.uuid}
    hers = [s for s in history if s["name"] == "Ann" and s["game"] == history[0]["game"]]
    assert len(hers) > 5
    for split, measure in pairs:
        rows, count = grouped(hers, split), MEASURES[measure]
        expected = {name: pytest.approx(count(each), abs=1e-4) for name, each in rows.items()}
        assert values(ask(measure, split, **ann)) == expected, (measure, split)


def test_a_play_counts_once_and_a_win_rate_comes_with_its_count_and_its_chance(history, ask):
    plays = list({seat["id"]: seat for seat in history}.values())
    for split in ("game", "tag", "weekday"):
        rows = grouped(plays, split).items()
        assert values(ask("plays", split)) == {name: len(each) for name, each in rows}
        hours = {name: round(sum(p["minutes"] for p in each) / 60, 4) for name, each in rows}
        assert values(ask("hours", split)) == hours
    assert values(ask("plays", "role")) == {"Side 0": 24, "Side 1": 24}

    answer, rows = ask("win-rate", "player"), grouped(history, "player")
    assert values(answer, "count") == {name: len(each) for name, each in rows.items()}
    assert values(answer, "expected") == {
        name: round(fmean(1 / len(s["names"]) for s in each), 4) for name, each in rows.items()
    }


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_the_plays_behind_a_row_are_exactly_its_own(scribe, history, ask, pages):
    for split in ("tag", "month", "player", "turn"):
        row = ask("plays", split)["rows"][-1]
        behind = ask("plays", split, "answer/plays/", row=row["key"])["results"]
        assert {play["id"] for play in behind} == {
            seat["id"] for seat in grouped(history, split)[row["name"]]
        }
        page = pages.get(scribe.url + "stats/ask/", {"split": split, "row": row["key"]})
        assert page.context["page"].paginator.count == len(behind)


def test_kinds_of_play_are_never_mixed_and_strangers_are_nobody(scribe, ask):
    scribe.log("Catan", [*seats(Ann=9), {"score": "3"}])
    scribe.log("Catan", seats(Ann=1, Bo=2), ending="unfinished")
    scribe.record(scribe.log("Catan", seats(Ann=1, Bo=2)), Change("void"))
    for traitor_won in (True, False, False):
        scribe.log("Crew", seats(Ann=False, Bo=traitor_won), cooperative=True)
    assert values(ask("plays", "player")) == {"Ann": 5, "Bo": 4}
    assert values(ask("win-rate", "player")) == {"Ann": 1}
    assert values(ask("cooperative-win-rate", "player")) == {"Ann": 0, "Bo": 0.3333}


def test_the_lowest_score_leads_where_lowest_wins_and_few_plays_come_last(scribe, ask):
    for _ in range(5):
        scribe.log("Golf", seats(Ann=66, Bo=12), scoring="lowest")
    scribe.log("Golf", seats(Ann=50, Cy=1), scoring="lowest")
    assert list(values(ask("score", "player"))) == ["Bo", "Ann", "Cy"]
    assert list(values(ask("best-score", "player")).items()) == [("Cy", 1), ("Bo", 12), ("Ann", 50)]


def test_merged_players_are_one_row(scribe, ask):
    scribe.log("Catan", seats(Rob=2, Ann=1))
    scribe.log("Catan", seats(Robert=2, Ann=1))
    players.merge(scribe.player("Rob"), scribe.player("Robert"))
    assert values(ask("wins", "player")) == {"Robert": 2, "Ann": 0}
    assert values(ask("wins", "game", of=scribe.player("Rob").uuid)) == {"Catan": 2}


def test_an_engine_adds_its_measures(scribe, ask):
    file = play_file("cockroach-poker", "typical")
    scribe.begin("cockroach-poker", 3, file.moves)
    replay = file.replay()
    facts = [f for f in replay.engine.facts(replay.steps, None) if f.insight == "false-claims"]
    label, measure = facts[0].label, "cockroach-poker.false-claims"
    assert values(ask(measure, "player")) == Counter(NAMES[f.seat] for f in facts)
    assert values(ask(measure, "label")) == Counter(replay.engine.terms[f.label] for f in facts)
    assert values(ask(measure, "player", part=label)) == Counter(
        NAMES[f.seat] for f in facts if f.label == label
    )
    offered = {each["key"] for each in ask("", "", "questions/")["measures"]}
    assert measure in offered
    assert not any(key.startswith("bluff.") for key in offered)


def test_a_sheet_adds_its_categories(scribe, ask):
    for cities in [(1, 4), (4, 2)]:
        play = scribe.log("Catan", seats(Ann=None, Bo=None), log_sheet=True)
        cells = [{"seat": seat, "row": 1, "round": 0, "value": n} for seat, n in enumerate(cities)]
        scribe.move(play, *({"type": "write"} | cell for cell in cells), {"type": "finish"})
    assert values(ask("sheet.points", "label"))["Cities"] == 2 * (1 + 4 + 4 + 2) / 4
    [offer] = [m for m in ask("", "", "questions/")["measures"] if m["key"] == "sheet.points"]
    [part] = [key for key, name in offer["parts"].items() if name == "Cities"]
    assert values(ask("sheet.points", "player", part=part)) == {"Ann": 5, "Bo": 6}


def test_experience_and_categories_split_plays(scribe, ask):
    for _ in range(7):
        play = scribe.log("Chess", seats(Ann=True, Bo=False))
    play.game.game.categories.create(name="Ancient", slug="ancient")
    play.game.game.categories.create(name="For two", slug="for-two")
    assert values(ask("plays", "category")) == {"Ancient": 7, "For two": 7}
    assert list(values(ask("wins", "experience")).items()) == [
        ("First logged play", 1),
        ("Plays 2 to 5", 4),
        ("Play 6 and later", 2),
    ]


def test_a_name_stays_text_in_the_csv_and_a_number_stays_a_number(scribe, ask):
    scribe.log("Catan", seats(**{"=1+1": "-2.5", 'Zoë, "Z"': 4}))
    text = ask("score", "player", "answer/csv/").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["Player", "Average score", "Chance", "Count", "Plays"],
        ['Zoë, "Z"', "4", "", "1", "1"],
        ["'=1+1", "-2.5", "", "1", "1"],
    ]


def test_a_question_without_a_sensible_answer_says_why(scribe, stranger, ask, pages):
    scribe.log("Catan", seats(Ann=2, Bo=1))
    scribe.log("Azul", seats(Ann=2, Bo=1))
    foreign = players.create_player(stranger.memberships.get().group, "Eve").uuid
    for asked, reason in [
        ({"measure": "height"}, "no measure called “height”"),
        ({"measure": "hours", "split": "role"}, "cannot be split by “role”"),
        ({"measure": "score", "split": "player"}, "Pick a game"),
        ({"measure": "win-rate", "split": "game"}, "Say whose"),
        ({"measure": "plays", "of": foreign}, "no such player"),
        ({"measure": "plays", "of": "Ann"}, "no such player"),
        ({"measure": "cockroach-poker.lies", "part": "dragon"}, "no such part"),
    ]:
        assert reason in ask(**asked, status=400)["detail"]
        page = pages.get(scribe.url + "stats/ask/", asked).text
        assert reason in page
        assert 'id="builder"' in page


@pytest.mark.parametrize(
    ("switch", "measure", "split"),
    [
        ("shows_leaderboards", "win-rate", "player"),
        ("shows_nemeses", "win-rate", "company"),
        ("shows_ratings", "rating-change", "game"),
    ],
)
def test_what_a_group_switched_off_cannot_be_asked(scribe, ask, switch, measure, split):
    scribe.log("Catan", seats(Ann=2, Bo=1))
    ann = scribe.player("Ann").uuid
    ask(measure, split, of=ann)
    Group.objects.update(**{switch: False})
    for route in ("answer/", "answer/csv/", "answer/plays/"):
        assert "switched" in ask(measure, split, route, 400, of=ann)["detail"]


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_only_questions_that_have_an_answer_are_offered(scribe, owner, ask):
    def offered():
        return {q["text"]: q["parameters"] for q in ask("", "", "questions/")["questions"]}

    assert offered() == {}
    scribe.log("Catan", seats(Ann=2, Bo=1), day="2020-01-01")
    scribe.log("Azul", seats(Ann=2, Bo=3), day="2020-01-01")
    scribe.begin("three-little-pigs", 2, play_file("three-little-pigs", "typical").moves)
    players.claim(owner.memberships.get(), scribe.player("Ann"))
    assert {"What do we play most?", "Who wins most often?", "Which games do I win?"} < {*offered()}
    assert {"Where do we play?", "Which games take us longest?"}.isdisjoint(offered())
    for parameters in offered().values():
        assert ask(**parameters)["rows"]
    Group.objects.update(shows_leaderboards=False)
    assert "Who wins most often?" not in offered()


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_more_plays_cost_no_more_queries(scribe, pages):
    def queries(numbers):
        for n in numbers:
            table = seats(**{"Ann": n, "Bo": 1, f"Player {n}": 0})
            scribe.log(f"Game {n % 4}", table, day=f"2020-01-{n:02}", place=f"P{n}", notes="n")
        scribe.overview()
        pair = f"compare/?one={scribe.player('Ann').uuid}&other={scribe.player('Bo').uuid}"
        with CaptureQueriesContext(connection) as captured:
            for tail in ("ask/", "ask/?measure=win-rate", "feats/", pair):
                assert pages.get(f"{scribe.url}stats/{tail}").status_code == 200
        return len(captured)

    assert queries(range(2, 5)) == queries(range(5, 20))
