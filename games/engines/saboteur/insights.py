"""Who wins in which role, who gives themselves away, and where the tunnels go."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from games.engines.contract import Step
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _
from games.engines.saboteur.maze import distance, is_setback
from games.engines.saboteur.moves import Break, Path, Rockfall, SaboteurMove, Turn
from games.engines.saboteur.rules import caught_up
from games.engines.saboteur.state import Result, State

Steps = Sequence[Step[State, SaboteurMove]]

INSIGHTS = (
    Insight(
        "role-wins",
        _("Rounds won in each role"),
        _("How often a player’s side won the round, as a miner and as a saboteur."),
        "rate",
        columns="label",
    ),
    Insight(
        "table-size",
        _("Who wins, by number of players"),
        _("The share of rounds won by each side. A round with no saboteur is not theirs to win."),
        "rate",
        rows="label",
        columns="across",
    ),
    Insight(
        "shows-hand",
        _("How early a saboteur shows their hand"),
        _(
            "On which of their own turns a saboteur first lays a dead end, breaks a miner’s tool "
            "or sets the route back with a rockfall."
        ),
        "average",
    ),
    Insight(
        "stays-hidden",
        _("Saboteurs who never show it"),
        _("Rounds as a saboteur with no dead end, no miner’s tool broken and no harmful rockfall."),
        "rate",
    ),
    Insight(
        "breaks",
        _("Broken tools that hit the other side"),
        _("Set against picking one of the other players at random."),
        "rate",
    ),
    Insight(
        "distance",
        _("Distance to the goal, turn by turn"),
        _("Cards between the nearest open end of the route and a face-down goal."),
        "average",
        rows="label",
        columns="across",
        line=True,
    ),
    Insight(
        "mazes",
        _("Where the tunnels go"),
        _("Path cards laid on each place. The start is in column 0 and the goals in column 8."),
        "total",
        rows="label",
        columns="across",
    ),
    Insight(
        "gold",
        _("Gold a round, by role"),
        _("A miner’s gold counts only in plays where all of it was logged."),
        "average",
        columns="label",
    ),
)


def facts(steps: Steps) -> Iterator[Fact]:
    if not steps:
        return
    end = steps[-1].after
    turns = (step for step in steps if isinstance(step.move, Turn))
    rounds = {n: list(own) for n, own in groupby(turns, lambda step: step.after.round.number)}
    in_full = _logged_in_full(steps)
    for number in range(1, end.round.number + 1):
        result = end.results[number - 1] if number <= len(end.results) else None
        own = rounds.get(number, [])
        yield from _digging(own, result.winners if result else end.round.winners)
        if result:
            yield from _wins(end, result)
        if result and result.saboteurs is not None:
            yield from _breaks(own, result.saboteurs, len(end.order))
            yield from _disguises(own, result.saboteurs, number in in_full)
    for seat in end.order:
        yield from _gold(end, seat)


def _logged_in_full(steps: Steps) -> set[int]:
    last = {step.before.round.number: step.before.round for step in steps}
    return {number for number, now in last.items() if now.hands is not None}


def _counted(turns: Steps) -> Steps:
    """The turns before any were missed: only of these is the number known."""
    return [step for step in turns if step.after.round.hands is not None]


def _digging(turns: Steps, winners: str | None) -> Iterator[Fact]:
    for step in turns:
        if isinstance(step.move, Path):
            yield Fact("mazes", None, label=str(step.move.y), across=str(step.move.x))
    for number, step in enumerate(_counted(turns), start=1):
        if (cards := distance(step.after.round.maze)) is not None:
            line = f"won-by-{winners}" if winners else "unfinished"
            yield Fact("distance", None, cards, label=str(number), across=line)


def _wins(end: State, result: Result) -> Iterator[Fact]:
    players, found_gold = str(len(end.order)), result.winners == "miners"
    yield Fact("table-size", None, found_gold, label=players, across="miners")
    if result.saboteurs != frozenset():
        yield Fact("table-size", None, not found_gold, label=players, across="saboteurs")
    if result.saboteurs is not None:
        for seat in end.order:
            role = "saboteur" if seat in result.saboteurs else "miner"
            yield Fact("role-wins", seat, found_gold == (role == "miner"), label=role)


def _breaks(turns: Steps, saboteurs: frozenset[int], players: int) -> Iterator[Fact]:
    for move in (step.move for step in turns):
        if isinstance(move, Break) and move.target != move.seat:
            is_saboteur = move.seat in saboteurs
            opponents = players - len(saboteurs) if is_saboteur else len(saboteurs)
            hit = is_saboteur != (move.target in saboteurs)
            yield Fact("breaks", move.seat, hit, expected=opponents / (players - 1))


def _disguises(turns: Steps, saboteurs: frozenset[int], in_full: bool) -> Iterator[Fact]:
    for seat in sorted(saboteurs):
        own = [step for step in _counted(turns) if step.after.round.played[-1].seat == seat]
        shown = [n for n, step in enumerate(own, start=1) if _is_hostile(step, saboteurs)]
        if shown:
            yield Fact("shows-hand", seat, shown[0])
        if own and in_full:
            yield Fact("stays-hidden", seat, not shown)


def _is_hostile(step: Step[State, SaboteurMove], saboteurs: frozenset[int]) -> bool:
    match step.move:
        case Path() as path:
            return path.shape.dead_end
        case Break(target=target):
            return target not in saboteurs
        case Rockfall():
            return is_setback(caught_up(step.before, step.move).round.maze, step.after.round.maze)
    return False


def _gold(end: State, seat: int) -> Iterator[Fact]:
    known = [result for result in end.results if result.saboteurs is not None]
    sabotage = [result.gold[seat] for result in known if seat in (result.saboteurs or ())]
    for pay in sabotage:
        yield Fact("gold", seat, pay, label="saboteur")
    total, rounds = end.totals[seat], len(known) - len(sabotage)
    if total is not None and len(known) == len(end.results):
        earned = total - end.adjustments[seat]
    elif seat in end.pickers or any(result.unseen[seat] for result in known):
        return  # Counting only the lost rounds, which are known to pay nothing, would mislead.
    else:
        earned = sum(result.gold[seat] for result in known)
    if rounds:
        yield Fact("gold", seat, max(0, earned - sum(sabotage)), rounds, label="miner")
