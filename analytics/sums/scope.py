"""Which plays a figure is about."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.db.models import F, QuerySet

from analytics.models import MoveFact, PlayFact, RoleFact, SeatFact, SeatReview, SideFact
from analytics.sums.fetching import fetch
from analytics.sums.keys import Keys
from ledger.models import Group, GroupGame, Play, Player, Sitting
from ledger.web.play_filters import PlayFilter


@dataclass(frozen=True)
class Scope:
    group: Group
    only: QuerySet[Play] | None = None
    """Some of the group's plays, or None for the whole history."""
    after: str = ""
    through: str = ""
    """With these, only a stretch of played order."""
    found: Keys | None = None
    """The keys of `only`, once they have been `listed`."""
    _parts: dict[Player | GroupGame, "Scope"] = field(
        default_factory=dict, init=False, compare=False
    )

    @classmethod
    def filtered(cls, group: Group, filters: PlayFilter) -> "Scope":
        return cls(group, filters.qs if filters.chosen else None).listed()

    def narrowed(self, **lookups: object) -> "Scope":
        plays = self.group.play_set.all() if self.only is None else self.only
        return replace(self, only=plays.filter(**lookups), found=None)

    def listed(self) -> "Scope":
        """The plays as they are now, for many sums. The database need not find them again for
        each, and knows how few they are."""
        if self.only is None or self.found:
            return self
        keys = Keys.of(key for (key,) in fetch(tuple[int], self.only.order_by().values_list("pk")))
        return replace(self, only=Play.objects.filter(pk__in=keys), found=keys)

    def of_one(self, subject: Player | GroupGame | None) -> "Scope":
        """For a player's or a game's sums, which need not go through all of a filter's plays."""
        if self.only is None or subject is None:
            return self
        if not self.found or subject not in self._parts:
            if isinstance(subject, GroupGame):
                part = self.narrowed(game=subject)
            else:
                sittings = Sitting.objects.filter(player__counts_as=subject)
                part = self.narrowed(pk__in=sittings.values("play"))
            self._parts[subject] = part.listed()
        return self._parts[subject]

    @property
    def is_whole(self) -> bool:
        return self.only is None and not (self.after or self.through)

    @property
    def keys(self) -> Keys | QuerySet[Any]:
        """For `__in`, on a table that has rows of counted plays alone."""
        if self.found and not (self.after or self.through):
            return self.found
        return self.plays.values("pk")

    @property
    def plays(self) -> QuerySet[PlayFact]:
        # `counted=True` is written as the bare column, for which SQLite does not use the index.
        # Under a filter that is as well: it would go through the group's every play.
        if self.only is None:
            counted = PlayFact.objects.filter(group=self.group, counted__in=[True])
        else:
            among: Any = self.found or self.only.values("pk")
            counted = PlayFact.objects.filter(play__in=among, counted=True)
        if self.after:
            counted = counted.filter(played__gt=self.after)
        if self.through:
            counted = counted.filter(played__lte=self.through)
        return counted

    @property
    def seats(self) -> QuerySet[SeatFact]:
        if self.is_whole:
            return SeatFact.objects.filter(fact__group=self.group)
        return SeatFact.objects.filter(fact__in=self.keys)

    @property
    def roles(self) -> QuerySet[RoleFact]:
        return RoleFact.objects.filter(seat__in=self.seats.values("pk"))

    @property
    def sides(self) -> QuerySet[SideFact]:
        return SideFact.objects.filter(fact__in=self.keys)

    @property
    def reviewed(self) -> QuerySet[SeatReview]:
        """Without those of a play that has been corrected since."""
        is_current = {"review__play_version": F("fact__play_version")}
        if self.is_whole:  # few plays have a review
            return SeatReview.objects.filter(
                review__group=self.group, fact__counted=True, **is_current
            )
        return SeatReview.objects.filter(fact__in=self.plays.values("pk"), **is_current)

    @property
    def moves(self) -> QuerySet[MoveFact]:
        return MoveFact.objects.filter(fact__in=self.keys)
