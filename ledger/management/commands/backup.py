from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ledger.backups.writing import back_up
from ledger.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Write the whole installation to one file, also while it runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        manifest = back_up(options["file"])
        self.stdout.write(f"Backed up to {options['file']} ({manifest.summary()}).")
