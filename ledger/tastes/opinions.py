"""Tastes as they count today, after merges of players and of games."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import FloatField, QuerySet
from django.db.models.functions import Cast

from games.models import counted_game
from ledger.models import GroupGame, Player, Taste
from ledger.store.game_lines import GameLine
from ledger.store.merged_games import about_game

LONG_AGO = dt.datetime.min.replace(tzinfo=dt.UTC)


@dataclass(frozen=True)
class Opinion:
    player: int
    """The key of the `Player` that they count as."""
    game: int
    """The key of the catalog's `Game` that it counts as: a surviving `GroupGame.game_id`."""
    rating: Decimal | None = None
    mark: str = ""
    """A `Taste.Mark`, or empty. A mark stays until it is taken back, however often they play."""
    said_at: dt.datetime | None = None
    """None if all of it was imported."""


def tastes_of(players: Iterable[Player | int]) -> list[Opinion]:
    """One for each player and game that has a rating or a mark, in one query.

    The players, or their keys, are those that others count as: `people(group)`.
    """
    return opinions_in(Taste.objects.filter(player__counts_as__in=players))


def tastes_in_brief(
    players: Iterable[Player], lines: Mapping[int, GameLine]
) -> dict[int, dict[int, tuple[float | None, str]]]:
    """Only the ratings and marks of `tastes_of`, by player and game, for reading thousands."""
    tastes = Taste.objects.filter(player__counts_as__in=players).order_by()
    rows = tastes.values_list("player__counts_as", "game", Cast("rating", FloatField()), "mark")
    found, twice = defaultdict[int, dict[int, tuple[float | None, str]]](dict), set()
    for player, key, rating, mark in rows:
        if line := lines.get(key):
            if line.game_id in found[player]:
                twice.add(line.game_id)
            found[player][line.game_id] = rating, mark
    if twice:  # merges have brought rows together
        for theirs in found.values():
            theirs.update(dict.fromkeys(twice, (None, "")))
        keys = [key for key, line in lines.items() if line.game_id in twice]
        for said in opinions_in(tastes.filter(game__in=keys)):
            rating = None if said.rating is None else float(said.rating)
            found[said.player][said.game] = rating, said.mark
    return found


def opinions_in(tastes: QuerySet[Taste]) -> list[Opinion]:
    """Where merges bring rows together, the latest rating wins, and so does the latest mark.

    What was said here is later than anything imported.
    """
    rows = tastes.annotate(counted=counted_game("game__game")).order_by("pk")
    fields = ("player__counts_as", "counted", "rating", "rated_at", "mark", "marked_at")
    together = defaultdict(list)
    for row in rows.values_list(*fields, named=True):
        together[row.player__counts_as, row.counted].append(row)
    opinions = []
    for (player, game), said in together.items():
        rated = max(said, key=lambda row: (row.rated_at or LONG_AGO, row.rating is not None))
        marked = max(said, key=lambda row: (row.marked_at or LONG_AGO, bool(row.mark)))
        if player and (rated.rating is not None or marked.mark):
            said_at = max(filter(None, [rated.rated_at, marked.marked_at]), default=None)
            opinions.append(Opinion(player, game, rated.rating, marked.mark, said_at))
    return opinions


def tastes_in(game: GroupGame) -> QuerySet[Taste]:
    """The rows about it, and about the games that count as the same."""
    key = game.game.merged_into_id or game.game_id
    return Taste.objects.filter(about_game(key), group=game.group_id)


def opinion_of(player: Player, game: GroupGame) -> Opinion:
    """An empty one if they have said nothing."""
    found = opinions_in(tastes_in(game).filter(player__counts_as=player))
    return found[0] if found else Opinion(player.pk, game.game.merged_into_id or game.game_id)
