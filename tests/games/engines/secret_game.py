"""A tiny game to test what guards secrets: each seat writes a digit, and the highest wins."""

from typing import Annotated

from msgspec import Meta, Struct

from games.engines.contract import Engine, Move, Options, Outcome, Seat
from games.engines.messages import say
from games.engines.prompts import Choice, Question


class Write(Move, frozen=True, tag="write"):
    seat: Seat
    digit: Annotated[int, Meta(ge=0, le=9)]


class View(Struct, frozen=True):
    written: int
    mine: tuple[int, ...]


class SecretGame(Engine):
    """The state is the number of seats and the digits so far."""

    slug, revision, seat_counts = "secret-game", 1, range(3, 4)
    move_type, options_type, endings = Write, Options, ("all-written",)
    phrases = {"wrote": "{seat:seat} writes {digit}.", "ask": "Digit?", "ending.all-written": "."}
    terms, insights, has_secrets = {}, (), True

    def start(self, order, options):
        return len(order), ()

    def set_up(self, state):
        return ()

    def scoring(self, state):
        return "no_points"

    def check(self, state, move):
        return ()

    def apply(self, state, move):
        return state[0], (*state[1], move.digit)

    def outcome(self, state):
        seats, digits = state
        return (
            Outcome("all-written", (digits.index(max(digits)),)) if len(digits) == seats else None
        )

    def standings(self, state):
        return (0,) * state[0]

    def turn(self, state):
        return len(state[1])

    def prompt(self, state):
        return Question(say("ask"), ())

    loose_prompt = prompt

    def private_prompt(self, state, seat):
        move = {"type": "write", "seat": seat}
        digits = (Choice(say("number", number=d), move | {"digit": d}) for d in range(10))
        return Question(say("ask"), tuple(digits))

    def repairs(self, state):
        return ()

    def view(self, state, viewer):
        return View(len(state[1]), tuple(d for seat, d in enumerate(state[1]) if seat in viewer))

    def comment(self, step):
        return say("wrote", seat=step.move.seat, digit=step.move.digit)

    def facts(self, steps, winners):
        return ()

    def sample(self, state, chance):
        return Write(self.turn(state), chance.randrange(10))

    def audience(self, move):
        return frozenset([move.seat])

    def redraw(self, move, chance):
        return Write(move.seat, (move.digit + chance.randrange(1, 10)) % 10)
