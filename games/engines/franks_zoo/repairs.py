"""The pad for everything else: sets against the rules, missed moves and fresh counts."""

from collections import Counter
from functools import cache

from games.engines.franks_zoo import pad
from games.engines.franks_zoo.animals import Card, Cards, plural
from games.engines.franks_zoo.model import MOST_CARDS, State
from games.engines.messages import say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice

STAND_INS: tuple[Cards, ...] = (
    ("chameleon",),
    ("mosquito",),
    ("mosquito", "chameleon"),
    ("mosquito", "mosquito"),
)
LARGEST_HAND = 17
POINTS = (*range(-6, 0), *range(1, 7))


def loose_prompt(state: State) -> Question:
    """Anyone, in any turn, with any number of an animal that the deck still has."""
    hand = state.hand
    if not hand.unseen():
        return pad.prompt(state)
    animals = _any_set(hand.unseen(), may_be_helped=bool(hand.pairs))
    kinds = [Choice(say("choice.lead"), {"type": "lead"}, (animals,))]
    if hand.trick:
        kinds.append(Choice(say("choice.follow"), {"type": "follow"}, (animals,)))
    kind = Question(say("ask.kind"), tuple(kinds))
    seats = (seat_choice(s, {"seat": s, "partner": hand.partner(s)}, kind) for s in hand.order)
    return Question(say("ask.who"), tuple(seats), columns=3)


def _any_set(unseen: Counter[Card], may_be_helped: bool) -> Question:
    @cache
    def ask_stand_ins(used: Cards) -> Question:
        left = unseen - Counter(used)
        possible = (cards for cards in STAND_INS if Counter(cards) <= left)
        choices = (Choice(say("term", term=cards), {"cards": list(cards)}) for cards in possible)
        return Question(say("ask.stand-ins"), (Choice(say("choice.nothing")), *choices))

    @cache
    def ask_help(count: int) -> Question:
        return pad.numbers(
            say("ask.any-help"), "from_partner", range(count if may_be_helped else 1)
        )

    def size(cards: Cards) -> Choice:
        used = cards if cards[0] in ("mosquito", "chameleon") else ()
        return pad.set_choice(cards, {}, ask_stand_ins(used), ask_help(len(cards)))

    choices = []
    for card, left in unseen.items():
        sizes = tuple(size((card,) * count) for count in range(1, left + 1))
        how_many = Question(say("ask.how-many", animals=plural(card)), sizes, columns=5)
        choices.append(pad.card_choice(card, card, {}, how_many))
    return Question(say("ask.animal"), tuple(choices), columns=5)


def repairs(state: State) -> tuple[Choice, ...]:
    hand = state.hand

    def adjust(code: str, then: Question) -> Choice:
        seats = tuple(seat_choice(seat, {"seat": seat}, then) for seat in hand.order)
        return Choice(say(code), {"type": "adjust"}, (Question(say("ask.whose"), seats, 3),))

    largest = MOST_CARDS if len(hand.order) == 3 else LARGEST_HAND
    recount = adjust("choice.recount", pad.numbers(say("ask.cards"), "cards", range(largest + 1)))
    if state.options.match:
        points = adjust("choice.points", pad.numbers(say("ask.points"), "points", POINTS, "change"))
        which = Question(say("ask.repair"), (recount, points), columns=1)
        recount = Choice(say("choice.adjust"), then=(which,))
    resume = resume_choice(hand.order if hand.is_over else hand.still_in)
    return resume, Choice(say("choice.skip-hand"), pad.SKIP_HAND), recount
