"""Scores that are not whole numbers."""

from decimal import Decimal


def score_text(score: Decimal) -> str:
    """The stored spelling: no exponent, no needless zeros."""
    return format(score.normalize() + 0, "f")
