"""Short ways to write moves."""

from games.conformance import playing
from games.engines.qwixx import ENGINE

ANN, BO, CY = range(3)
ADD_UP = {"type": "add-up"}


def cross(seat, row, number):
    return {"type": "cross", "seat": seat, "row": row, "number": number}


def crosses(seat, row, *numbers):
    return [cross(seat, row, number) for number in numbers]


def five(seat, row):
    """The first five numbers, which let the row be closed."""
    return crosses(seat, row, *(range(2, 7) if row in ("red", "yellow") else range(12, 7, -1)))


def misthrow(seat):
    return {"type": "misthrow", "seat": seat}


def rub_out(seat, row, number):
    return {"type": "adjust", "seat": seat, "row": row, "number": number, "crossed": False}


def roll(roller, one, other, **coloured):
    dice = {"red": 1, "yellow": 1, "green": 1, "blue": 1} | coloured
    return {"type": "roll", "roller": roller, "white": [one, other], **dice}


def played(*moves):
    result = playing.played(ENGINE, 3, moves)
    assert result.failure is None
    return result


def verdict(*moves):
    return playing.verdict(ENGINE, 3, moves)


def warnings(*moves):
    return [warning.code for step in played(*moves).steps for warning in step.warnings]


RED_CLOSED = [*five(ANN, "red"), cross(ANN, "red", 12)]
TWO_CLOSED = [*five(BO, "blue"), *RED_CLOSED, cross(BO, "blue", 2)]
