"""Open an archive and check all of it. Nothing here touches the database."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any, TypeVar
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from games.engines.errors import Malformed
from ledger.models import Play
from ledger.transfer.archive import layout
from ledger.transfer.archive.layout import Damaged, Fault, TooNew
from ledger.transfer.archive.play_records import PlayRecord, check_play, missing
from ledger.transfer.archive.row_records import Model, Record, Table
from ledger.transfer.archive.tables import (
    AFTER_PLAYS,
    BEFORE_PLAYS,
    GAMES,
    PHOTOS,
    PICTURES,
    PLAYERS,
    TABLES,
)
from ledger.transfer.archive.unpacking import Members
from ledger.transfer.formats.limits import MAX_NAMES, MAX_PLAYS, MAX_ROWS
from ledger.transfer.importing.preview_tallies import Tallier

T = TypeVar("T")

MOST = {layout.PLAYS: MAX_PLAYS, PLAYERS.file: MAX_NAMES, GAMES.file: MAX_NAMES}
JPEG = b"\xff\xd8\xff"


class Archive:
    """Making one reads the whole file once, and keeps little but ids. Raises `Malformed`."""

    def __init__(self, file: IO[bytes]) -> None:
        self.members = Members(file)
        self.manifest = self._manifest()
        self.counts = self._contents()
        self.ids: dict[Model, set[UUID]] = defaultdict(set)
        self.days: set[dt.date] = set()
        self.tallier = Tallier()
        for table in BEFORE_PLAYS:
            self._check_table(table)
        self._check_plays()
        for table in AFTER_PLAYS:
            self._check_table(table)
        self.left_out = [play for _line, play in self._decoded(layout.LEFT_OUT, layout.LeftOutPlay)]

    def records(self, table: Table, start: int = 0) -> Iterator[Record]:
        return (record for _line, record in self._read(table, start))

    def plays(self, start: int = 0) -> Iterator[PlayRecord]:
        return (play for _line, play in self._decoded(layout.PLAYS, PlayRecord, start))

    def _manifest(self) -> layout.Manifest:
        content = self.members.read(layout.MANIFEST)
        with _at(layout.MANIFEST):
            edition = msgspec.json.decode(content, type=layout.Edition)
            if edition.format != layout.FORMAT or edition.version < 1:
                raise Fault(_("it names another format"))
            if edition.version > layout.VERSION:
                versions = {"theirs": edition.version, "ours": layout.VERSION}
                raise TooNew(_("its version is %(theirs)d, and this reads %(ours)d") % versions)
            manifest = msgspec.json.decode(content, type=layout.Manifest)
            manifest.exported_at = layout.in_utc(manifest.exported_at)
        return manifest

    def _contents(self) -> dict[str, int]:
        """A file that is not listed is empty: the archive may be older than its table."""
        counts = dict.fromkeys(
            (layout.PLAYS, layout.LEFT_OUT, *(t.file for t in TABLES.values())), 0
        )
        with _at(layout.CONTENTS):
            listed = msgspec.json.decode(self.members.read(layout.CONTENTS), type=dict[str, int])
            if listed.keys() - counts.keys() or layout.PLAYS not in listed:
                raise Fault(_("it does not list the files of an archive"))
        for name, count in listed.items():
            if count > (most := MOST.get(name, MAX_ROWS)):
                reason = _("The archive’s %(name)s has more than the limit of %(limit)d records.")
                raise Malformed(reason % {"name": name, "limit": most})
        self._listed = listed.keys()
        return counts | listed

    def _read(self, table: Table, start: int = 0) -> Iterator[tuple[int, Record]]:
        for number, raw in self._decoded(table.file, dict[str, Any], start):
            with _at(table.file, number):
                record = table.read(raw)
            yield number, record

    def _decoded(self, name: str, shape: type[T], start: int = 0) -> Iterator[tuple[int, T]]:
        """Each record with the number of its line."""
        if name not in self._listed:
            return
        decoder, count = msgspec.json.Decoder(shape), start
        for number, line in islice(self.members.lines(name), start, None):
            if (count := count + 1) > self.counts[name]:
                break
            with _at(name, number):
                record = decoder.decode(line)
            yield number, record
        if count != self.counts[name]:
            raise Damaged(name, _("it has not the number of records that contents.json gives"))

    def _check_table(self, table: Table) -> None:
        keys = set()
        for number, record in self._read(table):
            with _at(table.file, number):
                for model, id in table.references(record):
                    if id not in self.ids[model]:
                        raise missing(model)
                if (key := table.key_of(record)) in keys:
                    raise Fault(_("an earlier record has the same id"))
            keys.add(key)
            if "id" in record:
                self.ids[table.model].add(record["id"])
            if table is PHOTOS or table is PICTURES:
                name = (layout.photo_file if table is PHOTOS else layout.picture_file)(record["id"])
                if not self.members.read(name).startswith(JPEG):
                    raise Damaged(name, _("it is not a JPEG picture"))

    def _check_plays(self) -> None:
        for number, play in self._decoded(layout.PLAYS, PlayRecord):
            with _at(layout.PLAYS, number):
                if play.id in self.ids[Play]:
                    raise Fault(_("an earlier record has the same id"))
                now = check_play(play, self.ids).record.snapshot
            self.ids[Play].add(play.id)
            if day := now.details.day:
                self.days.add(day)
            if now.result and not now.voided and not now.details.excluded:
                won = [seat.player for seat in now.seats if now.result_of(seat).won]
                self.tallier.add(day, now.result.ending, (seat.player for seat in now.seats), won)
            else:
                self.tallier.add_uncounted(day)


@contextmanager
def _at(name: str, line: int = 0) -> Iterator[None]:
    try:
        yield
    except (Fault, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as fault:
        where = _("%(name)s, line %(line)d") % {"name": name, "line": line} if line else name
        raise Damaged(where, " ".join(str(fault).split())[:200]) from None
