"""Moves as a table would call them. Seats 0, 1 and 2 take turns in that order."""


def bid(seat, count, face):
    return {"type": "bid", "seat": seat, "count": count, "face": face}


def challenge(seat):
    return {"type": "challenge", "seat": seat}


def count(found):
    return {"type": "count", "found": found}


def cup(seat, dice):
    return {"type": "cup", "seat": seat, "dice": dice.split()}


def round_over(losers, lost, starter):
    return {"type": "round-over", "losers": losers, "lost": lost, "starter": starter}


def adjust(seat, dice_left):
    return {"type": "adjust", "seat": seat, "dice_left": dice_left}


def resume(seat):
    return {"type": "resume", "seat": seat}


def holding(*dice):
    return [adjust(seat, held) for seat, held in enumerate(dice)]
