"""Moves in shorthand. Dice are five letters: Door, Window, Roof, wolf as X, and . for kept."""

from games.engines.registry import ENGINES

PIGS = ENGINES["three-little-pigs"]
FACES = {"D": "door", "W": "window", "R": "roof", "X": "wolf", ".": "kept"}


def roll(letters, seat=0, kind="roll"):
    return {"type": kind, "seat": seat, "faces": [FACES[letter] for letter in letters]}


def build(tile, house=None, seat=0, **more):
    material, part = tile.split()
    return {
        "type": "build",
        "seat": seat,
        "part": part,
        "material": material,
        "house": house,
    } | more


def blow(material, seat=1, target=0, house=0):
    return {"type": "blow", "seat": seat, "target": target, "house": house, "material": material}


def nothing(seat=0):
    return {"type": "pass", "seat": seat}


def house_of(*tiles, seat=0, number=0):
    """One seat builds a house over several turns, after which it is that seat's turn again.

    A `*` after a tile is a flower pot.
    """
    again = {"type": "resume", "seat": seat}
    moves = [again]
    for count, tile in enumerate(tiles):
        moves += [build(tile.rstrip("*"), number if count else None, seat, pot="*" in tile), again]
    return moves
