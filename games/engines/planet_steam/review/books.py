"""Read a play's moves for its review."""

from games.engines.planet_steam import moves as m
from games.engines.planet_steam import rounds
from games.engines.planet_steam.costs import bought, zone_price
from games.engines.planet_steam.state import State
from games.engines.planet_steam.wealth import net_worths
from games.engines.reviewing import Played
from games.engines.standouts import Deal, Lap

Play = Played[State, m.SteamMove]


def round_ends(play: Play) -> list[tuple[int, State]]:
    """Each with the number of its last move. A bid may end a round, but belongs to the next."""
    return [
        (n, rounds.catch_up(step.before, "hire") if isinstance(step.move, m.Hire) else step.after)
        for n, step in enumerate(play.steps, start=1)
        if step.after.round > step.before.round and not isinstance(step.move, m.ResumeAt)
    ]


def laps(play: Play) -> list[Lap]:
    return [Lap(move, state.round - 1, net_worths(state)) for move, state in round_ends(play)]


def trades(play: Play) -> list[Deal]:
    return [
        Deal(number, move.seat, move.resource, price, bought(move))
        for number, step in enumerate(play.steps, start=1)
        if isinstance(move := step.move, m.Buy | m.Sell)
        and (price := step.before.markers(move.resource).price)
    ]


def auctions(play: Play) -> list[Deal]:
    """The ware is a card's specialists, or a zone. The price is what was paid, not the bid."""
    deals = []
    for number, step in enumerate(play.steps, start=1):
        match step.move:
            case m.Hire(seat, specialists, bid):
                deals.append(Deal(number, seat, tuple(sorted(specialists)), bid))
            case m.ZoneAuction(int(seat), bid):
                deals.append(Deal(number, seat, "zone", zone_price(step.before, seat, bid)))
    return deals
