"""Luck, nerve, and who suffers the wolf."""

from collections.abc import Iterator, Sequence

from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _
from games.engines.three_little_pigs.houses import tile_points
from games.engines.three_little_pigs.model import (
    DICE,
    ROLLS,
    Adjust,
    Blow,
    Build,
    Pass,
    PigsMove,
    Roll,
    State,
)
from games.engines.three_little_pigs.odds import SPINNER, odds_for
from games.engines.three_little_pigs.rules import keeps_all
from games.engines.three_little_pigs.scoring import finished_houses

PigsStep = Step[State, PigsMove]

INSIGHTS = (
    Insight(
        "blown-away",
        _("Points lost to the wolf"),
        _("The worth of the tiles blown out of each player’s houses."),
        "total",
    ),
    Insight(
        "blows",
        _("Who blows at whom"),
        _("Times that each player (a row) blew at each of the others."),
        "total",
        columns="other",
    ),
    Insight(
        "spinner",
        _("The spinner against its odds"),
        _("It should stop on straw one time in two, wood one in three and brick one in six."),
        "rate",
        rows="label",
    ),
    Insight(
        "materials",
        _("What winners build with"),
        _("Tiles in the winners’ finished houses."),
        "total",
        rows="label",
    ),
    Insight(
        "luck",
        _("Dice luck"),
        _(
            "The tile points that a turn’s first roll promised, against the average roll. "
            "Needs every roll logged, and rests on stand-in die faces unless you set your own."
        ),
        "average",
        luck=1,
    ),
    Insight(
        "wolves",
        _("Wolves rolled"),
        _(
            "The share of black dice that came up wolf. "
            "Needs every roll logged, and rests on stand-in die faces unless you set your own."
        ),
        "rate",
        luck=-1,
    ),
    Insight(
        "pushes",
        _("Pushing their luck"),
        _(
            "Rolling again with a tile already paid for; the best stopping rule is the expected "
            "figure. Needs every roll logged, and rests on stand-in die faces unless you set "
            "your own."
        ),
        "rate",
    ),
    Insight(
        "push-earnings",
        _("What pushing earned"),
        _(
            "Tile points that the dice ended on after a push, against what the best stopping "
            "rule expects from the same dice. Needs every roll logged, and rests on stand-in "
            "die faces unless you set your own."
        ),
        "average",
    ),
)


def facts(steps: Sequence[PigsStep], winners: Winners) -> Iterator[Fact]:
    for step in steps:
        if isinstance(step.move, Blow):
            yield from _blow(step, step.move)
    for rolls in _fully_logged_turns(steps):
        yield from _dice(rolls)
    for seat in sorted(winners) if steps and winners else ():
        for house in finished_houses(steps[-1].after, seat):
            yield from (Fact("materials", seat, label=tile.material) for tile in house)


def points_lost(step: PigsStep, move: Blow) -> int:
    before, after = (state.houses[move.target][move.house] for state in (step.before, step.after))
    return tile_points(before) - tile_points(after)


def _blow(step: PigsStep, move: Blow) -> Iterator[Fact]:
    yield Fact("blows", move.seat, other=move.target)
    yield Fact("blown-away", move.target, points_lost(step, move))
    for material, chance in SPINNER.items():
        yield Fact("spinner", move.seat, move.material == material, 1, chance, label=material)


def _fully_logged_turns(steps: Sequence[PigsStep]) -> Iterator[list[Step[State, Roll]]]:
    """The rolls of each turn whose rolls were all logged, and were all legal."""
    rolls: list[Step[State, Roll]] = []
    for step in steps:
        move = step.move
        if isinstance(move, Adjust) or (isinstance(move, Roll) and keeps_all(move)):
            continue
        if isinstance(move, Roll) and not step.warnings and step.after.turn.rolls == len(rolls) + 1:
            rolls.append(Step(step.before, move, step.after, ()))
            continue
        if rolls and isinstance(move, Build | Blow | Pass) and not step.warnings:
            yield rolls
        rolls = []


def _dice(rolls: list[Step[State, Roll]]) -> Iterator[Fact]:
    seat, odds = rolls[0].move.seat, odds_for(rolls[0].after.options)
    shown = [step.after.turn.dice or () for step in rolls]
    average = odds.expected((None,) * DICE, ROLLS - 1)
    yield Fact("luck", seat, odds.best(shown[0], ROLLS - 1), expected=average)

    for step in rolls:
        held = step.before.turn.dice
        for die, face in enumerate(step.move.faces):
            if face != "kept" and odds.wolf_chance(die) and not (held and held[die] == "wolf"):
                yield Fact("wolves", seat, face == "wolf", expected=odds.wolf_chance(die))

    first_push = None
    for made, dice in enumerate(shown[: ROLLS - 1], start=1):
        if in_hand := odds.worth(dice):
            best, pushed = odds.best(dice, ROLLS - made), made < len(shown)
            yield Fact("pushes", seat, pushed, expected=float(best > in_hand + 1e-9))
            if pushed and first_push is None:
                first_push = best
    if first_push is not None:
        yield Fact("push-earnings", seat, odds.worth(shown[-1]), expected=first_push)
