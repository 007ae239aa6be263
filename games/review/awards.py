"""Choose a play's awards, from the reviewer's or else from the engine's facts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from games.engines.insights import Fact, Insight
from games.engines.messages import say
from games.engines.registry import AnyEngine
from games.engines.reviewing import Award, Played, Reviewer, reviewer_of
from games.engines.standouts import alone

MOST = 4
SHARED_OUT = 0.7
"""What an award weighs for each that its seats have already, so that more people get one."""
LEAST_TRIES = 3


def given(engine: AnyEngine, play: Played[Any, Any]) -> tuple[Award, ...]:
    reviewer = reviewer_of(engine)
    if type(reviewer).awards is Reviewer.awards:
        return tuple(_from_facts(engine, play))[:MOST]
    offered, chosen = list(reviewer.awards(play)), list[Award]()
    had = Counter[tuple[int, ...]]()
    while offered and len(chosen) < MOST:
        best = max(offered, key=lambda each: each.weight * SHARED_OUT ** had[each.seats])
        chosen.append(best)
        had[best.seats] += 1
        offered = [each for each in offered if each.text.code != best.text.code]
    return tuple(chosen)


def _from_facts(engine: AnyEngine, play: Played[Any, Any]) -> Iterator[Award]:
    """For a game with no awards of its own: whoever alone has the most of each insight."""
    facts = defaultdict[str, dict[int, list[Fact]]](lambda: defaultdict(list))
    for fact in engine.facts(play.steps, play.winners):
        if fact.seat is not None:
            facts[fact.insight][fact.seat].append(fact)
    for insight in engine.insights:
        if award := _leader(insight, facts[insight.key]):
            yield award


def _leader(insight: Insight, facts: dict[int, list[Fact]]) -> Award | None:
    sums = {
        seat: (sum(each.value for each in own), sum(each.count for each in own))
        for seat, own in facts.items()
    }
    figures = {
        seat: value if insight.measure == "total" else value / tries
        for seat, (value, tries) in sums.items()
        if insight.measure == "total" or tries >= LEAST_TRIES
    }
    seat = alone(figures)
    if insight.rows != "player" or seat is None or (top := figures[seat]) <= 0:
        return None
    value, tries = sums[seat]
    figure = f"{round(value if insight.measure == 'rate' else top, 1):g}"
    text = say(
        f"award.most-{insight.measure}", seat=seat, insight=insight.key, figure=figure, tries=tries
    )
    return Award(text, (seat,))
