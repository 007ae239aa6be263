"""Plausible random play."""

from random import Random

from games.engines.bluff import bids
from games.engines.bluff.model import FACES, Bid, BluffMove, Challenge, Count, Cup, Round, State

ROUNDS_WITH_CUPS = 0.25


def sample(state: State, chance: Random) -> BluffMove:
    round = state.round
    if round.challenger is None:
        return _bid_or_challenge(round, state.turn, chance)
    cups = [_lift(round, seat, chance) for seat in state.cups_to_come]
    if cups and (round.cups or chance.random() < ROUNDS_WITH_CUPS):
        return cups[0]
    rest = sum(bids.matching(cup.dice, round.bid.face) for cup in cups)
    return Count(bids.possible_counts(round)[0] + rest)


def _bid_or_challenge(round: Round, seat: int, chance: Random) -> Bid | Challenge:
    if round.bids and bids.chance(round.bid, round.total) < chance.uniform(0.25, 0.65):
        return Challenge(seat)
    opening = round.total // 4
    options = [
        Bid(seat, max(counts[0], opening // 2 if face == "star" else opening), face)
        for face in FACES
        if (counts := bids.raises(round, face))
    ]
    if not options:
        return Challenge(seat)
    return chance.choices(options, [float(bids.chance(bid, round.total)) for bid in options])[0]


def _lift(round: Round, seat: int, chance: Random) -> Cup:
    """The state holds no hidden dice, so a cup is rolled only as it is lifted.

    A player who has bid gets the better of two rolls, as people tend to bid what they hold.
    """
    rolls = [tuple(chance.choices(FACES, k=round.dice[seat])) for _ in range(2)]
    faces = [bid.face for bid in round.bids if bid.seat == seat]
    if not faces:
        return Cup(seat, rolls[0])
    return Cup(seat, max(rolls, key=lambda roll: bids.matching(roll, faces[-1])))
