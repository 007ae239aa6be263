"""The move pad, in pictures: a pig, a die face, and what came of it where that is open."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice
from games.engines.woolfy import offers
from games.engines.woolfy.drawing import on_ring
from games.engines.woolfy.model import HOUSES, PARTS, PIGS, STEPS, Pig, Place, State
from games.engines.woolfy.movement import Way
from games.engines.woolfy.rules import dice_to_roll

MOST_SPACE_BUTTONS = 4
"""Two exits, and two ways from each. Any more spaces are tapped on the drawn table."""
SMALL_RING = 22


def prompt(state: State) -> Question:
    wolf = _catches(state, offers.after_wolf(state))

    def faces(pig: Pig) -> Question:
        numbers = []
        for steps in STEPS:
            ends = offers.after_number(state, pig, steps)
            numbers.append(_where(state, ends or [None], ends))
        house = _where(state, offers.after_house(state, pig))
        return _faces(state, pig, numbers, house, wolf)

    return _pigs(state, say("ask.pig", seat=state.turn), {p: faces(p) for p in dice_to_roll(state)})


def loose_prompt(state: State) -> Question:
    where = _where(state, [*_everywhere(state), None])
    free = tuple(pig for pig in PIGS if state.place(pig) != "cauldron")
    wolf = _catches(state, offers.groups_of(free))
    faces = {pig: _faces(state, pig, [where] * len(STEPS), where, wolf) for pig in PIGS}
    pigs = _pigs(state, say("ask.die"), faces)
    who = (seat_choice(s, {"seat": None if s == state.turn else s}, pigs) for s in state.order)
    return Question(say("ask.who"), tuple(who))


def repairs(state: State) -> tuple[Choice, ...]:
    where = _where(state, [*_everywhere(state), "cauldron"])
    pieces = [Choice(say("term", term=p), {"piece": p}, (where,), _pig(state, p)) for p in PIGS]
    if state.board:
        spaces = _where(state, range(1, state.board.spaces + 1))
        pieces.append(Choice(say("term", term="wolf"), {"piece": "wolf"}, (spaces,), _icon("wolf")))
    counts = tuple(
        Choice(say("number", number=left), {"parts_left": left}, picture={"built": PARTS - left})
        for left in range(PARTS + 1)
    )
    which = Question(say("ask.piece"), tuple(pieces), columns=len(pieces))
    parts = Question(say("ask.parts"), counts, columns=len(counts))
    return (
        resume_choice(state.order),
        Choice(say("choice.piece"), {"type": "adjust"}, (which,)),
        Choice(say("choice.parts"), {"type": "adjust"}, (parts,)),
    )


def _pigs(state: State, text: Message, faces: Mapping[Pig, Question]) -> Question:
    choices = (
        Choice(say("term", term=pig), {"pig": pig}, (then,), _pig(state, pig))
        for pig, then in faces.items()
    )
    return Question(text, tuple(choices), columns=3)


def _faces(
    state: State, pig: Pig, numbers: list[Question], house: Question, wolf: Question
) -> Question:
    def face(name: str, label: Message, sets: Mapping[str, Any], then: Question) -> Choice:
        return Choice(label, sets, (then,), {"face": name, "colour": state.colour(pig)})

    choices = (
        *(
            face(str(steps), say("number", number=steps), {"type": "walk", "steps": steps}, then)
            for steps, then in zip(STEPS, numbers, strict=True)
        ),
        face("wolf", say("term", term="wolf"), {"type": "wolf"}, wolf),
        face("house", say("term", term="house"), {"type": "house"}, house),
    )
    return Question(say("ask.face", pig=pig), choices, columns=5)


def _catches(state: State, groups: Iterable[tuple[Pig, ...]]) -> Question:
    choices = tuple(
        Choice(
            say("term", term=pigs) if pigs else say("choice.nobody"),
            {"caught": list(pigs)},
            picture={"caught": [_pig(state, pig) for pig in pigs]} if pigs else _icon("missed"),
        )
        for pigs in groups
    )
    return Question(say("ask.caught"), choices, columns=min(4, len(choices)))


def _everywhere(state: State) -> list[Place]:
    if state.board:
        return [*range(1, state.board.spaces + 1), *HOUSES, "start"]
    return ["track", "exit", "brick-space", *HOUSES, "start"]


def _where(
    state: State, places: Iterable[Place | None], ways: Mapping[Any, Way | None] | None = None
) -> Question:
    places = list(places)
    on_table = sum(isinstance(place, int) for place in places) > MOST_SPACE_BUTTONS

    def choice(to: Place | None) -> Choice:
        if to is None:
            return Choice(say("choice.stay"), {"to": None}, picture=_icon("stay"))
        if not isinstance(to, int):
            return Choice(say("term", term=to), {"to": to}, picture=_icon(to))
        if on_table:
            return Choice(say("choice.space", space=to), {"to": to}, on_table=True)
        if state.is_brick_space(to) and state.parts_left:
            return Choice(say("term", term="brick-space"), {"to": to}, (), _icon("brick-space"))
        assert state.board
        picture = {
            "spot": on_ring(to, state.board.spaces, SMALL_RING),
            "way": (ways or {}).get(to),
            "exit": state.is_exit(to),
        }
        return Choice(say("choice.space", space=to), {"to": to}, picture=picture)

    choices = tuple(map(choice, places))
    buttons = sum(not each.on_table for each in choices)
    text = say("ask.space" if on_table else "ask.where")
    return Question(text, choices, columns=max(2, buttons if buttons <= 5 else (buttons + 1) // 2))


def _pig(state: State, pig: Pig) -> dict[str, str]:
    return {"pig": pig, "colour": state.colour(pig)}


def _icon(name: str) -> dict[str, str]:
    return {"icon": name}
