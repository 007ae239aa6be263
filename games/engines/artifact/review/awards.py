"""Awards from the books."""

from collections import Counter
from collections.abc import Iterator

from games.engines.artifact import rules
from games.engines.artifact.moves import Action, Buy, Dig, Exhibit, Research, Sell
from games.engines.artifact.review.books import Play, logged, year_ends
from games.engines.artifact.state import MONEY_A_POINT, State
from games.engines.messages import say
from games.engines.reviewing import Award
from games.engines.standouts import finish, level_on, most, race, varied

OF_THE_MARGIN = ("award.close", "award.runaway", "award.short")


def awards(play: Play) -> Iterator[Award]:
    return varied(_all(play), lambda award: ["margin"] if award.text.code in OF_THE_MARGIN else [])


def _all(play: Play) -> Iterator[Award]:
    state = play.state
    yield from finish(rules.scores(state), play.winners)
    yield from race(year_ends(play), play.winners)
    yield from _holdings(state)
    yield from _actions(play)
    if (outcome := rules.outcome(state)) and play.winners == frozenset(outcome.winners):
        yield from _near_things(state, outcome.winners)


def _holdings(state: State) -> Iterator[Award]:
    players = state.players
    yield from most("award.curator", [each.tokens for each in players], 0.35)
    yield from most("award.famous", [each.prestige for each in players], 0.1)
    yield from most("award.patrons", [each.bonus for each in players], 0.25)
    yield from most("award.rich", [each.money for each in players], 0.3, least=2 * MONEY_A_POINT)


def _actions(play: Play) -> Iterator[Award]:
    seats, actions = range(len(play.start.order)), logged(play, Action)
    for code, kind in (("award.digger", Dig), ("award.builder", Research)):
        done = Counter(move.seat for _n, _before, move in actions if isinstance(move, kind))
        yield from most(code, [done[seat] for seat in seats], 0.35)
    takings, fees = Counter[int](), Counter[int]()
    for _number, before, move in actions:
        fees[move.seat] += before.price_paid(move)
        if isinstance(move, Buy | Sell):
            money = move.money if isinstance(move, Sell) else -move.money
            takings[move.seat] += money - before.price_paid(move)
    yield from most("award.dealer", [takings[seat] for seat in seats], 0.3, least=MONEY_A_POINT)
    yield from most("award.customer", [-takings[seat] for seat in seats], 0.3, least=MONEY_A_POINT)
    yield from most("award.spender", [fees[seat] for seat in seats], 0.3, least=MONEY_A_POINT)
    for number, before, first in logged(play, Exhibit)[:1]:
        if not any(each.tokens for each in before.players):
            text = say("award.first-exhibition", seat=first.seat, round=before.year)
            yield Award(text, (first.seat,), 0.33, number)


def _near_things(state: State, winners: tuple[int, ...]) -> Iterator[Award]:
    if len(winners) > 1:
        score = state.players[winners[0]].score
        yield Award(say("award.dead-heat", seats=winners, score=score), winners, 0.9)
        return
    [seat] = winners
    players, won = state.players, state.players[seat]
    shorts = [(won.score - each.prestige) * MONEY_A_POINT - each.money for each in players]
    if level := tuple(s for s in level_on(won.score, rules.scores(state)) if s != seat):
        has_more = all(won.tokens > players[rival].tokens for rival in level)
        code = "award.by-tokens" if has_more else "award.by-money"
        yield Award(say(code, seat=seat, rival=level, score=won.score), (seat,), 1)
    elif (short := min(each for each in shorts if each > 0)) < MONEY_A_POINT:
        rivals = level_on(short, shorts)
        yield Award(say("award.short", seat=rivals, rival=seat, count=short), rivals, 0.9)
    prestige = [each.prestige for each in players]
    if (other := max(prestige)) > won.prestige:
        famous = level_on(other, prestige)
        text = say("award.bought", seat=seat, rival=famous, score=won.prestige, other=other)
        yield Award(text, (seat,), 0.75)
