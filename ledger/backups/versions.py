"""Which version a database or a backup is from: the migrations that it has been through."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from games.engines.errors import Refusal

Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def known_migrations() -> set[Migration]:
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(key for migration in on_disk.values() for key in migration.replaces)}


def refuse_newer(what: str, migrations: Iterable[Migration]) -> None:
    if unknown := set(migrations) - known_migrations():
        raise Refusal(
            f"{what} is from a newer version of Tabletally (it has the migration "
            f"{'.'.join(max(unknown))}); install that version or a later one."
        )
