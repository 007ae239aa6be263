"""The rules of a round: what a turn may do, and what it leaves on the table."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.saboteur import cards
from games.engines.saboteur.cards import STONES, TOOLS, Shape, Tool
from games.engines.saboteur.maze import (
    FIXED,
    GOALS,
    Face,
    Goal,
    Maze,
    Place,
    edges,
    face_up,
    reached,
    ways_in,
)
from games.engines.saboteur.moves import (
    AdjustMaze,
    AdjustTool,
    Break,
    EndRound,
    Map,
    Path,
    Repair,
    Rockfall,
    RoundMove,
    Turn,
    TurnUp,
)
from games.engines.saboteur.state import Round, State
from games.engines.seating import put


def check(state: State, move: RoundMove) -> Iterator[Message]:
    if isinstance(move, Path | Rockfall | AdjustMaze) and (move.x, move.y) in FIXED:
        raise Impossible(say("start-and-goals-stay"))
    if isinstance(move, TurnUp):
        yield from check_goal(state.round.maze, move.goal, move.shows)
    elif isinstance(move, Turn):
        yield from _check_turn(state.round, move.seat)
        yield from check_card(state, move)


def _check_turn(now: Round, seat: int) -> Iterator[Message]:
    if now.decided:
        yield say("round-over")
    elif now.hands and not now.hands[seat]:
        yield say("empty-hand", seat=seat)
    elif seat != now.turn:
        yield say("out-of-turn", seat=seat, expected=now.turn)
    if now.to_turn_up:
        yield say("turn-up-first")


def check_card(state: State, move: Turn) -> Iterator[Message]:
    """Too many copies is only a warning: the mistake is as likely to be in an earlier move."""
    now = state.round
    match move:
        case Path(seat, x, y):
            if now.broken[seat]:
                yield say("broken-tool", seat=seat, tools=broken_tools(now, seat))
            yield from _check_place(state, (x, y), move.shape)
            if not is_unplayed(now, move.shape):
                yield say("no-such-path", count=cards.copies(move.shape))
        case Break(_, target, tool):
            if tool in now.broken[target]:
                yield say("already-broken", seat=target, tool=tool)
            if [m.tool for m in now.played if type(m) is Break].count(tool) >= cards.BREAKS_OF_EACH:
                yield say("no-such-break", tool=tool)
        case Repair(_, target, tool) if tool not in now.broken[target]:
            yield say("not-broken", seat=target, tool=tool)
        case Map(_, goal):
            if goal not in now.maze.face_down:
                yield say("map-of-open-goal")
            if list(map(type, now.played)).count(Map) >= cards.MAPS:
                yield say("no-such-map")
        case Rockfall(_, x, y):
            if (x, y) not in face_up(now.maze):
                yield say("nothing-to-remove")
            if list(map(type, now.played)).count(Rockfall) >= cards.ROCKFALLS:
                yield say("no-such-rockfall")


def _check_place(state: State, place: Place, shape: Shape) -> Iterator[Message]:
    maze = state.round.maze
    around = edges(maze, place)
    if place in face_up(maze):
        yield say("place-taken")
    if not around.match(shape):
        yield say("edges-differ")
    if not around.join(shape):
        yield say("joins-nothing")
    elif state.options.route_to_start and set(ways_in(maze, place)).isdisjoint(shape.sides):
        yield say("no-route")


def check_goal(maze: Maze, goal: Goal, shows: Face) -> Iterator[Message]:
    if goal not in maze.face_down:
        raise Impossible(say("already-turned-up", goal=goal))
    if shows not in possible_faces(maze):
        raise Impossible(say("one-gold-two-stones"))
    if not (arrivals := set(ways_in(maze, GOALS[goal]))):
        yield say("goal-not-reached", goal=goal)
    elif shows != "gold" and arrivals.isdisjoint(shows):
        yield say("stone-turned-away")
    if any(shows in stone and face in stone for stone in STONES for _, face in maze.turned_up):
        yield say("same-stone")


def possible_faces(maze: Maze) -> list[Face]:
    seen = [face for _, face in maze.turned_up]
    faces: list[Face] = [] if "gold" in seen else ["gold"]
    if sum(face != "gold" for face in seen) < len(STONES):
        faces += [bend for stone in STONES for bend in stone]
    return faces


def is_unplayed(now: Round, shape: Shape) -> bool:
    """A copy of the card may still be in a hand. One that a rockfall took does not come back."""
    ways = cards.WAYS_UP[shape.sides]
    alike = [m.shape.dead_end for m in now.played if type(m) is Path and m.sides in ways]
    return alike.count(shape.dead_end) < cards.copies(shape)


def broken_tools(now: Round, seat: int) -> tuple[Tool, ...]:
    return tuple(tool for tool in TOOLS if tool in now.broken[seat])


def apply(state: State, move: RoundMove) -> Round:
    now = state.round
    match move:
        case TurnUp(goal, shows):
            now = _rebuild(now, now.maze.with_goal(goal, shows), GOALS[goal])
            if shows != "gold":
                return now
            return replace(now, decided="miners", finisher=state.last_player, to_turn_up=())
        case EndRound(seat, winners):
            return replace(now, decided=winners, finisher=seat, to_turn_up=(), hands=None)
        case AdjustMaze(x, y):
            return _rebuild(now, now.maze.with_path((x, y), move.shape), (x, y))
        case AdjustTool(seat, tool, broken):
            return _set_tool(now, seat, tool, broken)
        case Resume(seat):
            return replace(now, turn=seat, hands=None)
        case _:
            return _play(_spend_card(state, move), move)


def _spend_card(state: State, move: Turn) -> Round:
    now, seat = state.round, move.seat
    hands, deck = now.hands, max(0, now.deck - 1)
    if hands and not now.deck:
        hands = put(hands, seat, max(0, hands[seat] - 1))
    after = state.order.index(seat) + 1
    turn = state.order[after % len(state.order)]
    if hands and not hands[turn]:  # an empty hand passes
        turn = next((s for s in state.order[after:] + state.order[:after] if hands[s]), turn)
    # A table that plays on has chosen to leave a goal that was reached face down.
    return replace(
        now, turn=turn, hands=hands, deck=deck, played=(*now.played, move), to_turn_up=()
    )


def _play(now: Round, move: Turn) -> Round:
    match move:
        case Path(_, x, y):
            return _rebuild(now, now.maze.with_path((x, y), move.shape), (x, y))
        case Rockfall(_, x, y):
            return _rebuild(now, now.maze.with_path((x, y), None), (x, y))
        case Break(_, target, tool) | Repair(_, target, tool):
            return _set_tool(now, target, tool, isinstance(move, Break))
    return now


def _rebuild(now: Round, maze: Maze, place: Place) -> Round:
    if due := () if now.decided else reached(maze):
        left_down = set(reached(now.maze)) - set(now.to_turn_up)
        due = tuple(goal for goal in due if goal not in left_down)
    return replace(now, maze=maze, latest=place, to_turn_up=due)


def _set_tool(now: Round, seat: int, tool: Tool, broken: bool) -> Round:
    tools = now.broken[seat] | {tool} if broken else now.broken[seat] - {tool}
    return replace(now, broken=put(now.broken, seat, tools))
