"""Questions that the usual pad and the loose one both ask."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, seat_choice
from games.engines.saboteur.cards import Nuggets, Shape, Tool
from games.engines.saboteur.maze import Face, Goal, Place
from games.engines.saboteur.state import State


def action(kind: str, sets: Mapping[str, Any], *then: Question) -> Choice:
    return Choice(say(f"choice.{kind}"), {"type": kind, **sets}, then, {"icon": kind})


def spot(place: Place, sets: Mapping[str, Any], *then: Question) -> Choice:
    x, y = place
    return Choice(say("choice.place", x=x, y=y), {**sets, "x": x, "y": y}, then, on_table=True)


def which_place(text: Message, places: Iterable[Place], *then: Question) -> Question:
    return Question(text, tuple(spot(place, {}, *then) for place in places))


def which_shape(shapes: Sequence[Shape], *more: Choice) -> Question:
    def choice(shape: Shape) -> Choice:
        code = "choice.dead-end" if shape.dead_end else "choice.through"
        label = say(code, sides=tuple(shape.sides))
        return Choice(label, shape._asdict(), picture=shape._asdict())

    choices = (*map(choice, shapes), *more)
    return Question(say("ask.shape"), choices, columns=5 if len(choices) <= 10 else 7)


def which_tool(tools: Iterable[Tool]) -> Question:
    choices = (Choice(say("term", term=t), {"tool": t}, picture={"icon": t}) for t in tools)
    return Question(say("ask.tool"), tuple(choices), columns=3)


def which_seat(text: Message, field: str, seats: Iterable[int], *then: Question) -> Question:
    return Question(text, tuple(seat_choice(s, {field: s}, *then) for s in seats), columns=3)


def which_goal(text: Message, goals: Iterable[Goal], *then: Question) -> Question:
    choices = (Choice(say(f"choice.{goal}"), {"goal": goal}, then) for goal in goals)
    return Question(text, tuple(choices), columns=1)


def which_face(text: Message, faces: Iterable[Face], sets: Mapping[str, Any]) -> Question:
    def choice(face: Face) -> Choice:
        label = say("choice.gold") if face == "gold" else say("choice.stone", sides=tuple(face))
        return Choice(label, {**sets, "shows": face}, picture={"face": face})

    return Question(text, tuple(map(choice, faces)), columns=3)


def which_roles(state: State, least: int, most: int) -> Question:
    """Round the table, until the number of saboteurs settles the rest."""

    @cache
    def ask(position: int, found: int) -> tuple[Question, ...]:
        if position == len(state.order) or found == most:
            return ()
        seat, choices = state.order[position], []
        if found + len(state.order) - position > least:
            choices.append(role("miner", [], ask(position + 1, found)))
        choices.append(role("saboteur", [seat], ask(position + 1, found + 1)))
        return (Question(say("ask.role", seat=seat), tuple(choices)),)

    def role(name: str, seats: list[int], then: tuple[Question, ...]) -> Choice:
        sets = {"type": "roles", "saboteurs": seats}
        return Choice(say("term", term=name), sets, then, {"icon": name})

    return ask(0, 0)[0]


def which_gold(state: State, cards: Iterable[Nuggets]) -> Question:
    choices = (
        Choice(say("number", number=n), {"type": "take-gold", "nuggets": n}, picture={"nuggets": n})
        for n in cards
    )
    text = say("ask.gold", seat=state.pickers[0])
    return Question(text, (*choices, action("hide-gold", {})), columns=4)


def numbers(values: Iterable[int], sets: Callable[[int], Mapping[str, Any]]) -> tuple[Choice, ...]:
    return tuple(Choice(say("number", number=value), sets(value)) for value in values)
