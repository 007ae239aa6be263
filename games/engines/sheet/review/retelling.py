"""A turning point of a sheet: what everyone scored, and who was then in front."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from games.engines.decimals import score_text
from games.engines.messages import Message, say
from games.engines.reviewing import Position
from games.engines.sheet import scoring
from games.engines.sheet.model import SheetMove, State
from games.engines.sheet.review.rounds import complete_page, record


def retell(position: Position[State, SheetMove]) -> list[Message]:
    state, before = position.state, complete_page(position.steps[-1].before)
    if state.finish:
        final = {side: own for side, own in enumerate(scoring.scores(state)) if own is not None}
        return [say("told.end"), *_each("told.total", state, final)]
    now = complete_page(state)
    totals, earlier = dict(enumerate(record(now).totals)), record(before).totals
    if now.rounds <= before.rounds:
        return [say("told.corrected"), *_each("told.total", state, totals)]
    code = "told.round" if now.rounds == before.rounds + 1 else "told.rounds"
    gains = {side: total - earlier[side] for side, total in totals.items()}
    return [
        say(code, first=before.rounds + 1, round=now.rounds),
        *_each("told.scored", state, gains),
        next(_each("told.best", state, totals)),
    ]


def _each(code: str, state: State, points: Mapping[int, Decimal]) -> Iterator[Message]:
    """The best first, and those who are level in one sentence."""
    for score in sorted(set(points.values()), reverse=state.sheet.scoring != "lowest"):
        seats = tuple(
            seat for side in points if points[side] == score for seat in state.sides[side]
        )
        yield say(code, seats=seats, score=score_text(score), count=len(seats))
