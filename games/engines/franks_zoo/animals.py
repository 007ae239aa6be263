"""The deck, the food chain, and what makes a set."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from games.engines.messages import Message, say

Card = Literal[
    "whale",
    "elephant",
    "crocodile",
    "polar-bear",
    "lion",
    "seal",
    "fox",
    "perch",
    "hedgehog",
    "sardines",
    "mouse",
    "mosquito",
    "chameleon",
]
Cards = tuple[Card, ...]
CARDS: Cards = get_args(Card)

PREDATORS: Mapping[Card, Cards] = {
    "whale": (),
    "elephant": ("mouse",),
    "crocodile": ("elephant",),
    "polar-bear": ("whale", "elephant"),
    "lion": ("elephant",),
    "seal": ("whale", "polar-bear"),
    "fox": ("elephant", "crocodile", "polar-bear", "lion"),
    "perch": ("whale", "crocodile", "polar-bear", "seal"),
    "hedgehog": ("fox",),
    "sardines": ("whale", "crocodile", "seal", "perch"),
    "mouse": ("crocodile", "polar-bear", "lion", "seal", "fox", "hedgehog"),
    "mosquito": ("hedgehog", "sardines", "mouse"),
}
DECK: Counter[Card] = Counter(dict.fromkeys(CARDS, 5))
DECK["mosquito"], DECK["chameleon"] = 4, 1
LARGEST_SET = 7
"""Five elephants, a mosquito and the chameleon."""


def plural(card: Card) -> str:
    """The term for several of an animal."""
    return f"{card}.plural"


def named(card: Card, count: int) -> str:
    return card if count == 1 else plural(card)


def animal_of(cards: Cards) -> Card:
    """What a set counts as. One that breaks the rules counts as the animal it has most of."""
    if len(set(cards)) == 1:
        return cards[0]
    own = [card for card in cards if card != "chameleon"]
    if "elephant" in own:
        own = [card for card in own if card != "mosquito"]
    return max(own, key=own.count, default="chameleon")


def stand_ins(cards: Cards) -> Cards:
    """The cards of a set that pass for another animal."""
    animal = animal_of(cards)
    return tuple(card for card in cards if card != animal)


def flaws(cards: Cards) -> Iterator[Message]:
    """Why these cards are not a set."""
    animal = animal_of(cards)
    strangers = [card for card in cards if card not in (animal, "chameleon")]
    if animal == "chameleon":
        yield say("chameleon-alone")
    elif strangers and (animal, set(strangers)) != ("elephant", {"mosquito"}):
        yield say("mixed-set")
    elif len(strangers) > 1:
        yield say("one-mosquito")


def shortcomings(cards: Cards, top: Cards) -> Iterator[Message]:
    """Why one set does not beat another."""
    animal, prey = animal_of(cards), animal_of(top)
    if animal == prey:
        if len(cards) != len(top) + 1:
            yield say("one-more", animals=plural(animal), count=len(top) + 1)
    elif animal not in PREDATORS.get(prey, ()):
        yield say("not-a-predator", animals=plural(animal), prey=plural(prey))
    elif len(cards) != len(top):
        yield say("same-number", count=len(top))


def beats(cards: Cards, top: Cards) -> bool:
    return not any(shortcomings(cards, top))


def sets_from(pool: Counter[Card]) -> list[Cards]:
    """Every set that these cards can make, an animal at a time, with its stand-ins last."""
    sets: list[Cards] = []
    for animal in PREDATORS:
        extras: list[Cards] = [()]
        if animal == "elephant" and pool["mosquito"]:
            extras.append(("mosquito",))
        if pool["chameleon"]:
            extras += [(*extra, "chameleon") for extra in extras]
        sets += [(animal,) * n + extra for extra in extras for n in range(1, pool[animal] + 1)]
    return sets
