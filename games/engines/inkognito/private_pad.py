"""A player's own pad. It opens on whatever they are most likely to note next."""

from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from games.engines.inkognito.buttons import ask_card, ask_seat, ask_secrets, card_choice
from games.engines.inkognito.cards import BUILDS, CLUES, IDENTITIES, LETTERS, Shape
from games.engines.inkognito.moves import InkognitoOptions, Occasion
from games.engines.inkognito.notes import (
    ONE_CARD,
    TWO_CARDS,
    beside_a_letter,
    occasion_for,
    pair_up,
    penalty_owed,
    shapes_allowed,
)
from games.engines.inkognito.state import State
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question
from games.engines.seating import others


def _pick(code: str, cards: tuple[str, ...], count: int) -> Question:
    choices = (
        Choice(say("choice.cards", cards=some), {"cards": list(some)}, picture={"cards": some})
        for some in combinations(cards, count)
    )
    return Question(say(code), tuple(choices), columns=3 if count == 2 else 4)


IDENTITY = _pick("ask.one-identity", IDENTITIES, 1)
BUILD = _pick("ask.one-build", BUILDS, 1)
LETTER = _pick("ask.one-letter", LETTERS, 1)
TWO_IDENTITIES = _pick("ask.two-identities", IDENTITIES, 2)
TWO_BUILDS = _pick("ask.two-builds", BUILDS, 2)
ANY_CLUE = _pick("ask.one-card", CLUES, 1)
CARDS_FOR: dict[Shape, tuple[Question, ...]] = {
    (2, 1): (TWO_IDENTITIES, BUILD),
    (1, 2): (TWO_BUILDS, IDENTITY),
    (2, 0): (TWO_IDENTITIES,),
    (0, 2): (TWO_BUILDS,),
    (1, 1): (IDENTITY, BUILD),
    (1, 0): (IDENTITY,),
    (0, 1): (BUILD,),
}
REAL_CARDS = Question(
    say("ask.real-cards"),
    (
        Choice(say("choice.all-three"), then=(IDENTITY, BUILD, LETTER)),
        Choice(say("term", term="identity"), then=(IDENTITY,)),
        Choice(say("term", term="build"), then=(BUILD,)),
        Choice(say("choice.letter"), then=(LETTER,)),
    ),
)


def private_prompt(state: State, seat: int) -> Question | None:
    if state.is_revealed:
        return None
    menu = _menu(state.options, state.agents, seat)
    likely = _likely(state, seat)
    if likely is None:
        return menu
    return replace(likely, choices=(*likely.choices, Choice(say("choice.other"), then=(menu,))))


def _likely(state: State, seat: int) -> Question | None:
    def opening(text: Message, by: int, occasion: Occasion, *asked: Question) -> Question:
        sets = {"type": "shown", "seat": seat, "by": by, "occasion": occasion}
        first, rest = asked[0], asked[1:]
        choices = (replace(c, sets={**sets, **c.sets}, then=c.then + rest) for c in first.choices)
        return Question(text, tuple(choices), first.columns)

    if (owed := penalty_owed(state, seat)) and owed[0] != state.ambassador:
        by, count = owed
        cards = ANY_CLUE if count == 1 else _ask_shape(TWO_CARDS)
        return opening(say("ask.penalty", seat=by, count=count), by, "penalty", cards)
    if seat != state.ambassador and state.secrets(seat) is None:
        return ask_secrets("own-cards", seat)
    if waiting := pair_up(state, seat)[1]:
        met = waiting[-1]
        occasion = occasion_for(seat, met)
        # A question from before the Ambassador was named may be one that he cannot ask.
        if met.shape in shapes_allowed(state.options, seat == state.ambassador, occasion):
            text = say(f"ask.shown-{met.about}", seat=met.whom)
            usual = opening(text, met.whom, occasion, *CARDS_FOR[met.shape])
            sets = {"type": "shown", "seat": seat, "by": met.whom, "occasion": occasion}
            lettered = replace(_with_letter((met.shape,)), sets=sets)
            return replace(usual, choices=(*usual.choices, lettered))
    return None


@lru_cache(maxsize=128)
def _menu(options: InkognitoOptions, agents: tuple[int, ...], seat: int) -> Question:
    rest, is_ambassador = others(agents, seat), seat not in agents
    by = ask_seat(say("ask.by"), "by", rest)

    def shown(occasion: Occasion) -> Choice:
        shapes = shapes_allowed(options, is_ambassador, occasion)
        cards = ANY_CLUE if shapes == ONE_CARD else _ask_shape(shapes)
        if occasion != "penalty":
            cards = replace(cards, choices=(*cards.choices, _with_letter(shapes)))
        sets = {"type": "shown", "seat": seat, "occasion": occasion}
        return Choice(say(f"choice.{occasion}"), sets, (by, cards))

    if is_ambassador:
        build = ask_card(say("ask.written-build"), "build", BUILDS)
        names = tuple(card_choice(i, {"identity": i}, build) for i in IDENTITIES)
        line = (
            ask_seat(say("ask.written-whom"), "whom", rest),
            Question(say("ask.written-identity"), names, columns=4),
        )
        write = Choice(say("choice.write-down"), {"type": "write-down", "seat": seat}, line)
        special = (shown("overheard"), write)
    else:
        special = (
            Choice(
                say("choice.real-cards"), {"type": "real-cards", "seat": seat}, (by, REAL_CARDS)
            ),
            Choice(say("choice.own-cards"), then=(ask_secrets("own-cards", seat),)),
        )
    return Question(say("ask.note"), (shown("answer"), shown("penalty"), *special))


def _with_letter(answers: tuple[Shape, ...]) -> Choice:
    letter = ask_card(say("ask.one-letter"), "letter", LETTERS)
    rest = replace(_ask_shape(beside_a_letter(answers)), text=say("ask.beside-letter"))
    return Choice(say("choice.with-letter"), then=(letter, rest))


def _ask_shape(shapes: tuple[Shape, ...]) -> Question:
    choices = (Choice(say(f"choice.shape-{i}-{b}"), then=CARDS_FOR[i, b]) for i, b in shapes)
    return Question(say("ask.shape"), tuple(choices))
