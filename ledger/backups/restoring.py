"""Replace the installation with a backup, while it runs."""

import filecmp
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from uuid import UUID

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, OperationalError, connection, transaction
from django.utils import timezone

from games.engines.errors import Refusal
from games.plumbing import busy_files
from games.plumbing.drafts import written_whole
from ledger.backups.causes import cause_of
from ledger.backups.files import kept_backup, uploads, workspace
from ledger.backups.format import SECRET_KEY, upload_member
from ledger.backups.older import up_to_date
from ledger.backups.pruning import note_as_automatic
from ledger.backups.reading import Backup
from ledger.backups.running import announcing_a_restore
from ledger.backups.sequences import last_keys, raise_last_keys
from ledger.backups.tables import tables_of
from ledger.backups.writing import write_backup
from ledger.models import Group
from ledger.store.triggers import install_triggers

LOCK_ATTEMPTS = 60


def restore(backup: Backup, keep_what_it_replaces: bool) -> Path | None:
    """All or nothing. Returns where the replaced installation is kept."""
    try:
        with workspace() as folder, up_to_date(backup, folder / "older") as current:
            current.unpack_files(folder / "new")
            return _replace(current, folder / "new", keep_what_it_replaces)
    except (OSError, DatabaseError) as error:
        raise Refusal(f"Nothing was restored: {cause_of(error)}.") from None


def _replace(backup: Backup, unpacked: Path, keep: bool) -> Path | None:
    """New files come before the commit and old ones go after it, so no row ever lacks its file."""
    new = {name: unpacked / upload_member(name) for name in backup.manifest.uploads}
    made: list[Path] = []
    with ExitStack() as announcement:
        committing = False
        try:
            with connection.constraint_checks_disabled(), transaction.atomic():
                _keep_writers_out()
                old, kept = uploads(), _unused_name() if keep else None
                if kept:  # under the lock, so that it has every move that was ever acknowledged
                    write_backup(kept, old)
                    made.append(kept)
                    note_as_automatic(kept)
                _replace_rows(backup)
                for name in new.keys() - old.keys():
                    made.append(_put(new[name], name))
                announcement.enter_context(announcing_a_restore(backup.path))
                committing = True
        except BaseException as error:
            is_local = connection.vendor == "sqlite" and isinstance(error, DatabaseError)
            if committing and not is_local:  # it may have been committed all the same
                raise _unfinished("The restore was cut short as it ended", error, kept) from None
            for path in made:
                _remove(path)
            raise
        try:
            _replace_files(unpacked, new, old)
        except OSError as error:
            raise _unfinished("The database is restored, but not all files", error, kept) from None
    return kept


def _replace_files(unpacked: Path, new: dict[str, Path], old: dict[str, Path]) -> None:
    if (unpacked / SECRET_KEY).exists():
        with written_whole(settings.HOME / SECRET_KEY) as draft:  # home may be another disk
            draft.write_bytes((unpacked / SECRET_KEY).read_bytes())
    for name, path in old.items():
        if name in new:
            _put(new[name], name)
        else:
            _remove(path)


def _keep_writers_out() -> None:
    """On SQLite, beginning the transaction has done it."""
    if connection.vendor == "sqlite":
        return
    tables = dict.fromkeys([Group._meta.db_table, *tables_of(apps)])  # a writer's first lock
    names = ", ".join(map(connection.ops.quote_name, tables))
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL statement_timeout = 0")
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SET LOCAL lock_timeout = '500ms'")  # give way before it is a deadlock
        for _ in range(LOCK_ATTEMPTS):
            with suppress(OperationalError), transaction.atomic():
                cursor.execute(f"LOCK TABLE {names} IN ACCESS EXCLUSIVE MODE")
                return
            time.sleep(0.5)
    raise Refusal("Nothing was restored: another program kept the database busy for a minute.")


def _replace_rows(backup: Backup) -> None:
    counters, keys = dict(Group.objects.values_list("uuid", "counter")), last_keys()
    backup.load_tables(apps)
    raise_last_keys(keys)
    _move_followers_on(counters)
    install_triggers(connection)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {', '.join(map(connection.ops.quote_name, tables_of(apps)))}")


def _move_followers_on(counters: dict[UUID, int]) -> None:
    """To whoever has followed a group here, a restore is a change to all of its plays."""
    for group in Group.objects.all():
        if group.uuid in counters:
            group.counter = group.statistics_counter = max(group.counter, counters[group.uuid]) + 1
            group.save(update_fields=["counter", "statistics_counter"])
            group.play_set.update(position=group.counter)


def _unused_name() -> Path:
    stem = f"before-restore-{timezone.now():%Y-%m-%d-%H%M%S}"
    paths = (kept_backup(f"{stem}-{n}.zip" if n > 1 else f"{stem}.zip") for n in count(1))
    return next(path for path in paths if not path.exists())


def _put(file: Path, name: str) -> Path:
    path = Path(settings.MEDIA_ROOT) / name
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        busy_files.replace(file, path)
    except OSError as error:
        if not (busy_files.is_busy(error) and filecmp.cmp(file, path, shallow=False)):
            raise
        path.touch()  # it is being downloaded, and may be among the leftovers
    return path


def _remove(path: Path) -> None:
    busy_files.delete(path)
    with suppress(OSError):  # it holds more
        path.parent.rmdir()


def _unfinished(what: str, error: BaseException, kept: Path | None) -> Refusal:
    where = f", and find what was there before in {kept}" if kept else ""
    return Refusal(f"{what} ({cause_of(error)}); restore again{where}.")
