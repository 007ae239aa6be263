"""Awards from the books."""

from collections import Counter
from collections.abc import Iterable, Iterator

from games.engines.messages import say
from games.engines.planet_steam import moves as m
from games.engines.planet_steam import wealth
from games.engines.planet_steam.review.books import Play, auctions, laps, round_ends, trades
from games.engines.planet_steam.state import State
from games.engines.reviewing import Award
from games.engines.standouts import alone, finish, most, race

LEAST_ROLLS = 3
LEAST_SWING = 4
"""In credits, of a price that has also doubled or halved."""


def awards(play: Play) -> Iterator[Award]:
    state = play.state
    if not state.is_tallying or state.is_over:  # or some are counted a round later than others
        yield from finish(wealth.net_worths(state), play.winners)
    if ends := round_ends(play):
        yield from _holdings(ends[-1][1] if state.is_tallying else state)
    yield from race(laps(play), play.winners)
    yield from _dealings(play)
    yield from _claims(play)
    yield from _prices(play)


def _by_seat(play: Play, amounts: Iterable[tuple[int, int]]) -> list[int]:
    totals = [0] * len(play.start.order)
    for seat, amount in amounts:
        totals[seat] += amount
    return totals


def _holdings(state: State) -> Iterator[Award]:
    stores = [wealth.sources(state, seat)["resources"] for seat in range(len(state.players))]
    yield from most("award.hoarder", stores, 0.25, least=wealth.VALUES["zones"])
    yield from most("award.cash", [each["credits"] for each in state.players], 0.2)
    yield from most("award.landowner", [each["zones"] for each in state.players], 0.3)
    yield from most("award.luxury", [each["quarters"] for each in state.players], 0.3)


def _dealings(play: Play) -> Iterator[Award]:
    moves = [step.move for step in play.steps]
    takings = _by_seat(play, ((each.seat, -each.amount * each.price) for each in trades(play)))
    yield from most("award.trader", takings, 0.35)
    bids = _by_seat(play, ((each.seat, each.price) for each in auctions(play)))
    yield from most("award.bidder", bids, 0.35)
    for resource in m.RESOURCES:
        made = ((e.seat, getattr(e, resource)) for e in moves if isinstance(e, m.Produce))
        yield from most("award.producer", _by_seat(play, made), 0.2, least=8, ware=resource)
    hired = Counter(
        (e.seat, name) for e in moves if isinstance(e, m.Hire) for name in e.specialists
    )
    if (pair := alone(hired)) and hired[pair] >= 3:
        text = say("award.loyal", seat=pair[0], ware=pair[1], count=hired[pair])
        yield Award(text, pair[:1], 0.2 + 0.5 * min(1, hired[pair] / play.state.rounds))


def _claims(play: Play) -> Iterator[Award]:
    """A claim's die gives the chosen zone half of the time."""
    claims = [s.move for s in play.steps if isinstance(s.move, m.Claim)]
    for seat in play.start.order:
        rolls = [e.result for e in claims if e.seat == seat and e.result != "by-licence"]
        hits = rolls.count("chosen-zone")
        if len(rolls) >= LEAST_ROLLS and hits in (0, len(rolls)):
            text = say("award.lucky" if hits else "award.unlucky", seat=seat, count=len(rolls))
            yield Award(text, (seat,), min(0.9, 0.25 + 0.1 * len(rolls)))


def _prices(play: Play) -> Iterator[Award]:
    """The one that moved most from the end of the first round to the end of the last."""
    ends, swings = [state for _move, state in round_ends(play)], []
    for resource in m.RESOURCES if ends else ():
        old, new = ends[0].markers(resource).price, ends[-1].markers(resource).price
        if old and new and max(old, new) >= 2 * min(old, new):
            swings.append((abs(new - old), resource, old, new))
    for swing, resource, old, new in sorted(swings)[-1:]:
        if swing >= LEAST_SWING:
            rounds = {"round": ends[0].round - 1, "last": ends[-1].round - 1}
            code = "award.boom" if new > old else "award.bust"
            text = say(code, ware=resource, price=old, after=new, **rounds)
            yield Award(text, (), min(0.55, 0.25 + swing / 60))
