"""The group's own row and its players, which a new record cannot simply overwrite."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing.names import fold, tidy
from ledger.models import Group, Import, Play, Player
from ledger.people.groups import time_zones
from ledger.people.players import merge, people, unmerge
from ledger.transfer.archive.layout import Fault
from ledger.transfer.archive.row_records import Arrival, Record, Row, Table, Unfit, named


class Settings(Table):
    """One record. The group keeps the name and the address that it has where it is imported."""

    def key_of(self, record: Record) -> str:
        return ""

    def rows(self, group: Group) -> QuerySet[Any]:
        return Group.objects.filter(pk=group.pk)

    def find(self, group: Group, key: str) -> Row:
        return self.rows(group).get()

    def adopts(self, arrival: Arrival, row: Row) -> bool:
        return not arrival.group.play_set.exists()

    def change(self, arrival: Arrival, row: Row, record: Record) -> None:
        if record["time_zone"] not in time_zones():  # this machine's list may be older
            record = record | {"time_zone": row.time_zone}
        self.fill(row, row, record)


class Players(Table):
    def in_order(self, group: Group) -> Iterable[Row]:
        rows = self.rows(group).in_bulk()

        def merges_away(player: Player) -> int:
            return 1 + merges_away(rows[player.merged_into_id]) if player.merged_into_id else 0

        return sorted(rows.values(), key=merges_away)

    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        if record["erased"]:
            record.pop("emoji", None)
            return record | {"name": "", "merged_into": None}
        if not tidy(record["name"]):
            raise Fault(_("a player has no name"))
        return record

    def add(self, arrival: Arrival, record: Record) -> Row:
        player: Player = super().add(arrival, record)
        into = player.merged_into
        if player.erased or (into and into.erased):  # erasing someone takes all their names
            player.name, player.erased, player.retired, player.merged_into = "", True, True, None
            player.emoji = ""
        else:
            player.counts_as = into.counts_as if into else player
        player.save()
        return player

    def change(self, arrival: Arrival, row: Row, record: Record) -> None:
        if record["erased"] or row.erased:  # erasing cannot be undone, so no import does it
            raise Unfit
        into = record["merged_into"] and named(Player, arrival.group, record["merged_into"])
        if into != row.merged_into:
            if into and into.erased:
                raise Unfit
            if row.merged_into:
                unmerge(row)
            if into:
                into.refresh_from_db()
                merge(row, into.counts_as)
        self.fill(arrival.group, row, record)

    def withdraw(self, job: Import, row: Row) -> None:
        parts = (row.sittings, row.runnings)
        if not any(each.exclude(play__status=Play.Status.VOIDED).exists() for each in parts):
            for namesake in row.merged.exclude(uuid__in=_added_by(job)):
                unmerge(namesake)
            row.retired = True
            row.save(update_fields=["retired"])


def join_namesakes(arrival: Arrival) -> None:
    """As in any import, a name that one person has there and one here is one person.

    Events name the archive's row, so the two are merged, which can be reversed.
    """
    by_name: dict[str, list[Player]] = {}
    for player in people(arrival.group):
        by_name.setdefault(fold(player.name), []).append(player)
    added = _added_by(arrival.job)
    for namesakes in by_name.values():
        theirs = [each for each in namesakes if str(each.uuid) in added]
        ours = [each for each in namesakes if each.uuid not in arrival.ids[Player]]
        if len(theirs) == len(ours) == 1 and len(namesakes) == 2:
            try:
                merge(ours[0], theirs[0])
            except Refusal:  # they have shared a table
                continue


def _added_by(job: Import) -> set[str]:
    steps = job.archive_steps.filter(table="players", before="")
    return set(steps.values_list("key", flat=True))
