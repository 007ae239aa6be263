"""What more could be told, had more been logged."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engines.messages import Message, say
from games.engines.three_little_pigs.insights import PigsStep
from games.engines.three_little_pigs.model import Blow, Build, LastRoll, Pass, Roll
from games.engines.three_little_pigs.review.judging import logs_keeps
from games.engines.three_little_pigs.rules import keeps_all


def gaps(steps: Sequence[PigsStep]) -> Iterator[Message]:
    turns, rerolls, only_last = Counter[str](), 0, False
    for step in steps:
        move, turn = step.move, step.before.turn_of(step.move.seat)
        if isinstance(move, Roll | LastRoll):
            only_last = isinstance(move, LastRoll) or (only_last and bool(turn.dice))
            rerolls += isinstance(move, Roll) and bool(turn.dice) and not keeps_all(move)
        elif isinstance(move, Build | Blow | Pass) and not turn.bought:
            turns["no-dice" if not turn.dice else "last-roll" if only_last else "all"] += 1
    for kind in ("no-dice", "last-roll"):
        if count := turns[kind]:
            is_usual = count == turns.total()
            yield say(f"gap.{kind}") if is_usual else say(f"gap.some-{kind}", count=count)
    if rerolls and not logs_keeps(steps):
        yield say("gap.keeps")
    if count := sum(bool(step.warnings) for step in steps):
        yield say("gap.broken-rules", count=count)
