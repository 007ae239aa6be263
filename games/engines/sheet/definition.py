"""A score sheet as data. It has no formulas: each field picks one of a few ways to count."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

MAX_ROWS, MAX_ROUNDS, NAME_LENGTH = 80, 200, 100

Number = (
    Annotated[int, Meta(gt=-(10**9), lt=10**9)]
    | Annotated[str, Meta(pattern=r"^-?[0-9]{1,9}(\.[0-9]{1,3})?$")]
)
"""A whole number, or a decimal as a string: events hold no floats."""
Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Points = Annotated[tuple[Number, ...], Meta(max_length=50)]
Goal = Annotated[int, Meta(ge=1, lt=10**9)]
SheetScoring = Literal["highest", "lowest", "no_points"]


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A field added later must default to the old behaviour."""


class Row(Part, frozen=True):
    """Its value goes through `table` or `most`, if either is given, and is then multiplied."""

    name: Name = ""
    """It may be empty for the only row of a round."""
    entry: Literal["number", "counter", "tick", "award"] = "number"
    """An award is a tick that one side holds at a time."""
    each_round: bool = False
    start: Number = 0
    """Where a counter begins."""
    table: Points = ()
    """The points for 1, 2, 3 and so on. The last stands for any more."""
    most: Points = ()
    """The points for having the most, the second most and so on. Nothing scores nothing."""
    ties: Literal["share", "split", "none"] = "share"
    """Those level for `most` each take the points, divide their places' points, or get none."""
    times: Number = 1
    times_row: Annotated[int, Meta(ge=0)] | None = None
    """A row, by its position from 0, whose value multiplies this one's points."""
    tie_break: Literal["most", "fewest"] | None = None
    """Between equal totals. Several such rows count from the top."""
    goal: Goal | None = None
    """Whoever reaches this value has won."""
    expansion: Name = ""
    """The row shows only in plays with this expansion."""


class Dice(Part, frozen=True):
    count: Annotated[int, Meta(ge=1, le=4)] = 2
    sides: Annotated[int, Meta(ge=2, le=20)] = 6

    @property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)


class Definition(Part, frozen=True):
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MAX_ROWS)]
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    """How often the `each_round` rows come. Without it, as often as the table likes."""
    scoring: SheetScoring = "highest"
    target: Number | None = None
    """The total at which the table is told that the game is over."""
    goal_of_each: Goal | None = None
    """Whoever has this many in every row that has a `goal` has won too."""
    dice: Dice | None = None

    @property
    def has_rounds(self) -> bool:
        return any(row.each_round for row in self.rows)

    def renamed(self, rename: Callable[[str], str]) -> "Definition":
        """With all its text exchanged: events hold the ids of labels in place of names."""
        rows = (
            replace(
                row,
                name=row.name and rename(row.name),
                expansion=row.expansion and rename(row.expansion),
            )
            for row in self.rows
        )
        return replace(self, rows=tuple(rows))

    def fault(self) -> tuple[str, int] | None:
        """What its types cannot rule out: a code, and the position of the row."""
        in_a_round = sum(row.each_round for row in self.rows)
        for position, row in enumerate(self.rows):
            if not row.name and not (row.each_round and in_a_round == 1):
                return "unnamed", position
            if row.table and row.most:
                return "table-and-most", position
            if row.times_row is not None:
                if row.times_row == position or row.times_row >= len(self.rows):
                    return "no-such-factor", position
                if self.rows[row.times_row].each_round and not row.each_round:
                    return "factor-in-rounds", position
        return None
