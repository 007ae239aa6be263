"""Moves against the rules, and the ways to put the log right."""

from games.engines.messages import say
from games.engines.prompts import Choice, Question, resume_choice
from games.engines.saboteur import digging, gold, questions
from games.engines.saboteur.cards import GOLD_CARDS, SHAPES, TOOLS
from games.engines.saboteur.maze import GOALS, fringe
from games.engines.saboteur.questions import action, which_place, which_seat
from games.engines.saboteur.state import State

HIGHEST_TOTAL_OFFERED = 27


def loose_prompt(state: State) -> Question:
    if state.pickers:
        return questions.which_gold(state, GOLD_CARDS)
    if state.is_dug:
        totals = questions.numbers(range(HIGHEST_TOTAL_OFFERED + 1), lambda n: {"gold": n})
        how_much = Question(say("ask.how-much"), totals, columns=7)
        whose = which_seat(say("ask.whose-gold"), "seat", state.order, how_much)
        return Question(say("ask.repair"), (action("total", {}, whose), action("no-totals", {})))
    maze = state.round.maze
    who = which_seat(say("ask.who"), "seat", state.order, _any_card(state))
    choices = [Choice(say("choice.card"), {}, (who,))]
    if maze.face_down:
        face = questions.which_face(say("ask.any-face"), digging.possible_faces(maze), {})
        goal = questions.which_goal(say("ask.goal"), maze.face_down, face)
        choices.append(Choice(say("choice.turn-up"), {"type": "turn-up"}, (goal,)))
    if state.round.winners:
        roles = questions.which_roles(state, 0, state.deal.saboteurs + 1)
        choices.append(Choice(say("choice.roles"), {}, (roles,)))
        choices.append(Choice(say("choice.no-roles"), {"type": "roles", "saboteurs": None}))
    return Question(say("ask.repair"), tuple(choices))


def _any_card(state: State) -> Question:
    maze, tool = state.round.maze, questions.which_tool(TOOLS)
    shape = questions.which_shape(SHAPES)
    whose = which_seat(say("ask.whose-tool"), "target", state.order, tool)
    choices = [
        *(questions.spot(place, {"type": "path"}, shape) for place in fringe(maze)),
        action("break", {}, whose),
        action("repair", {}, whose),
        action("map", {}, questions.which_goal(say("ask.map"), GOALS)),
    ]
    if maze.paths:
        choices.append(action("rockfall", {}, which_place(say("ask.rockfall"), dict(maze.paths))))
    return Question(say("ask.any-card"), (*choices, action("discard", {})), columns=5)


def repairs(state: State) -> tuple[Choice, ...]:
    if state.is_dug:
        return (_adjust_gold(state),)
    choices = []
    if not (state.round.decided and state.round.number == state.options.rounds):
        choices.append(resume_choice(state.order))
    if state.pickers:
        return (*choices, _adjust_gold(state))
    parts = _adjust_maze(state), _adjust_tool(state), _adjust_gold(state)
    which_part = Question(say("ask.differs"), parts, columns=1)
    return (*choices, _end_round(state), Choice(say("choice.differs"), {}, (which_part,)))


def _end_round(state: State) -> Choice:
    last = which_seat(say("ask.last-card"), "seat", state.order)
    teams = tuple(
        Choice(say(f"choice.{team}"), {"winners": team}, (last,))
        for team in ("miners", "saboteurs")
    )
    who_won = Question(say("ask.winners"), teams)
    return Choice(say("choice.end-round"), {"type": "end-round"}, (who_won,))


def _adjust_maze(state: State) -> Choice:
    maze = state.round.maze
    empty = Choice(say("choice.empty"), {"sides": None}, picture={"empty": True})
    places = [*fringe(maze), *dict(maze.paths)]
    where = which_place(say("ask.wrong-place"), places, questions.which_shape(SHAPES, empty))
    return Choice(say("choice.adjust-maze"), {"type": "adjust-maze"}, (where,))


def _adjust_tool(state: State) -> Choice:
    states = (
        Choice(say("choice.broken"), {"broken": True}),
        Choice(say("choice.whole"), {"broken": False}),
    )
    then = questions.which_tool(TOOLS), Question(say("ask.tool-state"), states)
    whose = which_seat(say("ask.whose-tool"), "seat", state.order, *then)
    return Choice(say("choice.adjust-tool"), {"type": "adjust-tool"}, (whose,))


def _adjust_gold(state: State) -> Choice:
    steps = (n for n in range(-gold.MOST_IN_A_ROUND, gold.MOST_IN_A_ROUND + 1) if n)
    changes = tuple(Choice(say("change", number=n), {"gold": n}) for n in steps)
    by = Question(say("ask.change"), changes, columns=6)
    whose = which_seat(say("ask.whose-gold"), "seat", state.order, by)
    return Choice(say("choice.adjust"), {"type": "adjust"}, (whose,))
