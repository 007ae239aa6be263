"""The plays that a recap is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from msgspec import Struct

from analytics.feats.feed import Deed, deeds_in, feats_in
from analytics.recaps.gist import Gathering, Gist
from analytics.sums.evidence import Evidence
from analytics.sums.naming import Person
from analytics.sums.results import Finish, Played, results
from analytics.sums.running import so_far
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from ledger.models import Group, Player
from ledger.store.directory import Directory


class Highlight(Struct, frozen=True):
    kind: str
    emoji: str
    text: str
    play: UUID | None = None
    filters: dict[str, str] = {}
    """Added to the recap's own, these filters of `plays/` find the plays that it counts."""
    about: UUID | None = None
    """The season that was won, or the challenge that was done."""
    game: UUID | None = None
    """The one game that it names."""


@dataclass(frozen=True)
class Occasion:
    """A night or a year, of the group or of one player."""

    filtered: Scope
    directory: Directory
    player: Player | None
    when: dict[str, object]
    """Look-ups on a play."""

    @property
    def group(self) -> Group:
        return self.directory.group

    @cached_property
    def scope(self) -> Scope:
        seated = {"sittings__player__counts_as": self.player} if self.player else {}
        return self.filtered.narrowed(**self.when, **seated)

    @cached_property
    def history(self) -> Sums:
        """Of all the group's plays, whatever the filter."""
        return Sums(Scope(self.group))

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.group, self.history)

    @cached_property
    def gist(self) -> Gist:
        gathering = Gathering(self.group, self.when, self.player)
        is_stored = not self.player and "day__year" in self.when
        return so_far(gathering, self.filtered if is_stored else self.filtered.narrowed())

    @cached_property
    def plays(self) -> list[Played]:
        """For a night. A year has too many, and makes do with the gist."""
        return results(self.scope.plays, self.directory)

    @property
    def deeds(self) -> list[Deed]:
        """In played order."""
        return deeds_in(feats_in(self.scope, self.player), self.directory)[::-1]

    @property
    def may_compare(self) -> bool:
        """Naming who did best at anything is a leaderboard of one. A player's own figure is not."""
        return self.player is not None or self.group.shows_leaderboards

    def is_about(self, who: Person | None) -> bool:
        return who is not None and (self.player is None or who.id == self.player.uuid)

    def contests(self) -> Iterator[tuple[Played, Finish, Person]]:
        """The seats in competitive plays of the player, or of everyone, in played order."""
        return iter(self._contests)

    @cached_property
    def _contests(self) -> list[tuple[Played, Finish, Person]]:
        return [
            (play, seat, seat.who)
            for play in self.plays
            if play.competitive
            for seat in play.seats
            if seat.who and self.is_about(seat.who)
        ]
