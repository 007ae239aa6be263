"""The score pad, as it is drawn."""

from msgspec import Struct
from msgspec.structs import replace

from games.engines.bidding import checks, rules
from games.engines.bidding.bonuses import LOOT, plunder
from games.engines.bidding.model import Round, State


class Cell(Struct, frozen=True):
    seat: int
    bid: int | None
    took: int | None
    is_exact: bool
    bonus: int
    """As entered, whether or not it counts."""
    cannonball: bool
    points: int | None
    agreed: int
    total: int
    filled: int | None
    """The tricks that are left for this player, until the table confirms them."""
    earned: int = 0
    """The part of the bonus that is in the points."""


class Row(Struct, frozen=True):
    number: int
    cards: int
    dealer: int
    cells: tuple[Cell, ...]
    bids: int
    overbid: int | None
    """Once every bid is in; negative for an underbid round."""
    taken: int
    is_wrong: bool
    """Its tricks do not add up."""
    lost: int
    """The tricks that went to no player."""
    missed: bool


class Total(Struct, frozen=True):
    seat: int
    points: int | None
    leads: bool
    agreed: int = 0
    """What the table has added by hand since the last round in the table."""


class View(Struct, frozen=True):
    rounds: int
    totals: tuple[Total, ...]
    now: Row | None
    earlier: tuple[Row, ...]
    """The latest first."""
    to_pick: tuple[int, ...]
    """The seats whose next number has no keys on the pad until their cell is tapped."""
    has_bonuses: bool = False
    has_just_bid: bool = False
    """The rows that took the bids now take the tricks, and have none yet."""


def table_view(state: State) -> View:
    current, now, earlier = state.current, None, []
    for round, sums in rules.running_totals(state):
        if round is current:
            now = _row(state, round, sums)
        elif round.points or round.missed:
            earlier.append(_row(state, round, sums))
    best = max(sums) if len(set(sums)) > 1 and not state.unsure else None
    totals = tuple(
        Total(
            seat,
            None if seat in state.unsure else sums[seat],
            sums[seat] == best,
            current.lines[seat].agreed if current else 0,
        )
        for seat in state.order
    )
    at_once = state.rulebook.bids_at_once
    is_fresh = current and not current.to_bid and len(current.to_count) == len(state.order)
    return View(
        len(state.rounds),
        totals,
        now,
        tuple(reversed(earlier)),
        to_pick=tuple(seat for seat in state.order if seat not in rules.asked(state)),
        has_bonuses=any(cell.bonus for row in (now, *earlier) if row for cell in row.cells),
        has_just_bid=bool(at_once and is_fresh),
    )


def _row(state: State, round: Round, sums: tuple[int, ...]) -> Row:
    is_wrong = not checks.adds_up(state, round) if round.points else round.taken > round.cards
    return Row(
        round.number,
        round.cards,
        round.dealer,
        tuple(_cell(state, round, seat, sums[seat]) for seat in state.order),
        round.bids,
        None if round.to_bid else round.bids - round.cards,
        round.taken,
        is_wrong and not round.missed,
        round.cards - round.taken if round.points and not is_wrong else 0,
        round.missed,
    )


def _cell(state: State, round: Round, seat: int, total: int) -> Cell:
    line = round.lines[seat]
    filled = None if round.missed else checks.tricks_left(state, round, seat)
    bonus = plunder(line) + LOOT.points * sum(seat in pair for pair in round.alliances)
    points = round.points[seat] if round.points else None
    bare = state.rulebook.points(round.cards, replace(line, captures=()))
    earned = 0 if points is None else points - bare
    marks = line.is_exact, bonus, line.cannonball
    return Cell(seat, line.bid, line.took, *marks, points, line.agreed, total, filled, earned)
