"""Which of a play's variants is its scenario, and what the one after it is called."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.plumbing.names import fold

CALENDARS = [
    months.split()
    for months in (
        "January February March April May June July August September October November December",
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
        "Leden Únor Březen Duben Květen Červen Červenec Srpen Září Říjen Listopad Prosinec",
        "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月",
        "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月",
    )
]
MONTH = re.compile(r"(?P<half>(?:early|late) )?(?P<month>\w+)(?: \(?[12]\)?)?", re.I)
"""A month that is played twice may be "Late March" or "March 2"."""
UNITS = "scenario|mission|chapter|episode|quest|adventure|game|scénář|mise|kapitola|epizoda|hra"
CHINESE_UNITS = "劇本|任務|章|關|局|話|集"
NUMBERED = re.compile(
    rf"(?P<before>\D*)(?P<number>\d{{1,4}})(?P<after>\.?(?: ?(?:{UNITS}|{CHINESE_UNITS}))?)", re.I
)
"""Any other words after the number are a title, which the next scenario does not share."""
NAMES_A_UNIT = re.compile(rf"\b(?:{UNITS})\b|{CHINESE_UNITS}|^#?\d+$", re.I)
DIFFICULTY = re.compile(
    "(very )?(easy|hard)|normal|medium|standard|introductory|initiation|novice|family|recruit"
    "|veteran|elite|expert|heroic|legendary|nightmare|hell|short|long",
    re.I,
)
"""The catalog lists these among scenarios, but a win on Normal does not lead to Hard."""


def titled(variants: Sequence[str]) -> str:
    """For reading, where a bare "3" would run into the words beside it."""
    numbered = _("Scenario {number}")
    return ", ".join(numbered.format(number=n) if n.isdecimal() else n for n in variants)


def difficulties(variants: Sequence[str]) -> list[str]:
    return [each for each in variants if DIFFICULTY.fullmatch(each)]


def without_difficulties(variants: Sequence[str]) -> list[str]:
    return [each for each in variants if not DIFFICULTY.fullmatch(each)]


def scenario_among(variants: Sequence[str], known: Sequence[str] = ()) -> str | None:
    """None if it cannot be told from the others, such as "Level 2".

    `known` are the game's scenarios, in their order.
    """
    if len(variants := without_difficulties(variants)) == 1:
        return variants[0]
    named = [each for each in variants if NAMES_A_UNIT.search(each) or _month_in(each)]
    listed = [each for each in variants if fold(each) in map(fold, known)]
    return found[0] if len(found := named or listed) == 1 else None


def scenario_after(name: str, known: Sequence[str] = ()) -> str | None:
    """ "Scenario 8" after "Scenario 7". None where that cannot be known, as for "Black Barrow"."""
    if fold(name) in (listed := [fold(each) for each in known]):
        return _after(known, listed.index(fold(name)))
    if found := _month_in(name):
        month = _after(*found)
        is_halved = name.casefold().startswith(("early ", "late "))
        return f"Early {month}" if month and is_halved else month
    if parts := NUMBERED.fullmatch(name):
        number = str(int(parts["number"]) + 1).zfill(len(parts["number"]))
        return f"{parts['before']}{number}{parts['after']}"
    return None


def scenarios_from(name: str, known: Sequence[str], most: int) -> list[str]:
    """This one and those after it, as far as they can be known."""
    names = [name] if name else []
    while 0 < len(names) < most and (following := scenario_after(names[-1], known)):
        names.append(following)
    return names


def _month_in(name: str) -> tuple[Sequence[str], int] | None:
    """Its calendar, and its place there."""
    month = fold(parts["month"]) if (parts := MONTH.fullmatch(name)) else ""
    places = ((each, n) for each in CALENDARS for n in range(12) if fold(each[n]) == month)
    return next(places, None)


def _after(names: Sequence[str], index: int) -> str | None:
    return names[index + 1] if index + 1 < len(names) else None
