"""The move pad: tap a place on the maze and then a shape, or an action and then its object."""

from collections.abc import Sequence
from functools import cache

from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, seat_choice
from games.engines.saboteur import gold, offers, questions
from games.engines.saboteur.moves import Break, Repair
from games.engines.saboteur.questions import action
from games.engines.saboteur.state import State


def prompt(state: State) -> Question:
    if state.pickers:
        left = gold.cards_left(state)
        return questions.which_gold(state, (card for card in left if left[card] > 0))
    if state.is_dug:
        return _total(state)
    if state.round.winners:
        return questions.which_roles(state, *state.deal.saboteurs_in_play)
    return _turn_up(state) if state.round.to_turn_up else _turn(state)


def _turn(state: State) -> Question:
    seat = state.round.turn
    mine, which_shape = {"seat": seat}, cache(questions.which_shape)
    paths = offers.paths(state)
    choices = [
        questions.spot(place, {"type": "path", **mine}, which_shape(shapes))
        for place, shapes in paths.items()
    ]
    if breaks := offers.breaks(state):
        choices.append(action("break", mine, _whose_tool(say("ask.break"), breaks)))
    if repairs := offers.repairs(state):
        choices.append(action("repair", mine, _whose_tool(say("ask.mend"), repairs)))
    if goals := [move.goal for move in offers.maps(state)]:
        choices.append(action("map", mine, questions.which_goal(say("ask.map"), goals)))
    if places := [(move.x, move.y) for move in offers.rockfalls(state)]:
        choices.append(action("rockfall", mine, questions.which_place(say("ask.rockfall"), places)))
    choices.append(action("discard", mine))
    if state.round.hands is None:
        ended = {"type": "end-round", "seat": state.last_player, "winners": "saboteurs"}
        choices.append(Choice(say("choice.no-cards"), ended, picture={"icon": "no-cards"}))
    buttons = len(choices) - len(paths)
    text = say("ask.turn" if paths else "ask.action", seat=seat)
    return Question(text, tuple(choices), columns=buttons if buttons <= 5 else 3)


def _whose_tool(text: Message, moves: Sequence[Break | Repair]) -> Question:
    which_tool = cache(questions.which_tool)
    choices = (
        seat_choice(s, {"target": s}, which_tool(tuple(m.tool for m in moves if m.target == s)))
        for s in dict.fromkeys(move.target for move in moves)
    )
    return Question(text, tuple(choices), columns=3)


def _turn_up(state: State) -> Question:
    maze, goals = state.round.maze, state.round.to_turn_up
    asked = [
        questions.which_face(
            say("ask.face", goal=goal), offers.faces(maze, goal), {"type": "turn-up", "goal": goal}
        )
        for goal in goals
    ]
    if len(asked) == 1:
        return asked[0]
    choices = (Choice(say(f"choice.{g}"), {}, (q,)) for g, q in zip(goals, asked, strict=True))
    return Question(say("ask.goal"), tuple(choices), columns=1)


def _total(state: State) -> Question:
    seat = gold.still_to_count(state)[0]
    least, most = gold.purse(state, seat)
    totals = questions.numbers(
        range(least, most + 1), lambda total: {"type": "total", "seat": seat, "gold": total}
    )
    choices = (*totals, action("no-totals", {}))
    return Question(say("ask.total", seat=seat), choices, columns=5 if len(choices) <= 20 else 7)
