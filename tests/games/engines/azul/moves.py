"""Short ways to write Azul's moves, and to tap them on the pad."""

from games.conformance.playing import played, verdict
from games.engines.azul import ENGINE
from games.engines.contract import TABLE
from games.engines.prompts import answer

ANN, BO, CY = range(3)


def tile(seat, round, row, column, **more):
    return {"type": "tile", "seat": seat, "round": round, "row": row, "column": column, **more}


def floor(seat, round, count=0, **more):
    return {"type": "floor", "seat": seat, "round": round, "count": count, **more}


def turn(seat, round, *spaces, count=0, marker=False):
    """A seat's whole round. The space 23 is in row 2 and column 3."""
    tiles = [tile(seat, round, *divmod(space, 10)) for space in spaces]
    none = [{"type": "no-tile", "seat": seat, "round": round}]
    return [*(tiles or none), floor(seat, round, count + marker, marker=marker)]


def rounds_of(*spaces):
    """Ann lays these, a list a round. Bo lays nothing, and takes the marker."""
    return [
        move
        for round, own in enumerate(spaces, start=1)
        for move in (*turn(ANN, round, *own), *turn(BO, round, marker=True))
    ]


FOUR_ROUNDS = rounds_of([11], [12], [13], [14])
"""Ann has 10, and lacks one tile of the top row."""


def after(moves, players=2, **options):
    result = played(ENGINE, players, moves, **options)
    assert result.failure is None
    return result


def scores(moves, players=2, **options):
    return ENGINE.scores(after(moves, players, **options).state)


def view(moves, players=2, **options):
    return ENGINE.view(after(moves, players, **options).state, TABLE)


def judged(moves, players=2, **options):
    return verdict(ENGINE, players, moves, **options)


def tapped(moves, players=2, pad=ENGINE.prompt, **spot):
    """The moves that a tap on this spot can lead to, and whether the pad asks first."""
    first = pad(after(moves, players).state)
    choice = next(each for each in first.choices if spot.items() <= each.sets.items())
    ways = [[choice, each] for each in choice.then[0].choices] if choice.then else [[choice]]
    return [answer(first, lambda _, way=way: way.pop(0)) for way in ways], bool(choice.then)
