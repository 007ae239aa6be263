"""A line for each move."""

from games.engines.contract import Resume, Step
from games.engines.messages import Message, elaborate, say
from games.engines.qwixx.card import ROWS, closes
from games.engines.qwixx.model import (
    AddUp,
    Adjust,
    Cross,
    Misthrow,
    NoDice,
    QwixxMove,
    Recount,
    Roll,
    State,
)
from games.engines.qwixx.rules import roller_of


def comment(step: Step[State, QwixxMove]) -> Message:
    ends = say("said.ends") if step.after.ending and not step.before.ending else None
    match step.move:
        case Cross(seat, row, number):
            code = "said.lock" if closes(row, number) else "said.cross"
            lost = step.after.cards[seat].passed_over(row) - step.before.cards[seat].passed_over(
                row
            )
            passed = say("said.passed", count=lost) if lost > 0 else None
            return elaborate(say(code, seat=seat, row=row, number=number), passed, ends)
        case Misthrow(seat):
            taken = step.after.cards[seat].misthrows
            return elaborate(say("said.misthrow", seat=seat, number=taken), ends)
        case Roll(_, (one, other)) as roll:
            dice = (say("said.die", row=row, face=face) for row in ROWS if (face := roll.die(row)))
            if (roller := roller_of(step.before, roll)) is None:
                return elaborate(say("said.stray-roll", one=one, other=other), *dice)
            return elaborate(say("said.roll", seat=roller, one=one, other=other), *dice)
        case NoDice():
            return say("said.no-dice")
        case AddUp():
            return say("said.add-up")
        case Adjust(seat, row, number, crossed):
            code = "said.put-in" if crossed else "said.rubbed-out"
            return elaborate(say(code, seat=seat, row=row, number=number), ends)
        case Recount(seat, misthrows):
            return elaborate(say("said.recount", seat=seat, number=misthrows), ends)
        case Resume(seat):
            return say("said.resume", seat=seat)
    raise AssertionError(step.move)
