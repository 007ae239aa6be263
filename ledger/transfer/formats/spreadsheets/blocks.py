"""Which of a row's columns make each seat."""

from collections import Counter
from dataclasses import dataclass, field

from ledger.transfer.formats.questions import LayoutName
from ledger.transfer.formats.spreadsheets import cells
from ledger.transfer.formats.spreadsheets.column import Column, having, is_flag, is_verdict
from ledger.transfer.formats.spreadsheets.columns import TEAMS
from ledger.transfer.formats.spreadsheets.headers import halves_of, side_in, words_in

OF_A_SEAT = (
    *("player", "player_id", "score", "place", "winner", "team", "roles", "seat", "starts"),
    *("first_play", "tie_break", "result", "side"),
)
ME = "\0"
"""The name of a block for the log's owner, whom no cell names."""
RESULTS = ("score", "place", "winner", "result")


@dataclass
class Block:
    """The columns of one seat, by role."""

    at: dict[str, int] = field(default_factory=dict)
    name: str = ""
    """Where the header names the player."""
    place: int | None = None
    team: int | None = None
    """Its cell may hold several names."""
    is_one_name: bool = False
    """Though it has a comma."""
    is_opponent: bool = False
    labels: tuple[str, ...] = ()
    """What else a winner column may call it, such as "white" or "2"."""
    parts: dict[str, int] = field(default_factory=dict)
    """The columns that add up to its score, by what they count."""


def blocks_of(columns: list[Column]) -> tuple[LayoutName, list[Block]]:
    by_name: dict[str, Block] = {}
    for column in columns:
        if name := column.owner or (column.title if column.role == "person" else ""):
            # The same header twice is two seats; two facts of one owner are one.
            key = cells.folded(column.owner) or str(column.index)
            role = "result" if column.role == "person" else column.role
            by_name.setdefault(key, Block(name=name)).at[role] = column.index
    if by_name:
        return "columns", list(by_name.values())
    players = having(columns, "player")
    if having(columns, *TEAMS):
        return "sides", _teams(columns)
    if having(columns, "opponent"):
        return "sides", _own_and_opponents(columns)
    if mates := having(columns, "teammate"):
        at = _first_of_each(columns, RESULTS)
        return "teams", [Block(at | {"player": c.index}, team=1) for c in (*players, *mates)]
    if placed := [c for c in having(columns, "placed") if c.mostly(lambda cell: not is_flag(cell))]:
        return "blocks", _podium(columns, placed)
    if any(column.is_chosen for column in having(columns, "players")):
        return "list", []
    if len({column.rank for column in players}) > 1 and not any(c.number for c in players):
        players = players[:1]  # "Player" and "Name" say the same twice
    if len(players) > 1:
        return "blocks", _blocks(columns)
    if players:
        parts = {column.title: column.index for column in having(columns, "part")}
        return "rows", [Block(_first_of_each(columns, OF_A_SEAT), parts=parts)]
    if having(columns, "players", "ranking"):
        return "list", []
    blocks = _by_parts(columns)
    return "columns" if blocks else "winner", blocks


def _first_of_each(columns: list[Column], roles: tuple[str, ...]) -> dict[str, int]:
    return {role: found[0].index for role in roles if (found := having(columns, role))}


def _by_parts(columns: list[Column]) -> list[Block]:
    """From "Ann birds, Ann eggs, Bo birds, Bo eggs", or the other way round if a winner says so."""
    split = {c.index: parts for c in having(columns, "part") if (parts := halves_of(c.title))}
    winners = {name for column in having(columns, "winner") for name in column.names}
    is_last = any(cells.folded(last) in winners for _, last in split.values())
    blocks: dict[str, Block] = {}
    for index, halves in split.items():
        name, label = halves[::-1] if is_last else halves
        blocks.setdefault(cells.folded(name), Block(name=name)).parts[label] = index
    return list(blocks.values())


