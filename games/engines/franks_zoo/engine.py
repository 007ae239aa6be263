"""The contract, met from the parts in this package."""

from collections.abc import Iterable

from games.engines.contract import Engine, Resume, Scoring, Step, Viewer
from games.engines.franks_zoo import pad, repairs, rules, sampler, scoring, tricks
from games.engines.franks_zoo.animals import PREDATORS, animal_of, named, stand_ins
from games.engines.franks_zoo.insights import INSIGHTS, facts
from games.engines.franks_zoo.model import (
    Adjust,
    Bonus,
    Follow,
    Hand,
    Lead,
    Out,
    Play,
    ScoreHand,
    SkipHand,
    State,
    ZooMove,
    ZooOptions,
)
from games.engines.franks_zoo.phrases import PHRASES, TERMS
from games.engines.franks_zoo.view import View, view
from games.engines.messages import Message, Parameter, elaborate, say


class FranksZoo(Engine[State, ZooMove, ZooOptions]):
    slug = "franks-zoo"
    revision = 2
    seat_counts = range(3, 8)
    move_type = ZooMove
    options_type = ZooOptions
    endings = ("hand-over", "match-over")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.franks_zoo.review"
    food_chain = tuple(PREDATORS.items())
    """For the rules page."""

    start = staticmethod(scoring.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(scoring.outcome)
    standings = staticmethod(scoring.standings)
    so_far = staticmethod(scoring.so_far)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(repairs.loose_prompt)
    repairs = staticmethod(repairs.repairs)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        hand = state.hand
        fewest = min(size or 0 for size in hand.sizes)
        yield say("set-up.deal", seat=hand.order[-1], number=fewest)
        if longer := tuple(seat for seat in hand.order if hand.sizes[seat] != fewest):
            yield say("set-up.one-more", seats=longer)
        yield say("set-up.lead", seat=hand.leader)
        if state.options.match:
            code = "set-up.match" if state.plays_in_pairs else "set-up.match-of-three"
            yield say(code, target=scoring.TARGET)

    def scoring(self, state: State) -> Scoring:
        return "highest" if state.options.match else "places"

    def scores(self, state: State) -> tuple[int, ...] | None:
        return state.totals if state.options.match else None

    def turn(self, state: State) -> int:
        return tricks.turn(state.hand)

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state)

    def comment(self, step: Step[State, ZooMove]) -> Message:
        match step.move:
            case Lead() | Follow() as play:
                return _comment_on_set(step.before.hand, play, step.after.hand)
            case Out(seat):
                return say("said.out", seat=seat)
            case SkipHand():
                return say("said.skip-hand")
            case Bonus(seat, points):
                return say("said.bonus", seat=seat, points=points)
            case ScoreHand(set_aside):
                totals = step.after.totals
                seats = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
                number = len(step.after.scored)
                return elaborate(
                    say("said.score-hand", number=number, seats=seats, total=max(totals)),
                    *(
                        say("said.pair", seat=p.senior, partner=p.junior)
                        for p in step.after.scored[-1].pairs
                    ),
                    say("said.set-aside", cards=set_aside) if set_aside else None,
                )
            case Adjust(seat, None, points):
                return say("said.points", seat=seat, points=points)
            case Adjust(seat, cards, points):
                code = "said.recount-points" if points else "said.recount"
                return say(code, seat=seat, count=cards or 0, points=points)
            case Resume(seat):
                return say("said.resume", seat=seat)


def _comment_on_set(before: Hand, play: Play, after: Hand) -> Message:
    """The most notable thing about a set comes first, and what that leaves out follows."""
    cards, gone, extras = play.cards, after.out[len(before.out) :], stand_ins(play.cards)
    said: dict[str, Parameter] = {
        "seat": play.seat,
        "count": len(cards),
        "animals": named(animal_of(cards), len(cards)),
    }
    verb = "lead" if isinstance(play, Lead) else "follow"
    disguise = say("said.disguise", extras=extras) if extras else None
    if (partner := before.helper(play)) is not None:
        return elaborate(
            say("said.helped", **said, partner=partner, number=play.from_partner),
            disguise,
            say("said.new-trick") if verb == "lead" else None,
            *(say("said.out", seat=seat) for seat in gone),
        )
    if gone:
        return elaborate(say(f"said.{verb}-out", **said, place=len(after.out)), disguise)
    if extras:
        return say(f"said.{verb}-with", **said, extras=extras)
    if verb == "lead" and before.trick:
        taker = before.trick[-1].seat
        return say("said.take" if taker == play.seat else "said.inherit", **said, taker=taker)
    if verb == "follow" and (passed := tricks.passers(before, play.seat)):
        return say("said.follow-passes", **said, passed=passed)
    return say(f"said.{verb}", **said)
