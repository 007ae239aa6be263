"""A line for each move."""

from games.engines.contract import Resume, Step
from games.engines.messages import Message, elaborate, say
from games.engines.yahtzee.model import Adjust, Roll, Score, State, YahtzeeMove


def comment(step: Step[State, YahtzeeMove]) -> Message:
    edition = step.before.edition
    match step.move:
        case Roll(seat, dice, ()):
            return say("said.roll", seat=seat, dice=tuple(sorted(dice)))
        case Roll(seat, dice, kept):
            return say("said.keep", seat=seat, kept=tuple(sorted(kept)), dice=tuple(sorted(dice)))
        case Score(seat, box, points):
            was, now = step.before.cards[seat], step.after.cards[seat]
            extra, bonus = now.extra - was.extra, now.upper_bonus - was.upper_bonus
            code = "said.score" if points else "said.zero"
            return elaborate(
                say(code, seat=seat, box=edition.term(box), points=points),
                say("said.extra", points=extra) if extra else None,
                say("said.bonus", points=bonus) if bonus > 0 else None,
            )
        case Adjust(seat, line, held):
            term = line if line == "extra" else edition.term(line)
            if held is None:
                return say("said.emptied", seat=seat, box=term)
            return say("said.adjust", seat=seat, box=term, points=held)
        case Resume(seat):
            return say("said.resume", seat=seat)
