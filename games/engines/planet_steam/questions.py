"""Questions that the usual pad and the loose one share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from games.engines.messages import Message, say
from games.engines.planet_steam.moves import (
    AIRSHIP_ROWS,
    MOST_CREDITS,
    MOST_PIECES,
    MOST_PRICE,
    RESOURCES,
    SPECIALISTS,
    Resource,
    Specialist,
)
from games.engines.planet_steam.state import STARTING, TALLIED, State
from games.engines.prompts import Amount, Choice, Question

MOST_BUTTONS = 18


def named(term: str, sets: Mapping[str, Any], *then: Question) -> Choice:
    return Choice(say("term", term=term), sets, then, {"icon": term})


def keypad(
    text: Message,
    field: str,
    least: int,
    most: int,
    start: int | None = None,
    likely: Iterable[int] = (),
    sets: Mapping[str, Any] | None = None,
    then: tuple[Question, ...] = (),
) -> Question:
    amount = Amount(field, least, most, None if start is None else min(max(start, least), most))
    accept = Choice(say("choice.ok"), sets or {}, then, amount=amount)
    shortcuts = (
        Choice(say("number", number=n), {**(sets or {}), field: n}, then)
        for n in likely
        if least <= n <= most
    )
    return Question(text, (accept, *shortcuts), columns=6)


def how_many(
    text: Message,
    field: str,
    least: int,
    most: int,
    then: Callable[[int], tuple[Question, ...]] = lambda number: (),
) -> Question:
    """Buttons where they fit. On a keypad, what follows is what would follow `least`."""
    if most - least >= MOST_BUTTONS:
        return keypad(text, field, least, min(most, MOST_PIECES), then=then(least))
    choices = (Choice(say("number", number=n), {field: n}, then(n)) for n in range(least, most + 1))
    return Question(text, tuple(choices), columns=6)


def bid(most: int, least: int = 1) -> Question:
    return keypad(say("ask.bid"), "bid", least, min(most, MOST_CREDITS), likely=range(1, 7))


def bonus(in_the_box: Iterable[Resource] = RESOURCES) -> Question:
    choices = *(named(r, {"bonus": r}) for r in in_the_box), Choice(say("choice.no-bonus"))
    return Question(say("ask.bonus"), choices, columns=5)


def specialist(name: Specialist, sets: Mapping[str, Any], *then: Question) -> Choice:
    picture = {"number": SPECIALISTS.index(name) + 1}
    return Choice(say("term", term=name), {**sets, "specialists": [name]}, then, picture)


def airship_row(text: Message, sets: Mapping[str, Any]) -> Question:
    rows = range(1, AIRSHIP_ROWS + 1)
    choices = (Choice(say("number", number=row), {**sets, "row": row}) for row in rows)
    return Question(text, tuple(choices), columns=7)


def new_price(resource: Resource, start: int | None) -> Question:
    near = () if start is None else (start + step for step in (-3, -2, -1, 1, 2, 3))
    return keypad(say("ask.new-price", resource=resource), "new_price", 1, MOST_PRICE, start, near)


def start(state: State) -> Question:
    players = len(state.order)
    known = {r: state.recall("resource", players, r) for r in RESOURCES} | {
        "credits": state.recall("credits", players),
        "zones": state.recall("zones", players),
        "tanks": state.recall("tanks", players),
    }
    asked = [(say("ask.start", holding=h), h, known[h]) for h in STARTING]
    return _in_a_row({"type": "start"}, asked)


def tally(state: State, seat: int) -> Question:
    player = state.players[seat]
    asked = [(say("ask.tally", seat=seat, holding=h), h, player[h]) for h in TALLIED]
    return _in_a_row({"type": "tally", "seat": seat}, asked)


def prices(state: State) -> Question:
    def ask(resource: Resource, **more: Any) -> Question:
        text = say("ask.closing-price", resource=resource, round=state.round)
        return keypad(text, resource, 1, MOST_PRICE, state.markers(resource).price, **more)

    return ask(RESOURCES[0], sets={"type": "prices"}, then=tuple(map(ask, RESOURCES[1:])))


def market(state: State, resource: Resource) -> Question:
    now = state.markers(resource)
    price, supply = now.price, now.supply
    if price is None:
        price = state.recall("price", len(state.order), resource)
        supply = state.recall("supply", len(state.order), resource)
    code = "ask.supply-and-box" if state.stage == "hire" else "ask.supply"
    then = keypad(say(code, resource=resource), "supply", 0, MOST_PIECES, supply)
    text, sets = say("ask.price", resource=resource), {"type": "market", "resource": resource}
    return keypad(text, "price", 1, MOST_PRICE, price, sets=sets, then=(then,))


def tank_market(state: State) -> Question:
    tanks = state.tanks_on_sale
    if tanks is None and not state.missed_moves:
        tanks = state.recall("tank-market", len(state.order))
    sets = {"type": "tank-market"}
    return keypad(say("ask.tank-market"), "tanks", 0, MOST_PIECES, tanks, sets=sets)


def _in_a_row(
    sets: Mapping[str, Any], asked: Iterable[tuple[Message, str, int | None]]
) -> Question:
    """Credits come first, and then the pieces."""
    (text, field, known), *rest = asked
    then = tuple(keypad(t, f, 0, MOST_PIECES, k, likely=range(6)) for t, f, k in rest)
    return keypad(text, field, 0, MOST_CREDITS, known, sets=sets, then=then)
