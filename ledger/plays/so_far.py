"""The result to start from when a table stops logging moves."""

from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.visible import VisiblePlay


def entry_so_far(visible: VisiblePlay, seats: list[SeatEntry]) -> PlayEntry:
    known, seats = visible.so_far(), [seat.copy() for seat in seats]
    for seat in seats:
        if known.scores:
            seat["score"] = str(known.scores[seat["number"] or 0])
        if known.teams:
            seat["team"] = known.teams[seat["number"] or 0]
    return PlayEntry(scoring=known.scoring, cooperative=known.cooperative, seats=seats)
