"""Whether the maze connects, against painting every card on a fine grid and flooding it."""

from random import Random

from games.engines.saboteur.cards import SHAPES, Shape
from games.engines.saboteur.maze import Maze, reached, route

GOALS = {"north": (8, -2), "middle": (8, 0), "south": (8, 2)}
ARMS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def paint(x, y, sides, dead_end=False):
    """A card is 3 × 3 dots. A dead end lacks the middle one."""
    arms = {(3 * x + ARMS[side][0], 3 * y + ARMS[side][1]) for side in sides}
    return arms if dead_end else arms | {(3 * x, 3 * y)}


def flood(dots):
    wet = {(0, 0)}
    while more := {(x + dx, y + dy) for x, y in wet for dx, dy in ARMS.values()} & dots - wet:
        wet |= more
    return wet


def random_maze(chance):
    places = [(x, y) for x in range(-1, 10) for y in range(-3, 4)]
    crossings = chance.uniform(0.3, 0.8)
    paths = tuple(
        (place, Shape("NESW") if chance.random() < crossings else chance.choice(SHAPES))
        for place in places
        if place not in {(0, 0), *GOALS.values()} and chance.random() < 0.9
    )
    stones = chance.sample(sorted(GOALS), chance.randrange(3))
    return Maze(paths, tuple((goal, chance.choice(["NE", "SW", "NW", "ES"])) for goal in stones))


def test_the_route_goes_exactly_where_water_from_the_start_would():
    chance, connected = Random(1), 0
    for _ in range(300):
        maze = random_maze(chance)
        cards = [(0, 0, "NESW"), *((*place, *shape) for place, shape in maze.paths)]
        cards += [(*GOALS[goal], bend) for goal, bend in maze.turned_up]
        wet = flood(set().union(*(paint(*card) for card in cards)))
        assert route(maze) == {(x, y) for x, y, *_ in cards if (3 * x, 3 * y) in wet}

        lapped = {
            goal
            for goal, (x, y) in GOALS.items()
            if goal not in dict(maze.turned_up)
            and any((3 * x + 2 * dx, 3 * y + 2 * dy) in wet for dx, dy in ARMS.values())
        }
        assert set(reached(maze)) == lapped
        connected += bool(lapped)
    assert 50 < connected < 250, "the mazes must try both answers"
