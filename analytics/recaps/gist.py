"""What a recap needs of all its plays, gathered in one pass. A café's year has thousands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from msgspec import Struct, field

from analytics.models import Contest, PlayFact, SeatFact
from analytics.ratings.upsets import is_shared_win, is_upset
from analytics.sums.definitions.plays import YEARS
from analytics.sums.fetching import fetch
from analytics.sums.running import Running
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from games.plumbing.right_of_way import give_way
from ledger.models import Group, Play, Player

CLOSE = 0.05
"""A margin as a share of the larger of the two scores."""
MOST_UPSETS = 2


class Own(Struct, array_like=True, gc=False):
    """One player's `Tally`."""

    plays: int = 0
    wins: int = 0
    competitive_plays: int = 0
    competitive_wins: int = 0
    expected_wins: float = 0
    cooperative_plays: int = 0
    cooperative_wins: int = 0


class Form(Struct, array_like=True, gc=False):
    """One player's way through the competitive plays."""

    streak: int = 0
    longest_streak: int = 0
    first_rating: int | None = None
    last_rating: int = 0


class Tabled(Struct, array_like=True, gc=False):
    first: str
    """Where the game's first play among these comes in played order."""
    plays: int = 0

    # Only in a player's own recap.
    is_new: bool = False
    contests: int = 0
    wins: int = 0


class Surprise(Struct, array_like=True):
    odds: float
    chance: float
    play: UUID
    game: int
    winners: list[int]


class NarrowWin(Struct, array_like=True):
    margin: float
    play: UUID
    game: int
    winner: int
    score: float
    second: int
    other_score: float


class Gist(Struct):
    """Players, games and nights go by their keys, in the order of their first plays."""

    plays: int = 0
    minutes: int = 0
    months: list[int] = field(default_factory=lambda: [0] * 12)
    nights: dict[int, int] = {}
    games: dict[int, Tabled] = {}
    players: dict[int, Own] = {}
    cooperative_plays: int = 0

    # In a player's own recap, the rest is only of that player.
    cooperative_wins: int = 0
    forms: dict[int, Form] = {}
    upsets: list[Surprise] = []
    closest: NarrowWin | None = None


class Seat(Struct, array_like=True, gc=False):
    play: int
    who: int | None
    won: bool
    team: int | None
    score: float | None
    expected: float
    experience: int | None
    rating_before: float | None
    rating_after: float | None


