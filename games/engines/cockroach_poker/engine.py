"""The contract, met from the parts in this package."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct

from games.engines.cockroach_poker import pad, rules
from games.engines.cockroach_poker.insights import INSIGHTS, facts
from games.engines.cockroach_poker.model import (
    CARDS_OF_EACH,
    CREATURES,
    Adjust,
    Call,
    Claim,
    Creature,
    Offer,
    OutOfCards,
    Pass,
    PokerMove,
    PokerOptions,
    State,
)
from games.engines.cockroach_poker.phrases import PHRASES, TERMS
from games.engines.contract import Engine, Resume, Scoring, Step, Viewer, Winners
from games.engines.insights import Fact
from games.engines.messages import Message, say
from games.engines.seating import others


class Pile(Struct, frozen=True):
    creature: Creature
    count: int
    on_the_brink: bool


class SeatView(Struct, frozen=True):
    seat: int
    hand_size: int | None
    face_up: tuple[Pile, ...]


class View(Struct, frozen=True):
    seats: tuple[SeatView, ...]
    limit: int
    claims: tuple[Claim, ...]


class CockroachPoker(Engine[State, PokerMove, PokerOptions]):
    slug = "cockroach-poker"
    revision = 1
    seat_counts = range(2, 7)
    move_type = PokerMove
    options_type = PokerOptions
    endings = ("too-many", "out-of-cards")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.cockroach_poker.review"

    start = staticmethod(rules.deal)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)

    def set_up(self, state: State) -> Iterable[Message]:
        assert state.hands
        fewest, unseen = min(state.hands), len(CREATURES) * CARDS_OF_EACH - sum(state.hands)
        yield say("set-up.deal", count=fewest)
        if longer := tuple(seat for seat in state.order if state.hands[seat] > fewest):
            yield say("set-up.one-more", seats=longer)
        if unseen:
            yield say("set-up.unseen", count=unseen)
        yield say("set-up.start", seat=state.starter, limit=state.limit)

    def scoring(self, state: State) -> Scoring:
        return "one_loser"

    def turn(self, state: State) -> int:
        return state.turn

    def standings(self, state: State) -> tuple[int, ...]:
        """How many more of their worst creature it takes to finish each seat."""
        return tuple(
            0 if seat == state.out_of_cards else max(0, state.limit - max(piles))
            for seat, piles in enumerate(state.face_up)
        )

    def view(self, state: State, viewer: Viewer) -> View:
        def piles(seat: int) -> tuple[Pile, ...]:
            counts = zip(CREATURES, state.face_up[seat], strict=True)
            return tuple(Pile(c, count, count >= state.limit - 1) for c, count in counts if count)

        hands = state.hands
        seats = (SeatView(s, hands[s] if hands else None, piles(s)) for s in state.order)
        return View(tuple(seats), state.limit, state.chain)

    def comment(self, step: Step[State, PokerMove]) -> Message:
        match step.move:
            case Offer(seat, to, claim):
                return say("said.offer", seat=seat, to=to, claim=claim)
            case Pass(to, claim):
                return say("said.pass", seat=step.before.turn, to=to, claim=claim)
            case Call(believes, card) as call:
                right, wrong = ("believed", "fooled") if believes else ("caught", "doubted")
                code = right if rules.is_right(step.before.chain[-1], call) else wrong
                return say(
                    f"said.{code}", seat=step.before.turn, taker=step.after.starter, card=card
                )
            case Adjust(seat, creature, count):
                return say("said.adjust", seat=seat, creature=creature, count=count)
            case OutOfCards(seat):
                return say("said.out-of-cards", seat=seat)
            case Resume(seat):
                return say("said.resume", seat=seat)

    def facts(self, steps: Sequence[Step[State, PokerMove]], winners: Winners) -> Iterable[Fact]:
        return facts(steps)

    def sample(self, state: State, chance: Random) -> PokerMove:
        # Hands are never known, so the card is drawn only when it is shown.
        unseen = [creature for creature in CREATURES for _ in range(state.unseen(creature))]
        if not state.chain:
            to = chance.choice(others(state.order, state.starter))
            return Offer(state.starter, to, chance.choice(unseen))
        claimed = state.chain[-1].creature
        if state.yet_to_see and chance.random() < 0.3:
            claim = claimed if chance.random() < 0.5 else chance.choice(unseen)
            return Pass(chance.choice(state.yet_to_see), claim)
        truthful = claimed in unseen and chance.random() < 0.4
        return Call(chance.random() < 0.5, claimed if truthful else chance.choice(unseen))
