"""What each bid and challenge cost, from the player's own cup and the bids so far.

A choice is charged only what one other choice would have gained in every case: whether the table
bids what it holds and believes what it hears, or does neither; and, where the player's cup was not
logged, with every cup that they can have had.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from games.engines.bluff.bids import beats, rank
from games.engines.bluff.model import FACES, Bid, State
from games.engines.bluff.phrases import spoken
from games.engines.bluff.review.chances import Choice, latest, worths
from games.engines.bluff.review.cups import CUPS, MATCHES, Floats, Numbers
from games.engines.bluff.review.habits import Call, raises, sensible
from games.engines.bluff.review.reading import Deals, deals, read, unread
from games.engines.bluff.review.rounds import Shake, Turn
from games.engines.messages import Message, say
from games.engines.reviewing import Decision

WORTH_PROVING = 0.02
"""Trying every cup is slow, so it is done only for a choice that may cost this much."""


def decisions(shakes: Sequence[Shake]) -> Iterator[Decision]:
    for shake in shakes:
        for turn in shake.turns[shake.joined_late :]:
            if _can_be_judged(turn, shake):
                yield _judged(turn, shake.cups_of(turn.said.seat))


def best_choice(state: State, cup: int) -> Choice:
    choices = _open(state)
    values, dealt = _values(state, state.turn, choices, np.array([cup]), trusting=True)
    return choices[int((values[:, 0] @ dealt.weights).argmax())]


def _open(state: State) -> list[Choice]:
    last = latest(state.round)
    calls = sensible(state.round.total, last)
    return [None, *calls] if last else [*calls]


def _can_be_judged(turn: Turn, shake: Shake) -> bool:
    """Not where the dice were miscounted, the bid was no raise, or there was nothing else to do."""
    round, said = turn.before.round, turn.said
    if round.dice != shake.round.dice or not round.dice[said.seat] or round.challenger is not None:
        return False
    if isinstance(said, Bid):
        return not round.bids or (said.seat != round.bid.seat and beats(said, round.bid))
    return bool(raises(round.total, latest(round)))


def _judged(turn: Turn, cups: Numbers) -> Decision:
    state, said = turn.before, turn.said
    chosen = Call.of(said) if isinstance(said, Bid) else None
    choices = [chosen, *(each for each in _open(state) if each != chosen)]
    # The cups that are fullest of one face excuse most choices, so they are tried first.
    extremes = np.unique([cups[MATCHES[face][cups].argmax()] for face in FACES])
    trials = [extremes, cups] if len(extremes) < len(cups) else [cups]
    gains, noises = np.full(len(choices), np.inf), np.zeros(len(choices))
    for tried, trusting in ((each, trusting) for each in trials for trusting in (True, False)):
        gain, noise = _least_gains(state, said.seat, choices, tried, trusting)
        gains, noises = np.minimum(gains, gain), np.where(gain < gains, noise, noises)
        if gains.max() <= (WORTH_PROVING if len(cups) > 1 else 0):
            gains[:] = 0
            break
    best = int(gains.argmax())
    return Decision(
        move=turn.move,
        seat=said.seat,
        cost=float(gains[best]),
        noise=float(noises[best]),
        chosen=_chosen(turn, cups),
        best=_better(choices[best]),
        kind=_kind(state, chosen, choices[best]),
    )


def _least_gains(
    state: State, seat: int, choices: Sequence[Choice], cups: Numbers, trusting: bool
) -> tuple[Floats, Floats]:
    """What each choice gains on the first with the cup that suits it least, and the noise of it."""
    values, dealt = _values(state, seat, choices, cups, trusting)
    gains = values - values[0]
    worst = gains[np.arange(len(choices)), (gains @ dealt.weights).argmin(axis=1)]
    noise = np.zeros(len(choices)) if dealt.exact else worst.std(axis=1) / len(dealt.weights) ** 0.5
    return worst @ dealt.weights, noise


def _values(
    state: State, seat: int, choices: Sequence[Choice], cups: Numbers, trusting: bool
) -> tuple[Floats, Deals]:
    """The seat's chance by choice, by its own cup, and by the deal of the other cups."""
    beliefs = read(state.round) if trusting else unread(state.round)
    dealt = deals([beliefs[other] for other in state.playing if other != seat], len(cups))
    own = cups.repeat(len(dealt.weights))
    table = np.insert(np.tile(dealt.cups, len(cups)), state.playing.index(seat), own, axis=0)
    values = worths(state, seat, choices, table, [seat], trusting)
    return values.reshape(len(choices), len(cups), -1), dealt


def _chosen(turn: Turn, cups: Numbers) -> Message:
    said = turn.said
    verb, bid = ("bid", said) if isinstance(said, Bid) else ("challenge", turn.before.round.bid)
    if len(cups) > 1:
        return say(f"chose.{verb}-unseen", **spoken(bid))
    return say(f"chose.{verb}", dice=CUPS[cups[0]], **spoken(bid))


def _better(choice: Choice) -> Message:
    return say("better.bid", **spoken(Bid(0, *choice))) if choice else say("better.challenge")


def _kind(state: State, chosen: Choice, best: Choice) -> str:
    if not chosen:
        return "slip.challenge"
    if not best:
        return "slip.raise"
    jumped = chosen not in raises(state.round.total, latest(state.round))
    if rank(*chosen) > rank(*best) and jumped:
        return "slip.high"
    return "slip.low" if chosen.face == best.face else "slip.face"
