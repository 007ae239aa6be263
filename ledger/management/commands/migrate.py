from typing import Any

from games.catalog.entries import pick_up_engines
from games.management.base import PlainCommand
from games.plumbing.migrating import pending_migrations
from ledger.backups.upgrading import WholeMigrate, all_or_nothing, keeping_last_keys
from ledger.curation.library import take_in_library
from ledger.management.base import back_up_before_migrating, holding_the_schema


class Command(PlainCommand, WholeMigrate):
    """Django's own, with the care that every other command takes."""

    def handle(self, *args: Any, **options: Any) -> None:
        with holding_the_schema():
            only_looks = options["plan"] or options["check_unapplied"]
            if not only_looks and (options["migration_name"] or pending_migrations()):
                back_up_before_migrating()
            with all_or_nothing(), keeping_last_keys():
                super().handle(*args, **options)
            if not only_looks and not pending_migrations():
                take_in_library()
                pick_up_engines()
