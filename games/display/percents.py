"""Percentages as the reader's language writes them: Czech has a space before the sign."""

import re

from django.utils.translation import gettext

PERCENTAGE = re.compile(r"([<>]?)([0-9]+)%")


def with_percent_sign(number: int) -> str:
    return gettext("%(percent)d%%") % {"percent": number}


def in_local_form(text: str) -> str:
    """An engine knows no language, and writes `15%` or `<1%`. Any other text stays as it is."""
    found = PERCENTAGE.fullmatch(text)
    return found[1] + with_percent_sign(int(found[2])) if found else text
