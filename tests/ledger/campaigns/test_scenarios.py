import pytest

from ledger.campaigns.scenarios import scenario_after, scenario_among

FOLLOWING = {
    "7": "8",
    "Scenario 9": "Scenario 10",
    "#07": "#08",
    "#099": "#100",
    "Mission 12": "Mission 13",
    "3. mise": "4. mise",
    "第3關": "第4關",
    "January": "February",
    "may": "June",
    "Late March": "Early April",
    "March 2": "April",
    "Říjen": "Listopad",
    "十一月": "十二月",
    "December": None,
    "12月": None,
    "3 Inox Encampment": None,
    "Scenario 7: Vibrant Grotto": None,
    "Act 1 - Hexaghost": None,
    "Black Barrow": None,
    "2.3": None,
    "12a": None,
}


def test_the_next_scenario_is_named_only_where_its_name_follows():
    assert {name: scenario_after(name) for name in FOLLOWING} == FOLLOWING


def test_a_games_own_list_goes_before_counting_and_ends():
    known = ["Prologue", "Legend 1", "Legend 3"]
    following = [scenario_after(name, known) for name in ("prologue", "Legend 1", "Legend 3")]
    assert following == ["Legend 1", "Legend 3", None]


@pytest.mark.parametrize(
    ("variants", "scenario"),
    [
        (["Level 2", "Scenario 4"], "Scenario 4"),
        (["Hard", "April"], "April"),
        (["Black Barrow", "Level 2"], None),
        (["Chapter 1", "Episode 2"], None),
        (["Hard", "Prologue"], "Prologue"),
    ],
)
def test_a_difficulty_is_not_taken_for_the_scenario(variants, scenario):
    assert scenario_among(variants, ["Prologue"]) == scenario
