"""A table's own description of its track, since the printed one is not known."""

from msgspec import Struct

SIZES = range(12, 49)


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    """A ring of spaces, numbered clockwise from 1. A house is given by the space in front of it."""

    spaces: int
    wolf_spaces: tuple[int, ...]
    wolf_start: int
    straw_house: int
    wooden_house: int
    brick_house: int
    exits: tuple[int, ...]
    pig_starts: tuple[int, ...]
    """One for each pig: the space that it starts on, or the one that its first step reaches."""
    starts_on_track: bool = False

    @property
    def doors(self) -> tuple[int, int, int]:
        return self.straw_house, self.wooden_house, self.brick_house

    @property
    def closed(self) -> tuple[int, ...]:
        """The spaces on which no pig may stop."""
        return self.pig_starts if self.starts_on_track else ()

    def along(self, space: int, steps: int) -> int:
        """The space so many steps clockwise, or anticlockwise for a negative number."""
        return (space + steps - 1) % self.spaces + 1

    def clockwise_steps(self, start: int, end: int) -> int:
        return (end - start) % self.spaces

    def wolf_run(self, wolf: int) -> tuple[int, ...]:
        """The spaces that he passes, and last the wolf space on which he lands."""
        length = min(self.clockwise_steps(wolf, to) for to in self.wolf_spaces if to != wolf)
        return tuple(self.along(wolf, steps) for steps in range(1, length + 1))

    def fault(self) -> str | None:
        """Why nobody could play on this board."""
        if self.spaces not in SIZES:
            return f"a board has {SIZES[0]} to {SIZES[-1]} spaces, not {self.spaces}"
        for space in (
            *self.wolf_spaces,
            self.wolf_start,
            *self.doors,
            *self.exits,
            *self.pig_starts,
        ):
            if not 1 <= space <= self.spaces:
                return f"the board has no space {space}"
        if len(set(self.wolf_spaces)) < 2:
            return "the board needs at least two wolf spaces"
        if len(self.exits) != 2 or len(set(self.exits)) != 2:
            return "the board needs two cauldron exits, on different spaces"
        if len(set(self.doors)) != 3:
            return "each house on the board needs a space of its own in front of it"
        if len(self.pig_starts) != 3:
            return "the board needs a start for each of the three pigs"
        if set(self.closed) & {*self.doors, *self.exits}:
            return "no pig returns to a start space, so it cannot be an exit or in front of a house"
        return None


STAND_IN = Board(
    spaces=24,
    wolf_spaces=(1, 4, 7, 10, 13, 16, 19, 22),
    wolf_start=1,
    straw_house=9,
    wooden_house=15,
    brick_house=21,
    exits=(12, 24),
    pig_starts=(5, 5, 5),
)
"""Made up, for simulation and as the editor's starting point. It is not the printed board."""
