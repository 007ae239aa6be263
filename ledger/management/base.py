"""Commands that use the database."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from games.catalog.entries import pick_up_engines
from games.engines.errors import Refusal
from games.management.base import PlainCommand
from games.plumbing.migrating import pending_migrations
from games.plumbing.names import fold
from ledger.backups.causes import cause_of
from ledger.backups.leftovers import remove_leftovers
from ledger.backups.running import begin_work, end_work
from ledger.backups.upgrading import (
    all_or_nothing,
    copy_before_migrating,
    create_tables,
    is_unfinished,
    migrate,
)
from ledger.backups.versions import applied_migrations, refuse_newer
from ledger.curation.library import take_in_library
from ledger.models import Group

MIGRATION_LOCK = 0x7AB1E7A11


class DatabaseCommand(PlainCommand):
    """Creates and migrates the database first, if it must."""

    def prepare(self) -> None:
        prepare_database()
        begin_work()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        finally:
            end_work()


def make_home() -> None:
    try:
        settings.HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{settings.HOME} cannot be used: {error.strerror}.") from None


def prepare_database() -> bool:
    """Returns whether it had to be created."""
    remove_leftovers()
    with holding_the_schema():
        if is_new := not connection.introspection.table_names():
            with all_or_nothing():
                create_tables(apps, MigrationLoader(None).graph.nodes)
                migrate()
        elif pending_migrations():
            back_up_before_migrating()
            migrate()
        elif is_unfinished():
            print("Adding the triggers, permissions or catalog that were missing.", file=sys.stderr)
            migrate()
        take_in_library()
        pick_up_engines()
    return is_new


@contextmanager
def holding_the_schema() -> Iterator[None]:
    """For whoever may migrate. A newer version's database is refused."""
    make_home()
    try:
        with _one_process_at_a_time():
            refuse_newer("The database", applied_migrations())
            yield
    except (DatabaseError, OSError) as error:
        raise Refusal(f"The database cannot be opened: {cause_of(error)}.") from None


def back_up_before_migrating() -> None:
    if copy := copy_before_migrating():
        print(f"Upgrading the database. A copy of it as it was is in {copy}", file=sys.stderr)


@contextmanager
def _one_process_at_a_time() -> Iterator[Any]:
    """`serve` and `worker` are often started together."""
    if connection.vendor == "sqlite":
        with FileLock(settings.HOME / "migrate.lock") as lock:
            yield lock
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield cursor
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def find_group(name: str) -> Group | None:
    """By name or, where several groups share one, by the UUID in its address."""
    groups = [g for g in Group.objects.all() if fold(name) in (fold(g.name), str(g.uuid))]
    if len(groups) > 1:
        ids = ", ".join(str(group.uuid) for group in groups)
        raise Refusal(f"Several groups are called “{name}”; give --group one of {ids}.")
    return groups[0] if groups else None


def existing_group(name: str) -> Group:
    if group := find_group(name):
        return group
    raise Refusal(f"There is no group called “{name}”.")
