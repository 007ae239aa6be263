"""Bring an older version's backup up to date.

Its rows go into a scratch SQLite database of that version, which is migrated like any other and
backed up again. So a migration is all that a change of tables ever needs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps.registry import Apps
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler

from ledger.backups.files import uploads
from ledger.backups.reading import Backup, opened
from ledger.backups.upgrading import create_tables, migrate
from ledger.backups.writing import write_backup


@contextmanager
def up_to_date(backup: Backup, folder: Path) -> Iterator[Backup]:
    if MigrationLoader(None).graph.nodes.keys() <= set(backup.manifest.migrations):
        yield backup
        return
    models = _models_of(backup)
    folder.mkdir()
    backup.unpack_files(folder)
    with _scratch_installation(folder):
        create_tables(models, backup.manifest.migrations)
        with connection.constraint_checks_disabled(), transaction.atomic():
            backup.load_tables(models)
        migrate()
        write_backup(folder / "migrated.zip", uploads())
    with opened(folder / "migrated.zip") as migrated:
        migrated.path = backup.path
        yield migrated


def _models_of(backup: Backup) -> Apps:
    loader, applied = MigrationLoader(None), set(backup.manifest.migrations)
    nodes = sorted(applied & loader.graph.nodes.keys())
    if not nodes or not {key for n in nodes for key in loader.graph.forwards_plan(n)} <= applied:
        raise backup.damaged("its list of migrations has gaps")
    models: Apps = loader.graph.make_state(nodes, real_apps=loader.unmigrated_apps).apps
    return models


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
