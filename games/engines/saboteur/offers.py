"""The legal moves of a turn, for the pad and the sampler alike."""

from games.engines.saboteur import digging
from games.engines.saboteur.cards import SHAPES, TOOLS, Shape
from games.engines.saboteur.maze import Face, Goal, Maze, Place, edges, fringe, open_ends
from games.engines.saboteur.moves import Break, Map, Repair, Rockfall, Turn
from games.engines.saboteur.state import State


def paths(state: State) -> dict[Place, tuple[Shape, ...]]:
    """The places where the player to move may dig, with the cards that fit each."""
    now = state.round
    if now.broken[now.turn]:
        return {}
    unplayed = [shape for shape in SHAPES if digging.is_unplayed(now, shape)]
    places = fringe(now.maze)
    if state.options.route_to_start:
        places = sorted(open_ends(now.maze).intersection(places))
    found = {}
    for place in places:
        around = edges(now.maze, place)
        if around.open and (fitting := tuple(filter(around.match, unplayed))):
            found[place] = fitting
    return found


def breaks(state: State) -> list[Break]:
    seat = state.round.turn
    moves = (Break(seat, target, tool) for target in state.order for tool in TOOLS)
    return [move for move in moves if _is_legal(state, move)]


def repairs(state: State) -> list[Repair]:
    now = state.round
    return [Repair(now.turn, s, tool) for s in state.order for tool in digging.broken_tools(now, s)]


def maps(state: State) -> list[Map]:
    moves = (Map(state.round.turn, goal) for goal in state.round.maze.face_down)
    return [move for move in moves if _is_legal(state, move)]


def rockfalls(state: State) -> list[Rockfall]:
    moves = (Rockfall(state.round.turn, *place) for place, _ in state.round.maze.paths)
    return [move for move in moves if _is_legal(state, move)]


def faces(maze: Maze, goal: Goal) -> list[Face]:
    possible = digging.possible_faces(maze)
    return [face for face in possible if not any(digging.check_goal(maze, goal, face))]


def _is_legal(state: State, move: Turn) -> bool:
    return not any(digging.check_card(state, move))
