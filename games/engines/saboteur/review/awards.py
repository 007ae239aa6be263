"""The awards. Those about a role come only from rounds whose roles were shown."""

from collections import Counter
from collections.abc import Iterable, Iterator

from games.engines.messages import say
from games.engines.reviewing import Award, Played
from games.engines.saboteur.moves import Break, Repair, SaboteurMove
from games.engines.saboteur.review.moments import is_sabotage
from games.engines.saboteur.review.rounds import Dig, rounds_of, short_by
from games.engines.saboteur.state import State

Shown = list[tuple[Dig, frozenset[int]]]
"""Rounds, each with its saboteurs."""


def awards(play: Played[State, SaboteurMove]) -> Iterator[Award]:
    digs = rounds_of(play)
    shown = [(dig, dig.saboteurs) for dig in digs if dig.saboteurs is not None]
    yield from _tools(shown)
    yield from _sides(play.state, shown)
    for dig, saboteurs in shown:
        yield from _disguises(dig, saboteurs)
        yield from _cast(dig, saboteurs)
    yield from _results([dig for dig in digs if dig.result])
    diggers = (act.move.seat for dig in digs for act in dig.acts if act.helps)
    yield from _most("award.digger", diggers, 0.2, each=0.025)


def _most(code: str, seats: Iterable[int], weight: float, each: float = 0.1) -> Iterator[Award]:
    """For whoever alone is named most often, and at least twice."""
    (seat, count), (_, second) = [*Counter(seats).most_common(2), (0, 0), (0, 0)][:2]
    if count > max(1, second):
        yield Award(say(code, seat=seat, count=count), (seat,), min(1, weight + each * count))


def _tools(shown: Shown) -> Iterator[Award]:
    by_miners = [
        (move, move.target in saboteurs)
        for dig, saboteurs in shown
        for _, move, *_ in dig.acts
        if isinstance(move, Break | Repair) and move.seat not in saboteurs
    ]
    fooled = [move for move, hit in by_miners if isinstance(move, Repair) and hit]
    missed = [move for move, hit in by_miners if isinstance(move, Break) and not hit]
    wronged = [move for move in missed if move.seat != move.target]
    caught = [move for move, hit in by_miners if isinstance(move, Break) and hit]
    yield from _most("award.fooled", (move.seat for move in fooled), 0.6)
    yield from _most("award.charmer", (move.target for move in fooled), 0.55)
    yield from _most("award.friendly-fire", (move.seat for move in wronged), 0.45)
    yield from _most("award.scapegoat", (move.target for move in wronged), 0.45)
    mistaken = {move.seat for move in missed}
    sure = [move.seat for move in caught if move.seat not in mistaken]
    yield from _most("award.detective", sure, 0.2)


def _disguises(dig: Dig, saboteurs: frozenset[int]) -> Iterator[Award]:
    for seat in sorted(saboteurs):
        own = [act for act in dig.acts if act.move.seat == seat]
        count = sum(is_sabotage(act, saboteurs) for act in own)
        is_hit = any(isinstance(a.move, Break) and a.move.target == seat for a in dig.acts)
        if count >= 2 and not is_hit:
            text = say("award.untouched", seat=seat, count=count, round=dig.number)
            yield Award(text, (seat,), min(1, 0.3 + 0.1 * count))
        if not count and len(own) >= 4 and any(act.helps for act in own):
            text = say("award.sleeper", seat=seat, count=len(own), round=dig.number)
            yield Award(text, (seat,), min(1, 0.3 + 0.05 * len(own)))


def _cast(dig: Dig, saboteurs: frozenset[int]) -> Iterator[Award]:
    found, number, finisher = dig.state.round.winners == "miners", dig.number, dig.state.last_player
    if found and finisher in saboteurs:
        text = say("award.wrong-side", seat=finisher, round=number)
        yield Award(text, (finisher,), 0.9, dig.shown_at)
    elif not found and len(saboteurs) == 1:
        [seat], count = saboteurs, len(dig.state.order) - 1
        text = say("award.alone", seat=seat, count=count, round=number)
        yield Award(text, (seat,), min(1, 0.3 + 0.08 * count), dig.shown_at)
    elif not saboteurs and not found:
        yield Award(say("award.no-excuse", round=number), (), 0.9, dig.shown_at)
    elif not saboteurs and (count := sum(isinstance(act.move, Break) for act in dig.acts)):
        text = say("award.paranoia", count=count, round=number)
        yield Award(text, (), min(1, 0.5 + 0.1 * count), dig.shown_at)
    elif saboteurs:
        seats = tuple(sorted(saboteurs))
        code = "award.foiled" if found else "award.gang"
        text = say(code, seats=seats, count=len(seats), round=number)
        yield Award(text, seats, 0.15 if found else 0.3, dig.shown_at)
    else:
        yield Award(say("award.honest", round=number), (), 0.3, dig.shown_at)


def _sides(end: State, shown: Shown) -> Iterator[Award]:
    if (rounds := len(shown)) < max(2, len(end.results)):
        return
    yield from _most("award.typecast", (s for _, cast in shown for s in cast), 0, each=0.22)
    wins = Counter(
        seat
        for dig, saboteurs in shown
        for seat in end.order
        if (seat in saboteurs) != (dig.state.round.winners == "miners")
    )
    for code, count in (("award.right-side", rounds), ("award.wrong-every-time", 0)):
        if 0 < len(seats := tuple(s for s in sorted(end.order) if wins[s] == count)) <= 2:
            text = say(code, seats=seats, count=len(seats))
            yield Award(text, seats, 0.2 + 0.1 * (rounds - len(seats)))


def _results(digs: list[Dig]) -> Iterator[Award]:
    """These need no roles and no turns."""
    found = [dig for dig in digs if dig.state.round.winners == "miners"]
    yield from _most("award.nose", (dig.state.last_player for dig in found), 0.1, each=0.2)
    for dig in digs:
        now, seat = dig.state.round, dig.state.last_player
        if now.winners == "miners" and seat not in (dig.saboteurs or ()):
            text = say("award.finisher", seat=seat, round=dig.number)
            yield Award(text, (seat,), 0.1, dig.shown_at)
        elif now.winners == "saboteurs" and now.hands is not None and short_by(now.maze) == 1:
            yield Award(say("award.so-close", round=dig.number), (), 0.55, dig.shown_at)
    if digs:
        code = "tally" if 0 < len(found) < len(digs) else "always" if found else "never"
        text = say(f"award.gold-{code}", found=len(found), count=len(digs))
        yield Award(text, (), 0.12)
