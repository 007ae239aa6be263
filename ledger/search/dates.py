"""Dates as people type them: "27 Nov", "listopad 2024", "2024-11-27", "11月27日"."""

import calendar
import datetime as dt
import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.db.models import Q
from django.utils import translation
from django.utils.dates import MONTHS, MONTHS_ALT

from games.search.matching import spell

SHORTEST_MONTH = 3
DAYS_AGO = {
    **dict.fromkeys(("today", "tonight", "dnes", "今 天", "今 晚"), 0),
    **dict.fromkeys(("yesterday", "vcera", "昨 天", "昨 晚"), 1),
}
_YEAR, _MONTH, _DAY = r"(?P<year>[12]\d{3})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)"
_ANY_YEAR = r"(?P<year>[12]\d{3}|\d\d)"
_IN_FIGURES = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"{_YEAR}(?:[-/.](?:{_MONTH}(?:[-/.]{_DAY}?)?)?)?",
        rf"{_MONTH}[-/.]{_YEAR}",
        rf"{_DAY}[-/.]{_MONTH}(?:[-/.]{_ANY_YEAR}?)?",
        rf"{_MONTH}[-/]{_DAY}(?:[-/]{_ANY_YEAR}?)?",  # so 3/4 is two days, but 3.4. only one
        rf"{_YEAR}年",
        rf"(?:{_YEAR}年)?{_MONTH}月(?:{_DAY}[日號号]?)?",
        rf"{_DAY}[日號号]",
    )
]
_DIGITS = "一二三四五六七八九"
_CHINESE_NUMBER = f"(?:[二三]?十[{_DIGITS}]?|[{_DIGITS}])"
CHINESE_DATE = re.compile(
    rf"((?:\d{{4}}年)?(?:\d\d?|{_CHINESE_NUMBER})月(?:(?:\d\d?|{_CHINESE_NUMBER})(?:[日號号]|$))?"
    r"|\d{4}年|[今昨][天晚])"
)
"""It may stand between other words with no space."""


class Days(NamedTuple):
    """What is left out can be anything."""

    year: int | None = None
    month: int | None = None
    day: int | None = None

    @property
    def exist(self) -> bool:
        year, month = self.year or 2000, 1 if self.month is None else self.month
        if not 1 <= month <= 12:
            return False
        return self.day is None or 1 <= self.day <= calendar.monthrange(year, month)[1]

    @property
    def condition(self) -> Q:
        """For rows with a `day`."""
        return Q(**{f"day__{part}": value for part, value in self._asdict().items() if value})


def dates_in(words: Sequence[str], today: dt.date) -> list[list[Days]]:
    """For each word, the days that it may mean. "27" and "Nov" both mean 27 November."""
    words = [unicodedata.normalize("NFKC", word).strip(",") for word in words]
    meant = [_alone(word, today) for word in words]
    for at in range(len(words) - 1):
        first, second = words[at : at + 2]
        if together := _together(first, second):
            meant[at] = meant[at + 1] = together
    for at, word in enumerate(words):
        beside = words[max(at - 1, 0) : at + 2]
        if not meant[at] and any(re.fullmatch(_YEAR, other) for other in beside):
            meant[at] = months_begun_by(word)
    return meant


def months_begun_by(word: str) -> list[Days]:
    """By itself, "Jan" is more likely a player, and "mar" the start of Martin."""
    key, names = spell(word), _month_names()
    if key in names:  # "červen" is not the start of "červenec"
        return [Days(month=names[key])]
    months = {month for name, month in names.items() if name.startswith(key)}
    return [Days(month=month) for month in sorted(months)] if len(key) >= SHORTEST_MONTH else []


def _alone(word: str, today: dt.date) -> list[Days]:
    if (key := spell(word)) in DAYS_AGO:
        day = today - dt.timedelta(DAYS_AGO[key])
        return [Days(day.year, day.month, day.day)]
    if key in _month_names():
        return months_begun_by(word)
    figures = re.sub(_CHINESE_NUMBER, _in_figures, word)
    found = []
    for match in filter(None, (pattern.fullmatch(figures) for pattern in _IN_FIGURES)):
        parts = {part: int(value) for part, value in match.groupdict().items() if value}
        if parts.get("year", 100) < 100:
            parts["year"] += 2000
        found.append(Days(**parts))
    return [days for days in dict.fromkeys(found) if days.exist]


def _together(first: str, second: str) -> list[Days]:
    """A day and a month: "27th Nov", "Nov 27" or "27. 11."."""
    if re.fullmatch(r"\d\d?\. \d\d?\.?", f"{first} {second}", re.ASCII):
        found = [Days(None, int(second.rstrip(".")), int(first.rstrip(".")))]
    else:
        found = [
            month._replace(day=int(day[1]))
            for number, name in ((first, second), (second, first))
            if (day := re.fullmatch(r"(\d\d?)(?:\.|st|nd|rd|th)?", number, re.ASCII | re.I))
            for month in months_begun_by(name)
        ]
    return [days for days in found if days.exist]


def _in_figures(number: re.Match[str]) -> str:
    tens, ten, ones = number[0].rpartition("十")
    value = {digit: at for at, digit in enumerate(_DIGITS, 1)}
    return str((10 * value.get(tens, 1) if ten else 0) + value.get(ones, 0))


@cache
def _month_names() -> dict[str, int]:
    """In every language of the pages, whichever the reader has chosen."""
    names = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for month, name in (*MONTHS.items(), *MONTHS_ALT.items()):
                names[spell(str(name))] = month
    return names
