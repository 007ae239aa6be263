"""Tables whose rows need a little more than their fields."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from games.engines.sheet.definition import Definition
from games.plumbing.names import fold
from ledger.models import Group, Import, Photo, Play, Player
from ledger.photos.storing import write_files
from ledger.store.withdrawn_games import MARK
from ledger.store.withdrawn_nights import is_referred_to
from ledger.transfer.archive.layout import Fault, photo_file
from ledger.transfer.archive.row_records import Arrival, Record, Row, Table, Unfit, named


class Labels(Table):
    def fill(self, group: Group, row: Row, record: Record) -> None:
        row.folded = fold(record["text"])
        super().fill(group, row, record)


class Nights(Table):
    def withdraw(self, job: Import, row: Row) -> None:
        """Without its plan, a night of voided plays is in no list. An empty one can go."""
        is_used = row.plays.exclude(status=Play.Status.VOIDED).exists()
        if is_used or job.group.night_set.filter(is_referred_to(), pk=row.pk).exists():
            return
        if row.plays.exists():
            row.notes, row.time, row.locked = "", None, False
            row.save()
        else:
            row.delete()


class Campaigns(Table):
    def withdraw(self, job: Import, row: Row) -> None:
        """Unless the group has played on in it."""
        if not row.plays.exclude(status=Play.Status.VOIDED).exists():
            row.removed = True
            row.save(update_fields=["removed"])


class Sheets(Table):
    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        text = record["definition"]
        if not text or msgspec.json.decode(text, type=Definition).fault():
            raise Fault(_("the sheet’s rows do not fit together"))
        return record


class Seasons(Table):
    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        if any(len(points) != int(size) for size, points in record["place_points"].items()):
            raise Fault(_("a table size and its points do not fit together"))
        return record


class Photos(Table):
    def in_order(self, group: Group) -> Iterable[Row]:
        return (photo for photo in self.rows(group).select_related("group") if photo.file.exists())

    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        if bool(record["play"]) == bool(record["night"]):
            raise Fault(_("a photo must be of a play or of a night"))
        return record

    def add(self, arrival: Arrival, record: Record) -> Row:
        assert arrival.read_file
        photo = Photo(group=arrival.group, width=0, height=0)
        self.fill(arrival.group, photo, record)
        write_files(photo, arrival.read_file(photo_file(photo.uuid)))
        photo.save()
        return photo


class Tastes(Table):
    def add(self, arrival: Arrival, record: Record) -> Row:
        if named(Player, arrival.group, record["player"]).erased:
            raise Unfit
        return super().add(arrival, record)


class SourceNames(Table):
    def in_order(self, group: Group) -> Iterable[Row]:
        """The marks of withdrawn games mean nothing without their imports."""
        return self.rows(group).exclude(key__startswith=MARK).iterator()

    def add(self, arrival: Arrival, record: Record) -> Row:
        if record["player"] and named(Player, arrival.group, record["player"]).erased:
            record = record | {"name": ""}
        return super().add(arrival, record)

    def withdraw(self, job: Import, row: Row) -> None:
        """Importing from the source then calls a player back whom this undo retires."""
        if row.player and _was_added(job, "players", row.player):
            row.created_by = job
            row.save(update_fields=["created_by"])


class SourcePlays(Table):
    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        if bool(record["play"]) != bool(record["snapshot"]):
            raise Fault(_("a source must have both a play and a snapshot, or neither"))
        return record

    def change(self, arrival: Arrival, row: Row, record: Record) -> None:
        if record["play"] != (row.play and row.play.uuid):  # purged on one side only
            raise Unfit
        super().change(arrival, row, record)

    def withdraw(self, job: Import, row: Row) -> None:
        """Importing from the source then brings back the play that this undo voids."""
        if row.play and not row.play.snapshot.voided and _was_added(job, "plays", row.play):
            row.withdrawn = True
            row.save(update_fields=["withdrawn"])


def _was_added(job: Import, table: str, row: Row) -> bool:
    # Asked for the job too, SQLite walks all of the job's steps.
    steps = job.group.archivestep_set.filter(table=table, key=str(row.uuid), before="")
    return job.pk in steps.values_list("job", flat=True)
