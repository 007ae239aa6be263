"""Read a score as people write it on a pad."""

import re
import unicodedata
from decimal import Decimal

from games.engines.decimals import score_text as score_text

LARGEST = Decimal(10) ** 15
TERM = re.compile(
    r"(?P<signs>[+\-\s]*)"
    r"(?:(?P<thousands>[1-9]\d{0,2}(?:,\d{3})+(?:\.\d{1,6})?)(?!\d)"
    r"|(?P<plain>\d{1,15}(?:[.,]\d{0,6})?|[.,]\d{1,6}))"
    r"\s*(?=[+\-]|$)"
)
DASHES = str.maketrans("−–—", "---")


def read_score(text: str) -> Decimal | None:
    """A number or a sum such as `3+20-5`; None for a blank, or for words.

    A comma is a decimal comma, unless exactly three digits follow it: `21,7` but `12,500`.
    A sign left hanging at the end is ignored.
    """
    rest = unicodedata.normalize("NFKC", text).translate(DASHES).strip().rstrip("+- ")
    if not rest:
        return None
    total, position = Decimal(0), 0
    while position < len(rest):
        if not (term := TERM.match(rest, position)):
            return None
        digits = term["plain"].replace(",", ".") if term["plain"] else term["thousands"]
        total += Decimal(digits.replace(",", "")) * (-1) ** term["signs"].count("-")
        position = term.end()
    return total if abs(total) < LARGEST else None
