"""The move pad: two taps to follow and three to lead. A pass takes none."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from games.engines.contract import plain
from games.engines.franks_zoo import scoring, tricks
from games.engines.franks_zoo.animals import (
    LARGEST_SET,
    Card,
    Cards,
    animal_of,
    beats,
    named,
    plural,
    sets_from,
    stand_ins,
)
from games.engines.franks_zoo.model import BONUSES, SET_ASIDE, Hand, State
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, seat_choice

SKIP_HAND = {"type": "skip-hand"}
SETS_IN_A_ROW = 4


def prompt(state: State) -> Question:
    hand = state.hand
    if hand.is_over:
        return _scoring(state)
    if hand.skipped:
        return _who_went_out(hand.still_in)
    choices = _SetsOnOffer(hand).seats()
    if unknown := [seat for seat in hand.still_in if hand.sizes[seat] is None]:
        choices.append(Choice(say("choice.out"), then=(_who_went_out(unknown),)))
    elif not choices:
        # The table's corrections have left more cards in the hands than in the deck.
        choices.append(Choice(say("choice.skip-hand"), SKIP_HAND))
    elif len(choices) == 1 and choices[0].label.code == "choice.leads":
        return _without_asking_who(choices[0])
    return Question(say("ask.who-plays"), tuple(choices), columns=2 if len(choices) < 5 else 3)


def set_choice(cards: Cards, sets: Mapping[str, Any], *then: Question) -> Choice:
    """The name of the animal is drawn only for a follow: a lead has already chosen it."""
    animal, extras = animal_of(cards), stand_ins(cards)
    label = say(
        "choice.set-with" if extras else "choice.set",
        count=len(cards),
        animals=named(animal, len(cards)),
        extras=extras,
    )
    picture: dict[str, Any] = {"animal": animal, "count": len(cards), "extras": extras}
    if sets.get("type") == "follow":
        picture["named"] = True
    return Choice(label, {**sets, "cards": list(cards)}, then, picture)


def card_choice(card: Card, term: str, sets: Mapping[str, Any], *then: Question) -> Choice:
    return Choice(say("term", term=term), sets, then, {"animal": card})


def numbers(text: Message, field: str, values: Iterable[int], code: str = "number") -> Question:
    choices = (Choice(say(code if n else "number", number=n), {field: n}) for n in values)
    return Question(text, tuple(choices), columns=6)


class _SetsOnOffer:
    """Seats that could play the same sets share one question, which keeps the pad small."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        pool = hand.unseen()
        if hand.stuck is not None:
            del pool["chameleon"]
        self.sets = sets_from(pool)
        self.answers = [s for s in self.sets if hand.trick and beats(s, hand.trick[-1].cards)]
        self.ask_answer = cache(self._ask_answer)

    def seats(self) -> list[Choice]:
        """In seating order, so that a name stays about where it was."""
        choices = []
        for seat in self.hand.still_in:
            follow, lead = self._follow(seat), self._lead(seat)
            if follow and lead:
                instead = Choice(say("choice.lead-instead"), then=(lead,))
                follow = replace(follow, choices=(*follow.choices, instead))
            if question := follow or lead:
                code = "either" if follow and lead else "follows" if follow else "leads"
                label, picture = say(f"choice.{code}", seat=seat), {"seat": seat, "role": code}
                choices.append(Choice(label, {"seat": seat}, (question,), picture))
        return choices

    def _room(self, seat: int) -> int:
        size = self.hand.sizes[seat]
        return 0 if seat == self.hand.stuck else LARGEST_SET if size is None else size

    def _lead(self, seat: int) -> Question | None:
        sets = [cards for cards in self.sets if len(cards) <= self._room(seat)]
        if seat == tricks.stand_in_leader(self.hand):
            sets = [cards for cards in sets if "chameleon" not in cards]
        elif seat != tricks.leader(self.hand):
            return None
        choices = []
        for animal, group in groupby(sets, animal_of):
            sizes = tuple(set_choice(cards, {}) for cards in group)
            how_many = _shown(say("ask.how-many", animals=plural(animal)), sizes, columns=5)
            choices.append(card_choice(animal, plural(animal), {"type": "lead"}, how_many))
        return _shown(say("ask.lead", seat=seat), tuple(choices), columns=4) if choices else None

    def _follow(self, seat: int) -> Question | None:
        if not self.answers or seat == self.hand.trick[-1].seat:
            return None
        alone = self.ask_answer(self._answers_for(seat, 0))
        senior = self.hand.senior_of(seat)
        if senior is not None and (asked := self._ask_help(seat, senior)):
            helped = Choice(say("choice.help", seat=senior), {"partner": senior}, (asked,))
            return replace(alone, choices=(*alone.choices, helped))
        return alone if alone.choices else None

    def _ask_help(self, seat: int, senior: int) -> Question | None:
        choices = tuple(
            Choice(say("number", number=n), {"from_partner": n}, (self.ask_answer(sets),))
            for n in range(1, self._room(senior) + 1)
            if (sets := self._answers_for(seat, n))
        )
        return _shown(say("ask.help", seat=senior), choices, columns=4) if choices else None

    def _answers_for(self, seat: int, helped: int) -> tuple[Cards, ...]:
        return tuple(s for s in self.answers if 0 < len(s) - helped <= self._room(seat))

    def _ask_answer(self, sets: tuple[Cards, ...]) -> Question:
        top = self.hand.trick[-1].cards
        text = say("ask.follow", count=len(top), animals=named(animal_of(top), len(top)))
        plain_first = sorted(sets, key=lambda cards: len(stand_ins(cards)))
        choices = tuple(set_choice(cards, {"type": "follow"}) for cards in plain_first)
        ordinary = tuple(each for each in choices if not each.picture["extras"])
        disguised = choices[len(ordinary) :]
        if len(choices) > SETS_IN_A_ROW and ordinary and len(disguised) > 1:
            choices = (*ordinary, _in_disguise(Question(text, disguised, SETS_IN_A_ROW)))
        return _shown(text, choices, SETS_IN_A_ROW)


