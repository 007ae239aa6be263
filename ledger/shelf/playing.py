"""How much a group has played each of its games. It reads the ledger, so it is never behind."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Count, Exists, Max, OuterRef, Sum

from ledger.models import Group, Play


@dataclass
class Playing:
    """Of one game, over the plays that the statistics count."""

    plays: int = 0
    last_played: dt.date | None = None
    minutes: int = 0
    """Of those plays that say how long they took."""
    plays_as_expansion: int = 0
    """Plays of other games that it was added to."""

    @property
    def uses(self) -> int:
        return self.plays + self.plays_as_expansion

    @property
    def hours(self) -> int:
        return round(self.minutes / 60)


def playing_of(group: Group | int, only: Collection[int] | None = None) -> dict[int, Playing]:
    """By the key of the group's game, in two queries. Any key has an answer."""
    counted = Play.objects.filter(Play.COUNTED).order_by()
    own = counted.filter(group=group)
    own = own if only is None else own.filter(game__in=only)
    sums = own.values_list("game").annotate(Count("pk"), Max("day"), n=Sum("minutes", default=0))
    found = defaultdict(Playing, {game: Playing(*figures) for game, *figures in sums})
    # After a merge, a play may have its own game as an expansion.
    counts = counted.filter(pk=OuterRef("play")).exclude(game=OuterRef("groupgame"))
    added = Play.expansions.through.objects.filter(Exists(counts), groupgame__group=group)
    added = added if only is None else added.filter(groupgame__in=only)
    for game, plays in added.values_list("groupgame").annotate(Count("pk")):
        found[game].plays_as_expansion = plays
    return found


def has_a_play() -> Exists:
    """For a query of a group's games."""
    return Exists(Play.objects.filter(game=OuterRef("pk")).exclude(status=Play.Status.VOIDED))


def logged_games(group: Group) -> set[int]:
    """The keys of all that `has_a_play` holds for."""
    plays = group.play_set.exclude(status=Play.Status.VOIDED).order_by()
    return set(plays.values_list("game", flat=True).distinct())
