"""The one place where places and winners are worked out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count
from uuid import UUID

import msgspec

from games.engines.contract import Scoring
from games.engines.ranking import places
from games.engines.registry import AnyEngine
from ledger.events.schema import Ending, Result, SeatResult
from ledger.events.scores import score_text


@dataclass(frozen=True)
class Mark:
    """What the table said about one seat. None is "nothing said"."""

    seat: int
    score: Decimal | None = None
    score_note: UUID | None = None
    won: bool | None = None
    place: int | None = None
    team: int | None = None
    tie_break: int | None = None
    """Between equal scores, the higher is ahead."""
    unreadable: bool = False
    """A score was written that cannot be read, so nobody knows where the others stand."""


Side = tuple[Mark, ...]
"""A team, or a seat that plays for itself."""


def decide(
    marks: Sequence[Mark], scoring: Scoring, cooperative: bool = False, ending: Ending | None = None
) -> Result:
    """A named winner stands against places, and a place against scores.

    Teams are placed as teams. Without an `ending`, the play is decided if the marks say how,
    and unrecorded if not. Cooperative and solo plays have wins but no places. Nobody wins if
    nobody is first, and scores decide nothing while one of them is unreadable.
    """
    named = any(mark.won for mark in marks)
    ranked = {mark.seat: mark.place for mark in marks}
    winners: set[int] = set()
    if ending in ("drawn", "unfinished") or (ending == "unrecorded" and not named):
        pass
    elif cooperative or len(marks) == 1:
        said = {mark.won for mark in marks} - {None}
        # A seat that nothing was said of shares the table's fate, if all who were named do.
        winners, ranked = {mark.seat for mark in marks if mark.won or said == {True}}, {}
        ending = "decided" if said else "unrecorded"
    else:
        winners = _winners(_sides(marks), scoring)
        ending = "decided" if winners else "unrecorded"
        if winners:
            ranked = _places(marks, scoring, winners)
    seats = tuple(
        SeatResult(
            seat=mark.seat,
            won=mark.seat in winners,
            place=ranked.get(mark.seat),
            team=mark.team,
            score=None if mark.score is None else score_text(mark.score),
            score_note=mark.score_note,
            tie_break=mark.tie_break,
            unreadable=mark.unreadable or msgspec.UNSET,
        )
        for mark in marks
    )
    assert ending is not None
    return Result(scoring=scoring, cooperative=cooperative, ending=ending, seats=seats)


def from_engine(engine: AnyEngine, state: object) -> Result | None:
    if not (outcome := engine.outcome(state)):
        return None
    scores = [None if each is None else Decimal(each) for each in outcome.scores or ()]
    marks = [
        Mark(
            seat,
            score=scores[seat] if scores else None,
            won=None if outcome.undecided else seat in outcome.winners,
            place=outcome.places[seat] if outcome.places else None,
            team=outcome.teams[seat] if outcome.teams else None,
        )
        for seat in range(len(engine.standings(state)))
    ]
    ending: Ending | None = "drawn" if outcome.drawn else None
    return msgspec.structs.replace(
        decide(marks, engine.scoring(state), engine.is_cooperative(state), ending),
        source="engine",
        how=outcome.ending,
        revision=engine.revision,
    )


def same_result(one: Result | None, other: Result | None) -> bool:
    """Whether two results say the same, whoever they came from."""
    if one is None or other is None:
        return one is other
    return set(one.seats) == set(other.seats) and all(
        getattr(one, name) == getattr(other, name) for name in ("scoring", "cooperative", "ending")
    )


def fewest_marks(result: Result) -> tuple[list[Mark], Ending | None]:
    """The least that must be said to get this result again.

    A form starts from these, so that correcting a score moves the win with it, unless the table
    had named the winner itself.
    """
    full = [
        Mark(
            seat.seat,
            None if seat.score is None else Decimal(seat.score),
            seat.score_note,
            seat.won,
            seat.place,
            seat.team,
            seat.tie_break,
            bool(seat.unreadable),
        )
        for seat in result.seats
    ]
    if result.cooperative and result.ending == "decided":
        return full, None
    tick = result.scoring != "one_loser"
    attempts = (
        [replace(mark, won=None, place=None) for mark in full],
        [replace(mark, won=None) for mark in full] if result.scoring == "places" else [],
        [replace(mark, won=tick if mark.won == tick else None, place=None) for mark in full],
        [replace(mark, place=None) for mark in full],
    )
    for ending in (None, result.ending):
        for marks in attempts:
            if same_result(decide(marks, result.scoring, result.cooperative, ending), result):
                return marks, ending
    return full, result.ending


def _sides(marks: Sequence[Mark]) -> list[Side]:
    sides: dict[tuple[bool, int], list[Mark]] = defaultdict(list)
    for mark in marks:
        sides[(False, mark.seat) if mark.team is None else (True, mark.team)].append(mark)
    return [tuple(side) for side in sides.values()]


def _merits(sides: list[Side], scoring: Scoring) -> dict[int, int]:
    """Each seat's place by the places and scores given, leaving out seats that have neither."""
    given = ([mark.place for mark in side if mark.place] for side in sides)
    merits = {index: min(each) for index, each in enumerate(given) if each}
    if scoring in ("highest", "lowest") and not any(m.unreadable for side in sides for m in side):
        sign = -1 if scoring == "highest" else 1
        scored = {i: score for i, score in _side_scores(sides).items() if i not in merits}
        keys = [(sign * scored[i], -max([m.tie_break or 0 for m in sides[i]])) for i in scored]
        taken = set(merits.values())
        free = (place for place in count(1) if place not in taken)
        slots = [next(free) for _ in scored]
        merits |= {i: slots[place - 1] for i, place in zip(scored, places(keys), strict=True)}
    return {mark.seat: merit for index, merit in merits.items() for mark in sides[index]}


