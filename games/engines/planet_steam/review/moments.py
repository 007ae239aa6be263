"""The moves that are known to have mattered."""

from collections.abc import Iterator

from games.engines.messages import say
from games.engines.planet_steam import moves as m
from games.engines.planet_steam.review.books import Play, auctions, laps, trades
from games.engines.reviewing import KeyMoment
from games.engines.standouts import Bargain, best_and_worst, lead_for_good

LEAST_SHOCK = 3


def key_moments(play: Play) -> Iterator[KeyMoment]:
    yield from lead_for_good(laps(play), play.winners)
    bargains = [*best_and_worst(trades(play)), *best_and_worst(auctions(play))]
    yield from map(_bargain, bargains)
    yield from _shock(play, told={each.deal.move for each in bargains})


def _bargain(bargain: Bargain) -> KeyMoment:
    (move, seat, ware, price, amount), gain = bargain.deal, abs(bargain.gain)
    kind = "hire" if isinstance(ware, tuple) else "zone" if ware == "zone" else "buy"
    code = f"moment.{'good' if bargain.gain > 0 else 'bad'}-{'sell' if amount < 0 else kind}"
    facts = {"seat": seat, "price": price, "usual": bargain.usual, "amount": abs(amount)}
    return KeyMoment(move, say(code, ware=ware, gain=gain, **facts), (seat,), gain / (gain + 15))


def _shock(play: Play, told: set[int]) -> Iterator[KeyMoment]:
    """The trade that moved a price furthest, if it moved it the way that it pushed."""
    shocks = []
    for deal in trades(play):
        move = play.steps[deal.move - 1].move
        assert isinstance(move, m.Trade)
        shocks.append(((move.new_price - deal.price) * (1 if deal.amount > 0 else -1), deal, move))
    for size, deal, move in sorted(shocks, key=lambda each: -each[0])[:1]:
        if size >= LEAST_SHOCK and deal.move not in told:
            code = "moment.squeeze" if deal.amount > 0 else "moment.glut"
            facts = {"amount": abs(deal.amount), "price": deal.price, "after": move.new_price}
            text = say(code, seat=deal.seat, ware=move.resource, **facts)
            yield KeyMoment(deal.move, text, (deal.seat,), size / (size + 5))
