"""Create a database, or migrate one without putting it at risk."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.models import Permission
from django.core.management import call_command
from django.core.management.commands.migrate import Command as DjangoMigrate
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from games.catalog.starting import is_unstocked
from games.engines.errors import Refusal
from games.plumbing.drafts import written_whole
from ledger.backups.causes import cause_of
from ledger.backups.files import kept_backup
from ledger.backups.pruning import note_as_automatic
from ledger.backups.sequences import last_keys, raise_last_keys
from ledger.backups.versions import Migration, applied_migrations
from ledger.store.triggers import missing_triggers


def create_tables(apps: Apps, migrations: Iterable[Migration]) -> None:
    """Straight from the models, which is many times quicker than going through each migration."""
    applied = MigrationRecorder(connection).migration_qs
    with connection.schema_editor() as editor:
        for model in (applied.model, *apps.get_models()):
            if not model._meta.proxy:
                editor.create_model(model)
        applied.bulk_create(applied.model(app=app, name=name) for app, name in migrations)


def copy_before_migrating() -> Path | None:
    """Of a SQLite file that holds anything."""
    if connection.vendor != "sqlite" or not (migrations := applied_migrations()):
        return None
    # One name for a day and a version, or a service that keeps failing would fill the disk.
    version = sha256(repr(migrations).encode()).hexdigest()[:8]
    try:
        path = kept_backup(f"before-upgrade-{timezone.now():%Y-%m-%d}-{version}.sqlite3")
        with written_whole(path) as draft, closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode=OFF")
            connection.connection.backup(copy)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(
            f"The database was not upgraded, because it could not be backed up first: "
            f"{cause_of(error)}."
        ) from None
    note_as_automatic(path)
    return path


class WholeMigrate(DjangoMigrate):
    """Django's command, for use within `all_or_nothing`."""

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if action.endswith("apply_success") and connection.vendor == "postgresql":
            connection.check_constraints()  # it alters no table whose checks are still to come
        super().migration_progress_callback(action, *args, **kwargs)


def migrate() -> None:
    """Also with no migration to apply, it adds the triggers, permissions and starting catalog."""
    with all_or_nothing(), keeping_last_keys():
        call_command(WholeMigrate(), interactive=False, verbosity=0)


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """One transaction for a change of tables and all that follows it.

    Django commits each migration by itself, some before it notes them, and runs the handlers of
    `post_migrate` after the last. A process killed in between would leave a database that is of
    no version. SQLite's foreign keys can be turned off only outside a transaction.
    """
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def is_unfinished() -> bool:
    """Whether it lacks something that follows the migrations. It costs three queries."""
    permitted = set(
        Permission.objects.order_by().values_list("content_type__app_label", "content_type__model")
    )
    wanted = {
        (model._meta.app_label, model._meta.model_name)
        for model in installed_apps.get_models()
        if model._meta.default_permissions
    }
    return bool(wanted - permitted or missing_triggers(connection) or is_unstocked())


@contextmanager
def keeping_last_keys() -> Iterator[None]:
    """SQLite alters a table by rebuilding it, and then counts on from the highest key in it."""
    before = last_keys() if applied_migrations() else {}
    yield
    raise_last_keys(before)
