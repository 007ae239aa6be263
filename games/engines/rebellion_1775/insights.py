"""Flags, sides, dice and odds."""

from collections.abc import Iterator, Sequence

from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _
from games.engines.rebellion_1775.moves import RebellionMove, Roll
from games.engines.rebellion_1775.odds import biggest_upset, odds_before
from games.engines.rebellion_1775.pieces import FACES, FACTIONS, NATIVES, REGIONS, SIDES
from games.engines.rebellion_1775.state import State

INSIGHTS = (
    Insight(
        "flags",
        _("Flags round by round"),
        _("Each side’s flags at the end of a round, on average. A play’s replay shows its map."),
        "average",
        rows="label",
        columns="across",
        line=True,
    ),
    Insight("sides", _("Wins by side"), _("Of the plays that had a winner."), "rate", rows="label"),
    Insight(
        "player-sides",
        _("Each player’s wins on each side"),
        _("Of the plays that had a winner."),
        "rate",
        columns="label",
    ),
    Insight(
        "truce",
        _("Does calling the truce win?"),
        _("How often the first side to play both of its Truce cards went on to win."),
        "rate",
        rows="label",
    ),
    Insight(
        "hits",
        _("Hits against expectation"),
        _("The share of each force’s dice that hit. A force with unknown faces is left out."),
        "rate",
        rows="label",
        luck=1,
    ),
    Insight(
        "flees",
        _("Flees against expectation"),
        _("The share of each force’s dice that fled. A force with unknown faces is left out."),
        "rate",
        rows="label",
    ),
    Insight(
        "battles",
        _("Battles won against the odds"),
        _("Battles that a player’s side won, beside its chances if nobody had withdrawn."),
        "rate",
    ),
    Insight(
        "upset",
        _("Where the biggest upsets were"),
        _("The chance that the winner of a play’s biggest upset had; a region’s are averaged."),
        "rate",
        rows="label",
    ),
    Insight(
        "contested",
        _("Contested regions"),
        _("Battles fought in each region, and the times that a flag there came down."),
        "total",
        rows="label",
        columns="across",
    ),
)


def facts(steps: Sequence[Step[State, RebellionMove]], winners: Winners) -> Iterator[Fact]:
    if not steps or not steps[-1].after.seats:
        return
    last = steps[-1].after
    for step in steps:
        if isinstance(step.move, Roll):
            yield from _luck(step.before, step.move)
        # Before the first turn, a changed flag corrects the set-up.
        if step.before.drawn or step.before.is_brief or step.before.round > 1:
            for region, old, new in zip(REGIONS, step.before.flags, step.after.flags, strict=True):
                if old not in (new, "nobody"):
                    yield Fact("contested", None, label=region, across="flags-lost")
    for tally in last.tallies:
        yield Fact("flags", None, tally.british, label=str(tally.round), across="british")
        yield Fact("flags", None, tally.american, label=str(tally.round), across="american")
    yield from _battles(last)
    yield from _wins(last, winners or frozenset())


def _luck(state: State, roll: Roll) -> Iterator[Fact]:
    die, dice = state.options.die(roll.force), roll.dice
    if die and dice:
        seat = next((state.seat_of(f) for f in FACTIONS if f == roll.force), None)
        label = "natives" if roll.force in NATIVES else roll.force
        yield Fact("hits", seat, roll.hits, dice, dice * die.hits / FACES, label)
        yield Fact("flees", seat, roll.flees, dice, dice * die.flees / FACES, label)


def _battles(state: State) -> Iterator[Fact]:
    for battle in state.fought:
        yield Fact("contested", None, label=battle.region, across="battles")
        if odds := odds_before(battle, state.options):
            for seat in state.order:
                side = state.side_at(seat)
                yield Fact("battles", seat, battle.winner == side, expected=odds.of(side))
    if upset := biggest_upset(state.fought, state.options):
        yield Fact("upset", None, upset[0], label=upset[1].region)


def _wins(state: State, winners: frozenset[int]) -> Iterator[Fact]:
    won = {state.side_at(seat) for seat in winners if seat in state.seats}
    if len(won) != 1:
        return
    for side in SIDES:
        yield Fact("sides", None, side in won, label=side)
        for seat in state.seats_of(side):
            yield Fact("player-sides", seat, side in won, label=side)
    if caller := state.truce_caller:
        yield Fact("truce", None, caller in won, label=caller)
