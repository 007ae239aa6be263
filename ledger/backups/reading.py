"""Open a backup, check all of it, and take out what it holds."""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.apps.registry import Apps
from django.db import DataError, IntegrityError, connection

from games.engines.errors import Refusal
from ledger.backups.causes import cause_of
from ledger.backups.files import WORKSPACE
from ledger.backups.format import (
    MANIFEST,
    SECRET_KEY,
    VERSION,
    Heading,
    Manifest,
    table_member,
    upload_member,
)
from ledger.backups.sequences import raise_last_keys
from ledger.backups.tables import columns_of, insert_lines, tables_of
from ledger.backups.versions import refuse_newer
from ledger.store.triggers import lift_triggers

LARGEST_MANIFEST = 200_000_000
UNZIPPING = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error)


@contextmanager
def opened(path: Path) -> Iterator["Backup"]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        yield Backup(path, file)


class Backup:
    """A file that is whole, and that this version can read."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self.path = path
        try:
            self.zip = self._as_zip(file)
            self.manifest = self._read_manifest()
            refuse_newer(str(path), self.manifest.migrations)
            self._check_members()
        except (*UNZIPPING, msgspec.DecodeError) as error:
            raise self.damaged(cause_of(error)) from None

    def damaged(self, how: str) -> Refusal:
        return Refusal(f"{self.path} is damaged or cut off ({how}); nothing was changed.")

    def load_tables(self, apps: Apps) -> None:
        """Replace every row, in the caller's transaction. It leaves the triggers lifted."""
        models, tables = tables_of(apps), self.manifest.tables
        columns = {name: sorted(columns_of(model)) for name, model in models.items()}
        if columns != {name: sorted(table.columns) for name, table in tables.items()}:
            raise self.damaged("its tables are not those of its version")
        if "ledger_event" in models:
            lift_triggers(connection)
        _empty(list(models))
        for name, table in tables.items():
            member: Any = self.zip.open(table_member(name))
            try:
                with BufferedReader(member, 1 << 18) as lines:
                    insert_lines(models[name], table.columns, lines)
            except (msgspec.DecodeError, ArithmeticError, ValueError, IntegrityError) as error:
                raise self.damaged(f"in {name}: {cause_of(error)}") from None
            except DataError as error:
                raise Refusal(
                    f"This database cannot hold a value in the table {name} of {self.path} "
                    f"({cause_of(error)}); nothing was changed."
                ) from None
        try:
            connection.check_constraints()
        except IntegrityError:
            raise self.damaged("a row names another that is missing") from None
        raise_last_keys({name: table.last_key for name, table in tables.items()})

    def unpack_files(self, folder: Path) -> None:
        """Lay the uploads and the secret key out as in a home folder."""
        for name in self._files():
            path = folder / name
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            with self.zip.open(name) as member, path.open("wb") as file:
                shutil.copyfileobj(member, file)
                file.flush()
                os.fsync(file.fileno())

    def _files(self) -> list[str]:
        key = [SECRET_KEY] if self.manifest.has_secret_key else []
        return [*map(upload_member, self.manifest.uploads), *key]

    def _as_zip(self, file: IO[bytes]) -> ZipFile:
        start = file.read(16)
        if start.startswith(b"SQLite format 3"):
            raise Refusal(
                f"{self.path} is a SQLite file, not a backup; to use it, stop Tabletally and "
                "put it in the home folder as tabletally.sqlite3."
            )
        if not start.startswith(b"PK"):
            raise Refusal(f"{self.path} is not a Tabletally backup.")
        try:
            zip = ZipFile(file)
        except BadZipFile:
            raise self.damaged("its end is missing") from None
        if any(each.compress_type not in (ZIP_DEFLATED, ZIP_STORED) for each in zip.infolist()):
            raise self.damaged("it is packed in an unknown way")
        return zip

    def _read_manifest(self) -> Manifest:
        if "tabletally-archive.json" in self.zip.namelist():
            raise Refusal(f"{self.path} is a group's archive, not a backup; `import` reads it.")
        if MANIFEST not in self.zip.namelist():
            raise Refusal(f"{self.path} is not a Tabletally backup.")
        with self.zip.open(MANIFEST) as member:
            text = member.read(LARGEST_MANIFEST)
        if (version := msgspec.json.decode(text, type=Heading).version) > VERSION:
            raise Refusal(
                f"{self.path} is from a newer version of Tabletally (its format is {version}); "
                "install that version or a later one."
            )
        return msgspec.json.decode(text, type=Manifest)

    def _check_members(self) -> None:
        """Reading a member to its end compares it with its checksum."""
        for name in self.manifest.uploads:
            if {"", ".", "..", WORKSPACE} & set(name.split("/")) or set(name) & set("\\:\0"):
                raise self.damaged(f"no upload can be called {name!r}")
        rows = {table_member(name): table.rows for name, table in self.manifest.tables.items()}
        present = set(self.zip.namelist())
        for name in (*rows, *self._files()):
            if name not in present:
                raise self.damaged(f"{name} is missing")
            lines = 0
            with self.zip.open(name) as member:
                while block := member.read(1 << 20):
                    lines += block.count(b"\n")
            if lines != rows.get(name, lines):
                raise self.damaged(f"{name} has {lines} rows, not {rows[name]}")


def _empty(tables: list[str]) -> None:
    names = [connection.ops.quote_name(table) for table in tables]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"TRUNCATE {', '.join(names)}")
        else:
            for name in names:
                cursor.execute(f"DELETE FROM {name}")
