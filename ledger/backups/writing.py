"""Make a backup."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from io import BufferedWriter
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import Model
from django.utils import timezone

from games.engines.errors import Refusal
from games.plumbing.drafts import written_whole
from ledger.backups.causes import cause_of
from ledger.backups.files import uploads, workspace
from ledger.backups.format import (
    MANIFEST,
    SECRET_KEY,
    VERSION,
    Manifest,
    Table,
    table_member,
    upload_member,
)
from ledger.backups.sequences import last_keys
from ledger.backups.tables import columns_of, read_lines, tables_of
from ledger.backups.versions import applied_migrations
from ledger.marks import Mark


def back_up(path: Path) -> Manifest:
    """From one snapshot of the database, which holds nobody up."""
    try:
        target = path.resolve()
        _check_target(target)
        with workspace() as folder:
            # A file that the snapshot names is there just before it is taken, or just after.
            held = _hold(uploads(), folder)
            with _snapshot():
                held |= _hold({n: p for n, p in uploads().items() if n not in held}, folder)
                manifest = write_backup(target, held)
    except (OSError, DatabaseError) as error:
        raise Refusal(f"No backup was written to {path}: {cause_of(error)}.") from None
    Mark.BACKUP.set(manifest.made_at, str(target))
    return manifest


def write_backup(path: Path, files: dict[str, Path]) -> Manifest:
    """The caller sees to it that the database stands still."""
    made_at, migrations, keys = timezone.now(), applied_migrations(), last_keys()
    with written_whole(path) as draft, ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=3) as zip:
        manifest = Manifest(
            format="tabletally-backup",
            version=VERSION,
            made_by=version("tabletally"),
            made_at=made_at,
            migrations=migrations,
            tables={
                name: Table(list(columns_of(model)), _add_table(zip, model), keys.get(name, 0))
                for name, model in tables_of(apps).items()
            },
            uploads=[n for n in sorted(files) if _add_file(zip, upload_member(n), files[n])],
            has_secret_key=_add_file(zip, SECRET_KEY, settings.HOME / SECRET_KEY),
        )
        zip.writestr(MANIFEST, msgspec.json.encode(manifest))
    return manifest


def _check_target(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is a folder or a device; give the name of a file.")
    is_ours = path.parent == settings.HOME and path.name.startswith(
        ("tabletally.sqlite3", SECRET_KEY)
    )
    if is_ours or path.is_relative_to(Path(settings.MEDIA_ROOT).resolve()):
        raise Refusal(f"{path} belongs to the installation itself; write the backup elsewhere.")


@contextmanager
def _snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock
            try:
                cursor.execute("SELECT count(*) FROM sqlite_master")  # the snapshot begins here
                yield
            finally:
                connection.rollback()
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                cursor.execute("SET LOCAL statement_timeout = 0")
                cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                # No snapshot outlasts the TRUNCATE of a restore, so keep that waiting.
                tables = ", ".join(map(connection.ops.quote_name, tables_of(apps)))
                cursor.execute(f"LOCK TABLE {tables} IN ACCESS SHARE MODE")
                cursor.execute("SELECT 1")
                yield


def _hold(files: dict[str, Path], folder: Path) -> dict[str, Path]:
    """Second names for the files, where the disk allows it, so that a deletion takes none away."""
    held = dict(files)
    with suppress(OSError):
        links = Path(tempfile.mkdtemp(dir=folder))
        for number, (name, path) in enumerate(files.items()):
            with suppress(OSError):
                (links / str(number)).hardlink_to(path)
                held[name] = links / str(number)
    return held


def _add_table(zip: ZipFile, model: type[Model]) -> int:
    member: Any = zip.open(table_member(model._meta.db_table), "w", force_zip64=True)
    rows = 0
    with BufferedWriter(member, 1 << 18) as buffered:
        for line in read_lines(model):
            buffered.write(line)
            rows += 1
    return rows


def _add_file(zip: ZipFile, name: str, path: Path) -> bool:
    try:
        file = path.open("rb")
    except FileNotFoundError:
        return False
    with file, zip.open(name, "w", force_zip64=True) as member:
        shutil.copyfileobj(file, member)
    return True
