"""What the table will want to hear again."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engines.cockroach_poker.model import Call, Offer, Pass, PokerMove, State
from games.engines.cockroach_poker.review.claims import Settled, settled_claims
from games.engines.messages import Parameter, say
from games.engines.reviewing import Award, Played
from games.engines.standouts import sole_top

Play = Played[State, PokerMove]

FEW = 3
"""Fewer tries than this make no habit."""


def awards(play: Play) -> Iterator[Award]:
    claims = settled_claims(play.steps)
    yield from _ending(play, claims)
    yield from _liars(claims)
    yield from _readers(claims)
    yield from _targets(play)
    yield from _piles(play)
    yield from _rounds(claims)


def _award(code: str, seat: int, weight: float, **params: Parameter) -> Award:
    return Award(say(f"award.{code}", seat=seat, **params), (seat,), min(0.9, weight))


def _ending(play: Play, claims: Sequence[Settled]) -> Iterator[Award]:
    """Unless the table let that player off."""
    state = play.state
    if {state.has_too_many, state.out_of_cards} & set(play.winners or ()):
        return
    if state.has_too_many is not None and isinstance(play.steps[-1].move, Call):
        last = claims[-1]
        right, wrong = ("believed", "fooled") if last.believed else ("caught", "doubted")
        code = f"award.fatal-{right if last.was_read else wrong}"
        text = say(code, seat=last.hearer, giver=last.giver, said=last.said, card=last.card)
        yield Award(text, (last.hearer, last.giver), 0.95, last.move)
    elif (seat := state.out_of_cards) is not None:
        yield Award(say("award.empty-handed", seat=seat), (seat,), 0.95, len(play.steps))


def _liars(claims: Sequence[Settled]) -> Iterator[Award]:
    lies = [claim for claim in claims if claim.is_lie]
    made, told = Counter(each.giver for each in claims), Counter(lie.giver for lie in lies)
    believed = Counter(lie.giver for lie in lies if lie.believed)
    caught = Counter(lie.giver for lie in lies if lie.was_read)
    for seat in sole_top(believed, 2):
        code = "perfect-liar" if believed[seat] == told[seat] else "best-liar"
        weight = 0.4 + 0.03 * believed[seat] + 0.4 * believed[seat] / told[seat]
        yield _award(code, seat, weight, count=told[seat], believed=believed[seat])
    for seat in sole_top(caught, FEW):
        if 2 * caught[seat] > told[seat]:
            weight = 0.2 + 0.6 * caught[seat] / told[seat]
            yield _award("open-book", seat, weight, count=told[seat], caught=caught[seat])
    for seat, count in made.items():
        if count > FEW and told[seat] in (0, count):
            yield _award("all-lies" if told[seat] else "saint", seat, 0.5 + count / 20, count=count)
    doubted = Counter(each.giver for each in claims if each.believed is False and not each.is_lie)
    for seat in sole_top(doubted, FEW):
        yield _award("double-bluff", seat, 0.25 + 0.06 * doubted[seat], count=doubted[seat])
    stories = Counter((lie.giver, lie.said) for lie in lies)
    for seat, said in sole_top(stories, FEW):
        count = stories[seat, said]
        yield _award("same-story", seat, 0.2 + 0.11 * count, said=said, count=count)


def _readers(claims: Sequence[Settled]) -> Iterator[Award]:
    calls = Counter(each.hearer for each in claims if each.believed is not None)
    right = Counter(each.hearer for each in claims if each.was_read)
    rates = {seat: right[seat] / count for seat, count in calls.items() if count >= FEW}
    for seat in sole_top(rates, 0.6):
        code = "mind-reader" if rates[seat] == 1 else "best-reader"
        weight = 0.35 + 0.07 * (2 * right[seat] - calls[seat]) + 0.15 * rates[seat]
        yield _award(code, seat, weight, right=right[seat], count=calls[seat])
    for seat in sole_top({seat: 1 - rate for seat, rate in rates.items()}, 0.7):
        wrong = calls[seat] - right[seat]
        weight = 0.35 + 0.07 * (wrong - right[seat])
        yield _award("worst-reader", seat, weight, wrong=wrong, count=calls[seat])


def _targets(play: Play) -> Iterator[Award]:
    """With two at the table, nobody has a choice."""
    seats = len(play.start.order)
    handed = [step.after.chain[-1] for step in play.steps if isinstance(step.move, Offer | Pass)]
    got = Counter(claim.receiver for claim in handed)
    for seat in sole_top(got, FEW) if seats > 2 else ():
        weight = 0.4 * seats * got[seat] / len(handed)
        yield _award("picked-on", seat, weight, count=got[seat], total=len(handed))


def _piles(play: Play) -> Iterator[Award]:
    state = play.state
    taken = {seat: sum(piles) for seat, piles in enumerate(state.face_up)}
    total = sum(taken.values())
    for seat in sole_top({seat: -count for seat, count in taken.items()}, -total):
        if total >= 2 * len(taken):
            weight = 0.85 - 0.7 * taken[seat] * len(taken) / total
            code = "tidy" if taken[seat] else "spotless"
            yield _award(code, seat, weight, count=taken[seat], total=total)
    kinds = {seat: sum(map(bool, piles)) for seat, piles in enumerate(state.face_up)}
    for seat in sole_top(kinds, FEW):
        yield _award("zoo", seat, 0.01 * kinds[seat] ** 2, count=kinds[seat])
    on_the_brink = Counter(
        seat
        for step in play.steps
        if isinstance(step.move, Call)
        for seat in sorted(play.winners or ())
        if max(step.before.face_up[seat]) == state.limit - 1
    )
    for seat in sole_top(on_the_brink, FEW):
        count = on_the_brink[seat]
        yield _award("survivor", seat, 0.3 + 0.025 * count, count=count)


def _rounds(claims: Sequence[Settled]) -> Iterator[Award]:
    lengths = Counter(claim.move for claim in claims)
    for move in sole_top(lengths, FEW):
        chain = [claim for claim in claims if claim.move == move]
        stories = tuple(claim.said for claim in chain)
        text = say("award.journey", card=chain[0].card, count=len(chain), stories=stories)
        yield Award(text, (), min(0.9, 0.13 * len(chain)), move)
    if len(claims) >= FEW:
        lies = sum(claim.is_lie for claim in claims)
        code = "award.table" if lies else "award.honest-table"
        yield Award(say(code, count=lies or len(claims), total=len(claims)), (), 0.15)
    if len(lengths) >= FEW:
        right = sum(claim.was_read for claim in claims)
        yield Award(say("award.calls", right=right, count=len(lengths)), (), 0.1)
