"""A player's own rating on BoardGameGeek's scale, which BG Stats uses too."""

from contextlib import suppress
from decimal import Decimal, InvalidOperation
from unicodedata import normalize

UNRATED = ("", "n/a", "na", "null", "none", "-")


def read_rating(text: str) -> Decimal | None:
    """1 to 10, with up to five decimals. None for 0 and "N/A"; a `ValueError` for anything else."""
    if (text := normalize("NFKC", text).strip().lower()) in UNRATED:
        return None
    with suppress(InvalidOperation):
        rating = round(Decimal(text.replace(",", ".")), 5)
        if not rating or 1 <= rating <= 10:
            return rating or None
    raise ValueError(text)
