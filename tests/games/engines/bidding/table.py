"""Short ways to write a score pad."""

from games.engines.registry import ENGINES

WIZARD, SKULL_KING, OH_HELL = (ENGINES[slug] for slug in ("wizard", "skull-king", "oh-hell"))
FINISH = {"type": "finish"}


def bid(round, seat, tricks):
    return {"type": "bid", "round": round, "seat": seat, "tricks": tricks}


def took(round, seat, tricks):
    return {"type": "took", "round": round, "seat": seat, "tricks": tricks}


def nobody_else(round):
    return {"type": "nobody-else", "round": round}


def bonus(round, seat, card):
    return {"type": "bonus", "round": round, "seat": seat, "card": card}


def alliance(round, seat, ally):
    return {"type": "alliance", "round": round, "seat": seat, "ally": ally}


def cannonball(round, seat):
    return {"type": "cannonball", "round": round, "seat": seat}


def adjust(seat, total):
    return {"type": "adjust", "seat": seat, "total": total}


def resume(round, seat):
    return {"type": "resume", "round": round, "seat": seat}


def rounds(*rows, first=1):
    """Each row has every seat's bid and tricks, as in "0/0 1/0 1/1"."""
    moves = []
    for number, row in enumerate(rows, start=first):
        cells = [tuple(map(int, cell.split("/"))) for cell in row.split()]
        order = [(number - 1 + step) % len(cells) for step in range(len(cells))]
        moves += [bid(number, seat, cells[seat][0]) for seat in order]
        moves += [took(number, seat, cells[seat][1]) for seat in order]
    return moves


def skip_to(round, *totals):
    """The moves that begin this round with these totals."""
    agreed = [adjust(seat, total) for seat, total in enumerate(totals)]
    return [resume(round, (round - 1) % len(totals)), *agreed]


def totals(play):
    assert play.failure is None
    return play.engine.so_far(play.state).scores


EXAMPLE = rounds("0/0 1/0 1/1", "2/1 0/0 0/1", "0/1 2/2 1/0")
