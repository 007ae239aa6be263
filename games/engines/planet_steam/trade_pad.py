"""A turn at the market: a row to buy, a row to sell and a row to pass.

A button that shows a price logs that price. Any other asks for it.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from games.engines.messages import Message, say
from games.engines.planet_steam import questions
from games.engines.planet_steam.moves import MOST_PRICE, Resource
from games.engines.planet_steam.state import State
from games.engines.prompts import Choice, Question

LOTS_IN_A_ROW = 5


def prompt(state: State, resource: Resource) -> Question:
    turn = _Turn(state, resource)
    player = state.players[state.turn]
    choices = [
        *turn.lots("buy", min(turn.supply, player["credits"] // turn.price)),
        *turn.lots("sell", player[resource]),
        *turn.passes(say("choice.pass"), {"type": "pass", "seat": state.turn}, 1),
    ]
    if (waiting := len(state.waiting)) > 1:
        label = say("choice.all-pass" if waiting == len(state.order) else "choice.rest-pass")
        choices += turn.passes(label, {"type": "rest-pass"}, waiting)
    text = say("ask.trade", seat=state.turn, resource=resource, price=turn.price)
    recalls = any(choice.picture.get("remembered") for choice in choices)
    return Question(text, tuple(choices), 6, note=say("ask.trade-note") if recalls else None)


class _Turn:
    def __init__(self, state: State, resource: Resource) -> None:
        self.state, self.resource = state, resource
        markers = state.markers(resource)
        self.price, self.supply = markers.price or 1, markers.supply or 0
        self.changes = {
            each.at: each.value
            for each in state.printed
            if (each.what, each.resource) == ("price-change", resource)
        }
        self.ask_price = cache(self._ask_price)

    def lots(self, kind: str, most: int) -> Iterator[Choice]:
        """The last button takes any amount, at any price."""
        if not most:
            return
        sets, sign = {"type": kind, "seat": self.state.turn}, 1 if kind == "buy" else -1
        for amount in range(1, min(most, LOTS_IN_A_ROW) + 1):
            label, lot = say(f"choice.{kind}-lot", amount=amount), {**sets, "amount": amount}
            price = self._remembered(sign * amount)
            if price is None or self._is_in_doubt(self.supply - sign * amount):
                yield self._asking(label, lot, self.ask_price(price or self.price))
            else:
                yield self._priced(label, lot, price)

        def then(amount: int) -> tuple[Question, ...]:
            return (self.ask_price(self._remembered(sign * amount) or self.price),)

        text = say(f"ask.{kind}", resource=self.resource, price=self.price)
        how_many = questions.how_many(text, "amount", 1, most, then)
        sets["resource"] = self.resource
        yield Choice(say(f"choice.{kind}-other"), sets, (how_many,), {"trade": kind, "other": True})

    def passes(self, label: Message, sets: Mapping[str, Any], players: int) -> Iterator[Choice]:
        remembered = self._remembered(0, players)
        price = remembered or self.price
        yield self._priced(label, sets, price, remembered is not None)
        yield self._asking(label, sets, self.ask_price(price))

    def _remembered(self, bought: int, turns: int = 1) -> int | None:
        """The price to come, if the table has said before what that supply does to it."""
        change = self.changes.get(self.supply - bought)
        return None if change is None else min(max(1, self.price + change * turns), MOST_PRICE)

    def _is_in_doubt(self, supply: int) -> bool:
        """Where the scarcer of two supplies raised the price less, one was probably a slip."""
        change = self.changes[supply]
        return any((at - supply) * (other - change) > 0 for at, other in self.changes.items())

    def _priced(
        self, label: Message, sets: Mapping[str, Any], price: int, remembered: bool = True
    ) -> Choice:
        stays = price == self.price
        picture = {"trade": sets["type"], "price": price, "stays": stays, "remembered": remembered}
        return Choice(label, {**sets, "resource": self.resource, "new_price": price}, (), picture)

    def _asking(self, label: Message, sets: Mapping[str, Any], price: Question) -> Choice:
        return Choice(label, {**sets, "resource": self.resource}, (price,), {"trade": sets["type"]})

    def _ask_price(self, likely: int) -> Question:
        return questions.new_price(self.resource, likely)
