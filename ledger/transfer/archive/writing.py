"""Write a group's archive, a record at a time."""

import zipfile
from collections.abc import Iterable, Iterator
from typing import IO, Any
from uuid import UUID

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import Photo
from ledger.transfer.archive import layout
from ledger.transfer.archive.play_records import PlayRecord, records_of
from ledger.transfer.archive.reading import Archive
from ledger.transfer.archive.row_records import Record, Table
from ledger.transfer.archive.tables import PHOTOS, PICTURES, TABLES
from ledger.transfer.exporting.selection import Selection


def write_archive(selection: Selection, file: IO[bytes]) -> None:
    """It is read back before it counts as written: nobody should find out years later."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zip:
        _Writer(selection, zip).write()
    try:
        Archive(file)
    except Refusal as refusal:
        reason = _("The archive would not open again, so it was not kept. %(cause)s")
        raise Refusal(reason % {"cause": refusal}) from None


class _Writer:
    def __init__(self, selection: Selection, zip: zipfile.ZipFile) -> None:
        self.selection, self.group, self.zip = selection, selection.group, zip
        self.now = timezone.now()
        self.counts: dict[str, int] = {}
        self.plays: set[UUID] = set()

    def write(self) -> None:
        group = self.group
        manifest = layout.Manifest(layout.FORMAT, layout.VERSION, self.now, group.uuid, group.name)
        self._document(layout.MANIFEST, manifest)
        # Play goes on meanwhile. Whatever names a row is read before that row's table, so
        # the archive has all that it names, without the group's lock.
        self._lines(layout.PLAYS, self._plays())
        for table in reversed(TABLES.values()):
            records: Iterable[Record] = self._records(table)
            if table is PHOTOS:
                records = list(self._with_files(records))
            elif table is PICTURES:
                records = list(self._with_pixels(records))
            self._lines(table.file, records)
        self._lines(layout.LEFT_OUT, self._left_out())
        self._document(layout.CONTENTS, dict(sorted(self.counts.items())))

    def _plays(self) -> Iterator[PlayRecord]:
        for plays in self.selection.everything():
            for record in records_of(self.group, plays):
                self.plays.add(record.id)
                yield record

    def _records(self, table: Table) -> Iterator[Record]:
        for record in map(table.dump, table.in_order(self.group)):
            if not record.get("play") or record["play"] in self.plays:
                yield record

    def _with_files(self, photos: Iterable[Record]) -> Iterator[Record]:
        for record in photos:
            try:
                content = Photo(group=self.group, uuid=record["id"]).file.read_bytes()
            except FileNotFoundError:  # it has just been removed
                continue
            self.zip.writestr(self._entry(layout.photo_file(record["id"]), False), content)
            yield record

    def _with_pixels(self, pictures: Iterable[Record]) -> Iterator[Record]:
        rows = self.group.picture_set.values_list("whole", flat=True)
        for record in list(pictures):
            if content := rows.filter(uuid=record["id"]).first():  # unless just removed
                name = layout.picture_file(record["id"])
                self.zip.writestr(self._entry(name, False), bytes(content))
                yield record

    def _left_out(self) -> Iterator[layout.LeftOutPlay]:
        for play in self.group.play_set.filter(uuid__in=self.selection.left_out):
            yield layout.LeftOutPlay(play.uuid, play.game.name, play.day, "secrets")

    def _lines(self, name: str, records: Iterable[Any]) -> None:
        self.counts[name] = 0
        with self.zip.open(self._entry(name), "w", force_zip64=name == layout.PLAYS) as member:
            for record in records:
                member.write(msgspec.json.encode(record) + b"\n")
                self.counts[name] += 1

    def _document(self, name: str, value: Any) -> None:
        text = msgspec.json.format(msgspec.json.encode(value))
        self.zip.writestr(self._entry(name), text + b"\n")

    def _entry(self, name: str, compressed: bool = True) -> zipfile.ZipInfo:
        entry = zipfile.ZipInfo(name, self.now.timetuple()[:6])
        entry.compress_type = zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
        return entry
