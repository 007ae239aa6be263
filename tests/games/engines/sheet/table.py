"""Sheets filled in briefly."""

from games.engines.replay import replay
from games.engines.sheet import ENGINE

ROUNDS = [{"each_round": True}]
FINISH = {"type": "finish"}


def write(seat, value, row=0, round=0):
    return {"type": "write", "seat": seat, "row": row, "round": round, "value": value}


def rounds(*scores, first=1):
    """None leaves a cell empty."""
    return [
        write(seat, value, round=number)
        for number, values in enumerate(scores, start=first)
        for seat, value in enumerate(values)
        if value is not None
    ]


def rows(*scores, first=0):
    return [
        write(seat, value, row)
        for row, values in enumerate(scores, start=first)
        for seat, value in enumerate(values)
        if value is not None
    ]


def named(*names):
    return [{"name": name} for name in names]


def played(moves, seats=2, order=None, options=None, **sheet):
    options = {"sheet": {"rows": ROUNDS} | sheet} | (options or {})
    play = replay(ENGINE, order or range(seats), options, moves)
    assert play.failure is None
    return play
