from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.events.scores import read_score, score_text


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("-6", "-6"),
        ("3.5", "3.5"),
        ("21,7", "21.7"),
        ("3+20+5", "28"),
        ("86+84+", "170"),
        ("015", "15"),
        ("0--0-3", "-3"),
        ("5--2", "7"),
        ("6.+8", "14"),
        (" 10 - 4 ", "6"),
        ("−２", "-2"),
        ("100", "100"),
        ("1.50", "1.5"),
        ("-0", "0"),
        ("12,500", "12500"),
        ("0,125", "0.125"),
    ],
)
def test_numbers_and_sums(typed, stored):
    assert score_text(read_score(typed)) == stored


@pytest.mark.parametrize(
    "typed", ["", "-", "about 49", "4 9", "1e5", "NaN", "2*3", "1.2.3", "9" * 30]
)
def test_anything_else_is_no_number(typed):
    assert read_score(typed) is None


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.decimals(-999, 999, places=2), min_size=1, max_size=6))
def test_a_sum_is_the_sum_of_its_terms_and_its_stored_form_reads_back(terms):
    total = read_score("".join(f"{term:+}" for term in terms))
    assert total == sum(terms, Decimal(0)) == read_score(score_text(total))
