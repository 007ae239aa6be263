"""Which stretches of one game's plays look like a campaign."""

import datetime as dt

import pytest

from ledger.campaigns.run_signs import Step, sign_of, stretches


def offered(log, is_campaign_game=False):
    """Each play is "initials/scenario", with "!" after a loss and "+" after a break of years."""
    steps, day = [], dt.date(2020, 1, 1)
    for key, text in enumerate(log.split("|")):
        people, _slash, scenario = text.strip("+!").partition("/")
        day += dt.timedelta(800 if text.startswith("+") else 7)
        party, names = frozenset(map(ord, people)), [scenario] if scenario else []
        steps.append(Step(key, party, day, names, beaten=not text.endswith("!")))
    runs = [each for each in stretches(steps) if sign_of(each, is_campaign_game)]
    return [[step.key for step in run] for run in runs]


@pytest.mark.parametrize(
    ("log", "runs"),
    [
        ("AB|AB", []),
        ("AB|AB|AB", [[0, 1, 2]]),
        ("ABC|ABCD|ABD|ABCD|AB", [[0, 1, 2, 3, 4]]),  # people join, and miss an evening
        ("AB|ACD|AB|ACD|ACD|AB", [[0, 2, 5], [1, 3, 4]]),  # two parties and one box
        ("AB|AC|AD|AE", []),  # shown to one friend after another
        ("A|A|A|AB", [[0, 1, 2]]),
        ("AB|AB|AB|+AB|AB|AB", [[0, 1, 2], [3, 4, 5]]),
        ("AB/1|AB/2|AB/3|+AB/4", [[0, 1, 2, 3]]),
        ("AB/1|AB/2|AB/3|AB/1|AB/2|AB/3", [[0, 1, 2], [3, 4, 5]]),
        ("AB/1|AB/0|AB/2|AB/9|AB/1|AB/12", [[0, 1, 2, 3, 4, 5]]),
    ],
)
def test_a_campaign_game_is_parted_where_the_party_or_the_story_starts_anew(log, runs):
    assert offered(log, is_campaign_game=True) == runs


@pytest.mark.parametrize(
    ("scenarios", "is_run"),
    [
        ("Mission 1|Mission 2!|Mission 2|Mission 3", True),
        ("4: The Ford|5: The Mill|6: The Keep", True),
        ("第1章|第2章|第3章", True),
        ("Ford|Mill!|Mill|Keep", True),
        ("||", False),
        ("Italia|Imperium|Gallia|Britannia", False),
        ("Ford|Mill!|Mill|Keep|Ford", False),
        ("Ford|Mill!|Keep", False),
        ("Map 1|Map 2|Map 3", False),
        ("USA 1910|Europa 1912|Lakes 1914", False),
        ("4 epidemics|5 epidemics|6 epidemics", False),
        ("2人|3人|4人", False),
        ("Haunt 30|Haunt 7|Haunt 45|Haunt 12", False),
        ("1|2|3|||||", False),
    ],
)
def test_any_other_game_needs_scenarios_that_follow_each_other(scenarios, is_run):
    log = "|".join(f"AB/{name}" for name in scenarios.split("|"))
    assert bool(offered(log)) == is_run
