"""One line about each move."""

from collections.abc import Iterator

from games.engines.contract import Step
from games.engines.messages import Message, elaborate, say
from games.engines.rebellion_1775.moves import (
    Adjust,
    Attack,
    BattleResult,
    CarryOn,
    Casualty,
    Draw,
    EndRound,
    Factions,
    Flag,
    PlayCard,
    RebellionMove,
    Reinforce,
    Roll,
    SkipRound,
    WholeTurn,
    Withdraw,
)
from games.engines.rebellion_1775.pieces import FACTIONS_OF, FORCES, side_of
from games.engines.rebellion_1775.state import State


def comment(step: Step[State, RebellionMove]) -> Message:
    said = elaborate(_what_was_done(step.after, step.move), *_details(step.after, step.move))
    if len(step.after.fought) == len(step.before.fought):
        return said
    battle, cause = step.after.fought[-1], None if isinstance(step.move, BattleResult) else said
    if battle.winner == "nobody":
        return elaborate(say("said.nobody-left", region=battle.region), before=cause)
    assert battle.winner
    is_lowered = step.before.flags != step.after.flags
    code = "said.won-and-lowered" if is_lowered else "said.won"
    if isinstance(step.move, Roll):
        return say(f"{code}-by-roll", **said.params, side=battle.winner, region=battle.region)
    return elaborate(say(code, side=battle.winner, region=battle.region), before=cause)


def _details(state: State, move: RebellionMove) -> Iterator[Message]:
    match move:
        case Factions():
            for side, (first, _second) in FACTIONS_OF.items():
                if len(state.seats_of(side)) > 1:
                    yield say("said.runs", seat=state.seat_of(first), faction=first)
        case Attack():
            for force, cubes in zip(FORCES, move.cubes, strict=True):
                if cubes:
                    yield say("said.cubes", force=force, cubes=cubes)
        case WholeTurn(truce=True):
            yield say("said.whole-turn")
        case Adjust(faction, truce, fled) if truce is not None and fled is not None:
            yield say("said.adjust-out" if truce else "said.adjust-in", faction=faction)


def _what_was_done(state: State, move: RebellionMove) -> Message:
    acting = state.turn.faction if state.turn else ""
    match move:
        case Factions():
            british, american = state.seats_of("british"), state.seats_of("american")
            return say("said.factions", british=british, american=american)
        case Draw(faction):
            assert state.turn
            due, seat = state.turn.due, state.seat_of(faction)
            if due:
                return say("said.draw", faction=faction, seat=seat, cubes=due)
            code = "said.draw-uncounted" if due is None else "said.draw-landless"
            return say(code, faction=faction, seat=seat)
        case Reinforce(region, cubes):
            return say("said.reinforce", faction=acting, region=region, count=cubes)
        case PlayCard(card):
            return say(f"said.{card}", faction=acting)
        case WholeTurn(faction, truce):
            return say("said.truce" if truce else "said.turn", faction=faction)
        case Attack(region):
            assert state.turn
            side = side_of(state.turn.faction)
            ours = sum(n for f, n in zip(FORCES, move.cubes, strict=True) if side_of(f) == side)
            theirs = sum(move.cubes) - ours
            return say("said.battle", side=side, region=region, ours=ours, theirs=theirs)
        case Roll(force, hits, flees, blanks):
            faces = ("hit",) * hits + ("flee",) * flees + ("blank",) * blanks
            return say("said.roll", force=force, faces=faces)
        case Casualty(force):
            return say("said.casualty", force=force)
        case Withdraw(force, cubes):
            return say("said.withdraw", force=force, count=cubes)
        case BattleResult():
            return say("said.stray-result")
        case Flag(region, "nobody"):
            return say("said.no-flag", region=region)
        case Flag(region, holder):
            return say("said.flag", side=holder, region=region)
        case SkipRound():
            return say("said.skip-round", round=state.round)
        case EndRound():
            last = state.tallies[-1]
            code = "said.treaty" if state.ending else "said.end-round"
            return say(code, round=last.round, british=last.british, american=last.american)
        case CarryOn(number, faction):
            return say("said.carry-on", round=number, faction=faction)
        case Adjust(faction, truce, fled):
            if fled is not None:
                return say("said.adjust-fled", faction=faction, count=fled)
            is_out = state.times_played(faction, "truce") if truce is None else truce
            return say("said.adjust-out" if is_out else "said.adjust-in", faction=faction)
    raise AssertionError(move)
