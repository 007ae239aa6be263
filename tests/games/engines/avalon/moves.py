"""Short ways to write a play. The lead passes from seat 0."""

from games.engines.avalon.model import TEAM_SIZES

WENT, REJECTED = {"type": "vote", "went": True}, {"type": "vote", "went": False}


def propose(seat, *team):
    return {"type": "propose", "seat": seat, "team": list(team)}


def vote(*approve):
    return {"type": "vote", "approve": list(approve)}


def quest(fails):
    return {"type": "quest", "fails": fails}


def assassinate(target):
    return {"type": "assassinate", "target": target}


def reveal(roles):
    return {"type": "reveal", "roles": roles.split()}


def adjust(successes, failures, rejections=0):
    return {
        "type": "adjust",
        "successes": successes,
        "failures": failures,
        "rejections": rejections,
    }


def quests(players, *fails):
    """The lowest seats go each time."""
    teams = (range(size) for size in TEAM_SIZES[players])
    rounds = enumerate(zip(teams, fails, strict=False))
    return [move for n, (team, count) in rounds for move in (propose(n, *team), WENT, quest(count))]


def rejections(count):
    return [move for seat in range(count) for move in (propose(seat, 0, 1), REJECTED)]
