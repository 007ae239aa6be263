"""What stands out in a play, for the reviewers' awards and key moments.

The game gives the words for each code that it lets these functions say.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple, TypeVar

from games.engines.contract import Winners
from games.engines.messages import Parameter, say
from games.engines.reviewing import Award, KeyMoment

K = TypeVar("K", bound=Hashable)

CLOSE, RUNAWAY, LEAST_DEFICIT = 0.06, 0.25, 0.08
"""As shares of the winner's score."""
LEAST_OTHERS = LEAST_GAIN = 2
"""A bargain is measured against so many other deals, and must be worth so much."""


class Lap(NamedTuple):
    """How the scores stood when a round ended."""

    move: int
    round: int
    """As the table calls it, which may be a year."""
    scores: Sequence[int]


class Deal(NamedTuple):
    move: int
    seat: int
    ware: Parameter
    price: int
    """Of one."""
    amount: int = 1
    """Negative for a sale."""


class Bargain(NamedTuple):
    deal: Deal
    usual: int
    """The average price in the play's other deals in that ware."""

    @property
    def gain(self) -> int:
        return self.deal.amount * (self.usual - self.deal.price)


def alone(figures: Mapping[K, Decimal] | Mapping[K, float]) -> K | None:
    """Whatever has the greatest figure, unless another has it too."""
    top = max(figures.values(), default=0)
    first = [key for key, figure in figures.items() if figure == top]
    return first[0] if len(first) == 1 else None


def sole_top(figures: Mapping[K, float], least: float) -> list[K]:
    """The same, if its figure is enough; as a list of one or none."""
    top = alone(figures)
    return [] if top is None or figures[top] < least else [top]


def leader(figures: Sequence[int]) -> int | None:
    return alone(dict(enumerate(figures)))


def level_on(figure: int, figures: Sequence[int]) -> tuple[int, ...]:
    """Every seat that has this figure, so that a sentence leaves none of them out."""
    return tuple(seat for seat, own in enumerate(figures) if own == figure)


def varied(
    awards: Iterable[Award], subjects: Callable[[Award], Collection[Hashable]]
) -> Iterator[Award]:
    """Of the awards that have a subject in common, only the heaviest."""
    told = set[Hashable]()
    for award in sorted(awards, key=lambda each: -each.weight):
        if told.isdisjoint(own := subjects(award)):
            told.update(own)
            yield award


def without_fillers(awards: Iterable[Award], *fillers: str) -> list[Award]:
    """These codes only repeat the headline, so they stay only if there is nothing else."""
    offered = list(awards)
    return [award for award in offered if award.text.code not in fillers] or offered


def has_won(seats: Iterable[int], winners: Winners) -> bool:
    """Whether an award may treat as winners those whom the moves favour: the table may not."""
    return winners is None or winners.issuperset(seats)


def most(
    code: str, figures: Sequence[int], weight: float, least: int = 2, **facts: Parameter
) -> Iterator[Award]:
    """For the seat that alone has most. It weighs more, the further behind the next one is."""
    if (seat := leader(figures)) is not None and figures[seat] >= least:
        count, other = figures[seat], sorted(figures)[-2]
        text = say(code, seat=seat, count=count, other=other, **facts)
        yield Award(text, (seat,), weight + 0.35 * min(1, (count - other) / count))


def best_and_worst(deals: Sequence[Deal]) -> Iterator[Bargain]:
    """The deal that gained most against the usual price, and the one that lost most."""
    bargains = []
    for deal in deals:
        others = [each.price for each in deals if each.ware == deal.ware and each is not deal]
        if len(others) >= LEAST_OTHERS:
            bargains.append(Bargain(deal, round(fmean(others))))
    for way in (1, -1):
        found = max(bargains, key=lambda each: way * each.gain, default=None)
        if found and way * found.gain >= LEAST_GAIN:
            yield found


def finish(scores: Sequence[int], winners: Winners) -> Iterator[Award]:
    """`award.close` or `award.runaway`, if the scores name the winner."""
    if (seat := leader(scores)) is None or winners != frozenset([seat]) or scores[seat] <= 0:
        return
    other = sorted(scores)[-2]
    share, rivals = 1 - other / scores[seat], level_on(other, scores)
    facts: dict[str, Parameter] = {
        "seat": seat,
        "rival": rivals,
        "score": scores[seat],
        "other": other,
    }
    if share <= CLOSE:
        yield Award(say("award.close", **facts), (seat,), 0.85 - 3 * share)
    elif share >= RUNAWAY:
        yield Award(say("award.runaway", **facts), (seat,), 0.45 + min(share, 1) / 3)


def race(laps: Sequence[Lap], winners: Winners) -> Iterator[Award]:
    """`award.best-round`, `award.comeback`, `award.all-the-way` and `award.led-in-vain`."""
    gains = {
        (at, seat): new - old
        for at, (before, lap) in enumerate(pairwise(laps), start=1)
        for seat, (old, new) in enumerate(zip(before.scores, lap.scores, strict=True))
        if lap.round == before.round + 1
    }
    if (best := alone(gains)) and gains[best] > 0:
        lap, seat = laps[best[0]], best[1]
        text = say("award.best-round", seat=seat, round=lap.round, count=gains[best])
        yield Award(text, (seat,), 0.42, lap.move)
    if not winners or len(laps) < 3:
        return
    leaders = [leader(lap.scores) for lap in laps]
    for seat in winners if len(winners) == 1 else ():
        yield from _comeback(laps, seat)
        if set(leaders) == {seat}:
            yield Award(say("award.all-the-way", seat=seat), (seat,), 0.6)
    for seat in set(range(len(laps[0].scores))) - winners:
        if 2 * (led := leaders.count(seat)) > len(laps):
            yield Award(say("award.led-in-vain", seat=seat, count=led, all=len(laps)), (seat,), 0.7)


def _comeback(laps: Sequence[Lap], seat: int) -> Iterator[Award]:
    lap = max(laps, key=lambda lap: max(lap.scores) - lap.scores[seat])
    deficit, final = max(lap.scores) - lap.scores[seat], laps[-1].scores
    if final[seat] == max(final) > 0 and (share := deficit / final[seat]) >= LEAST_DEFICIT:
        rivals = level_on(max(lap.scores), lap.scores)
        text = say("award.comeback", seat=seat, rival=rivals, round=lap.round, count=deficit)
        yield Award(text, (seat,), 0.45 + min(0.45, 1.5 * share), lap.move)


def lead_for_good(laps: Sequence[Lap], winners: Winners) -> Iterator[KeyMoment]:
    """`moment.lead`, or `moment.last-lead` if it came only with the last round."""
    if not laps or (seat := leader(laps[-1].scores)) is None or winners != frozenset([seat]):
        return
    behind = [at for at, lap in enumerate(laps) if leader(lap.scores) != seat]
    if behind:
        lap = laps[behind[-1] + 1]
        code = "moment.last-lead" if lap is laps[-1] else "moment.lead"
        yield KeyMoment(lap.move, say(code, seat=seat, round=lap.round), (seat,), 0.7)
