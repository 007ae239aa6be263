"""One line a move. A secret move's line is for its author, and draws on no other sheet."""

from games.engines.contract import Resume, Step
from games.engines.inkognito.moves import (
    Adjust,
    Announce,
    Ask,
    CheckWriting,
    EndTurn,
    InkognitoMove,
    OwnCards,
    PlaysAmbassador,
    RealCards,
    Shake,
    Shown,
    TurnUp,
    WriteDown,
)
from games.engines.inkognito.notes import penalty_owed
from games.engines.inkognito.state import State
from games.engines.messages import Message, Parameter, say


def comment(step: Step[State, InkognitoMove]) -> Message:
    match step.move:
        case Shake(seat, balls):
            return say("said.shake", seat=seat, balls=balls)
        case Ask(seat, whom, about, through):
            return say("said.through" if through else "said.ask", seat=seat, whom=whom, about=about)
        case EndTurn(seat):
            return say("said.end-turn", seat=seat)
        case Announce() as said:
            return _announcement(said)
        case TurnUp(seat, identity, build, letter):
            return say("said.turn-up", seat=seat, identity=identity, build=build, letter=letter)
        case CheckWriting(right):
            return say("said.writing-right" if right else "said.writing-wrong")
        case PlaysAmbassador(seat):
            return say("said.ambassador", seat=seat)
        case Adjust(seat, accomplished):
            return say("said.agreed-right" if accomplished else "said.agreed-wrong", seat=seat)
        case Resume(seat):
            return say("said.resume", seat=seat)
        case OwnCards(seat, identity, build, letter):
            return say("said.own-cards", seat=seat, identity=identity, build=build, letter=letter)
        case Shown(seat, by, occasion=occasion, all_cards=cards):
            if owed := penalty_owed(step.after, seat):
                return say("said.repeated", seat=seat, by=by, cards=cards, count=owed[1])
            return say(f"said.{occasion}", seat=seat, by=by, cards=cards)
        case RealCards(seat, by, cards):
            return say("said.real-cards", seat=seat, by=by, cards=cards)
        case WriteDown(seat, whom, identity, build):
            return say("said.write-down", seat=seat, whom=whom, identity=identity, build=build)


def _announcement(said: Announce) -> Message:
    named = {"owner": said.owner, "on_owner": said.on_owner, "space": said.space}
    params: dict[str, Parameter] = {k: v for k, v in named.items() if v is not None}
    who = "ambassador" if said.owner is None else "figure"
    where = "figure" if said.on_owner is not None else said.on
    return say(f"said.{who}-on-{where}", seat=said.seat, figure=said.figure, on=said.on, **params)