@dataclass(frozen=True)
class Gathering(Running[Gist]):
    group: Group
    when: dict[str, object]
    """Look-ups on a play."""
    player: Player | None = None
    state = Gist

    def rules(self) -> object:
        return repr(self.when), self.player and self.player.pk

    def plays(self) -> QuerySet[Play]:
        seated = {"sittings__player__counts_as": self.player} if self.player else {}
        return self.group.play_set.filter(**self.when, **seated)

    def add(self, state: Gist, facts: QuerySet[PlayFact]) -> None:
        plays = facts.order_by("played").values_list(
            *(
                "pk",
                Cast("play__uuid", TextField()),
                "play__game",
                "play__night",
                "play__day",
                "played",
                "minutes",
            ),
            *("contest", "lowest_wins", "winners_chance", "even_chance"),
        )
        found = SeatFact.objects.filter(fact__in=facts.values("pk")).order_by("number")
        tables = defaultdict(list)
        columns = ("fact", "player__counts_as", *Seat.__struct_fields__[2:])
        for seat in fetch(Seat, found.values_list(*columns)):
            give_way()
            tables[seat.play].append(seat)
        for key, id, game, night, day, played, minutes, contest, lowest, chance, even in plays:
            give_way()
            seats = tables[key]
            state.plays += 1
            state.minutes += minutes or 0
            self._note_game(state.games.setdefault(game, Tabled(played)), seats, contest)
            if day:
                state.months[day.month - 1] += 1
            if night:
                state.nights[night] = state.nights.get(night, 0) + 1
            _tally(state, seats, contest)
            if contest == Contest.COOPERATIVE:
                state.cooperative_plays += 1
                winners = [seat.who for seat in seats if seat.won]
                state.cooperative_wins += (
                    self.player.pk in winners if self.player else bool(winners)
                )
            if contest == Contest.COMPETITIVE:
                self._follow_forms(state, seats)
                self._note_closest(state, _narrow_win(id, game, seats, lowest))
            if is_upset(chance, even):
                winning = [seat.who for seat in seats if seat.won and seat.who]
                self._note_upset(
                    state, Surprise(chance / even, chance, UUID(id), game, winning), seats
                )

    def _is_about(self, who: int | None) -> bool:
        return who is not None and (self.player is None or who == self.player.pk)

    def _note_game(self, game: Tabled, seats: Sequence[Seat], contest: str) -> None:
        game.plays += 1
        for seat in seats if self.player else ():
            if self._is_about(seat.who):
                game.is_new |= seat.experience == 0
                if contest == Contest.COMPETITIVE:
                    game.contests += 1
                    game.wins += seat.won

    def _follow_forms(self, state: Gist, seats: Sequence[Seat]) -> None:
        for seat in seats:
            if seat.who and self._is_about(seat.who):
                form = state.forms.setdefault(seat.who, Form())
                form.streak = form.streak + 1 if seat.won else 0
                form.longest_streak = max(form.longest_streak, form.streak)
                if seat.rating_before is not None and seat.rating_after is not None:
                    if form.first_rating is None:
                        form.first_rating = round(seat.rating_before)
                    form.last_rating = round(seat.rating_after)

    def _note_closest(self, state: Gist, wins: Iterator[NarrowWin]) -> None:
        for win in wins:
            is_closer = state.closest is None or win.margin < state.closest.margin
            if is_closer and (self._is_about(win.winner) or self._is_about(win.second)):
                state.closest = win

    def _note_upset(self, state: Gist, upset: Surprise, seats: Sequence[Seat]) -> None:
        greatest = sorted([*state.upsets, upset], key=lambda each: each.odds)[:MOST_UPSETS]
        is_news = upset in greatest and any(map(self._is_about, upset.winners))
        if is_news and not is_shared_win((seat.team, seat.won) for seat in seats):
            state.upsets = greatest


def _tally(state: Gist, seats: Sequence[Seat], contest: str) -> None:
    for seat in seats:
        if seat.who:
            own = state.players.setdefault(seat.who, Own())
            own.plays += 1
            own.wins += seat.won
            own.expected_wins += seat.expected
            if contest == Contest.COMPETITIVE:
                own.competitive_plays += 1
                own.competitive_wins += seat.won
            elif contest == Contest.COOPERATIVE:
                own.cooperative_plays += 1
                own.cooperative_wins += seat.won


def _narrow_win(play: str, game: int, seats: Sequence[Seat], lowest: bool) -> Iterator[NarrowWin]:
    """Nothing for teams, shared wins, or a winner who was named against the scores."""
    winners = [seat for seat in seats if seat.won]
    if len(winners) != 1 or any(seat.team for seat in seats):
        return
    [first], sign = winners, -1 if lowest else 1
    others = [(sign * s.score, s) for s in seats if s.score is not None and not s.won]
    if first.score and others:
        best, second = max(others, key=lambda each: each[0])
        if first.who and second.who and sign * first.score >= best:
            margin = (sign * first.score - best) / max(abs(first.score), abs(best))
            if margin <= CLOSE:
                yield NarrowWin(
                    margin, UUID(play), game, first.who, first.score, second.who, sign * best
                )


def of_year(group: Group, year: int) -> Gathering:
    return Gathering(group, {"day__year": year})


def of_years(group: Group) -> list[Gathering]:
    return [of_year(group, row.year) for row in Sums(Scope(group))[YEARS] if row.year]
