"""The opening sentences, the awards, the key moments, and what the log leaves open."""

from collections.abc import Iterator, Sequence

from games.engines.messages import Message, say
from games.engines.reviewing import Award, KeyMoment
from games.engines.standouts import alone, sole_top
from games.engines.yahtzee.editions import UPPER_TARGET, YAHTZEE_POINTS
from games.engines.yahtzee.model import Score
from games.engines.yahtzee.review.accounts import Account, Logged

MOST_TOLD = 3
"""The opening tells of so many seats. The table of luck and play has them all."""
NOTABLE_TURN, NOTABLE_LUCK, NEAR_MISS, MANY_ZEROS = 8, 25, 3, 4


def summary(accounts: Sequence[Account], par: float) -> Iterator[Message]:
    """Luck and choices come first. Par alone only repeats the scores, unless it is the rival."""
    if len(accounts) > 1 and not any(each.is_whole for each in accounts):
        return
    played = [each for each in accounts if each.turns]
    played.sort(key=lambda each: (not each.is_whole, -each.above_par))
    for account in played[:MOST_TOLD]:
        seat, cost, above = account.seat, round(account.cost), round(account.above_par)
        if account.is_whole:
            luck = round(account.luck or 0)
            code = "summary.lucky" if luck >= 0 else "summary.unlucky"
            yield say(code, seat=seat, count=cost, luck=abs(luck))
            continue
        code = "summary.above" if above >= 0 else "summary.below"
        if cost:
            yield say(f"{code}-judged", seat=seat, count=abs(above), cost=cost)
        else:
            yield say(code, seat=seat, count=abs(above), par=round(par))


def against_par(turn: Logged) -> Message:
    move, gain = turn.steps[-1].move, round(turn.gain)
    assert isinstance(move, Score)
    box = turn.steps[-1].before.edition.term(move.box)
    code = "moment.gain" if gain >= 0 else "moment.loss"
    return say(code, seat=move.seat, box=box, points=move.points, count=abs(gain))


def key_moments(accounts: Sequence[Account]) -> Iterator[KeyMoment]:
    """Each seat's best and worst turn, which the card alone tells."""
    for account in accounts:
        turns = sorted((each for each in account.turns if each.is_scored), key=lambda t: t.gain)
        for turn, way in zip((*turns[:1], *turns[-1:]), (-1, 1), strict=False):
            if (size := way * turn.gain) >= NOTABLE_TURN:
                yield KeyMoment(turn.last, against_par(turn), (account.seat,), min(1, size / 100))


def awards(accounts: Sequence[Account]) -> Iterator[Award]:
    """None is about mistakes, since awards are sent on, and shown where decisions are not."""
    lucks = {each.seat: each.luck or 0 for each in accounts if each.is_whole}
    for code, way in ("award.lucky", 1), ("award.unlucky", -1):
        for seat in sole_top({seat: way * luck for seat, luck in lucks.items()}, NOTABLE_LUCK):
            if len(lucks) > 1:
                yield Award(say(code, seat=seat, count=round(way * lucks[seat])), (seat,), 0.55)
    for account in accounts:
        yield from _of_card(account)
    turns = {turn.last: turn for each in accounts for turn in each.turns if turn.is_scored}
    if (move := alone({move: turn.gain for move, turn in turns.items()})) and turns[move].gain >= 1:
        text = say("award.best-turn", **against_par(turns[move]).params)
        yield Award(text, (turns[move].seat,), 0.3, move)


def _of_card(account: Account) -> Iterator[Award]:
    card, seat = account.card, account.seat
    if card.extra:
        yield Award(say("award.extra", seat=seat, count=card.extra), (seat,), 0.9)
    elif card["yahtzee"] == YAHTZEE_POINTS:
        yield Award(say("award.five-alike", seat=seat), (seat,), 0.5)
    if not card.is_full:
        return
    if 0 < (short := UPPER_TARGET - card.upper) <= NEAR_MISS:
        yield Award(say("award.near-miss", seat=seat, count=short), (seat,), 0.8 - short / 20)
    elif not short:
        yield Award(say("award.just-enough", seat=seat), (seat,), 0.6)
    if not (zeros := card.points.count(0)):
        yield Award(say("award.no-zero", seat=seat), (seat,), 0.7)
    elif zeros >= MANY_ZEROS:
        yield Award(say("award.zeros", seat=seat, count=zeros), (seat,), 0.3 + zeros / 30)


def gaps(accounts: Sequence[Account], par: float) -> Iterator[Message]:
    turns = [turn for each in accounts for turn in each.turns]
    if count := sum(not turn.rolls for turn in turns):
        yield say("gap.no-dice", count=count)
    if count := sum(turn.is_doubtful for turn in turns):
        yield say("gap.one-roll", count=count)
    if not all(each.is_whole for each in accounts):
        yield say("gap.par", par=round(par))
    if any(each.luck is not None and not each.is_whole for each in accounts):
        yield say("gap.some-luck")
