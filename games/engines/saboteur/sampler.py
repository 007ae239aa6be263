"""Plausible play. Roles are not in the state, so whoever lays a dead end is a saboteur."""

from random import Random

from games.engines.saboteur import gold, offers
from games.engines.saboteur.cards import Shape, copies
from games.engines.saboteur.maze import Maze, Place, beside, face_up, gap, is_setback, open_ends
from games.engines.saboteur.moves import (
    Discard,
    EndRound,
    HideGold,
    Path,
    Roles,
    SaboteurMove,
    TakeGold,
    Total,
    Turn,
    TurnUp,
)
from games.engines.saboteur.state import State


def sample(state: State, chance: Random) -> SaboteurMove:
    now = state.round
    if state.pickers:
        return _gold(state, chance)
    if state.is_dug:
        seat = gold.still_to_count(state)[0]
        least, most = gold.purse(state, seat)
        return Total(seat, round(chance.triangular(least, most, least)))
    if now.winners:
        return _roles(state, chance)
    if now.to_turn_up:
        goal = now.to_turn_up[0]
        return TurnUp(goal, chance.choice(offers.faces(now.maze, goal)))
    if now.hands is None and chance.random() < 0.02:
        return EndRound(state.last_player, "saboteurs")
    known = _shown_up(state)
    turns_traitor = len(known) < state.deal.saboteurs and chance.random() < 0.16
    if now.turn in known or turns_traitor:
        return _hinder(state, known, chance) or Discard(now.turn)
    return _help(state, known, chance) or Discard(now.turn)


def _shown_up(state: State) -> set[int]:
    return {move.seat for move in state.round.played if isinstance(move, Path) and move.dead_end}


def _help(state: State, saboteurs: set[int], chance: Random) -> Turn | None:
    maze = state.round.maze
    mends = [move for move in offers.repairs(state) if move.target not in saboteurs]
    if mends and chance.random() < 0.35:
        return chance.choice(mends)
    if saboteurs and chance.random() < 0.2:
        tip = min((gap(maze, place) for place, _ in maze.paths), default=0) + 1
        blocks = [
            move
            for move in offers.rockfalls(state)
            if face_up(maze)[move.x, move.y].dead_end and gap(maze, (move.x, move.y)) <= tip
        ]
        if blocks:
            return chance.choice(blocks)
    if chance.random() < 0.15:
        suspects = saboteurs if chance.random() < 0.7 else set(state.order) - {state.round.turn}
        if breaks := [move for move in offers.breaks(state) if move.target in suspects]:
            return chance.choice(breaks)
    if chance.random() < 0.1 and (maps := offers.maps(state)):
        return chance.choice(maps)
    return _dig(state, chance, dead_end=False)


def _hinder(state: State, saboteurs: set[int], chance: Random) -> Turn | None:
    maze, roll = state.round.maze, chance.random()
    if state.round.turn not in saboteurs or roll < 0.3:
        return _dig(state, chance, dead_end=True)
    if roll < 0.6 and (breaks := [m for m in offers.breaks(state) if m.target not in saboteurs]):
        return chance.choice(breaks)
    if roll < 0.8 and (rockfalls := offers.rockfalls(state)):
        move = chance.choice(rockfalls)
        return move if is_setback(maze, maze.with_path((move.x, move.y), None)) else None
    return None


def _dig(state: State, chance: Random, dead_end: bool) -> Path | None:
    """The card nearest a goal, out of the few that a hand might hold."""
    maze, paths = state.round.maze, offers.paths(state)
    ends = open_ends(maze)
    shapes = dict.fromkeys(shape for fitting in paths.values() for shape in fitting)
    hand = {s for s in shapes if s.dead_end == dead_end and chance.random() < 0.1 + copies(s) / 25}
    options = [(p, s) for p, fitting in paths.items() if p in ends for s in fitting if s in hand]
    if not options:
        return None
    place, shape = min(options, key=lambda each: _leaves(maze, *each) + chance.random())
    if _leaves(maze, place, shape) > min(gap(maze, end) for end in ends) + 1:
        return None
    return Path(state.round.turn, *place, *shape)


def _leaves(maze: Maze, place: Place, shape: Shape) -> int:
    if shape.dead_end:
        return gap(maze, place)
    return min(gap(maze, beside(place, side)) for side in shape.sides)


def _roles(state: State, chance: Random) -> Roles:
    deal, known = state.deal, _shown_up(state)
    one_left_over = chance.random() < deal.saboteurs / (deal.saboteurs + deal.miners)
    count = min(deal.saboteurs, max(len(known), deal.saboteurs - one_left_over))
    likeliest = sorted(state.order, key=lambda seat: (seat not in known, chance.random()))
    return Roles(tuple(seat for seat in state.order if seat in likeliest[:count]))


def _gold(state: State, chance: Random) -> TakeGold | HideGold:
    if not any(result.taken for result in state.results) and chance.random() < 0.5:
        return HideGold()
    left = [card for card, count in gold.cards_left(state).items() for _ in range(count)]
    # Each miner takes the best card that is left of those drawn.
    passed_on = [card for card in left if card <= min(state.results[-1].taken, default=3)] or left
    return TakeGold(max(chance.choices(passed_on, k=len(state.pickers))))
