"""Moves as they are stored. Dice are written as digits."""

from games.conformance.playing import played, verdict
from games.engines.yahtzee import ENGINE
from games.engines.yahtzee.editions import EDITIONS


def roll(dice, kept="", seat=0):
    move = {"type": "roll", "seat": seat, "dice": list(map(int, dice))}
    return move | {"kept": list(map(int, kept))} if kept else move


def score(box, points, seat=0, **more):
    return {"type": "score", "seat": seat, "box": box, "points": points, **more}


def adjust(box, points, seat=0):
    return {"type": "adjust", "seat": seat, "box": box, "points": points}


def all_but(*empty, seat=0, rules="forced-joker"):
    """A card with a 0 in every other box."""
    return [adjust(box, 0, seat) for box in EDITIONS[rules].boxes if box not in empty]


def alone(*moves, **options):
    return played(ENGINE, 1, moves, **options)


def warned(*moves, **options):
    return verdict(ENGINE, 1, moves, **options)


def total(*moves, **options):
    play = alone(*moves, **options)
    assert not play.failure
    assert not any(step.warnings for step in play.steps)
    return ENGINE.scores(play.state)[0]
