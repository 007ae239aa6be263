"""What stands out on the cards. A mark that was rubbed out counts for nothing."""

from collections.abc import Iterator
from itertools import pairwise

from games.engines.messages import say
from games.engines.qwixx.card import MISTHROW_COST, NUMBERS, ROWS, closes, place_of
from games.engines.qwixx.model import Cross, QwixxMove, State
from games.engines.reviewing import Award, KeyMoment, Played
from games.engines.standouts import alone, finish, leader, most

Play = Played[State, QwixxMove]
LONG_ROW, LONG_LEAP, ENOUGH_CROSSES = 5, 4, 8


def awards(play: Play) -> Iterator[Award]:
    state = play.state
    yield from _longest_row(state)
    yield from _thrift(state)
    yield from _longest_leap(state)
    for seat, card in enumerate(state.cards):
        if len(locked := tuple(filter(card.has_lock, ROWS))) > 1:
            yield Award(say("award.locksmith", seat=seat, rows=locked), (seat,), 0.75)
    if not state.ending:
        return
    misthrows = [card.misthrows for card in state.cards]
    if misthrows.count(0) == 1:
        yield Award(say("award.steady", seat=misthrows.index(0)), (misthrows.index(0),), 0.45)
    yield from most("award.butterfingers", misthrows, 0.25, least=3)
    if (first := leader(state.scores)) is not None and play.winners == frozenset([first]):
        yield from finish(state.scores, play.winners)
        yield from _what_decided_it(state, first)


def key_moments(play: Play) -> Iterator[KeyMoment]:
    locks = {
        step.move: number
        for number, step in enumerate(play.steps, start=1)
        if isinstance(step.move, Cross) and closes(step.move.row, step.move.number)
    }
    for cross, number in locks.items():
        if (card := play.state.cards[cross.seat]).has_lock(cross.row):
            text = say("moment.lock", seat=cross.seat, row=cross.row, score=card.points(cross.row))
            yield KeyMoment(number, text, (cross.seat,))


def _longest_row(state: State) -> Iterator[Award]:
    counts = {(seat, row): c.count(row) for seat, c in enumerate(state.cards) for row in ROWS}
    if (best := alone(counts)) and counts[best] >= LONG_ROW:
        seat, row = best
        score = state.cards[seat].points(row)
        text = say("award.longest-row", seat=seat, row=row, crosses=counts[best], score=score)
        yield Award(text, (seat,), 0.07 * counts[best])


def _thrift(state: State) -> Iterator[Award]:
    """For the fewest numbers lost to a cross."""
    crosses = [sum(map(len, card.rows)) for card in state.cards]
    lost = [sum(map(card.passed_over, ROWS)) for card in state.cards]
    rates = {seat: -lost[seat] / max(1, count) for seat, count in enumerate(crosses)}
    if (seat := alone(rates)) is not None and crosses[seat] >= ENOUGH_CROSSES:
        text = say("award.thrift", seat=seat, crosses=crosses[seat], count=lost[seat])
        yield Award(text, (seat,), max(0.3, 0.8 + rates[seat] / 2))


def _longest_leap(state: State) -> Iterator[Award]:
    leaps = {
        Cross(seat, row, NUMBERS[row][place]): place - before - 1
        for seat, card in enumerate(state.cards)
        for row in ROWS
        for before, place in pairwise([-1, *(place_of(row, each) for each in card.crossed(row))])
    }
    if (far := alone(leaps)) and leaps[far] >= LONG_LEAP:
        text = say("award.leap", seat=far.seat, row=far.row, number=far.number, lost=leaps[far])
        yield Award(text, (far.seat,), 0.1 + 0.08 * leaps[far])


def _what_decided_it(state: State, winner: int) -> Iterator[Award]:
    clean = [card.total + MISTHROW_COST * card.misthrows for card in state.cards]
    if (seat := leader(clean)) is not None and seat != winner:
        cost = MISTHROW_COST * state.cards[seat].misthrows
        yield Award(say("award.misthrown", seat=seat, cost=cost), (seat,), 0.8)
    card = state.cards[winner]
    for row in filter(card.has_lock, ROWS):
        without = card.with_number(row, NUMBERS[row][-1], crossed=False).total
        if without < sorted(state.scores)[-2]:
            text = say("award.lock", seat=winner, row=row, gain=card.total - without)
            yield Award(text, (winner,), 0.65)
