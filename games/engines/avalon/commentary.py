"""A line for each move."""

from games.engines.avalon.model import (
    Adjust,
    Assassinate,
    AvalonMove,
    Propose,
    Quest,
    Reveal,
    State,
    Vote,
    has_failed,
)
from games.engines.avalon.phrases import task
from games.engines.avalon.rules import quests_are_over
from games.engines.avalon.view import cast
from games.engines.contract import Resume, Step
from games.engines.messages import Message, elaborate, say


def comment(step: Step[State, AvalonMove]) -> Message:
    state = step.after
    match step.move:
        case Propose() | Vote() | Quest() if quests_are_over(step.before):
            return say("said.too-late")
        case Propose(seat):
            team = state.proposals[-1].team
            return say("said.propose", **task(state, state.quest), seat=seat, team=team)
        case Vote():
            return _vote(state)
        case Quest(fails):
            back = state.past[-1]
            code = "said.failure" if has_failed(state.players, back) else "said.success"
            cards = say("said.fails", count=fails) if fails else None
            return elaborate(say(code, **task(state, back.quest)), cards)
        case Assassinate(target):
            return say("said.assassinate", seat=target)
        case Reveal():
            roles = (say("said.role", role=each.role, seats=each.seats) for each in cast(state))
            return elaborate(say("said.reveal"), *roles)
        case Adjust(successes, failures, rejections):
            return say("said.adjust", successes=successes, failures=failures, rejections=rejections)
        case Resume(seat):
            return say("said.resume", seat=seat)


def _vote(state: State) -> Message:
    voted, who = state.proposals[-1], None
    if voted.approve == ():
        who = say("said.no-approvers")
    elif voted.approve:
        is_unanimous = len(voted.approve) == state.players
        who = say("said.unanimous") if is_unanimous else say("said.approvers", seats=voted.approve)
    if voted.went:
        return elaborate(say("said.went"), who)
    return elaborate(say("said.rejected"), who, say("said.in-a-row", number=state.rejections))
