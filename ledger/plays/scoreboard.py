"""A play's seats by side, as its result shows them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.display.stock_text import in_own_words
from ledger.plays.summary import PlaySummary, SeatSummary


@dataclass(frozen=True)
class Side:
    name: str
    """Empty for all those who were on no side."""
    seats: list[SeatSummary]

    @property
    def won(self) -> bool:
        return bool(self.name) and all(seat.won for seat in self.seats)

    @property
    def ranks_seats(self) -> bool:
        """Whether each seat needs its own win or place, because the side's does not say it."""
        fates = {(seat.won, seat.place) for seat in self.seats}
        return len(fates) > 1 or (not self.name and fates != {(False, None)})

    @property
    def place(self) -> int | None:
        return None if self.ranks_seats else self.seats[0].place


@dataclass(frozen=True)
class Scoreboard:
    sides: list[Side]
    """The winners first."""

    @property
    def has_sides(self) -> bool:
        return any(side.name for side in self.sides)

    @property
    def winning_side(self) -> str:
        """The side that won, if it beat another and nobody else won too."""
        winning = [side for side in self.sides if any(seat.won for seat in side.seats)]
        return winning[0].name if len(winning) == 1 < len(self.sides) and winning[0].won else ""


def scoreboard(play: PlaySummary, team_names: Mapping[int, str] | None = None) -> Scoreboard:
    """`team_names` are an engine's. Names are in the reader's language."""
    engines, members = team_names or {}, defaultdict(list)
    for seat in play.by_place:
        name = engines.get(seat.team or 0) or in_own_words(seat.side or "")
        if seat.team and not name and any(other.team != seat.team for other in play.seats):
            name = _("Team %(letter)s") % {"letter": seat.team_letter}
        members[seat.team, name].append(seat)
    return Scoreboard([Side(name, seats) for (_team, name), seats in members.items()])
