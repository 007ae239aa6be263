"""Made-up players, who shake fair dice and see only their own."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from games.engines.bluff.bids import matching
from games.engines.bluff.model import FACES, Bid, BluffMove, Challenge, Count, Cup, Face, State
from games.engines.bluff.review.chances import Choice, latest
from games.engines.bluff.review.cups import number_of
from games.engines.bluff.review.decisions import best_choice
from games.engines.bluff.review.habits import habit, raises
from games.engines.bluff.rules import apply, outcome
from games.engines.bluff.sampler import sample
from games.engines.reviewing import Style

ROUNDS_WITH_CUPS = 0.7


def play(state: State, styles: Sequence[Style], chance: Random) -> Iterator[BluffMove]:
    while not outcome(state):
        dice = state.round.dice
        cups = {seat: tuple(chance.choices(FACES, k=dice[seat])) for seat in state.playing}
        while state.round.challenger is None:
            yield (move := _choose(state, styles[state.turn], cups[state.turn], chance))
            state = apply(state, move)
        for move in _lift(state, cups, chance):
            yield move
            state = apply(state, move)


def _choose(state: State, style: Style, dice: Sequence[Face], chance: Random) -> BluffMove:
    if style == "sampler":
        return sample(state, chance)
    if style == "best":
        choice = best_choice(state, number_of(dice))
    else:
        total, last = state.round.total, latest(state.round)
        calls = raises(total, last)
        choices: list[Choice] = [None, *calls]
        shares = habit(total, last, calls, True)[:, number_of(dice)]
        [choice] = chance.choices(choices, shares.tolist())
    return Bid(state.turn, *choice) if choice else Challenge(state.turn)


def _lift(state: State, cups: Mapping[int, tuple[Face, ...]], chance: Random) -> list[BluffMove]:
    if chance.random() < ROUNDS_WITH_CUPS:
        return [Cup(seat, cups[seat]) for seat in state.cups_to_come]
    return [Count(sum(matching(dice, state.round.bid.face) for dice in cups.values()))]
