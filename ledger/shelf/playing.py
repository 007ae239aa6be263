"""How much a group has played each of its games. It reads the ledger, so it is never behind."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Count, Exists, IntegerField, JSONField, Max, OuterRef, QuerySet, Sum
from django.db.models.expressions import Value
from django.db.models.fields.json import KeyTextTransform, KeyTransform
from django.db.models.functions import Cast, NullIf

from ledger.models import Group, Play

_DETAILS = KeyTransform("details", Cast("snapshot_json", JSONField()))
# SQLite gives JSON's null as a word.
_MINUTES = Cast(NullIf(KeyTextTransform("minutes", _DETAILS), Value("null")), IntegerField())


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


def playing_of(
    group: Group | int, only: Collection[int] | None = None, minutes: bool = True
) -> dict[int, Playing]:
    """By the key of the group's game, in two queries. Any key has an answer.

    The `minutes` are most of the work, since each play's snapshot must be parsed for them.
    """
    counted = _counted()
    own = counted.filter(group=group) if only is None else counted.filter(game__in=only)
    lengths = Sum(_MINUTES, default=0) if minutes else Value(0)
    sums = own.values_list("game").annotate(Count("pk"), Max("day"), n=lengths)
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


def _counted() -> QuerySet[Play]:
    finished = Play.objects.filter(status=Play.Status.FINISHED).order_by()
    # A snapshot is canonical JSON without free text, so this finds that one flag and nothing else.
    return finished.exclude(snapshot_json__contains='"excluded":true')
