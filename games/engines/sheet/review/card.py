"""A sheet's figures, laid out for the awards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal

from games.engines.decimals import score_text
from games.engines.messages import Parameter, say
from games.engines.reviewing import Award, Played
from games.engines.sheet import scoring
from games.engines.sheet.model import Line, SheetMove, State
from games.engines.sheet.reckoning import BySide, Reckoning
from games.engines.sheet.review.rounds import record, whole_page
from games.engines.standouts import alone, has_won


class Card:
    def __init__(self, play: Played[State, SheetMove]) -> None:
        self.steps, self.state, state = play.steps, play.state, play.state
        self.reckoning, self.totals = Reckoning(state), scoring.totals(state)
        self.outset = scoring.totals(play.start)[0]
        self.sign = -1 if state.sheet.scoring == "lowest" else 1
        self.has_points = scoring.has_scores(state)
        self.sides = [side for side, score in enumerate(scoring.scores(state)) if score is not None]
        """Without those who have no score."""
        self.is_contest = len(self.sides) > 1
        winners = sorted({state.side_of(seat) for seat in play.winners or ()})
        self.winners = winners if has_won(self.seats(winners), play.winners) else []
        """Empty if the table named only a part of a team."""
        self.rounds = dict(record(whole_page(state)).gains) if self.has_points else {}
        self.rows = self._rows() if self.has_points else {}
        self.scale = max(abs(total - self.outset) for total in self.totals) or Decimal(1)
        """What a margin is measured against."""

    def _rows(self) -> dict[str, BySide]:
        """The points of each named row that gave any, over all the rounds."""
        lines = defaultdict[str, list[Line]](list)
        for line in self.state.lines():
            if (row := self.state.sheet.rows[line.row]).name and row.is_counted:
                lines[row.name].append(line)
        points = {name: self.reckoning.totals(own) for name, own in lines.items()}
        return {name: each for name, each in points.items() if any(each)}

    @property
    def duel(self) -> tuple[int, int] | None:
        """The only winner and the nearest rival, unless the totals name someone else."""
        if not (self.has_points and self.is_contest) or len(self.winners) != 1:
            return None
        [winner] = self.winners
        others = (side for side in self.sides if side != winner)
        rival = max(others, key=lambda side: self.sign * self.totals[side])
        is_ahead = winner in self.sides and self.lead(self.totals, winner, rival) >= 0
        return (winner, rival) if is_ahead else None

    def seats(self, sides: Iterable[int]) -> tuple[int, ...]:
        return tuple(seat for side in sides for seat in self.state.sides[side])

    def level_with(self, side: int, points: BySide) -> list[int]:
        """That side, and any others that have as many."""
        return [each for each in self.sides if points[each] == points[side]]

    def lead(self, points: BySide, side: int, over: int) -> Decimal:
        return self.sign * (points[side] - points[over])

    def best(self, points: BySide) -> int | None:
        """The side that alone did best."""
        return alone({side: self.sign * points[side] for side in self.sides})

    def award(
        self,
        code: str,
        side: int | Sequence[int],
        weight: float | Decimal,
        rival: int | Sequence[int] | None = None,
        **facts: Parameter | Decimal,
    ) -> Award:
        seats = self.seats([side] if isinstance(side, int) else side)
        params = {name: score_text(n) if isinstance(n, Decimal) else n for name, n in facts.items()}
        if rival is not None:
            params["rivals"] = self.seats([rival] if isinstance(rival, int) else rival)
        return Award(say(f"award.{code}", seats=seats, **params), seats, min(1, float(weight)))
