"""Keep a correction from changing what other moves mean.

A move may name a thing by its position, as in "a roof on house 2" or "the first die is kept".
When a correction shifts the positions, the moves that name them are amended in the same batch, to
name the same things.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from games.engines.contract import plain
from games.engines.errors import Impossible
from games.engines.registry import AnyEngine
from games.engines.replay import Failure
from ledger.events import schema as ev
from ledger.events.record import CountedMove, fold
from ledger.store.history import History


def renumberings(before: History, after: History) -> list[ev.MoveAmended] | Failure:
    """The amendments that must follow the batch, or the move whose thing would be gone."""
    engine, batch = after.engine, after.events[len(before.events) :]
    if not engine or not engine.names_by_position:
        return []
    if not any(isinstance(e.body, ev.MoveInserted | ev.MoveAmended | ev.Undone) for e in batch):
        return []
    added = {e.id for e in batch if isinstance(e.body, ev.MoveMade | ev.MoveInserted)}
    written = added | {e.body.target for e in batch if isinstance(e.body, ev.MoveAmended)}
    ids, moves = [each.id for each in after.record.moves], _read(engine, after.record.moves)
    amendments = []
    for index, counted in enumerate(after.record.moves):
        if counted.id in written or (led_up := _last_preceded_by(before, counted)) is None:
            continue
        move, was, now = moves[index], _read(engine, led_up), moves[:index]
        try:
            if (meant := engine.origin(move, was)) is not None:
                origin = ids.index(led_up[meant].id) if led_up[meant].id in ids else None
                if origin is None and (heir := engine.origin(move, now)) is not None:
                    origin = heir if ids[heir] in added else None  # it was put in the other's place
                moves[index] = engine.renumber(move, now, origin)
            moves[index] = engine.realign(moves[index], was, now)
        except Impossible as error:
            return Failure(index, error.reason)
        if moves[index] != move:
            amendments.append(ev.MoveAmended(counted.id, plain(moves[index]), engine.revision))
    return amendments


def _last_preceded_by(before: History, counted: CountedMove) -> Sequence[CountedMove] | None:
    """The moves that led up to this one when it last counted.

    That is just before the batch, unless an undo has brought it back from further ago.
    """
    for moves in _going_back(before):
        for index, each in enumerate(moves):
            if (each.id, each.move) == (counted.id, counted.move):
                return moves[:index]
    return None


def _going_back(history: History) -> Iterator[Sequence[CountedMove]]:
    """The moves that counted after each batch, from the last to the first."""
    yield history.record.moves
    events = history.events
    for end in reversed(range(1, len(events))):
        if events[end].batch != events[end - 1].batch:
            yield fold(events[:end]).moves


def _read(engine: AnyEngine, moves: Sequence[CountedMove]) -> list[Any]:
    return [engine.read_move(engine.upgrade(each.move, each.revision)) for each in moves]
