"""What stands out on a finished score pad."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from games.engines.bidding import rules
from games.engines.bidding.bonuses import loot
from games.engines.bidding.model import BiddingMove, Round, State
from games.engines.messages import say
from games.engines.reviewing import Award, Played
from games.engines.standouts import Lap, alone, finish, most, race, sole_top, varied

LEAST_ROUNDS, LEAST_STREAK, LEAST_BOLD_BID, LEAST_MISS = 3, 4, 4, 3


def awards(play: Played[State, BiddingMove]) -> Iterator[Award]:
    state, found = play.state, laps(play)
    if state.unsure or not found:
        return
    yield from finish(rules.totals(state), play.winners)
    moves = {lap.round: lap.move for lap in found}
    offered = [*race(found, play.winners), *_single_bids(state, moves)]
    yield from varied(offered, lambda award: [(award.seats, award.move or award.text.code)])
    yield from varied(_exact_bids(state), lambda award: award.seats)
    yield from _habits(state)


def laps(play: Played[State, BiddingMove]) -> list[Lap]:
    ends = {
        each.number: move
        for move, step in enumerate(play.steps, start=1)
        if (each := just_scored(step.before, step.after))
    }
    return [
        Lap(ends[round.number], round.number, sums)
        for round, sums in rules.running_totals(play.state)
        if round.number in ends
    ]


def just_scored(before: State, after: State) -> Round | None:
    pairs = zip(before.rounds, after.rounds, strict=True)
    return next((new for old, new in pairs if new.points and not old.points), None)


def _exact_bids(state: State) -> Iterator[Award]:
    rounds = state.scored
    hits = [[round.lines[seat].is_exact for round in rounds] for seat in range(len(state.order))]
    yield from most("award.sharpest", [sum(own) for own in hits], 0.55, all=len(rounds))
    runs = {}
    for seat, own in enumerate(hits):
        runs[seat] = max((len(list(run)) for hit, run in groupby(own) if hit), default=0)
        if all(own) and len(own) >= LEAST_ROUNDS:
            yield Award(say("award.flawless", seat=seat, all=len(own)), (seat,), 0.95)
    for seat in sole_top(runs, LEAST_STREAK):
        text = say("award.streak", seat=seat, run=runs[seat])
        yield Award(text, (seat,), min(0.85, 0.35 + 0.05 * runs[seat]))


def _single_bids(state: State, moves: dict[int, int]) -> Iterator[Award]:
    lines = {(each.number, seat): each.lines[seat] for each in state.scored for seat in each.order}
    made = {key: line.bid or 0 for key, line in lines.items() if line.is_exact}
    for number, seat in sole_top(made, LEAST_BOLD_BID):
        text = say("award.bold", seat=seat, round=number, bid=made[number, seat])
        yield Award(text, (seat,), 0.55, moves.get(number))
    if (worst := alone({key: abs(line.over) for key, line in lines.items()})) is not None:
        (number, seat), line = worst, lines[worst]
        if abs(line.over) >= LEAST_MISS:
            text = say(
                "award.wide", seat=seat, round=number, bid=line.bid or 0, took=line.took or 0
            )
            yield Award(text, (seat,), 0.6, moves.get(number))


def _habits(state: State) -> Iterator[Award]:
    seats, rounds = range(len(state.order)), state.scored
    lines = [[round.lines[seat] for round in rounds] for seat in seats]
    counts = {
        "award.none": [sum(line.bid == line.took == 0 for line in own) for own in lines],
        "award.hopeful": [sum(line.over < 0 for line in own) for own in lines],
        "award.modest": [sum(line.over > 0 for line in own) for own in lines],
    }
    for code, figures in counts.items():
        yield from most(code, figures, 0.35, least=LEAST_ROUNDS, all=len(rounds))
    bonuses = [sum(_bonus(state, round, seat) for round in rounds) for seat in seats]
    yield from most("award.plunder", bonuses, 0.4, least=40)


def _bonus(state: State, round: Round, seat: int) -> int:
    line, points = round.lines[seat], state.rulebook.points
    bare = points(round.cards, replace(line, captures=()))
    return points(round.cards, line) - bare + loot(round, seat)
