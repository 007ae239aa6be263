"""What dice are worth in a box, and where five alike may go."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

from games.engines.yahtzee.editions import UPPER, YAHTZEE_POINTS, Box, Edition
from games.engines.yahtzee.model import DICE, FACES, Card, Dice

EVERY_ROLL = tuple(combinations_with_replacement(FACES, DICE))
FIXED: dict[Box, int] = {"full-house": 25, "small-straight": 30, "large-straight": 40}
YATZY_STRAIGHTS = {"small-straight": ((1, 2, 3, 4, 5), 15), "large-straight": ((2, 3, 4, 5, 6), 20)}


def are_alike(dice: Dice) -> bool:
    return len(set(dice)) == 1


def are_among(some: Dice, dice: Dice) -> bool:
    return all(some.count(face) <= dice.count(face) for face in some)


@cache
def worth(edition: Edition, box: Box, dice: Dice) -> int:
    """Without a joker. The dice go from low to high."""
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    if box == "yahtzee":
        return YAHTZEE_POINTS * are_alike(dice)
    if box == "chance":
        return sum(dice)
    return _in_yatzy(box, dice) if edition.name == "yatzy" else _in_yahtzee(box, dice)


def _in_yahtzee(box: Box, dice: Dice) -> int:
    most = max(Counter(dice).values())
    fits = {
        "three-of-a-kind": most >= 3,
        "four-of-a-kind": most >= 4,
        "full-house": _is_full_house(dice),
        "small-straight": _has_run(dice, 4),
        "large-straight": _has_run(dice, 5),
    }
    return FIXED.get(box, sum(dice)) * fits[box]


def _in_yatzy(box: Box, dice: Dice) -> int:
    if box in YATZY_STRAIGHTS:
        run, points = YATZY_STRAIGHTS[box]
        return points * (dice == run)
    if box == "full-house":
        return sum(dice) * _is_full_house(dice)
    size = {"three-of-a-kind": 3, "four-of-a-kind": 4}.get(box, 2)
    faces = [face for face in FACES if dice.count(face) >= size]
    if box == "two-pairs":
        return size * sum(faces) * (len(faces) == 2)
    return size * max(faces, default=0)


def _is_full_house(dice: Dice) -> bool:
    return sorted(Counter(dice).values()) == [2, 3]


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in FACES)


@cache
def ordinary_points(edition: Edition, box: Box) -> frozenset[int]:
    """All that the box can get from dice that are not five alike."""
    return frozenset(worth(edition, box, dice) for dice in EVERY_ROLL if not are_alike(dice))


def joker_worth(edition: Edition, box: Box, dice: Dice) -> int:
    if edition.joker == "highest":
        return max(worth(edition, box, (face,) * DICE) for face in FACES) or FIXED[box]
    return FIXED.get(box) or worth(edition, box, dice)


def offers(card: Card, dice: Dice) -> dict[Box, int]:
    """The boxes that these dice may fill, with their points."""
    edition, boxes, is_joker = card.edition, card.empty, False
    if are_alike(dice) and card["yahtzee"] is not None and edition.joker:
        own = UPPER[dice[0] - 1]
        is_joker = bool(card.extra_on_offer) if edition.joker == "highest" else own not in boxes
        if edition.joker == "forced":
            lower = tuple(box for box in boxes if box not in UPPER)
            boxes = (own,) if own in boxes else lower or boxes
    return {box: (joker_worth if is_joker else worth)(edition, box, dice) for box in boxes}


def five_alike_points(card: Card, box: Box) -> set[int]:
    """All that five alike may put in the box now."""
    found = (offers(card, (face,) * DICE) for face in FACES)
    return {each[box] for each in found if box in each}


def proves_five_alike(card: Card, box: Box, points: int) -> bool:
    """As 30 in the sixes does."""
    is_ordinary = points in ordinary_points(card.edition, box)
    return not is_ordinary and points in five_alike_points(card, box)
