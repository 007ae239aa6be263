"""A sheet's layout: the columns of the play as a whole, and those of each seat."""

from dataclasses import dataclass, field

from ledger.transfer.formats.questions import LayoutName
from ledger.transfer.formats.spreadsheets import cells
from ledger.transfer.formats.spreadsheets.blocks import Block, blocks_of
from ledger.transfer.formats.spreadsheets.column import Column, having
from ledger.transfer.formats.spreadsheets.headers import words_in

OF_THE_PLAY = (
    *("date", "time", "game", "game_id", "bgg_id", "play", "location", "minutes", "rounds"),
    *("expansions", "variants", "tags", "notes", "quantity", "scoring", "cooperative", "ending"),
    *("excluded", "no_win_stats", "run_by", "run_by_id"),
)
OF_THE_WINNER = ("winner", "loser", "winner_score", "loser_score", "winner_role", "loser_role")


@dataclass(frozen=True)
class Layout:
    name: LayoutName
    at: dict[str, int]
    """The columns of the play as a whole, by role."""
    blocks: list[Block]
    more: dict[str, list[int]] = field(default_factory=dict)
    """Further columns of winners, losers or players, as for "Winner 1" and "Winner 2"."""

    @property
    def spans_rows(self) -> bool:
        """A play has a row for each player or team."""
        return self.name in ("rows", "teams")

    @property
    def sides(self) -> int:
        """How many teams, or players by themselves, a row has room for."""
        return len({block.team or -at for at, block in enumerate(self.blocks)})

    def columns(self, *roles: str) -> list[int]:
        parts = [self.at, *(block.at for block in self.blocks)]
        return [part[role] for part in parts for role in roles if role in part]


def layout_of(columns: list[Column]) -> Layout | None:
    """None for a table of something else. Columns that find no use lose their role."""
    at = {role: found[0].index for role in OF_THE_PLAY if (found := having(columns, role))}
    name, blocks = blocks_of(columns)
    for column in [] if blocks else having(columns, "result"):
        column.role = "score"
    taken = {index for block in blocks for index in block.at.values()}
    taken |= {index for block in blocks for index in block.parts.values()}
    more = {}
    for role in ("players", "ranking", *OF_THE_WINNER, "starts", "score", "place"):
        free = [column for column in having(columns, role) if column.index not in taken]
        if free := [column for column in free if _can_be_shared(column, name, blocks)]:
            at[role] = free[0].index
        if role in ("winner", "loser") and free and free[0].holds_names:
            more[role] = [
                c.index
                for c in free[1:]
                if c.holds_names and (c.is_chosen or c.number or c.title == free[0].title)
            ]
            taken |= set(more[role])
    if "players" in at:
        named = [c.index for c in having(columns, "player", "players") if c.is_chosen]
        more["players"] = [index for index in named if index != at["players"]]
        taken |= set(named)
    for column in columns:
        if column.index not in {*taken, *at.values()}:
            column.role = "ignore"
    if "winner" in at and name in ("blocks", "sides"):
        _label(blocks, columns, columns[at["winner"]])
    has_people = blocks or {"players", "ranking", "winner"} & at.keys()
    return Layout(name, at, blocks, more) if has_people or {"date", "game"} <= at.keys() else None


def _can_be_shared(column: Column, name: LayoutName, blocks: list[Block]) -> bool:
    """Beside several players, one column of scores or places has them all in a cell: 21-15."""
    if column.role in ("players", "ranking"):
        return name == "list"
    if column.role not in ("score", "place") or name == "list":
        return True
    if name == "winner":
        return column.role == "score"
    sides = Layout(name, {}, blocks).sides
    return name in ("blocks", "sides") and column.mostly(lambda cell: cells.results_in(cell, sides))


def _label(blocks: list[Block], columns: list[Column], winner: Column) -> None:
    """Winners may be given by their column's header, or by its number or letter."""
    said = {cells.folded(cell) for cell in winner.counts if not cells.is_a_draw(cell)}
    marks = [
        each for each in ("12345678", "abcdefgh") if {each[0]} != said <= {*each[: len(blocks)]}
    ]
    for position, block in enumerate(blocks, start=1):
        number = block.team or position
        title = columns[block.at["player"]].title if "player" in block.at else "me"
        short = [word for word in words_in(title) if word not in ("player", "name", "id", "team")]
        block.labels = (
            title,
            " ".join(word for word in short if len(word) > 1),
            *block.labels,
            *(f"{word}{number}" for word in ("team ", "team", "player ", "player", "p")),
            *(each[number - 1 : number] for each in marks),
        )
