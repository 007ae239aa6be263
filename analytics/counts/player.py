"""One player's figures."""

import datetime as dt
from collections import Counter
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import TruncMonth
from msgspec import Struct

from analytics.counts.insights import InsightFigures, insight_figures
from analytics.counts.scope import Scope
from analytics.counts.tally import GAME, PLAYER, GameTally, Tally, h_index, tallies
from analytics.models import Contest, SeatFact
from ledger.directory import Directory
from ledger.models import GroupGame, Player


class Rivalry(Struct, frozen=True, kw_only=True):
    """Competitive plays in which the player finished above or below this rival."""

    id: UUID
    name: str
    colour: int
    above: int
    below: int


class Style(Struct, frozen=True, kw_only=True):
    """An engine's insights, from this player's own moves."""

    id: UUID
    name: str
    insights: list[InsightFigures]


class PlayerFigures(Tally, frozen=True, kw_only=True):
    name: str
    h_index: int
    plays_to_next_h_index: int
    current_streak: int
    longest_streak: int
    months: dict[dt.date, Tally]
    games: list[GameTally]
    head_to_head: list[Rivalry]
    styles: list[Style]


def player_figures(scope: Scope, player: Player, directory: Directory) -> PlayerFigures:
    seats = scope.seats.filter(player__counts_as=player)
    games = [
        GameTally(id=id, name=directory.games[id].name, **fields)
        for id, fields in tallies(seats, GAME).items()
    ]
    months = tallies(seats.annotate(month=TruncMonth("fact__play__day")), "month")
    competitive = seats.filter(fact__contest=Contest.COMPETITIVE)
    current, longest = _streaks(competitive)
    h = h_index(game.plays for game in games)
    return PlayerFigures(
        **tallies(seats, PLAYER).get(player.uuid, {}),
        name=player.name,
        h_index=h.value,
        plays_to_next_h_index=h.plays_to_next,
        current_streak=current,
        longest_streak=longest,
        styles=_styles(scope, player, [directory.games[game.id] for game in games], directory),
        months={month: Tally(**months[month]) for month in sorted(months)},
        games=sorted(games, key=lambda game: (-game.plays, game.name, -game.wins)),
        head_to_head=_head_to_head(competitive.filter(fact__has_winner=True), player, directory),
    )


def _styles(
    scope: Scope, player: Player, games: list[GroupGame], directory: Directory
) -> list[Style]:
    styles = []
    for game in sorted(games, key=str):
        moves = scope.narrowed(game=game).moves.filter(player__counts_as=player)
        if game.game.engine and (insights := insight_figures(moves, game.game.engine, directory)):
            styles.append(Style(id=game.uuid, name=game.name, insights=insights))
    return styles


def _streaks(seats: QuerySet[SeatFact]) -> tuple[int, int]:
    current = longest = 0
    for won in seats.order_by("fact__play__played", "fact__play__uuid").values_list(
        "won", flat=True
    ):
        current = current + 1 if won else 0
        longest = max(longest, current)
    return current, longest


def _head_to_head(seats: QuerySet[SeatFact], player: Player, directory: Directory) -> list[Rivalry]:
    mine = {seat.fact_id: seat for seat in seats}
    others = SeatFact.objects.filter(fact__in=seats.values("fact"), player__isnull=False)
    above, below = Counter[Player](), Counter[Player]()
    for theirs in others:
        counts_as = directory.players_by_key[theirs.player_id or 0].counts_as_id
        rival, me = directory.players_by_key.get(counts_as or 0), mine.get(theirs.fact_id)
        if rival and me and rival != player and (me.team is None or me.team != theirs.team):
            above[rival] += _finished_above(me, theirs)
            below[rival] += _finished_above(theirs, me)
    rivalries = (
        Rivalry(id=who.uuid, name=who.name, colour=who.colour, above=above[who], below=below[who])
        for who in above + below
    )
    return sorted(rivalries, key=lambda each: (-each.above - each.below, each.name, -each.above))


def _finished_above(one: SeatFact, other: SeatFact) -> bool:
    if one.won != other.won:
        return one.won
    return one.place is not None and other.place is not None and one.place < other.place
