from decimal import Decimal
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engines.contract import Scoring
from ledger.events.results import Mark, decide, fewest_marks, same_result
from ledger.events.schema import Ending

_ = None
ONE_OF_THREE = [True, False, False]


def decided(scoring="highest", cooperative=False, ending=None, **columns):
    """Each keyword is one field of the marks, for all seats. Gives (ending, winners, places)."""
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    for row in rows:
        row["score"] = None if row.get("score") is None else Decimal(row["score"])
    marks = [Mark(seat, **row) for seat, row in enumerate(rows)]
    result = decide(marks, scoring, cooperative, ending)
    return result.ending, [s.seat for s in result.seats if s.won], [s.place for s in result.seats]


@pytest.mark.parametrize(
    ("said", "winners", "places"),
    [
        ({"score": [50, 50, 40]}, [0, 1], [1, 1, 3]),
        ({"score": [50, 50, 40], "tie_break": [_, 1, _]}, [1], [2, 1, 3]),
        ({"score": [50, 50, 40], "won": [_, True, _]}, [1], [2, 1, 3]),
        ({"score": [50, 40, 40], "tie_break": [_, 3, 9]}, [0], [1, 3, 2]),
        ({"score": [50, 40, 40], "place": [_, _, 2]}, [0], [1, 3, 2]),
        ({"score": [12, 66], "scoring": "lowest"}, [0], [1, 2]),
        ({"score": [9, 8, 1], "won": [_, _, True]}, [2], [2, 3, 1]),
        ({"score": [-3, _, -5]}, [0], [1, _, 2]),
        ({"score": [3, _], "scoring": "lowest"}, [0], [1, 2]),
        ({"won": [_, True, _], "scoring": "no_points"}, [1], [2, 1, 2]),
        ({"won": [_, False, _], "scoring": "one_loser"}, [0, 2], [1, 3, 1]),
        ({"place": [2, 1, 1], "scoring": "places"}, [1, 2], [3, 1, 1]),
        ({"won": [True, _, _], "place": [_, _, 3], "scoring": "places"}, [0], [1, _, 3]),
        ({"place": [1, _, 9], "scoring": "places"}, [0], [1, _, 3]),
        ({"team": [1, 1, 2, 2, 2], "won": [True, _, _, _, _]}, [0, 1], [1, 1, 2, 2, 2]),
        ({"team": [1, 1, 2, 2, 2], "score": [9, _, 7, 7, 7]}, [0, 1], [1, 1, 2, 2, 2]),
        ({"team": [1, 1, 2, 2], "score": [10, 10, 12, 5]}, [0, 1], [1, 1, 2, 2]),
        ({"team": [1, 1, _], "won": [False, _, _], "scoring": "one_loser"}, [2], [2, 2, 1]),
        ({"won": [True, True, False], "cooperative": True}, [0, 1], [_, _, _]),
        ({"won": [False, False], "cooperative": True}, [], [_, _]),
        ({"won": [False], "score": [31]}, [], [_]),
        ({"score": [_, 9, 8], "unreadable": ONE_OF_THREE, "won": [_, _, True]}, [2], [2, 2, 1]),
        ({"score": [_, 9, 8], "unreadable": ONE_OF_THREE, "place": [1, 3, 2]}, [0], [1, 3, 2]),
    ],
)
def test_winners_and_places(said, winners, places):
    assert decided(**said) == ("decided", winners, places)


@pytest.mark.parametrize(
    ("said", "ending"),
    [
        ({"score": [_, _]}, "unrecorded"),
        ({"score": [3, 5], "scoring": "no_points"}, "unrecorded"),
        ({"score": [3, 5], "cooperative": True}, "unrecorded"),
        ({"score": [31]}, "unrecorded"),
        ({"place": [_, 2, _], "scoring": "places"}, "unrecorded"),
        ({"place": [2, 2], "scoring": "places"}, "unrecorded"),
        ({"place": [2, 3], "score": [5, 3]}, "unrecorded"),
        ({"score": [_, 9, 8], "unreadable": ONE_OF_THREE}, "unrecorded"),
        ({"score": [_, 9, 8], "unreadable": ONE_OF_THREE, "scoring": "lowest"}, "unrecorded"),
        ({"score": [_, 9, 8], "unreadable": ONE_OF_THREE, "team": [1, 1, 2]}, "unrecorded"),
        ({"score": [3, 5], "ending": "unrecorded"}, "unrecorded"),
        ({"score": [3, 5], "ending": "unfinished"}, "unfinished"),
        ({"score": [4, 4], "ending": "drawn"}, "drawn"),
    ],
)
def test_nobody_is_made_a_winner(said, ending):
    assert decided(**said)[:2] == (ending, [])


def maybe(strategy):
    return st.none() | strategy


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    st.lists(
        st.fixed_dictionaries(
            {
                "score": maybe(st.integers(0, 3).map(Decimal)),
                "won": maybe(st.booleans()),
                "place": maybe(st.integers(1, 4)),
                "team": maybe(st.integers(1, 2)),
                "unreadable": st.sampled_from([False, False, False, True]),
            }
        ),
        max_size=5,
    ),
    st.sampled_from(get_args(Scoring)),
    st.booleans(),
    maybe(st.sampled_from(get_args(Ending))),
)
def test_opening_a_result_for_correction_and_saving_it_changes_nothing(
    rows, scoring, together, end
):
    result = decide([Mark(seat, **row) for seat, row in enumerate(rows)], scoring, together, end)
    marks, ending = fewest_marks(result)
    assert same_result(decide(marks, scoring, together, ending), result)