def _side_scores(sides: list[Side]) -> dict[int, Decimal]:
    """A team's score may be written once or beside every member; if members differ, they add."""
    scores = [[mark.score for mark in side if mark.score is not None] for side in sides]
    individual = any(score != each[0] for each in scores for score in each)
    return {
        index: sum(each, Decimal(0)) if individual else each[0]
        for index, each in enumerate(scores)
        if each
    }


def _winners(sides: list[Side], scoring: Scoring) -> set[int]:
    def sides_with(won: bool) -> set[int]:
        said = (side for side in sides for mark in side if mark.won is won)
        return {mark.seat for side in said for mark in side if mark.won in (won, None)}

    if winners := sides_with(True):
        return winners
    losers = sides_with(False)
    rest = {mark.seat for side in sides for mark in side} - losers
    if losers and scoring == "one_loser":
        return rest
    merits = _merits(sides, scoring)
    if not merits.keys() & rest or 1 not in merits.values():
        return set()
    best = min(merit for seat, merit in merits.items() if seat in rest)
    return {seat for seat in rest if merits.get(seat) == best}


def _places(marks: Sequence[Mark], scoring: Scoring, winners: set[int]) -> dict[int, int | None]:
    # Winning is per seat, so a team may have to be placed in two parts.
    first = _sides([mark for mark in marks if mark.seat in winners])
    rest = _sides([mark for mark in marks if mark.seat not in winners])
    merits = _merits(first + rest, scoring)
    winners_placed = all(mark.place for side in first for mark in side)
    keys = [(False, merits[side[0].seat] if winners_placed else 0) for side in first]
    # A missing score is not zero: among ranked losers, such a seat has no place.
    ranked = [side for side in rest if side[0].seat in merits] or rest
    keys += [(True, merits.get(side[0].seat, 0)) for side in ranked]
    unplaced = len(rest) - len(ranked)
    return {
        # A gap in the given places stays if those without a place could fill it.
        mark.seat: max(place, min(merit, place + unplaced)) if lost else place
        for side, (lost, merit), place in zip(first + ranked, keys, places(keys), strict=True)
        for mark in side
    }
