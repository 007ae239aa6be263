"""How bids rank, which dice count for them, and their exact chances."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import comb

from games.engines.bluff.model import FACES, MOST_DICE, Bid, Face, Round


def rank(count: int, face: Face) -> tuple[int, int]:
    """Count first, then face. So many stars come just before twice as many of any number."""
    return (2 * count, -1) if face == "star" else (count, FACES.index(face))


def beats(bid: Bid, earlier: Bid) -> bool:
    return rank(bid.count, bid.face) > rank(earlier.count, earlier.face)


def raises(round: Round, face: Face) -> range:
    """The counts of this face that beat the latest bid, up to every die on the table."""
    to_beat = rank(round.bid.count, round.bid.face) if round.bids else (0, 0)
    counts = range(1, MOST_DICE + 1)
    lowest = next((count for count in counts if rank(count, face) > to_beat), counts.stop)
    return range(lowest, round.total + 1)


def matching(dice: Iterable[Face], face: Face) -> int:
    """Stars are wild, so a bid of stars counts stars alone."""
    return sum(die in (face, "star") for die in dice)


def possible_counts(round: Round) -> range:
    """What the count for the latest bid can come to, given the cups logged so far."""
    shown = [die for cup in round.cups for die in cup.dice]
    seen = matching(shown, round.bid.face)
    return range(seen, seen + round.total - len(shown) + 1)


def chance(bid: Bid, total: int, seen: Sequence[Face] = ()) -> Fraction:
    """That the bid is true of `total` fair dice, for someone who has `seen` some of them."""
    needed = bid.count - matching(seen, bid.face)
    return _at_least(max(0, needed), total - len(seen), matching(FACES, bid.face))


def percent(share: Fraction) -> str:
    """Rounded, but never so that a mere likelihood reads as a certainty."""
    whole = round(100 * share)
    if whole == 0 and share > 0:
        return "<1%"
    if whole == 100 and share < 1:
        return ">99%"
    return f"{whole}%"


@cache
def _at_least(needed: int, dice: int, good_faces: int) -> Fraction:
    bad_faces = len(FACES) - good_faces
    ways = sum(
        comb(dice, hits) * good_faces**hits * bad_faces ** (dice - hits)
        for hits in range(needed, dice + 1)
    )
    return Fraction(ways, len(FACES) ** dice)
