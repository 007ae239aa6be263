"""The days of a repeat. The expected ones are read off a calendar."""

import datetime as dt
from itertools import islice

import pytest

from ledger.nights.repeating.rule import Rule, rules_for


@pytest.mark.parametrize(
    ("every", "days", "words"),
    [
        ("week", "2027-12-24 2027-12-31 2028-01-07", "Every Friday"),
        ("fortnight", "2026-12-20 2027-01-03 2027-01-17", "Every other Sunday"),
        ("month", "2027-01-15 2027-02-15 2027-03-15", "Day 15 of each month"),
        ("month", "2027-01-29 2027-02-28 2027-03-29", "Day 29 of each month, or February’s last"),
        ("month", "2028-01-30 2028-02-29 2028-03-30", "Day 30 of each month, or February’s last"),
        ("month", "2027-01-31 2027-02-28 2027-03-31 2027-04-30", "The last day of each month"),
        ("nth-weekday", "2027-05-07 2027-06-04 2027-07-02", "The first Friday of each month"),
        ("nth-weekday", "2027-03-26 2027-04-23 2027-05-28", "The fourth Friday of each month"),
        ("last-weekday", "2027-03-26 2027-04-30 2027-05-28", "The last Friday of each month"),
    ],
)
def test_a_rule_gives_its_days_and_says_them(every, days, words):
    days = [dt.date.fromisoformat(day) for day in days.split()]
    rule = Rule(every, days[0])
    assert list(islice(rule.days_from(dt.date(2020, 1, 1)), len(days))) == days
    assert next(rule.days_from(days[0] + dt.timedelta(1))) == days[1]
    assert rule.words == words


@pytest.mark.parametrize(
    ("date", "by_weekday"),
    [
        (24, ["nth-weekday"]),
        (25, ["nth-weekday", "last-weekday"]),
        (28, ["nth-weekday", "last-weekday"]),
        (29, ["last-weekday"]),
    ],
)
def test_only_a_day_in_the_last_week_is_the_last_and_none_is_the_fifth(date, by_weekday):
    ways = [rule.every for rule in rules_for(dt.date(2027, 1, date))]
    assert ways == ["week", "fortnight", "month", *by_weekday]
