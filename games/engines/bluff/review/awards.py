"""Sentences to read aloud, each of which the table can check against the moves.

None says "the most", so a tie needs no care.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from games.engines.bluff.bids import chance, matching, percent
from games.engines.bluff.model import DICE_EACH, Bid, Showdown
from games.engines.bluff.phrases import PLURALS, spoken
from games.engines.bluff.review.rounds import Shake
from games.engines.contract import Winners
from games.engines.messages import Parameter, say
from games.engines.reviewing import Award
from games.engines.standouts import has_won, varied, without_fillers

Settled = Sequence[tuple[Shake, Showdown]]

LONG_SHOT = 0.3


def awards(shakes: Sequence[Shake], winners: Winners) -> list[Award]:
    return without_fillers(varied(_all(shakes, winners), _showdown), "award.to-spare")


def _showdown(award: Award) -> list[int | None]:
    """A challenged bid is told once."""
    return [award.move] if "number" in award.text.params else []


def _all(shakes: Sequence[Shake], winners: Winners) -> Iterator[Award]:
    settled = [(shake, shake.showdown) for shake in shakes if shake.showdown]
    for find in (_liar, _favourite_face, _full_cup):
        yield from find(shakes)
    for tell in (_challengers, _exact, _nemesis, _long_shot, _disaster, _thin_air):
        yield from tell(settled)
    yield from _winner(settled, winners)


def _award(
    code: str, seat: int, weight: float, move: int | None = None, **params: Parameter
) -> Award:
    return Award(say(f"award.{code}", seat=seat, **params), (seat,), min(1, weight), move)


def _liar(shakes: Sequence[Shake]) -> Iterator[Award]:
    lies = [lie for shake in shakes for lie in shake.lies()]
    told = Counter(turn.said.seat for turn, _ in lies)
    passed = Counter(turn.said.seat for turn, answer in lies if isinstance(answer.said, Bid))
    for seat, count in told.items():
        if count > 1:
            code = {0: "liar-caught", count: "liar-unseen"}.get(passed[seat], "liar")
            yield _award(code, seat, 0.3 + 0.06 * count, count=count, passed=passed[seat])


def _favourite_face(shakes: Sequence[Shake]) -> Iterator[Award]:
    bids = [bid for shake in shakes for bid in shake.round.bids]
    made, on = Counter(bid.seat for bid in bids), Counter((bid.seat, bid.face) for bid in bids)
    for (seat, face), count in on.items():
        if count >= 4 and (share := count / made[seat]) > 0.4:
            weight = 0.1 + 0.6 * share
            yield _award("face", seat, weight, face=PLURALS[face], times=count, count=made[seat])


def _full_cup(shakes: Sequence[Shake]) -> Iterator[Award]:
    for shake in shakes:
        face = shake.round.bid.face
        for cup in shake.round.cups:
            if (count := len(cup.dice)) > 2 and matching(cup.dice, face) == count:
                weight = 0.2 * count - 0.2
                yield _award("full-cup", cup.seat, weight, shake.end, dice=cup.dice)


def _challengers(settled: Settled) -> Iterator[Award]:
    right, wrong = Counter[int](), Counter[int]()
    for _, showdown in settled:
        if showdown.found < showdown.round.bid.count:
            right[showdown.winner] += 1
        else:
            wrong[showdown.loser] += 1
    for seat, count in (right + wrong).items():
        if count > 1 and not wrong[seat]:
            yield _award("never-wrong", seat, 0.2 + 0.13 * count, count=count)
        elif count > 1 and not right[seat]:
            yield _award("never-right", seat, 0.2 + 0.12 * count, count=count)
        elif right[seat] > 2 * wrong[seat] > 0:
            yield _award("nose", seat, 0.25 + 0.07 * right[seat], count=count, right=right[seat])


def _exact(settled: Settled) -> Iterator[Award]:
    exact = Counter(each.winner for _, each in settled if each.found == each.round.bid.count)
    for seat, count in exact.items():
        if count > 1:
            yield _award("exact", seat, 0.2 + 0.12 * count, count=count)


def _nemesis(settled: Settled) -> Iterator[Award]:
    """At a table of two, there is nobody else to lose dice to."""
    taken = defaultdict[tuple[int, int], list[int]](list)
    for _, showdown in settled:
        for victim, lost in enumerate(showdown.lost):
            if lost and len(showdown.lost) > 2:
                taken[showdown.winner, victim].append(lost)
    for (seat, victim), losses in taken.items():
        if len(losses) > 1 and (count := sum(losses)) >= DICE_EACH - 1:
            yield _award("nemesis", seat, 0.11 * count, victim=victim, count=count)


def _winner(settled: Settled, winners: Winners) -> Iterator[Award]:
    if not settled or len(settled[-1][0].after.playing) != 1:
        return
    shake, showdown = settled[-1]
    [seat], bid = shake.after.playing, showdown.round.bid
    if not has_won([seat], winners):
        return
    if seat == showdown.winner:
        code = "last-bid" if seat == bid.seat else "last-call"
        yield _award(code, seat, 0.3, shake.end, rival=showdown.loser, **spoken(bid))
    left = shake.after.round.dice[seat]
    on_one = sum(each.round.dice[seat] == 1 for _, each in settled)
    if left == DICE_EACH:
        yield _award("untouched", seat, 0.6 + 0.06 * len(showdown.lost))
    elif left == 1 < on_one:
        yield _award("last-die", seat, 0.4 + 0.1 * on_one, count=on_one)
    else:
        yield _award("to-spare", seat, 0.15, count=left)


def _long_shot(settled: Settled) -> Iterator[Award]:
    for shake, showdown in settled:
        bid = showdown.round.bid
        odds = chance(bid, showdown.round.total)
        if showdown.found >= bid.count and odds < LONG_SHOT:
            weight, shown = 0.85 - 1.8 * odds, percent(odds)
            yield _award("long-shot", bid.seat, weight, shake.end, chance=shown, **spoken(bid))


def _disaster(settled: Settled) -> Iterator[Award]:
    for shake, showdown in settled:
        seat, bid, count = showdown.loser, showdown.round.bid, showdown.lost[showdown.loser]
        code = "overbid" if seat == bid.seat else "doubter"
        if count:
            facts = {"count": count, "found": showdown.found, **spoken(bid)}
            yield _award(code, seat, 0.18 * count - 0.05, shake.end, **facts)


def _thin_air(settled: Settled) -> Iterator[Award]:
    """A bid that lost many dice is told as a disaster."""
    for shake, showdown in settled:
        bid = showdown.round.bid
        if not showdown.found and bid.count > 1 and showdown.lost[bid.seat] < 3:
            yield _award("thin-air", bid.seat, 0.2 + 0.1 * bid.count, shake.end, **spoken(bid))
