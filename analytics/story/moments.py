"""The story of a play, from each seat's standing after every move."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from msgspec import Struct
from msgspec.structs import replace

from ledger.models import Play
from ledger.plays.visible import VisiblePlay
from ledger.store.directory import Occupant

Standings = Sequence[tuple[int, ...]]
"""Before the first move, then after each."""


class Moment(Struct, frozen=True):
    after: int
    """The number of the move."""
    seat: int | None
    """None for a cooperative table as a whole."""
    size: int = 0


class Story(Struct, frozen=True):
    standings: list[tuple[int, ...]]
    sides: list[tuple[int, ...]]
    """Teammates who always stand level are one side, which moments name by its first seat."""
    lead_changes: list[Moment]
    biggest_swing: Moment | None
    comeback: Moment | None


def story_of_play(play: Play, visible: VisiblePlay) -> Story:
    now = play.snapshot
    teams = {seat.number: team for seat in now.seats if (team := now.result_of(seat).team)}
    engine, standings = visible.engine, visible.standings()
    fair = visible.standings(fair=True) if engine.has_boards else standings
    return replace(story_of(fair, now.winners, engine.cooperative, teams), standings=standings)


def story_of(
    standings: Standings, winners: frozenset[int], cooperative: bool, teams: Mapping[int, int] = {}
) -> Story:
    if cooperative:
        return _together(standings, won=bool(winners))
    alike: dict[object, tuple[int, ...]] = {}
    for seat, line in enumerate(zip(*standings, strict=True)):
        key = (teams[seat], line) if seat in teams else seat
        alike[key] = (*alike.get(key, ()), seat)
    firsts = [side[0] for side in alike.values()]
    rows = [tuple(row[seat] for seat in firsts) for row in standings]
    won = frozenset(index for index, seat in enumerate(firsts) if seat in winners)

    def by_seat(moments: list[Moment]) -> list[Moment]:
        return [replace(each, seat=firsts[each.seat or 0]) for each in moments]

    return Story(
        list(standings),
        list(alike.values()),
        by_seat(_lead_changes(rows)),
        _largest(by_seat(_swings(rows))[::-1]),  # of equal swings, the later decided more
        _largest(by_seat(_deficits(rows, won))),
    )


def lasting_lead(story: Story, winners: frozenset[int]) -> Moment | None:
    """The last change of lead, unless that side was caught up, or lost all the same."""
    if not story.lead_changes:
        return None
    last, end = story.lead_changes[-1], story.standings[-1]
    seat = last.seat or 0
    is_ahead = all(end[seat] > end[side[0]] for side in story.sides if seat not in side)
    return last if is_ahead and (seat in winners or not winners) else None


def _together(standings: Standings, won: bool) -> Story:
    line, everyone = [row[0] for row in standings], tuple(range(len(standings[0])))
    swings = [Moment(n, None, b - a) for n, (a, b) in enumerate(pairwise(line), start=1)]
    falls = [peak - now for peak, now in zip(accumulate(line, max), line, strict=True)]
    deficits = [Moment(n, None, fall) for n, fall in enumerate(falls)] if won else []
    return Story(list(standings), [everyone], [], _largest(swings[::-1]), _largest(deficits))


def _lead_changes(standings: Standings) -> list[Moment]:
    """A shared lead is nobody's, and the first to lead takes it from nobody."""
    leads: list[Moment] = []
    for after, row in enumerate(standings):
        leader = row.index(max(row))
        if row.count(max(row)) == 1 and (not leads or leads[-1].seat != leader):
            leads.append(Moment(after, leader))
    return leads[1:]


def _swings(standings: Standings) -> list[Moment]:
    """For each move, the seat that it moved most, measured against the opposite extreme."""
    swings = []
    for after, (old, new) in enumerate(pairwise(standings), start=1):
        changes = [b - a for a, b in zip(old, new, strict=True)]
        most = max(changes, key=lambda change: (abs(change), change))
        against = min(changes) if most > 0 else max(changes)
        swings.append(Moment(after, changes.index(most), most - against))
    return swings


def _deficits(standings: Standings, winners: frozenset[int]) -> list[Moment]:
    """How far each winner was behind the best of those who went on to lose."""
    losers = set(range(len(standings[0]))) - winners
    return [
        Moment(after, seat, deficit)
        for after, row in enumerate(standings[:-1] if losers else [])
        for seat in sorted(winners)
        if (deficit := max(row[loser] for loser in losers) - row[seat]) > 0
    ]


def _largest(moments: list[Moment]) -> Moment | None:
    return max((each for each in moments if each.size), key=lambda m: abs(m.size), default=None)


def names_of_sides(story: Story, seats: dict[int, Occupant]) -> dict[int, str]:
    return {side[0]: " & ".join(seats[seat].name for seat in side) for side in story.sides}
