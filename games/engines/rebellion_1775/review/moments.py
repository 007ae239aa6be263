"""The battles won against the odds, the flag that took the lead, and the truce."""

from collections.abc import Iterator

from games.engines.messages import say
from games.engines.rebellion_1775.odds import upset
from games.engines.rebellion_1775.pieces import REGIONS, enemy_of
from games.engines.rebellion_1775.review import war
from games.engines.rebellion_1775.review.war import Play
from games.engines.reviewing import KeyMoment

UPSET = 0.4
"""The most that a winner's chance can have been."""


def key_moments(play: Play) -> Iterator[KeyMoment]:
    if play.state.seats:
        yield from _upsets(play)
        yield from _lead_for_good(play)
        yield from _truce(play)


def _upsets(play: Play) -> Iterator[KeyMoment]:
    for each in war.battles(play):
        battle, side = each.battle, each.battle.winner
        chance = upset(battle, play.state.options)
        if chance is not None and chance <= UPSET and side and side != "nobody":
            text = say(
                "moment.stormed" if side == battle.attacker else "moment.held",
                side=side,
                region=battle.region,
                count=each.cubes(side),
                enemies=each.cubes(enemy_of(side)),
                chance="<1%" if chance < 0.005 else f"{chance:.0%}",
            )
            yield KeyMoment(each.move, text, play.state.seats_of(side), 1 - chance)


def _lead_for_good(play: Play) -> Iterator[KeyMoment]:
    if not (side := war.victor(play)):
        return
    moves = enumerate(play.steps, start=1)
    move = max((move for move, step in moves if war.lead(step.before, side) <= 0), default=None)
    if move and war.has_begun(before := play.steps[move - 1].before):
        after = play.steps[move - 1].after
        region = next(each for each in REGIONS if before.holder(each) != after.holder(each))
        flags = war.flags(after, side)
        text = say("moment.lead", side=side, region=region, round=after.round, **flags)
        yield KeyMoment(move, text, play.state.seats_of(side), 0.95)


def _truce(play: Play) -> Iterator[KeyMoment]:
    if called := war.truce_called(play):
        move, side = called
        then = play.steps[move - 1].after
        text = say("moment.truce", side=side, round=then.round, **war.flags(then, side))
        yield KeyMoment(move, text, play.state.seats_of(side), 0.8)
