"""Tiles, and the houses that they make."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

Part = Literal["door", "window", "roof"]
Material = Literal["straw", "wood", "brick"]
PARTS: tuple[Part, ...] = get_args(Part)
MATERIALS: tuple[Material, ...] = get_args(Material)
COST: dict[Material, int] = {"straw": 2, "wood": 3, "brick": 4}
TILES_IN_A_STACK = 4

Stack = tuple[Part, Material]
STACKS: tuple[Stack, ...] = tuple((part, material) for part in PARTS for material in MATERIALS)


class Tile(Struct, frozen=True):
    part: Part
    material: Material
    pot: bool = False


House = tuple[Tile, ...]
"""From the ground up. A house that was blown away stays as an empty plot, and keeps its number."""


def has(house: House, part: Part) -> bool:
    return part in [tile.part for tile in house]


def is_finished(house: House) -> bool:
    return has(house, "roof")


def building_fault(house: House, part: Part) -> str | None:
    """The code of the rule that forbids adding this part, if one does."""
    if is_finished(house):
        return "house-finished"
    if part == "roof" and not house:
        return "roof-on-nothing"
    if part == "door" and has(house, "door"):
        return "second-door"
    return None


def add(house: House, tile: Tile) -> House:
    """A door slides underneath, and a roof stays on top."""
    return tuple(sorted((*house, tile), key=lambda each: PARTS.index(each.part)))


def blow(house: House, material: Material) -> House:
    left = tuple(tile for tile in house if tile.material != material)
    return () if all(tile.part == "roof" for tile in left) else left


def tile_points(tiles: Iterable[Tile]) -> int:
    return sum(COST[tile.material] for tile in tiles)


def pots(tiles: Iterable[Tile]) -> int:
    return sum(tile.pot for tile in tiles)


def sole_material(house: House) -> Material | None:
    """The material of a house that has a door, a window and a roof, and is all of one."""
    whole = len({tile.part for tile in house}) == len(PARTS)
    return house[0].material if whole and len({tile.material for tile in house}) == 1 else None
