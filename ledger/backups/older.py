"""Bring an older version's backup up to date.

Its rows go into a scratch SQLite database of that version, which is migrated like any other and
backed up again. So a migration is all that a change of tables ever needs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.db.utils import ConnectionHandler

from ledger.backups.files import uploads
from ledger.backups.reading import Backup, opened
from ledger.backups.upgrading import migrate
from ledger.backups.writing import write_backup


@contextmanager
def up_to_date(backup: Backup, folder: Path) -> Iterator[Backup]:
    if MigrationLoader(None).graph.nodes.keys() <= set(backup.manifest.migrations):
        yield backup
        return
    folder.mkdir()
    backup.unpack_files(folder)
    with _scratch_installation(folder):
        state = _make_tables(backup)
        with connection.constraint_checks_disabled(), transaction.atomic():
            backup.load_tables(state.apps)
        migrate()
        write_backup(folder / "migrated.zip", uploads())
    with opened(folder / "migrated.zip") as migrated:
        migrated.path = backup.path
        yield migrated


def _make_tables(backup: Backup) -> ProjectState:
    executor, applied = MigrationExecutor(connection), set(backup.manifest.migrations)
    graph = executor.loader.graph
    everything = executor.migration_plan(graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in applied]
    needed = {key for each in applied & graph.nodes.keys() for key in graph.forwards_plan(each)}
    if not plan or not needed <= applied:
        raise backup.damaged("its list of migrations has gaps")
    return executor.migrate([], plan)


@contextmanager
def _scratch_installation(home: Path) -> Iterator[None]:
    """Migrations, and what follows them, use the default database and the folders in settings."""
    real = connections[DEFAULT_DB_ALIAS], settings.HOME, settings.MEDIA_ROOT
    database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": home / "scratch.sqlite3",
        "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
    }
    scratch = ConnectionHandler({DEFAULT_DB_ALIAS: database})[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = scratch
    settings.HOME, settings.MEDIA_ROOT = home, home / "uploads"
    try:
        yield
    finally:
        scratch.close()
        connections[DEFAULT_DB_ALIAS], settings.HOME, settings.MEDIA_ROOT = real
