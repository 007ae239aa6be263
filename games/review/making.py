"""Ask a game's reviewer about a play, and keep what is worth telling."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.engines.contract import Winners
from games.engines.messages import say
from games.engines.registry import AnyEngine
from games.engines.replay import Replay
from games.engines.reviewing import Played, Position, Prospects, reviewer_of
from games.review import awards, curve
from games.review.headline import caveat, headline
from games.review.parts import BySeat, Review

REVISION = 1
"""Raise it with any change in this folder that alters a review. Stored ones are then redone."""
KEY_MOMENTS = 4
PLACES = 4


def revision_of(engine: AnyEngine) -> str:
    """Names the code that a game's reviews come from."""
    return f"{REVISION}.{engine.revision}.{reviewer_of(engine).revision}"


def review(replay: Replay, agreed: Winners = None, precedents: Sequence[Any] = ()) -> Review:
    """As far as the moves can be followed. `agreed` are the table's winners, if it named any.

    A play that still has secrets gets an empty review, since any part could give them away.
    """
    engine, reviewer, count = replay.engine, reviewer_of(replay.engine), len(replay.steps)
    winners = _winners(replay, count) if agreed is None else agreed
    bare = Review(
        moves=count,
        finished=replay.outcome is not None,
        winners=None if winners is None else tuple(sorted(winners)),
        headline=say("headline.sealed"),
    )
    if engine.has_secrets and winners is None and not engine.reveals(replay.state):
        return bare
    is_in_order = reviewer.is_in_order(Position(replay.start, replay.steps))
    line = _line(replay, precedents) if is_in_order else []
    chances = [each.chances if each and each.chances else None for each in line]
    play = Played(replay.start, replay.steps, precedents, winners, chances)
    stages = {after: each.stage for after, each in enumerate(line) if each and each.stage}
    moments = sorted(reviewer.key_moments(play), key=lambda each: -each.weight)[:KEY_MOMENTS]
    scores, luck = tuple(each.scores if each else None for each in line), reviewer.luck(play)
    doubt = caveat(winners, _winners(replay, count), bare.finished)
    whole = replace(
        bare,
        caveat=doubt,
        summary=tuple(reviewer.summary(play)),
        awards=awards.given(engine, play),
        chances=tuple(chances) if any(chances) else None,
        expected_scores=scores if any(scores[:-1] or scores) else None,
        stages=stages,
        turning_points=curve.turning_points(replay, chances, stages),
        comeback=None if doubt else curve.comeback(chances, winners),
        key_moments=tuple(sorted(moments, key=lambda each: each.move)),
        unit=reviewer.unit,
        decisions=tuple(
            replace(each, cost=_round(each.cost), noise=_round(each.noise))
            for each in reviewer.decisions(play)
        ),
        luck=luck and tuple(None if each is None else _round(each) for each in luck),
        lies=tuple(reviewer.lies(play)),
        gaps=(*reviewer.gaps(play), *([] if is_in_order else [say("gap.out-of-order")])),
    )
    return replace(whole, headline=headline(whole, replay))


def prospects_after(replay: Replay, count: int, precedents: Sequence[Any] = ()) -> Prospects | None:
    """The reviewer is shown no later move, so a prefix has the same chances as the whole play."""
    if (winners := _winners(replay, count)) is not None:
        outcome = replay.engine.outcome(replay.state_after(count))
        scores = outcome.scores if outcome and outcome.scores else (None,)
        known = tuple(float(score) for score in scores if score is not None)
        chances = tuple(float(seat in winners) for seat in range(replay.seat_count))
        return Prospects(chances, known if len(known) == len(scores) else None)
    position = Position(replay.start, replay.steps[:count], precedents)
    reviewer = reviewer_of(replay.engine)
    teams = replay.engine.teams(replay.state) if reviewer.by_team else None
    if (reviewer.by_team and not teams) or not (found := reviewer.prospects(position)):
        return None
    if teams:
        found = replace(found, chances=tuple(found.chances[team - 1] for team in teams))
    expected = found.scores and _rounded(found.scores)
    return replace(found, chances=_rounded(found.chances), scores=expected)


def _line(replay: Replay, precedents: Sequence[Any]) -> list[Prospects | None]:
    """Empty where nothing is known but the end."""
    positions = range(len(replay.steps) + 1)
    line = [prospects_after(replay, count, precedents) for count in positions]
    return line if any(line[n] and _winners(replay, n) is None for n in positions) else []


def _winners(replay: Replay, count: int) -> Winners:
    """None while it is going, and where the game is over but the table has not said who won."""
    state = replay.state_after(count)
    if not (outcome := replay.engine.outcome(state)) or outcome.undecided:
        return None
    is_known = outcome.winners or outcome.drawn or replay.engine.is_cooperative(state)
    return frozenset(outcome.winners) if is_known else None


def _rounded(values: BySeat) -> BySeat:
    return tuple(map(_round, values))


def _round(value: float) -> float:
    """A plain float, and never -0.0, so that the same play gives the same bytes."""
    return round(float(value), PLACES) + 0.0
