"""A sentence, and the pieces that sentences share."""

from collections.abc import Iterable
from typing import NamedTuple

from django.template.defaultfilters import floatformat
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.display.percents import with_percent_sign


class Said(NamedTuple):
    emoji: str
    text: str
    url: str = ""
    """Where the plays behind it are."""


def listed(names: Iterable[str]) -> str:
    return str(get_text_list(list(names), _("and")))


def about(expected: float) -> str:
    """Nobody reads "143.7 wins" aloud, but 1.5 is not 2."""
    return floatformat(expected, 0 if expected >= 10 else -1)


def percent(share: float) -> str:
    return with_percent_sign(round(share * 100))


def out_of(part: int, whole: int) -> str:
    return _("%(part)d of %(whole)d") % {"part": part, "whole": whole}


def record(wins: int, plays: int, expected: float) -> str:
    said = _("%(wins)d of %(plays)d won, where chance would give %(expected)s")
    return said % {"wins": wins, "plays": plays, "expected": about(expected)}
