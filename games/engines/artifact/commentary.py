"""One line for each move."""

from collections.abc import Iterator

from games.engines.artifact.moves import (
    Action,
    Adjust,
    AdjustBoard,
    ArtifactMove,
    BothHuts,
    Buy,
    Dig,
    Exhibit,
    Extra,
    FinalYear,
    FourMarkers,
    Hut,
    Income,
    Pass,
    Research,
    Sell,
    Ship,
    StartingMoney,
    Swap,
    Take,
    Tally,
    YearEnd,
    usual_marker,
)
from games.engines.artifact.state import State
from games.engines.contract import Resume, Step
from games.engines.messages import Message, elaborate, say


def comment(step: Step[State, ArtifactMove]) -> Message:
    return elaborate(_what_was_done(step), *_details(step.move, step.after))


def _details(move: ArtifactMove, after: State) -> Iterator[Message]:
    if isinstance(move, Action) and move.marker and move.marker != usual_marker(move):
        yield say("said.marker", marker=move.marker)
    match move:
        case Exhibit(bonus=bonus, last=last):
            yield say("said.bonus", bonus=bonus)
            if last:
                yield say("said.ending", ending="last-token")
        case Tally(seat):
            yield say("said.tokens", tokens=after.players[seat].tokens)
            yield say("said.bonus", bonus=after.players[seat].bonus)
        case YearEnd(passed_last, ending):
            if passed_last is not None and after.phase == "over":
                yield say("said.passed-last", seat=passed_last)
            if ending:
                yield say("said.ending", ending=ending)


def _what_was_done(step: Step[State, ArtifactMove]) -> Message:
    before, after, move = step.before, step.after, step.move
    match move:
        case StartingMoney(money):
            return say("said.starting-money", money=money)
        case Hut(seat, site):
            return say("said.hut", seat=seat, site=site)
        case Take(seat, marker):
            return say("said.take", seat=seat, marker=marker)
        case BothHuts(seat, (first, second)):
            code = "said.huts-together" if first == second else "said.huts-apart"
            return say(code, seat=seat, first=first, second=second)
        case FourMarkers(seat, markers):
            return say("said.four-markers", seat=seat, markers=markers)
        case Swap(seat, gives, takes):
            return say("said.swap", seat=seat, gives=gives, takes=takes)
        case Income(basic):
            return say("said.income", year=after.year, basic=basic)
        case Research(seat=seat, site=site):
            return say("said.research", seat=seat, site=site, paid=before.price_paid(move))
        case Dig(seat=seat, site=site):
            return say("said.dig", seat=seat, site=site, paid=before.price_paid(move))
        case Ship(seat=seat):
            return say("said.ship", seat=seat, paid=before.price_paid(move))
        case Buy(seat=seat, money=money):
            return say("said.buy", seat=seat, money=money, paid=before.price_paid(move))
        case Sell(seat=seat, money=money):
            return say("said.sell", seat=seat, money=money, paid=before.price_paid(move))
        case Exhibit(seat=seat, pile=pile, prestige=prestige):
            code = "said.exhibit" if after.ending == before.ending else "said.final-exhibit"
            return say(code, seat=seat, pile=pile, prestige=prestige, paid=before.price_paid(move))
        case Pass(seat) if after.phase == "over":
            return say("said.final-pass", seat=seat)
        case Pass(seat):
            code = "said.pass" if after.round == before.round else "said.last-pass"
            return say(code, seat=seat, year=after.year)
        case Extra(seat, kind, number, money, prestige):
            return say(
                "said.extra", seat=seat, kind=kind, number=number, money=money, prestige=prestige
            )
        case FinalYear(ending):
            return say("said.final-year", ending=ending, year=after.year)
        case Tally(seat, money):
            prestige = after.players[seat].prestige
            return say("said.tally", seat=seat, year=after.year, money=money, prestige=prestige)
        case YearEnd() if after.phase == "over":
            return say("said.game-over", year=before.year)
        case YearEnd():
            return say("said.year-end", year=before.year, seat=after.starter)
        case Adjust(seat, item, to):
            return say("said.adjust", seat=seat, item=item, to=to)
        case AdjustBoard("round"):
            return say("said.adjust-year", year=after.year)
        case AdjustBoard(item, to):
            return say("said.adjust-pile", pile=item, to=to)
        case Resume(seat):
            return say("said.resume", seat=seat)
