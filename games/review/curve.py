"""What stands out in the chances."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from games.engines.contract import Winners
from games.engines.messages import Message, Passage
from games.engines.replay import Replay
from games.engines.reviewing import Position, reviewer_of
from games.review.parts import BySeat, Low, TurningPoint

Chances = Sequence[BySeat | None]

TURNING_POINTS = 3
LEAST_TURN = 0.05
REPAIRS = ("resume", "adjust")
"""They change the chances because the log catches up, and not because anything happened."""
COMEBACK = 0.5
"""A winner has come back from at most this share of the chance that they began with."""


def turning_points(
    replay: Replay, chances: Chances, stages: Mapping[int, Message]
) -> tuple[TurningPoint, ...]:
    """In the order of play."""
    found = []
    for move, (old, new) in enumerate(pairwise(chances), start=1):
        if not (old and new) or replay.moves[move - 1]["type"] in REPAIRS:
            continue
        changes = [round(b - a, 2) for a, b in zip(old, new, strict=True)]
        most = max(changes, key=lambda change: (abs(change), change))
        if abs(most) >= LEAST_TURN:
            seat = changes.index(most)
            found.append(TurningPoint(move, seat, old[seat], new[seat], (), _side(replay, seat)))
    found.sort(key=lambda each: -abs(each.after - each.before))
    chosen = sorted(found[:TURNING_POINTS], key=lambda each: each.move)
    return tuple(replace(each, what=_what(replay, each.move, stages)) for each in chosen)


def _side(replay: Replay, seat: int) -> str | None:
    engine, state = replay.engine, replay.state
    teams = engine.teams(state) if reviewer_of(engine).by_team else None
    return engine.team_names(state).get(teams[seat]) if teams else None


def _what(replay: Replay, move: int, stages: Mapping[int, Message]) -> tuple[Message, ...]:
    if own := reviewer_of(replay.engine).retell(Position(replay.start, replay.steps[:move])):
        return tuple(own)
    what = stages.get(move) or replay.engine.comment(replay.steps[move - 1])
    return what.sentences if isinstance(what, Passage) else (what,)


def comeback(chances: Chances, winners: Winners) -> Low | None:
    """Whoever wins with no chance left did not come back: the table played on past the end."""
    known = [(move, row) for move, row in enumerate(chances) if row]
    lows = [
        Low(seat, move, row[seat])
        for seat in sorted(winners or ())
        for move, row in known
        if 0 < row[seat] <= COMEBACK * known[0][1][seat] and row[seat] < known[-1][1][seat]
    ]
    return min(lows, key=lambda low: low.chance, default=None)
