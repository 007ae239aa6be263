"""The result to start from when a table stops logging moves."""

from decimal import Decimal

from games.engines.decimals import score_text
from ledger.events.schema import Ending
from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.visible import ResultSoFar, VisiblePlay

LARGEST_TIE_BREAK = 1_000_000


def entry_so_far(visible: VisiblePlay, seats: list[SeatEntry]) -> PlayEntry:
    known, seats = visible.so_far(), [seat.copy() for seat in seats]
    tie_breaks = _tie_breaks(known)
    for seat in seats:
        number = seat["number"] or 0
        if known.scores and (score := known.scores[number]) is not None:
            seat["score"] = score_text(Decimal(score))
        if known.teams:
            seat["team"] = known.teams[number]
        if known.places:
            seat["place"] = known.places[number]
        if tie_breaks:
            seat["tie_break"] = tie_breaks[number]
        if number in known.winners:
            seat["won"] = True
    entry = PlayEntry(scoring=known.scoring, cooperative=known.cooperative, seats=seats)
    if ending := _ending(known):
        entry["ending"] = ending
    return entry


def team_names(visible: VisiblePlay) -> dict[int, str]:
    """For the form's menu of teams, in the reader's language. Empty if the game names none."""
    return visible.team_names()


def _ending(known: ResultSoFar) -> Ending | None:
    if known.drawn:
        return "drawn"
    # The best of the scores that are known need not be the best.
    is_partial = {score is None for score in known.scores or ()} == {True, False}
    return "unrecorded" if is_partial and not known.winners else None


def _tie_breaks(known: ResultSoFar) -> list[int] | None:
    """One number for each seat, as a result holds them; None unless they settle a tie."""
    scores, keys = known.scores, known.tie_breaks
    if not scores or not keys or len(set(zip(scores, keys, strict=True))) == len(set(scores)):
        return None
    if all(len(key) == 1 and key[0] % 1 == 0 and 0 <= key[0] <= LARGEST_TIE_BREAK for key in keys):
        return [int(key[0]) for key in keys]  # a count that the table will recognize
    return [sorted(set(keys)).index(key) + 1 for key in keys]
