"""Houses are numbered in the order that their owner began them, which a correction can change."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engines.errors import Impossible
from games.engines.messages import say
from games.engines.three_little_pigs.model import Blow, Build, PigsMove


def origin(move: PigsMove, earlier: Sequence[PigsMove]) -> int | None:
    if not isinstance(move, Build | Blow) or move.house is None:
        return None
    begun = _beginnings(_owner(move), earlier)
    return begun[move.house] if move.house < len(begun) else None


def renumber(move: PigsMove, earlier: Sequence[PigsMove], origin: int | None) -> PigsMove:
    """The house is wherever its first tile lies, even if that has become part of another."""
    assert isinstance(move, Build | Blow)
    first = None if origin is None else earlier[origin]
    if not isinstance(first, Build) or first.seat != _owner(move):
        raise Impossible(say("house-not-begun", seat=_owner(move)))
    own_number = len(_beginnings(first.seat, earlier[:origin]))
    return replace(move, house=own_number if first.house is None else first.house)


def _owner(move: Build | Blow) -> int:
    return move.target if isinstance(move, Blow) else move.seat


def _beginnings(seat: int, moves: Sequence[PigsMove]) -> list[int]:
    return [
        index
        for index, move in enumerate(moves)
        if isinstance(move, Build) and move.seat == seat and move.house is None
    ]