def _teams(columns: list[Column]) -> list[Block]:
    """A team's result is in the column with its number, or else in their order."""
    names = sorted(having(columns, *TEAMS), key=lambda column: column.index)
    blocks = [Block({"player": c.index}, team=TEAMS.index(c.role) + 1) for c in names]
    teams = sorted({block.team or 0 for block in blocks})
    for role in RESULTS:
        found = [c for c in columns if c.role == role and not c.holds_names]
        numbers = [side_in(column.title) or column.number or 0 for column in found]
        if len(found) == len(teams):
            by_team = dict(zip(numbers if sorted(numbers) == teams else teams, found, strict=True))
            for block in blocks:
                block.at[role] = by_team[block.team or 0].index
        elif len(found) == len(blocks):
            for block, column in zip(blocks, found, strict=True):
                block.at[role] = column.index
    return blocks


def _own_and_opponents(columns: list[Column]) -> list[Block]:
    """The results are those of the log's owner, or of the one player whom a column names."""
    at = _first_of_each(columns, ("score", "place", "roles"))
    if "score" in at and columns[at["score"]].mostly(lambda cell: cells.results_in(cell, 2)):
        del at["score"]
    for column in having(columns, "winner")[:1]:
        at |= {"winner": column.index} if column.mostly(is_verdict, 0.8) else {}
    player = _first_of_each(columns, ("player",))
    blocks = [Block(at | player, name="" if player else ME, team=1, labels=("i", "me", "we", "us"))]
    blocks += [Block({"player": c.index}, team=1) for c in having(columns, "teammate")]
    opponents = having(columns, "opponent")
    is_a_team = len(blocks) > 1
    scores = having(columns, "opponent_score")
    for number, column in enumerate(opponents):
        score = scores[:1] if is_a_team else scores[number : number + 1]
        at = {"player": column.index} | ({"score": score[0].index} if score else {})
        team = 2 if is_a_team else 2 + number
        blocks.append(Block(at, team=team, is_one_name=column.has_surnames_first, is_opponent=True))
    return blocks


def _blocks(columns: list[Column]) -> list[Block]:
    """By the headers' words or numbers; without them, in their order or by the name to the left."""
    blocks: dict[int, Block] = {}
    names = [column for column in columns if column.role == "player"]
    marks = [column.number for column in names]
    is_numbered = None not in marks and len(set(marks)) == len(marks)
    counts, players, current = Counter(column.role for column in columns), 0, 0
    seen: Counter[str] = Counter()
    for column in columns:
        own = column.number if is_numbered else None
        if column.role == "player":
            players += 1
            current = own or players
        if column.role not in OF_A_SEAT or not (column.number or counts[column.role] > 1):
            continue
        if column.role == "winner" and column.holds_names:
            continue
        seen[column.role] += 1
        if not own and counts[column.role] == len(names):  # side by side, or all names first
            seat = None if column.role == "player" else _seat_named_in(column, names)
            seat = seen[column.role] - 1 if seat is None else seat
            own = marks[seat] if is_numbered else seat + 1
        block = blocks.setdefault(own or column.number or current, Block())
        if column.role in block.at and not column.number:
            block = next((b for b in blocks.values() if column.role not in b.at), block)
        block.at.setdefault(column.role, column.index)
    return [block for block in blocks.values() if "player" in block.at]


def _seat_named_in(column: Column, names: list[Column]) -> int | None:
    """Which of the columns of names its header points to, as "Away points" to "Away"."""
    words = [set(words_in(name.title)) for name in names]
    common = set.intersection(*words)
    own = set(words_in(column.title))
    found = [at for at, each in enumerate(words) if each - common and each - common <= own]
    return found[0] if len(found) == 1 else None


def _podium(columns: list[Column], placed: list[Column]) -> list[Block]:
    """Names under "1st", "2nd" and so on, each perhaps with a score to its right."""
    blocks: list[Block] = []
    first = [] if any(column.number == 1 for column in placed) else having(columns, "winner")[:1]
    for column in (*first, *placed):
        block = Block({"player": column.index}, place=column.number or len(blocks) + 1)
        for beside in columns[column.index + 1 : column.index + 2]:
            if beside.role in ("score", "winner_score"):
                block.at["score"] = beside.index
        blocks.append(block)
    return blocks
