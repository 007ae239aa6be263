"""The nights of a file's plays, and their order within each day, in a few queries for many."""

import datetime as dt
from collections.abc import Iterable
from uuid import UUID

from django.db.models import Max, Q
from django.db.models.functions import Right

from games.plumbing.bulk import insert_all
from ledger.models import Group, Label, Night
from ledger.plays.nights import evening_of

Day = dt.date | None


class Days:
    """What `night_for` and `next_order` would give. Make one for each spell under the lock."""

    def __init__(self, group: Group, waits: bool = True) -> None:
        """If it `waits`, new nights are not in the database before `store`."""
        self.group, self._waits = group, waits
        self._nights: dict[tuple[Day, int | None], UUID] = {}
        self._new: list[Night] = []
        self._loaded: set[Day] = set()
        self._orders: dict[Day, int] = {}
        """The next of each day."""

    def load(self, days: Iterable[Day]) -> None:
        if not (wanted := set(days) - self._loaded):
            return
        self._loaded |= wanted
        eves = {evening_of(day, dt.time(1)) for day in wanted if day}
        nights = self.group.night_set.filter(_on(wanted | eves)).order_by()
        # Of two nights with one day and place, the later is taken.
        for _key, day, place, id in sorted(nights.values_list("pk", "day", "place", "uuid")):
            self._nights[day, place] = id
        plays = self.group.play_set.filter(_on(wanted)).order_by().values_list("day")
        last = dict(plays.annotate(order=Max(Right("played", 10))))
        self._orders = {day: int(last.get(day, -1)) + 1 for day in wanted} | self._orders

    def night(self, day: Day, time: dt.time | None, place: Label | None) -> UUID | None:
        if day is None and place is None:
            return None
        self.load([day])
        evening = day and evening_of(day, time)
        if (where := (evening, place.pk if place else None)) not in self._nights:
            self._new.append(night := Night(group=self.group, day=evening, place=place))
            self._nights[where] = night.uuid
            if not self._waits:
                self.store()
        return self._nights[where]

    def next_order(self, day: Day) -> int:
        self.load([day])
        self._orders[day] += 1
        return self._orders[day] - 1

    def store(self) -> None:
        insert_all(self._new)
        self._new = []

    def forget_nights(self) -> None:
        self._nights, self._new, self._loaded = {}, [], set()


def _on(days: set[Day]) -> Q:
    known = Q(day__in=days - {None})
    return known | Q(day=None) if None in days else known
