"""Read a score as people write it on a pad: the one reader for forms, the API and files."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from games.engines.decimals import score_text as score_text

LARGEST = Decimal(10) ** 15
CURRENCY = r"(?:nt|us|hk)?\$|[€£¥₩₹]|kč|czk|eur|usd|gbp|chf|zł"
UNIT = r"pts?|points?|vps?|punkte?|pkt|bod[ůyu]?|vb|b|coins?|gold|分|點|点|元"
TIMES = "×*"
"""Not the letter x: in a file, `3x1` may as well be the score of a match."""
TERM = re.compile(
    rf"(?P<signs>[+\- ]*)(?:(?P<currency>{CURRENCY}) ?(?P<sign>[+\-]?))?"
    r"(?P<number>[.,]?\d(?:[\d.,]|[ '](?=\d))*)"
    rf"(?(currency)| ?(?P<unit>(?:{CURRENCY}|{UNIT})\.?)?) ?(?=[+\-{TIMES}]|$)"
)
SPELLINGS = [
    re.compile(rf"(?P<whole>{whole})(?:{decimal_mark}(?P<fraction>\d{{0,30}}))?")
    for whole, decimal_mark in (
        (r"[1-9]\d{0,2}(?:,\d{3})+", r"\."),  # 12,500.5
        (r"\d{0,15}", "[.,]"),  # 12500.5 and 12500,5
        (r"[1-9]\d{0,2}(?:\.\d{3})+", ","),  # 1.250.000,5
        (r"[1-9]\d{0,2}(?:[ ']\d{3})+", "[.,]"),  # 1 250 000 and 1'250'000
        (r"[1-9]\d?(?:,\d\d)+,\d{3}", r"\."),  # 12,50,000
    )
]
POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
LOOKALIKES = str.maketrans("−–—‐’", "----'")


@lru_cache(8192)
def read_score(text: str) -> Decimal | None:
    """A number or a sum such as `3+20-5` or `5×2+3`; None for a blank, or for words.

    A comma is a decimal comma, unless exactly three digits follow it: `21,7` but `12,500`.
    A single point is a decimal point. Thousands may be grouped, as in `1.250.000` or `1 250`, and
    a number may have a unit, as in `120 pts` or `$250`. A sign left hanging at the end is ignored.
    `*` multiplies too. Six decimals are kept.
    """
    if not (rest := _plain(text).rstrip("+-× ")):
        return None
    addends: list[Decimal] = []
    position = 0
    while position < len(rest):
        multiplies = bool(addends) and rest[position] in TIMES
        term = TERM.match(rest, position + multiplies)
        if not term or (value := _value_of(term)) is None:
            return None
        if multiplies and abs(value := value * addends.pop()) >= LARGEST:
            return None
        addends.append(round(value, 6) if multiplies else value)
        position = term.end()
    total = sum(addends, Decimal(0))
    return total if abs(total) < LARGEST else None


@lru_cache(8192)
def is_unreadable(text: str) -> bool:
    """Whether the text seems meant as a number, having a digit, and yet is no score."""
    has_digit = any(letter.isdigit() for letter in unicodedata.normalize("NFKC", text))
    return has_digit and read_score(text) is None


def without_unit(text: str) -> str:
    """`-1.250` for `-1.250 €`. Any text but a single number stays as it is."""
    term = TERM.fullmatch(_plain(text))
    return term["signs"] + (term["sign"] or "") + term["number"] if term else text


def signed(change: Decimal) -> str:
    """`+12`, `-3` or `0`."""
    return "+" * (change > 0) + score_text(change)


def is_money(text: str) -> bool:
    return bool(re.search(CURRENCY, text.lower())) and without_unit(text) != text


def _plain(text: str) -> str:
    if any(letter.isdigit() and not letter.isdecimal() for letter in text):
        return text  # normalising would turn 10² into 102
    return " ".join(unicodedata.normalize("NFKC", text).translate(LOOKALIKES).lower().split())


def _value_of(term: re.Match[str]) -> Decimal | None:
    if (term["currency"] or term["unit"]) and POINT_OR_THOUSANDS.fullmatch(term["number"]):
        return None  # 1.250 € is as likely to be 1250 as 1.25
    for spelling in SPELLINGS:
        if number := spelling.fullmatch(term["number"]):
            whole = "".join(filter(str.isdecimal, number["whole"]))
            value = Decimal(format(Decimal(f"{whole}.{number['fraction'] or 0}"), ".6f"))
            minuses = (term["signs"] + (term["sign"] or "")).count("-")
            return -value if minuses % 2 else value
    return None