def _shown(text: Message, choices: tuple[Choice, ...], columns: int) -> Question:
    """No cards are logged unseen: the only legal set may not be the one on the table."""
    return Question(text, choices, columns, always_asked=True)


def _in_disguise(sets: Question) -> Choice:
    """The deck has one chameleon, but it doubles the sets on offer. They share one button."""
    extras = sorted({card for choice in sets.choices for card in choice.picture["extras"]})
    label = say("choice.disguised" if "mosquito" in extras else "choice.with-chameleon")
    return Choice(label, then=(sets,), picture={"disguises": extras})


def _without_asking_who(only: Choice) -> Question:
    [question] = only.then
    choices = (replace(each, sets={**only.sets, **each.sets}) for each in question.choices)
    return replace(question, choices=tuple(choices))


def _who_went_out(seats: Iterable[int]) -> Question:
    choices = (seat_choice(seat, {"type": "out", "seat": seat}) for seat in seats)
    return Question(say("ask.out"), tuple(choices), columns=3)


def _scoring(state: State) -> Question:
    hand, score = state.hand, plain(scoring.closing(state.hand))
    if seats := scoring.uncounted(state):
        # Only the last player can lose more than the one point for having no hedgehog.
        points = BONUSES if seats[0] in hand.still_in else range(-1, BONUSES.stop)
        asked = numbers(say("ask.bonus", seat=seats[0]), "points", points, "change")
        return _without_asking_who(
            Choice(asked.text, {"type": "bonus", "seat": seats[0]}, (asked,))
        )
    if not scoring.awaits_set_aside(state):
        confirm = Choice(say("choice.score-hand"), score)
        return Question(say("ask.score", number=len(state.scored) + 1), (confirm,), columns=1)
    assert hand.lone is not None
    unseen, choices = hand.unseen(), []
    for card in unseen if unseen.total() >= SET_ASIDE else ():
        rest = (card_choice(c, c, {"set_aside": [c]}) for c in unseen - Counter([card]))
        second = Question(say("ask.second-card"), tuple(rest), columns=4)
        choices.append(card_choice(card, card, {**score, "set_aside": [card]}, second))
    choices.append(Choice(say("choice.not-sure"), SKIP_HAND))
    return Question(say("ask.set-aside", seat=hand.lone), tuple(choices), columns=4)
