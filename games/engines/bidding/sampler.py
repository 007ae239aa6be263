"""A legal move, for simulation. Players bid near their share, and tricks fall by chance."""

from random import Random

from games.engines.bidding import checks, rules
from games.engines.bidding.bonuses import PRIZES, is_left
from games.engines.bidding.model import Adjust, Bid, BiddingMove, Bonus, Finish, State, Took

BONUS_CHANCE = 0.15


def sample(state: State, chance: Random) -> BiddingMove:
    seat = rules.turn(state)
    if state.unsure:
        return Adjust(seat, rules.totals(state)[seat])
    if not (round := state.current):
        return Finish()
    if round.to_bid:
        wish = chance.gauss(round.cards / len(state.order), 0.8)
        bid = min(checks.legal_bids(state, round, seat), key=lambda bid: abs(bid - wish))
        return Bid(round.number, seat, bid)
    if state.rulebook.has_bonuses and chance.random() < BONUS_CHANCE:
        takers = [each for each in round.order if round.lines[each].took]
        if takers and is_left(round, card := chance.choice(list(PRIZES))):
            return Bonus(round.number, chance.choice(takers), card)
    share = (round.cards - round.taken) / (len(round.to_count) + state.rulebook.has_ghost)
    wish = chance.gauss((share + (round.lines[seat].bid or 0)) / 2, 0.7)
    took = min(checks.legal_tricks(state, round, seat), key=lambda took: abs(took - wish))
    return Took(round.number, seat, took)
