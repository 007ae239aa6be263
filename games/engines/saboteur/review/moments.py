"""Who deceived whom, and who was fooled, in the rounds whose roles were shown."""

from collections.abc import Iterator

from games.engines.messages import say
from games.engines.reviewing import KeyMoment, Played
from games.engines.saboteur.moves import Break, Repair, SaboteurMove
from games.engines.saboteur.review.rounds import Act, Dig, rounds_of
from games.engines.saboteur.state import State

BY_ROLES = {
    (Repair, False, True): ("moment.fooled", 0.8),
    (Break, True, True): ("moment.own-goal", 0.7),
    (Break, False, False): ("moment.friendly-fire", 0.6),
    (Repair, True, False): ("moment.cover", 0.5),
}
"""By the card, and whether its player and its target were saboteurs."""
REPEATED = 0.6
"""What a moment weighs for each earlier one of its kind, so that those told are varied."""


def key_moments(play: Played[State, SaboteurMove]) -> Iterator[KeyMoment]:
    told: list[str] = []
    for dig in rounds_of(play):
        for each in _moments(dig, dig.saboteurs) if dig.saboteurs is not None else ():
            weight = each.weight * REPEATED ** told.count(each.text.code)
            told.append(each.text.code)
            yield KeyMoment(each.move, each.text, each.seats, weight)


def _moments(dig: Dig, saboteurs: frozenset[int]) -> Iterator[KeyMoment]:
    for number, move, *_ in dig.acts:
        if isinstance(move, Break | Repair) and move.seat != move.target:
            roles = type(move), move.seat in saboteurs, move.target in saboteurs
            if roles in BY_ROLES:
                code, weight = BY_ROLES[roles]
                text = say(code, seat=move.seat, target=move.target, tool=move.tool)
                yield KeyMoment(number, text, (move.seat, move.target), weight)
    for seat in sorted(saboteurs):
        own = [act for act in dig.acts if act.move.seat == seat]
        first = next((act for act in own if is_sabotage(act, saboteurs)), None)
        if first and (count := sum(act.helps for act in own if act.number < first.number)):
            text = say("moment.unmasked", seat=seat, count=count)
            yield KeyMoment(first.number, text, (seat,), min(1, 0.15 + 0.25 * count))


def is_sabotage(act: Act, saboteurs: frozenset[int]) -> bool:
    hits_a_miner = isinstance(act.move, Break) and act.move.target not in saboteurs
    return act.harms or act.is_dead_end or hits_a_miner
