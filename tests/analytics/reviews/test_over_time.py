"""What many reviews add up to. The reviews are invented, so the sums can be counted by hand."""

import re
from random import Random

import msgspec
import pytest

from analytics.reviews import projecting
from analytics.sums.evidence import costs_fall
from games.engines.messages import say
from games.engines.registry import ENGINES
from games.engines.reviewing import Award, Decision, reviewer_of
from games.review.parts import Low, Review
from ledger.models import Group
from ledger.plays.corrections import Change

LOST_BY_BO = [{"type": "adjust", "seat": 1, "dice_left": 0}]


@pytest.fixture
def reviewed(scribe, monkeypatch):
    """Logs a play of Bluff that Ann wins, with this review."""
    phrases = {"rash": "A rash bid", "timid": "A timid bid", "fibbed": "{seat:seat} fibbed."}
    reviewer = reviewer_of(ENGINES["bluff"])
    monkeypatch.setattr(type(reviewer), "phrases", {**reviewer.phrases, **phrases})

    def log(*decisions, **parts):
        low = parts["comeback"].chance if "comeback" in parts else 0.5
        made = Review(
            moves=1,
            finished=True,
            winners=(0,),
            headline=say("headline.comeback", seats=(0,), chance=4, count=1),
            decisions=tuple(
                Decision(move=1, seat=seat, cost=cost, chosen=say(""), best=say(""), kind=kind)
                for seat, cost, kind in decisions
            ),
            chances=((low, 1 - low), (1, 0)),
            **parts,
        )
        play = scribe.begin("bluff", 2, LOST_BY_BO)
        projecting.keep_review(play, lambda job: msgspec.json.encode(made))
        return play

    return log


@pytest.fixture
def two_plays(reviewed):
    first = reviewed(
        (0, 0.1, "rash"),
        (0, 0, "rash"),
        (1, 0.3, "timid"),
        luck=(0.4, -0.4),
        comeback=Low(0, 0, 0.2),
    )
    second = reviewed(
        (0, 0.05, "rash"), (0, 0.05, "timid"), luck=(-0.1, 0.1), comeback=Low(0, 0, 0.04)
    )
    return first, second


@pytest.fixture
def ask(scribe, api):
    def get(measure, split="player"):
        scribe.overview()
        reply = api.get(f"{scribe.api}stats/answer/", {"measure": measure, "split": split}).json()
        return [(row["name"], row["value"]) for row in reply["rows"]] if "rows" in reply else reply

    return get


def test_a_player_and_a_game_show_costs_luck_mistakes_and_comebacks(scribe, pages, two_plays):
    first, second = two_plays
    ann, bo = scribe.game_figures("Bluff").reviews.records
    assert (ann.plays, ann.decisions, ann.average_cost, ann.luck) == (2, 4, 0.05, 0.3)
    assert (ann.commonest_mistake.name, ann.commonest_mistake.count) == ("A rash bid", 2)
    assert (bo.average_cost, bo.luck, bo.commonest_mistake) == (0.3, -0.3, None)
    own = scribe.figures_of("Ann").reviews
    assert own.records == [ann]
    assert [(each.play, each.chance) for each in own.comebacks] == [
        (second.uuid, 0.04),
        (first.uuid, 0.2),
    ]
    assert scribe.figures_of("Bo").reviews.comebacks == []
    for page in (f"players/{ann.player.id}", f"games/{first.game.uuid}"):
        text = pages.get(f"{scribe.url}stats/{page}/").text
        assert re.search(r"<td>2</td><td>\+0.3</td>\s*<td><b>5.0</b>", text)
        assert "Commonest mistake: A rash bid (2×)." in text
        assert "won from 4%" in text


def test_they_are_measures_in_ask(scribe, pages, ask, two_plays):
    assert ask("decision-cost") == [("Ann", 5), ("Bo", 30)]
    assert ask("mistakes") == [("Ann", 3), ("Bo", 1)]
    assert ask("mistakes", "mistake") == [("A rash bid", 2), ("A timid bid", 2)]
    assert ask("luck") == [("Ann", 0.3), ("Bo", -0.3)]
    assert ask("comebacks", "game") == [("Bluff", 2)]
    assert ask("greatest-comeback") == [("Ann", 25)]
    page = pages.get(f"{scribe.url}stats/ask/", {"measure": "greatest-comeback"})
    assert "Ann: a win from a chance of 1 in 25." in page.text


def test_only_measures_with_figures_are_offered(scribe, api, reviewed):
    def offered():
        scribe.overview()
        found = api.get(f"{scribe.api}stats/questions/").json()["measures"]
        return [each["key"] for each in found if each["topic"] == "Reviews"]

    assert offered() == []
    reviewed(luck=(0.1, -0.1))
    assert offered() == ["luck"]


def test_a_play_that_no_longer_counts_leaves_the_sums_at_once(scribe, two_plays):
    scribe.record(two_plays[1], Change("void"))
    assert [(e.plays, e.luck) for e in scribe.figures_of("Ann").reviews.records] == [(1, 0.4)]


def test_the_switches_are_honoured(scribe, ask, two_plays):
    Group.objects.update(shows_decisions=False)
    scribe.group.refresh_from_db()
    [ann] = scribe.figures_of("Ann").reviews.records
    assert (ann.decisions, ann.average_cost, ann.commonest_mistake) == (0, None, None)
    assert ann.luck == 0.3
    assert "switched the judging of decisions off" in str(ask("decision-cost", "game"))
    Group.objects.update(shows_leaderboards=False)
    scribe.group.refresh_from_db()
    assert scribe.game_figures("Bluff").reviews.records == []


@pytest.mark.parametrize(
    ("costs", "falling"), [((9, 8, 7, 6, 5, 4, 3), True), ((9, 2, 8, 3, 7, 1, 4), False)]
)
def test_costs_are_said_to_fall_only_beyond_luck(scribe, reviewed, costs, falling):
    for cost in costs:
        reviewed((0, cost / 100, "rash"))
    trend = scribe.figures_of("Ann").reviews.records[0].trend
    assert trend.first_average > trend.last_average
    assert trend.falling == falling


def test_few_groups_whose_costs_never_change_hear_that_they_fall():
    chance = Random(1)
    groups = [[[chance.expovariate(1) for _ in range(12)] for _ in range(5)] for _ in range(400)]
    assert sum(any(costs_fall(line, 60) for line in group) for group in groups) <= 4


def test_a_nights_recap_takes_the_best_moment_of_each_review(scribe, api, reviewed):
    fib = Award(say("fibbed", seat=1), (1,), 0.6)
    reviewed(awards=(fib,))
    play = reviewed(awards=(fib,), comeback=Low(0, 0, 0.04))
    scribe.overview()

    def moments(whose=""):
        found = api.get(f"{scribe.api}nights/{play.night.uuid}/recap/{whose}").json()["highlights"]
        return [each["text"] for each in found if each["kind"] in ("award", "comeback")]

    assert moments() == ["Bluff: Ann came back from a chance of 4% to win.", "Bluff: Bo fibbed."]
    assert moments(f"players/{scribe.player('Bo').uuid}/") == ["Bluff: Bo fibbed."] * 2
