"""How prices and fortunes move, and what pays."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _
from games.engines.planet_steam import moves as m
from games.engines.planet_steam.costs import changes
from games.engines.planet_steam.moves import RESOURCES, SteamMove
from games.engines.planet_steam.state import State
from games.engines.planet_steam.wealth import net_worths, sources

INSIGHTS = (
    Insight(
        "prices",
        _("Prices through the game"),
        _("Each resource’s price at the end of each round."),
        "average",
        rows="label",
        columns="across",
        line=True,
    ),
    Insight(
        "net-worth",
        _("Net worth by round"),
        _("At the end of each round, for those who went on to win and for the others."),
        "average",
        rows="label",
        columns="across",
        line=True,
    ),
    Insight(
        "specialist-cost",
        _("What each specialist costs"),
        _("The winning bid. A card with two specialists counts for both."),
        "average",
        rows="label",
    ),
    Insight(
        "specialist-wins",
        _("How each specialist’s buyers finish"),
        _("Of the times that a specialist was hired, the share in which the buyer won the game."),
        "rate",
        rows="label",
    ),
    Insight(
        "trading",
        _("Trading profit by resource"),
        _("Credits from sales less credits spent on purchases, in a play in which it was traded."),
        "average",
        columns="label",
    ),
    Insight(
        "wealth",
        _("Where winners’ wealth came from"),
        _("The parts of a winner’s final wealth."),
        "average",
        rows="label",
    ),
)


def facts(steps: Sequence[Step[State, SteamMove]], winners: Winners) -> Iterator[Fact]:
    profits: Counter[tuple[int, str]] = Counter()
    for step in steps:
        move = step.move
        if isinstance(move, m.Hire):
            yield from _hired(move, winners, len(step.before.order))
        elif isinstance(move, m.Buy | m.Sell):
            profits[move.seat, move.resource] += changes(step.before, move)["credits"]
        if step.after.round > step.before.round and not isinstance(move, m.ResumeAt):
            yield from _round_ended(step.after, str(step.before.round), winners)
    for (seat, resource), profit in profits.items():
        yield Fact("trading", seat, profit, label=resource)
    if steps and steps[-1].after.is_over:
        for seat in sorted(winners or ()):
            for source, worth in sources(steps[-1].after, seat).items():
                yield Fact("wealth", seat, worth, label=source)


def _hired(move: m.Hire, winners: Winners, players: int) -> Iterator[Fact]:
    for name in move.specialists:
        yield Fact("specialist-cost", move.seat, move.bid, label=name)
        if winners is not None:
            won, by_chance = move.seat in winners, len(winners) / players
            yield Fact("specialist-wins", move.seat, won, expected=by_chance, label=name)


def _round_ended(state: State, number: str, winners: Winners) -> Iterator[Fact]:
    for resource in RESOURCES:
        if price := state.markers(resource).price:
            yield Fact("prices", None, price, label=number, across=resource)
    for seat, worth in enumerate(net_worths(state)):
        finish = "undecided" if winners is None else "winners" if seat in winners else "others"
        yield Fact("net-worth", seat, worth, label=number, across=finish)
