"""How the table fares against the wolf."""

from collections.abc import Iterator, Sequence

from games.engines.contract import Resume, Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _
from games.engines.woolfy.model import DIE, Roll, State, WolfRoll, WoolfyMove
from games.engines.woolfy.rules import outcome, roller

WOLF_ODDS = DIE.count("wolf") / len(DIE)
WORST_MOMENTS = ("none-caught", "one-caught", "two-caught")

INSIGHTS = (
    Insight(
        "record",
        _("The pigs against the wolf"),
        _("Plays that each side won."),
        "total",
        rows="label",
    ),
    Insight(
        "turns",
        _("Turns to win"),
        _("The average number of rolls, in plays where every one was logged."),
        "average",
        rows="label",
    ),
    Insight(
        "captures",
        _("Captures and rescues"),
        _("How often each pig went into the cauldron, and how often it got out."),
        "total",
        rows="label",
        columns="across",
    ),
    Insight(
        "rescues",
        _("Who gets pigs out"),
        _("Rolls that freed a pig from the cauldron."),
        "total",
    ),
    Insight(
        "wolves",
        _("Wolves rolled"),
        _("A fair die shows the wolf one time in three."),
        "rate",
        luck=-1,
    ),
    Insight(
        "escapes",
        _("The closest escapes"),
        _("Wins by the most pigs in the cauldron at once, in plays where every roll was logged."),
        "total",
        rows="label",
    ),
)


def facts(steps: Sequence[Step[State, WoolfyMove]], winners: Winners) -> Iterator[Fact]:
    for step in steps:
        if isinstance(step.move, Roll):
            yield from _of_roll(step.before, step.move, step.after)
    if winners is None:
        return
    end = outcome(steps[-1].after) if steps else None
    side = "pigs-won" if winners else "wolf-won"
    yield Fact("record", None, label=side)
    if end and bool(end.winners) == bool(winners) and _is_unbroken(steps):
        yield Fact("turns", None, sum(isinstance(step.move, Roll) for step in steps), label=side)
        if winners:
            worst = max(len(step.after.pigs_in("cauldron")) for step in steps)
            yield Fact("escapes", None, label=WORST_MOMENTS[worst])


def _is_unbroken(steps: Sequence[Step[State, WoolfyMove]]) -> bool:
    return not any(isinstance(step.move, Resume) for step in steps)


def _of_roll(before: State, roll: Roll, after: State) -> Iterator[Fact]:
    seat = roller(before, roll)
    yield Fact("wolves", seat, isinstance(roll, WolfRoll), expected=WOLF_ODDS)
    was, now = before.pigs_in("cauldron"), after.pigs_in("cauldron")
    for pig in now:
        if pig not in was:
            yield Fact("captures", None, label=pig, across="caught")
    if roll.pig in was and roll.pig not in now:
        yield Fact("captures", None, label=roll.pig, across="freed")
        yield Fact("rescues", seat)
