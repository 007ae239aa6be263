"""A play as a JSON file that a person can read and type."""

import json
from typing import Any

import msgspec
from msgspec import Struct

from games.engines.errors import Malformed
from games.engines.json_file import read_json
from games.engines.registry import engine_for
from games.engines.replay import Replay, replay

FORMAT = 1


class AgreedResult(Struct, frozen=True):
    winners: list[int]
    scores: list[str | int | float | None] | None = None


class PlayFile(Struct, frozen=True, kw_only=True):
    format: int
    game: str
    about: str | None = None
    """Any remark."""
    revision: int | None = None
    """The engine revision that the moves are written for. Without it, the first."""
    options: dict[str, Any] = {}
    seats: list[str]
    order: list[int] | None = None
    """Seats in turn order. Without it, as they are listed."""
    house_rules: list[str] = []
    """Codes of the warnings that the table has silenced."""
    moves: list[Any]
    result: AgreedResult | None = None

    def replay(self) -> Replay:
        engine = engine_for(self.game)
        order = range(len(self.seats)) if self.order is None else self.order
        if len(order) != len(self.seats):
            raise Malformed("The turn order must name every seat once.")
        moves = [
            engine.upgrade(move, self.revision or 1) if isinstance(move, dict) else move
            for move in self.moves
        ]
        replayed = replay(engine, order, self.options, moves)
        if self.result and not set(self.result.winners) <= set(order):
            raise Malformed("The result names a winner who has no seat.")
        return replayed


def read_play_file(content: bytes) -> PlayFile:
    document = read_json(content)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version != FORMAT:
        raise Malformed(f"This play file has format {version}; this version reads {FORMAT}.")
    try:
        return msgspec.convert(document, PlayFile)
    except msgspec.ValidationError as error:
        raise Malformed(f"This is not a play file: {error}.") from None


def write_play_file(play: PlayFile) -> str:
    """One line a key, and one line a move."""
    lines = []
    for key, value in msgspec.to_builtins(play).items():
        if key == "moves" and value:
            moves = ",\n".join(f"    {json.dumps(move, ensure_ascii=False)}" for move in value)
            lines.append(f'  "moves": [\n{moves}\n  ]')
        elif value is not None and (key, value) != ("house_rules", []):
            lines.append(f'  "{key}": {json.dumps(value, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
