"""What a group's plays of a game show of its roles, its sides and who runs it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Subquery, Window
from django.db.models.functions import RowNumber

from ledger.events.record import Snapshot
from ledger.models import Label, Play, Running
from ledger.store.directory import Directory

LOOK_BACK = 100
"""Of each game, so many plays that have roles, named sides or someone who ran them."""
MOST_ROLES = 60
USUAL_ROLES = 3
USUAL_PLAYERS = 20
FEWEST_FOR_A_SIDE = 2
"""A role implies a side once it has been on it in so many plays, and never on another."""


@dataclass
class RoleHabits:
    """Plays are added latest first, so that among equals the latest comes first."""

    sides: list[str] = field(default_factory=list)
    """As the group last named them."""
    runner: UUID | None = None
    """Whoever ran the last play."""
    _all_sides: set[str] = field(default_factory=set)
    _by_player: dict[UUID | None, Counter[str]] = field(default_factory=dict)
    _sides_of_role: dict[str, Counter[str]] = field(default_factory=dict)

    def add(self, now: Snapshot, directory: Directory) -> None:
        named = directory.side_names(now.details)
        self.sides = self.sides or named
        self._all_sides.update(named)
        on_sides = set()
        for seat in now.seats:
            if roles := directory.labels(seat.roles):
                player = directory.occupant(seat).player
                self._by_player.setdefault(player.uuid if player else None, Counter()).update(roles)
            if side := dict(enumerate(named, 1)).get(now.result_of(seat).team or 0):
                on_sides |= {(role, side) for role in roles}
        for role, side in sorted(on_sides):
            self._sides_of_role.setdefault(role, Counter())[side] += 1

    @property
    def roles(self) -> list[str]:
        """The most used first."""
        return self._most_used(sum(self._by_player.values(), Counter()), MOST_ROLES)

    @property
    def role_sides(self) -> dict[str, str]:
        used = ((role, self._sides_of_role.get(role, Counter())) for role in self.roles)
        return {
            role: next(iter(sides))
            for role, sides in used
            if len(sides) == 1 and sides.total() >= FEWEST_FOR_A_SIDE
        }

    def usual_roles(self, but: Collection[str]) -> dict[UUID, list[str]]:
        """Of those who played it last."""
        usual = [
            (player, roles)
            for player, used in self._by_player.items()
            if player and (roles := self._most_used(used, USUAL_ROLES, but))
        ]
        return dict(usual[:USUAL_PLAYERS])

    def _most_used(self, used: Counter[str], limit: int, but: Collection[str] = ()) -> list[str]:
        sides = {*self._all_sides, *but}
        return [role for role, _times in used.most_common() if role not in sides][:limit]


def role_habits(directory: Directory, games: Iterable[int]) -> dict[int, RoleHabits]:
    """By the key of each `GroupGame`. The number of queries does not grow with the games."""
    plays = directory.group.play_set.exclude(status=Play.Status.VOIDED)
    roles = Play.labels.through.objects.filter(play=OuterRef("pk"), label__kind=Label.Kind.ROLE)
    telling = plays.filter(
        Exists(roles) | Exists(Running.objects.filter(play=OuterRef("pk"))), game__in=games
    )
    latest = telling.annotate(
        back=Window(
            RowNumber(), partition_by="game", order_by=(F("played").desc(), F("pk").desc())
        ),
        last=Subquery(plays.filter(game=OuterRef("game")).values("pk")[:1]),
    )
    habits: dict[int, RoleHabits] = defaultdict(RoleHabits)
    rows = latest.filter(back__lte=LOOK_BACK).only("group", "game", "snapshot_json")
    snapshots = {play: play.snapshot for play in rows}
    for now in snapshots.values():
        directory.load_table(now)
    for play, now in snapshots.items():
        habits[play.game_id].add(now, directory)
        if play.pk == play.last and (runners := directory.runners(now.details)):
            habits[play.game_id].runner = runners[0].uuid
    return habits
