"""What a table would talk about afterwards."""

from collections.abc import Iterator

from games.engines import standouts
from games.engines.azul import rounds
from games.engines.azul.model import AzulMove, Floor, Laid, State, Tile
from games.engines.azul.rules import full_rows, outcome, totals
from games.engines.azul.wall import bonuses, first_full_row, scored_rounds, track
from games.engines.messages import Message, say
from games.engines.reviewing import Award, KeyMoment, Played, Position
from games.engines.standouts import Lap, leader, most, sole_top

Play = Played[State, AzulMove]

GREAT_TILE, HEAVY_FLOOR, TIDY, RICH_BONUS = 8, 8, 2, 16
"""In points."""


def awards(play: Play) -> Iterator[Award]:
    yield from standouts.race(_laps(play), play.winners)
    yield from _best_tile(play)
    yield from _floors(play)
    if outcome(play.state):
        yield from standouts.finish(totals(play.state), play.winners)
        yield from _ending(play)


def key_moments(play: Play) -> Iterator[KeyMoment]:
    return standouts.lead_for_good(_laps(play), play.winners)


def retell(position: Position[State, AzulMove]) -> list[Message]:
    """A turning point is a whole round, and not the floor that happened to be entered last."""
    state, round = position.state, rounds.finished_by_all(position.state)
    if round <= rounds.finished_by_all(position.steps[-1].before):
        return []
    before, after = _totals_after(state, round - 1), _totals_after(state, round)
    return [
        say("retold.round", round=round),
        *(say("retold.gain", seat=seat, change=after[seat] - before[seat]) for seat in state.order),
    ]


def _totals_after(state: State, round: int) -> tuple[int, ...]:
    is_last = round == rounds.last_round(state)
    return totals(state if is_last else rounds.as_after(state, round))


def _laps(play: Play) -> list[Lap]:
    """With the scores as they were last corrected."""
    ends = dict[int, int]()
    for move, step in enumerate(play.steps, start=1):
        ends.setdefault(rounds.finished_by_all(step.after), move)
    ends.pop(0, None)
    return [Lap(move, round, _totals_after(play.state, round)) for round, move in ends.items()]


def _best_tile(play: Play) -> Iterator[Award]:
    points = {
        (seat, tile): worth
        for seat, board in enumerate(play.state.boards)
        for each in scored_rounds(board)
        for tile, worth in each.tiles
    }
    moves = {
        (step.move.seat, Laid(step.move.round, step.move.row, step.move.column)): number
        for number, step in enumerate(play.steps, start=1)
        if isinstance(step.move, Tile)
    }
    for seat, tile in sole_top(points, GREAT_TILE):
        text = say("award.tile", seat=seat, round=tile.round, points=points[seat, tile])
        yield Award(text, (seat,), points[seat, tile] / 15, moves[seat, tile])


def _floors(play: Play) -> Iterator[Award]:
    state, seats = play.state, range(len(play.state.boards))
    lost = {(seat, e.round): e.lost for seat in seats for e in scored_rounds(state.boards[seat])}
    moves = {
        (step.move.seat, step.move.round): number
        for number, step in enumerate(play.steps, start=1)
        if isinstance(step.move, Floor)
    }
    for seat, round in sole_top(lost, HEAVY_FLOOR):
        text = say("award.crash", seat=seat, round=round, points=lost[seat, round])
        yield Award(text, (seat,), 0.3 + lost[seat, round] / 30, moves[seat, round])
    if not outcome(state) or any(board.resumed > 1 for board in state.boards):
        return
    in_all = [sum(each.lost for each in scored_rounds(board)) for board in state.boards]
    for seat in sole_top({seat: -in_all[seat] for seat in seats}, -TIDY):
        yield Award(say("award.tidy", seat=seat, points=in_all[seat]), (seat,), 0.55)
    markers = [sum(floor.marker for floor in board.floors) for board in state.boards]
    yield from most("award.marker", markers, 0.15, least=4)


def _ending(play: Play) -> Iterator[Award]:
    state, scores, rows = play.state, totals(play.state), full_rows(play.state)
    extras = [sum(bonuses(board, state.grey_wall).points) for board in state.boards]
    yield from most("award.bonuses", extras, 0.3, least=RICH_BONUS)
    result = outcome(state)
    if not result or len(result.winners) > 1 or play.winners != frozenset(result.winners):
        return
    [seat], tracks = result.winners, [track(board) for board in state.boards]
    if scores.count(scores[seat]) > 1:
        text = say("award.tie-break", seat=seat, score=scores[seat], count=rows[seat])
        yield Award(text, (seat,), 0.95)
    elif (ahead := leader(tracks)) is not None and ahead != seat:
        margin = tracks[ahead] - tracks[seat]
        yield Award(say("award.by-bonuses", seat=seat, rival=ahead, margin=margin), (seat,), 0.8)
    enders = [each for each, board in enumerate(state.boards) if first_full_row(board)]
    if len(enders) == 1 and enders != [seat]:
        yield Award(say("award.ended-it", seat=enders[0], rival=seat), (enders[0],), 0.6)
