"""The move pad: a tick for each on the team, a tap for the vote, and one for the fail cards."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from games.engines.avalon.checks import most_fails
from games.engines.avalon.model import (
    EVIL_PLAYERS,
    EVIL_ROLES,
    GOOD_ROLES,
    MOST_REJECTIONS,
    SPECIAL_ROLES,
    TEAM_SIZES,
    TO_WIN,
    Role,
    State,
    fails_needed,
)
from games.engines.avalon.phrases import role_term, task
from games.engines.avalon.rules import stage
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice

WIDE = {"wide": True}
REVEAL = {"type": "reveal"}


def prompt(state: State) -> Question:
    match stage(state):
        case "propose":
            text = say(
                "ask.team", **task(state, state.quest), seat=state.leader, size=state.team_size
            )
            return _team(state, text, state.team_size, {"seat": state.leader})
        case "vote":
            return _vote(state)
        case "quest":
            return _fails(state, most_fails(state))
        case "assassinate":
            return _target(state)
        case "reveal":
            return _merlin(state) if state.merlin else _evil(state)


def loose_prompt(state: State) -> Question:
    largest = max(TEAM_SIZES[state.players])
    sizes = (
        Choice(say("number", number=n), {}, (_team(state, say("ask.members"), n, {}),))
        for n in range(1, largest + 2)
    )
    leader = _seats(say("ask.leader"), (seat_choice(s, {"seat": s}) for s in _all(state)))
    choices = (
        Choice(say("choice.propose"), {}, (leader, Question(say("ask.size"), tuple(sizes), 3))),
        Choice(say("choice.vote"), {}, (_vote(state),)),
        Choice(say("choice.quest"), {}, (_fails(state, largest),)),
        *([Choice(say("choice.assassinate"), {}, (_target(state),))] if state.merlin else ()),
        Choice(say("choice.reveal"), REVEAL, _every_role(state)),
    )
    return Question(say("ask.repair"), choices, columns=1)


def repairs(state: State) -> tuple[Choice, ...]:
    in_a_row = range(MOST_REJECTIONS + 1)
    rejections = Question(
        say("ask.rejections"), tuple(_number("rejections", n) for n in in_a_row), 6
    )

    def failures(successes: int) -> Question:
        choices = (
            _number("failures", n)
            if TO_WIN in (n, successes)
            else _number("failures", n, rejections)
            for n in range(TO_WIN + (successes < TO_WIN))
        )
        return Question(say("ask.failures"), tuple(choices), 4)

    counts = tuple(_number("successes", n, failures(n)) for n in range(TO_WIN + 1))
    board = Question(say("ask.successes"), counts, 4)
    return resume_choice(state.order), Choice(say("choice.adjust"), {"type": "adjust"}, (board,))


def _team(state: State, text: Message, size: int, sets: Mapping[str, Any]) -> Question:
    boxes = (_box(seat, {"type": "propose", **sets, "team": [seat]}) for seat in _all(state))
    return replace(_seats(text, boxes), ticks=size)


def _vote(state: State) -> Question:
    boxes = (_box(seat, {"approve": [seat]}) for seat in _all(state))
    done = Choice(say("choice.counted"), {"approve": []}, picture=WIDE)
    approvers = _seats(say("ask.approvers"), (*boxes, done))
    choices = (
        Choice(say("choice.went"), {"type": "vote", "went": True}, picture={"mark": "yes"}),
        Choice(say("choice.rejected"), {"type": "vote", "went": False}, picture={"mark": "no"}),
        Choice(say("choice.unanimous"), {"type": "vote", "approve": list(_all(state))}),
        Choice(say("choice.approvers"), {"type": "vote"}, (approvers,)),
    )
    team = state.open.team if state.open else ()
    note = say("note.last-chance") if state.rejections == MOST_REJECTIONS - 1 else None
    return Question(say("ask.vote", team=team) if team else say("choice.vote"), choices, note=note)


def _fails(state: State, most: int) -> Question:
    needed = fails_needed(state.players, state.quest)
    choices = tuple(
        Choice(say("number", number=n), {"type": "quest", "fails": n}, (), {"failed": n >= needed})
        for n in range(most + 1)
    )
    note = say("note.two-fails") if needed > 1 else None
    return Question(say("ask.fails", **task(state, state.quest)), choices, len(choices), note=note)


def _target(state: State) -> Question:
    choices = (seat_choice(seat, {"type": "assassinate", "target": seat}) for seat in _all(state))
    return _seats(say("ask.target"), choices)


def _merlin(state: State) -> Question:
    choices = [seat_choice(seat, REVEAL, _evil(state, merlin=seat)) for seat in _all(state)]
    choices.append(Choice(say("choice.roles"), REVEAL, _every_role(state, SPECIAL_ROLES), WIDE))
    return replace(_seats(say("ask.merlin"), choices), unchecked=True)


def _evil(state: State, merlin: int | None = None) -> Question:
    """Roles are listed by seat. Merlin has no box, so his goes in with a neighbour's."""

    def roles(seat: int, own: str) -> dict[str, Any]:
        before = ["merlin"] if (merlin, seat) == (0, 1) else []
        return {**REVEAL, "roles": [*before, own, *(["merlin"] if merlin == seat + 1 else [])]}

    size, seats = EVIL_PLAYERS[state.players], (s for s in _all(state) if s != merlin)
    boxes = (_box(seat, roles(seat, "evil"), roles(seat, "good")) for seat in seats)
    text = say("ask.evil" if state.merlin else "ask.spies", size=size)
    return replace(_seats(text, boxes), ticks=size, unchecked=True)


def _every_role(state: State, once: tuple[Role, ...] = ()) -> tuple[Question, ...]:
    roles = (*GOOD_ROLES, *EVIL_ROLES) if state.merlin else ("good", "evil")
    choices = tuple(
        Choice(
            say("term", term=role_term(state, role)),
            {"roles": [role]},
            picture={
                "side": "good" if role in ("good", *GOOD_ROLES) else "evil",
                "once": role in once,
            },
        )
        for role in roles
    )
    columns = 3 if state.merlin else 2
    return tuple(Question(say("ask.role", seat=seat), choices, columns) for seat in _all(state))


def _all(state: State) -> range:
    return range(state.players)


def _seats(text: Message, choices: Iterable[Choice]) -> Question:
    return Question(text, tuple(choices), columns=3)


def _box(seat: int, ticked: Mapping[str, Any], unticked: Mapping[str, Any] = {}) -> Choice:
    return replace(seat_choice(seat, ticked), unticked=unticked)


def _number(field: str, number: int, *then: Question) -> Choice:
    return Choice(say("number", number=number), {field: number}, then)
