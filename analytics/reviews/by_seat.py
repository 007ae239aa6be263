"""A review's two tables of seats: luck beside play, and who lied to whom."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from games.display.review_wording import WordedReview
from games.engines.reviewing import Lies
from ledger.store.directory import Occupant

LEAST_SCALE = 10
"""In points, or points of chance: a trifle does not get a full bar for being the largest."""


@dataclass(frozen=True)
class Bar:
    """It grows from 50, on a scale to 100."""

    value: int
    x: int
    width: int

    @property
    def text(self) -> str:
        return f"{self.value:+d}".replace("-", "−") if self.value else "0"


@dataclass(frozen=True)
class Fortune:
    who: Occupant
    luck: Bar | None
    play: Bar | None
    """What their decisions cost. None if none was judged."""


@dataclass(frozen=True)
class LieTable:
    hearers: list[Occupant]
    rows: list[tuple[Occupant, list[Lies | None]]]


def luck_and_play(review: WordedReview, seats: Mapping[int, Occupant]) -> list[Fortune]:
    times = 100 if review.unit == "chance" else 1
    luck = {seat: times * own for seat, own in enumerate(review.luck or ()) if own is not None}
    play = defaultdict[int, float](float)
    for decision in review.decisions:
        play[decision.seat] -= times * decision.cost
    scale = max([LEAST_SCALE, *map(abs, [*luck.values(), *play.values()])])

    def bar(value: float | None) -> Bar | None:
        if value is None:
            return None
        width = round(50 * abs(round(value)) / scale)
        return Bar(round(value), 50 - width if value < 0 else 50, width)

    rows = [Fortune(who, bar(luck.get(seat)), bar(play.get(seat))) for seat, who in seats.items()]
    return rows if luck or play else []


def lies_told(review: WordedReview, seats: Mapping[int, Occupant]) -> LieTable | None:
    """Only those who lied have a row, and those who were lied to a column."""
    told = {(each.liar, each.hearer): each for each in review.lies if each.told}
    if not told:
        return None
    liars, hearers = (sorted(set(each)) for each in zip(*told, strict=True))
    rows = [(seats[liar], [told.get((liar, hearer)) for hearer in hearers]) for liar in liars]
    return LieTable([seats[hearer] for hearer in hearers], rows)
