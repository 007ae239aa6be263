"""Store what a walk has worked out, holding the group's lock for a short piece at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import msgspec
from django.db.models import F, QuerySet

from analytics.models import GroupTotals
from analytics.models.printings import Printed
from analytics.sums.scope import Scope
from games.plumbing.bulk import insert_rows
from ledger.models import Group
from ledger.store.lock import locked
from ledger.store.pieces import in_pieces

ROWS = 400
"""Of ratings or feats, in one piece."""
IN_PLACE = 1000
"""So many of them may come and go in one piece, which is more than a night's plays change."""
Values = tuple[Any, ...]


class Overtaken(Exception):
    """The facts changed under a walk, so the rest of what it worked out must not be stored."""


class Writer:
    """Make one before reading anything. What was read then still holds in each of its pieces."""

    def __init__(self, group: Group) -> None:
        self.group, self.totals = group, GroupTotals.objects.filter(group=group)
        stored = self.totals.values_list("edition", "written").first()
        self.edition, self._written = stored or (0, 0)
        self.plays, self.merges = self._plays_and_merges()

    def _plays_and_merges(self) -> tuple[int, str]:
        """A purge takes a play's facts with it and tells nobody, so plays are counted."""
        merged = self.group.player_set.exclude(counts_as=F("pk")).order_by("pk")
        pairs = msgspec.json.encode(list(merged.values_list("pk", "counts_as")))
        return Scope(self.group).plays.count(), sha256(pairs).hexdigest()

    @contextmanager
    def piece(self) -> Iterator[None]:
        """Raises `Overtaken` if the facts or merges have changed, or another walk has written."""
        with locked(self.group):
            untouched = self.totals.filter(edition=self.edition, written=self._written)
            self._written += 1
            if not untouched.update(written=self._written):
                raise Overtaken
            if self._plays_and_merges() != (self.plays, self.merges):
                raise Overtaken
            yield

    def delete(self, rows: QuerySet[Any], size: int) -> None:
        for keys in in_pieces(list(rows.values_list("pk", flat=True)), size):
            with self.piece():
                rows.model._base_manager.filter(pk__in=keys).delete()

    def replace(
        self, table: type[Printed], columns: Sequence[str], wanted: set[Values], **among: Any
    ) -> None:
        """The group's rows, or those that fit `among`, become the wanted ones at one moment.

        A few differences are written in place. For many, a new printing is written beside the one
        that is shown, and then takes its place.
        """
        mine = table.all_printings.filter(group=self.group)
        printing = self.totals.values_list(table.shown_in, flat=True).first() or 0
        shown = mine.filter(printing=printing)
        stored = {row[1:]: row[0] for row in shown.filter(**among).values_list("pk", *columns)}
        going = [key for values, key in stored.items() if values not in wanted]
        coming = list(wanted - stored.keys())

        def insert(rows: Sequence[Values]) -> None:
            whole = ((*row, self.group.pk, printing) for row in rows)
            insert_rows(table, (*columns, "group_id", "printing"), whole)

        if len(going) + len(coming) > IN_PLACE:
            others = shown.exclude(**among).values_list(*columns) if among else ()
            self.delete(mine.exclude(printing=printing), ROWS)  # of a walk that was cut short
            printing += 1
            for rows in in_pieces([*others, *wanted], ROWS):
                with self.piece():
                    insert(rows)
            going, coming = [], []
        with self.piece():
            table.all_printings.filter(pk__in=going).delete()
            insert(coming)
            self.totals.update(**{table.shown_in: printing})
        self.delete(mine.exclude(printing=printing), ROWS)
