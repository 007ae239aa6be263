"""What a move writes on the score pad, and who wins."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.bidding.bonuses import loot
from games.engines.bidding.model import (
    Adjust,
    Alliance,
    Bid,
    BiddingMove,
    Bonus,
    Cannonball,
    Entry,
    Finish,
    Line,
    NobodyElse,
    Resume,
    Round,
    Rulebook,
    State,
    Took,
)
from games.engines.contract import Outcome, SoFar
from games.engines.ranking import places
from games.engines.seating import put


def start(order: tuple[int, ...], rulebook: Rulebook) -> State:
    blank = (Line(),) * len(order)
    rounds = (
        Round(index + 1, cards, _passed_left(order, index), blank)
        for index, cards in enumerate(rulebook.deals)
    )
    return State(rulebook, order, tuple(rounds))


def apply(state: State, move: BiddingMove) -> State:
    match move:
        case Finish():
            return replace(state, closed=state.current is None)
        case Adjust(seat, total):
            round = in_play(state)
            agreed = round.lines[seat].agreed + total - totals(state)[seat]
            unsure = tuple(each for each in state.unsure if each != seat)
            return _with(replace(state, unsure=unsure), _write(round, seat, agreed=agreed))
        case Resume(seat, number):
            return _resume(state, seat, number or in_play(state).number)
    return _with(state, _entered(state.round(move.round), move))


def in_play(state: State) -> Round:
    return state.current or state.rounds[-1]


def turn(state: State) -> int:
    round = in_play(state)
    return (state.unsure or round.to_bid or round.to_count or round.order)[0]


def asked(state: State) -> tuple[int, ...]:
    """The seats whose bid, or after the bids whose tricks, the pad takes with one tap."""
    return state.order if state.rulebook.bids_at_once else (turn(state),)


def running_totals(state: State) -> Iterator[tuple[Round, tuple[int, ...]]]:
    """Each round, with the totals after it. One that is not finished scores nothing."""
    sums = (0,) * len(state.order)
    for round in state.rounds:
        sums = tuple(
            sums[seat] + line.agreed + (round.points[seat] if round.points else 0)
            for seat, line in enumerate(round.lines)
        )
        yield round, sums


def totals(state: State) -> tuple[int, ...]:
    return [sums for _, sums in running_totals(state)][-1]


def outcome(state: State) -> Outcome | None:
    if state.current or state.unsure or (state.rulebook.has_bonuses and not state.closed):
        return None
    scores = totals(state)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Outcome("last-round", winners, places([-score for score in scores]), scores)


def so_far(state: State) -> SoFar:
    known = (None if seat in state.unsure else own for seat, own in enumerate(totals(state)))
    return SoFar(scores=tuple(known))


def _passed_left(order: tuple[int, ...], times: int) -> tuple[int, ...]:
    return order[times % len(order) :] + order[: times % len(order)]


def _entered(round: Round, move: Entry) -> Round:
    match move:
        case Bid(_, seat, tricks):
            return _write(round, seat, bid=tricks)
        case Took(_, seat, tricks):
            return _write(round, seat, took=tricks)
        case NobodyElse():
            lines = (replace(line, took=line.took or 0) for line in round.lines)
            return replace(round, lines=tuple(lines))
        case Bonus(_, seat, card):
            return _write(round, seat, captures=(*round.lines[seat].captures, card))
        case Alliance(_, seat, ally):
            return replace(round, alliances=(*round.alliances, (seat, ally)))
        case Cannonball(_, seat):
            return _write(round, seat, cannonball=True)


def _write(round: Round, seat: int, **cells: object) -> Round:
    return replace(round, lines=put(round.lines, seat, replace(round.lines[seat], **cells)))


def _with(state: State, round: Round) -> State:
    rounds = put(state.rounds, round.number - 1, _scored(state.rulebook, round))
    return replace(state, rounds=rounds)


def _scored(rulebook: Rulebook, round: Round) -> Round:
    if round.missed or round.to_count or round.to_bid:
        return round
    lines = enumerate(round.lines)
    points = (rulebook.points(round.cards, line) + loot(round, seat) for seat, line in lines)
    return replace(round, points=tuple(points))


def _resume(state: State, seat: int, number: int) -> State:
    rounds, first = [], state.order.index(seat)
    for round in state.rounds:
        if round.number < number:
            rounds.append(replace(round, missed=not round.points))
        else:
            order = _passed_left(state.order, first + round.number - number)
            rounds.append(_scored(state.rulebook, replace(round, order=order, missed=False)))
    skips = number > in_play(state).number
    return replace(state, rounds=tuple(rounds), unsure=state.order if skips else state.unsure)
