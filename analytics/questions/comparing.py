"""Two players side by side."""

import datetime as dt
from collections import Counter
from typing import NamedTuple
from uuid import UUID

from django.db.models import Case, Exists, OuterRef, Subquery, When
from django.db.models.lookups import Exact
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.dashboards.counts.form import Career
from analytics.feats.honours import personal_records, titles_held
from analytics.models import SeatFact
from analytics.ratings.forecasts import Entrant, forecast
from analytics.ratings.standings import Strength, ratings_of
from analytics.sums import pairs
from analytics.sums.definitions.seats import (
    ABOVE,
    BELOW,
    DECIDED,
    DUELS,
    PAIRS,
    PLAYER_GAMES,
    RIVALS,
    WHO,
)
from analytics.sums.evidence import Evidence
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums, unindexed
from analytics.sums.tally import Tally, h_index, tally_of
from games.engines.errors import Refusal
from ledger.models import Player
from ledger.store.directory import Directory, Occupant

MOST_MEETINGS = 200


class Contestant(Tally, frozen=True, kw_only=True):
    """One of the two, in all their plays that fit the filter, with or without the other."""

    player: Person
    games: int
    h_index: int
    longest_streak: int
    titles: int | None
    rating: Strength | None
    chance: float | None
    """The forecast for a play between just the two of them."""


class Meeting(Struct, frozen=True):
    """A play in which one of the two finished above the other."""

    play: UUID
    game: UUID
    day: dt.date | None
    one_above: bool


class Duel(Struct, frozen=True, kw_only=True):
    above: int
    """How often the first player finished above the second. Ties and teammates are left out."""
    below: int
    better: UUID | None
    """The player who is ahead by more than luck can explain, if either is."""
    meetings: list[Meeting]
    """The last 200, in played order."""


class AtGame(Tally, frozen=True, kw_only=True):
    best_score: float | None
    above: int | None
    """How often this player finished above the other."""


class CommonGame(Struct, frozen=True):
    id: UUID
    name: str
    one: AtGame
    other: AtGame


class Comparison(Struct, frozen=True, kw_only=True):
    """A figure that the group has switched off is null."""

    one: Contestant
    other: Contestant
    together: pairs.Company | None
    """Null if they never shared a table."""
    head_to_head: Duel | None
    games: list[CommonGame]
    """Those that both have played, with the most competitive plays first."""


class Half(NamedTuple):
    contestant: Contestant
    games: dict[UUID, AtGame]


def compare(scope: Scope, one: Player, other: Player, directory: Directory) -> Comparison:
    if one == other:
        raise Refusal(_("Pick two different players."))
    group, sums = scope.group, Sums(scope, one)
    met = list(roster(directory).by_game(row for row in sums[DUELS] if row.other == other.pk))
    above = Counter({game.id: row.above for game, row in met})
    below = Counter({game.id: row.below for game, row in met})
    duel = _duel(scope, one, other, above.total(), below.total()) if group.shows_nemeses else None
    chances: list[float | None] = [None, None]
    if group.shows_forecasts:
        entrants = [Entrant(Occupant(player.name, player)) for player in (one, other)]
        chances = [side.chance for side in forecast(group, None, entrants).sides]

    first = _half(sums, one, chances[0], above if duel else None, directory)
    second = _half(Sums(scope, other), other, chances[1], below if duel else None, directory)
    games = (
        CommonGame(game.id, game.name, first.games[game.id], second.games[game.id])
        for game, _row in roster(directory).by_game(sums[PLAYER_GAMES])
        if game.id in second.games
    )
    together = (row for row in sums[PAIRS] if row.other == other.pk)
    return Comparison(
        one=first.contestant,
        other=second.contestant,
        together=next(iter(pairs.company_in(together, directory)), None),
        head_to_head=duel,
        games=sorted(games, key=_contested_first),
    )


def _contested_first(game: CommonGame) -> tuple[int, int, str]:
    one, other = game.one, game.other
    contested = min(one.competitive_plays, other.competitive_plays)
    return -contested, -min(one.plays, other.plays), game.name


def _duel(scope: Scope, one: Player, other: Player, above: int, below: int) -> Duel:
    # One call of `filter`, so that every condition is about the same seat of the other player.
    meeting = SeatFact.objects.filter(
        DECIDED & RIVALS & (ABOVE | BELOW),
        Exact(unindexed(WHO), one.pk),
        fact=OuterRef("pk"),
        fact__seats__player__counts_as=other,
    )
    one_above = Subquery(meeting.values_list(Case(When(ABOVE, then=True), default=False))[:1])
    latest = scope.plays.filter(Exists(meeting)).order_by("-played")
    rows = latest.values_list("play__uuid", "play__game__uuid", "play__day", one_above)
    meetings = [Meeting(*row) for row in rows[: min(MOST_MEETINGS, above + below)]][::-1]
    is_clear = Evidence(scope.group).outplays(max(above, below), min(above, below))
    better = (one if above > below else other).uuid if is_clear else None
    return Duel(above=above, below=below, better=better, meetings=meetings)


def _half(
    sums: Sums,
    player: Player,
    chance: float | None,
    above: Counter[UUID] | None,
    directory: Directory,
) -> Half:
    group = directory.group
    # Reversed, so that of a game that was scored both ways the more usual one stands.
    bests = {each.game: each.score for each in reversed(personal_records(sums, directory))}
    games = {
        game.id: AtGame(
            best_score=bests.get(game.id),
            above=None if above is None else above[game.id],
            **tally_of(row),
        )
        for game, row in roster(directory).by_game(sums[PLAYER_GAMES])
    }
    titles = len(titles_held(directory, player, None))
    contestant = Contestant(
        **tally_of(*games.values()),
        player=Person.of(player),
        games=len(games),
        h_index=h_index(game.plays for game in games.values()).value,
        longest_streak=Career(sums, player).streaks()[1],
        titles=titles if group.shows_leaderboards else None,
        rating=ratings_of(player, directory)[0] if group.shows_ratings else None,
        chance=chance,
    )
    return Half(contestant, games)
