"""When a player leaves a refereed play, another may get that seat's number.

An undo across that moment could then hand one player's entries to another.
"""

from itertools import groupby, pairwise
from uuid import UUID

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.events import schema as ev
from ledger.events.record import fold
from ledger.store.history import History


def check_entries_keep_their_players(before: History, after: History) -> None:
    if _has_lost_a_seat(after) and _strayed(after) - _strayed(before):
        raise Refusal(
            _(
                "The players have changed since, so that would give an entry to someone else. "
                "Correct the players or the entry instead."
            )
        )


def _has_lost_a_seat(history: History) -> bool:
    bodies = (event.body for event in history.events)
    sizes = [len(b.seats) for b in bodies if isinstance(b, ev.PlayStarted | ev.SeatsChanged)]
    return any(later < earlier for earlier, later in pairwise(sizes))


def _strayed(history: History) -> set[UUID]:
    """The moves that count whose seat is not the player's for whom they were made."""
    seated = _players(history.record.snapshot.seats)
    counted = {move.id for move in history.record.moves}
    then, strayed, end = seated, set(), 0
    for _batch, alike in groupby(history.events, lambda event: event.batch):
        batch = list(alike)
        end += len(batch)
        if any(isinstance(e.body, ev.PlayStarted | ev.SeatsChanged | ev.Undone) for e in batch):
            then = _players(fold(history.events[:end]).snapshot.seats)
        for event in batch:
            if event.id in counted and isinstance(event.body, ev.WithMove):
                move = event.body.move
                named = [move.get("seat"), *(move.get("winners") or ())]
                if any(then.get(seat) != seated.get(seat) for seat in named):
                    strayed.add(event.id)
    return strayed


def _players(seats: tuple[ev.Seat, ...]) -> dict[object, UUID | None]:
    return {seat.number: seat.player or seat.bot for seat in seats}
