"""The table between two turns, and the ways in which a turn can change it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from games.engines.seating import next_seat, put
from games.engines.three_little_pigs import houses
from games.engines.three_little_pigs.houses import STACKS, House, Material, Stack, Tile
from games.engines.three_little_pigs.model import PigsOptions, State
from games.engines.three_little_pigs.odds import SPINNER
from games.engines.three_little_pigs.scoring import stacks_to_end

POT = 1 / 4
"""The share of tiles with a flower pot: a stand-in, since the printed tiles are not known."""


class Unseen(Tile, frozen=True):
    """A tile that is only thought of, so that it may or may not have a pot."""


UNSEEN = {stack: Unseen(*stack) for stack in STACKS}


class Setting(Struct, frozen=True, cache_hash=True):
    options: PigsOptions
    order: tuple[int, ...]
    stacks_to_end: int


class Estate(Struct, frozen=True, cache_hash=True):
    houses: tuple[House, ...]
    first_houses: tuple[Material, ...]
    adjustment: int


class Board(Struct, frozen=True, cache_hash=True):
    setting: Setting
    stacks: tuple[int, ...]
    estates: tuple[Estate, ...]
    seat: int
    """Whose turn it is."""

    @property
    def stacks_to_go(self) -> int:
        return self.setting.stacks_to_end - self.stacks.count(0)

    @property
    def next_seat(self) -> int:
        return next_seat(self.setting.order, self.seat)


class Placing(NamedTuple):
    stack: Stack
    house: int
    """A new house has the number that it would get."""


class Choice(NamedTuple):
    """A way to end the turn: with tiles, by blowing, or with neither."""

    outcomes: tuple[tuple[float, Board], ...]
    """Each with its odds. Those of a blow are in the spinner's order."""
    tiles: tuple[Placing, ...] = ()
    target: tuple[int, int] | None = None
    """A seat and a house."""


def board_of(state: State) -> Board:
    estates = tuple(
        Estate(own, tuple(card for card, holder in state.first_houses if holder == seat), points)
        for seat, (own, points) in enumerate(zip(state.houses, state.adjustments, strict=True))
    )
    setting = Setting(state.options, state.order, stacks_to_end(state))
    return Board(setting, state.stacks, estates, state.turn.seat)


def tiles_to_go(stacks: tuple[int, ...], stacks_to_go: int) -> int:
    """The fewest that would end the game."""
    return sum(sorted(filter(None, stacks))[:stacks_to_go])


def nothing(board: Board) -> Choice:
    return Choice(((1, Board(board.setting, board.stacks, board.estates, board.next_seat)),))


def blows(board: Board) -> Iterator[Choice]:
    following = board.next_seat
    for seat, estate in enumerate(board.estates):
        for number, left in _blown(estate) if seat != board.seat else ():
            outcomes = tuple(
                (odds, Board(board.setting, board.stacks, put(board.estates, seat, e), following))
                for odds, e in zip(SPINNER.values(), left, strict=True)
            )
            yield Choice(outcomes, target=(seat, number))


def purchases(board: Board, tiles: tuple[Stack, ...]) -> Iterator[Choice]:
    """Every way to build these tiles. Taken from the ground up, they reach every layout."""
    stacks, seat, following = board.stacks, board.seat, board.next_seat
    for stack in tiles:
        if not stacks[index := STACKS.index(stack)]:
            return
        stacks = put(stacks, index, stacks[index] - 1)
    cards = free_cards(board)
    ways: list[tuple[tuple[Placing, ...], Estate]] = [((), board.estates[seat])]
    for stack in tiles:
        ways = [
            ((*placings, placing), after)
            for placings, before in ways
            for placing, after in _built(before, stack, cards)
        ]
    for placings, estate in ways:
        after = Board(board.setting, stacks, put(board.estates, seat, estate), following)
        yield Choice(((1, after),), placings)


def free_cards(board: Board) -> frozenset[Material]:
    """The materials whose first house would still win a card."""
    if not board.setting.options.bonus_cards:
        return frozenset()
    return frozenset(houses.MATERIALS).difference(*(e.first_houses for e in board.estates))


def layout(own: tuple[House, ...]) -> list[list[Stack]]:
    """What stands, whatever the pots and the order in which it was built."""
    return sorted(sorted((tile.part, tile.material) for tile in house) for house in own if house)


@lru_cache(maxsize=4096)
def _built(
    estate: Estate, stack: Stack, cards: frozenset[Material]
) -> list[tuple[Placing, Estate]]:
    found = []
    for number, house in enumerate((*estate.houses, ())):
        is_plot = bool(house) or number == len(estate.houses)
        if is_plot and (grown := _grown(house, stack)):
            won = estate.first_houses
            if cards and (material := houses.sole_material(grown)) in cards.difference(won):
                assert material
                won = (*won, material)
            after = Estate(put(estate.houses, number, grown), won, estate.adjustment)
            found.append((Placing(stack, number), after))
    return found


@lru_cache(maxsize=4096)
def _grown(house: House, stack: Stack) -> House | None:
    return None if houses.building_fault(house, stack[0]) else houses.add(house, UNSEEN[stack])


@lru_cache(maxsize=1024)
def _blown(estate: Estate) -> list[tuple[int, list[Estate]]]:
    def left(number: int, material: Material) -> Estate:
        standing = put(estate.houses, number, houses.blow(estate.houses[number], material))
        return Estate(standing, estate.first_houses, estate.adjustment)

    return [
        (number, [left(number, material) for material in SPINNER])
        for number, house in enumerate(estate.houses)
        if house
    ]
