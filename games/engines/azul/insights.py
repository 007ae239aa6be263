"""Where the points come from, where they go, and what winners do first."""

from collections.abc import Iterator, Sequence

from games.engines.azul import rounds
from games.engines.azul.model import LINES, AzulMove, Laid, State
from games.engines.azul.rules import outcome
from games.engines.azul.wall import bonuses, floor_cost, scored_rounds
from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

BONUSES = ("full-rows", "full-columns", "full-colours")

INSIGHTS = (
    Insight(
        "tile-points",
        _("Points a tile"),
        _("What a tile scored when it was laid, on average. Bonuses are left out."),
        "average",
    ),
    Insight(
        "floor",
        _("Points lost on the floor"),
        _("In an average round. A player at 0 has nothing to lose."),
        "average",
    ),
    Insight(
        "bonuses",
        _("Bonus points"),
        _("In an average play that was logged to its end."),
        "average",
        columns="label",
    ),
    Insight(
        "first-spaces",
        _("Which spaces winners fill first"),
        _("The wall, row by row: the share of winners who filled each space in round 1."),
        "rate",
        rows="label",
        columns="across",
    ),
    Insight(
        "starting",
        _("The worth of starting"),
        _(
            "How many more points a round brought the player who started it than the others, "
            "on average. The marker’s cost is taken off, except in round 1, where it is free."
        ),
        "average",
        rows="label",
    ),
)


def facts(steps: Sequence[Step[State, AzulMove]], winners: Winners) -> Iterator[Fact]:
    """From the walls as they ended, since a later move may have set any round right."""
    if not steps:
        return
    state = steps[-1].after
    for seat, board in enumerate(state.boards):
        for each in scored_rounds(board):
            if each.tiles:
                yield Fact("tile-points", seat, each.gained, len(each.tiles))
            if board.floor_of(each.round):
                yield Fact("floor", seat, each.lost)
        if outcome(state):
            for label, points in zip(BONUSES, bonuses(board, state.grey_wall).points, strict=True):
                yield Fact("bonuses", seat, points, label=label)
        if winners and seat in winners and board.floor_of(1):
            yield from _first_spaces(state, seat)
    for round in range(1, rounds.finished_by_all(state) + 1):
        yield from _starting(state, round)


def _first_spaces(state: State, seat: int) -> Iterator[Fact]:
    for row in LINES:
        for column in LINES:
            is_filled = Laid(1, row, column) in state.boards[seat].tiles
            yield Fact("first-spaces", None, is_filled, label=str(row), across=str(column))


def _starting(state: State, round: int) -> Iterator[Fact]:
    seat = rounds.starter(state, round)
    floors = [floor for board in state.boards if (floor := board.floor_of(round))]
    if seat is None or len(floors) < len(state.boards):
        return
    # Each round pays for the marker that let a player start it, and not for the next one's.
    nets = [
        scored_rounds(board)[round].gained - floor_cost(floor.count - floor.marker)
        for board, floor in zip(state.boards, floors, strict=True)
    ]
    own = nets.pop(seat)
    if paid := state.boards[seat].floor_of(round - 1):
        own -= floor_cost(paid.count) - floor_cost(paid.count - 1)
    label = "later-rounds" if round > 1 else "first-round"
    yield Fact("starting", None, own - sum(nets) / len(nets), label=label)
