"""Where the money goes, and what the winners did differently."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.engines.artifact.moves import (
    ACTION_NAMES,
    Action,
    ArtifactMove,
    Buy,
    Extra,
    Pass,
    YearEnd,
)
from games.engines.artifact.state import State
from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

Steps = Sequence[Step[State, ArtifactMove]]

INSIGHTS = (
    Insight(
        "money",
        _("Money, year by year"),
        _("What a player had as each year ended. The first year is 1."),
        "average",
        rows="label",
        columns="across",
        line=True,
    ),
    Insight(
        "prestige",
        _("Prestige, year by year"),
        _("Prestige as each year ended, without the points for money."),
        "average",
        rows="label",
        columns="across",
        line=True,
    ),
    Insight(
        "cost",
        _("Money spent for each point"),
        _("Everything paid out, over the final score, in plays with every action logged."),
        "average",
    ),
    Insight(
        "actions",
        _("What winners do"),
        _("Each action’s share of all that a player took."),
        "rate",
        rows="label",
        columns="across",
    ),
    Insight(
        "black-market",
        _("The black market"),
        _("A player’s purchases and sales in a play with every action logged."),
        "average",
        rows="label",
        columns="across",
    ),
    Insight(
        "passing-last",
        _("The worth of passing last"),
        _("Points gained in the following year, which the last to pass starts."),
        "average",
        rows="label",
    ),
    Insight(
        "first-exhibition",
        _("The year of the first exhibition"),
        _("The first year is 1. Plays in which a player held none are left out."),
        "average",
    ),
    Insight(
        "endings", _("Which ending came"), _("Plays that ended each way."), "total", rows="label"
    ),
)


def facts(steps: Steps, winners: Winners) -> Iterator[Fact]:
    if not steps:
        return
    final = steps[-1].after
    year_ends = [step for step in steps if _ends_a_year(step)]
    is_whole = final.phase == "over" and not final.has_gaps
    yield from _passing_last(year_ends)
    for seat in final.order:
        first = next((step for step in steps if step.after.players[seat].tokens), None)
        if first:
            yield Fact("first-exhibition", seat, first.before.round)
        if is_whole and (score := final.players[seat].score) > 0:
            yield Fact("cost", seat, sum(_spent(step, seat) for step in steps), count=score)
        if winners is not None:
            side = "winners" if seat in winners else "others"
            for step in year_ends:
                player, year = step.after.players[seat], str(step.before.round)
                yield Fact("money", seat, player.money, label=year, across=side)
                yield Fact("prestige", seat, player.prestige, label=year, across=side)
            yield from _actions(steps, seat, side, is_whole)
    if final.phase == "over":
        yield Fact("endings", None, label=final.ending or "last-year")


def _ends_a_year(step: Step[State, ArtifactMove]) -> bool:
    return isinstance(step.move, Pass | YearEnd) and step.after.phase != "actions"


def _passing_last(year_ends: Steps) -> Iterator[Fact]:
    for this, following in pairwise(year_ends):
        is_known = not isinstance(this.move, YearEnd) or this.move.passed_last is not None
        if is_known and following.before.round == this.after.round:
            for seat in this.after.order:
                gain = following.after.players[seat].score - this.after.players[seat].score
                label = "passed-last" if seat == this.after.starter else "passed-earlier"
                yield Fact("passing-last", seat, gain, label=label)


def _spent(step: Step[State, ArtifactMove], seat: int) -> int:
    move = step.move
    if isinstance(move, Action) and move.seat == seat:
        return step.before.price_paid(move) + (move.money if isinstance(move, Buy) else 0)
    return max(-move.money, 0) if isinstance(move, Extra) and move.seat == seat else 0


def _actions(steps: Steps, seat: int, side: str, is_whole: bool) -> Iterator[Fact]:
    moves = (step.move for step in steps)
    done = Counter(ACTION_NAMES[type(m)] for m in moves if isinstance(m, Action) and m.seat == seat)
    for name in ACTION_NAMES.values() if done else ():
        yield Fact("actions", seat, done[name], done.total(), label=name, across=side)
    for name in ("buy", "sell") if is_whole else ():
        yield Fact("black-market", seat, done[name], label=name, across=side)
