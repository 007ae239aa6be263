import sys
from argparse import ArgumentParser
from typing import Any

from analytics.refresh import rebuild
from games.management.base import FOUND_PROBLEMS
from ledger.events.codec import Unreadable
from ledger.management.base import DatabaseCommand, existing_group
from ledger.models import Group
from ledger.store.verify import rebuild_row


class Command(DatabaseCommand):
    help = "Throw the projections away and make them again from the events."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--group", metavar="NAME", help="default: every group")

    def handle(self, *args: Any, **options: Any) -> None:
        groups = [existing_group(options["group"])] if options["group"] else Group.objects.all()
        damaged = 0
        for group in groups:
            plays = list(group.play_set.defer("snapshot_json"))
            for play in plays:
                try:
                    rebuild_row(play)
                except Unreadable as error:
                    damaged += 1
                    self.stdout.write(f"Play {play.uuid} keeps its last known result: {error}.")
            rebuild(group)
            self.stdout.write(f"Rebuilt {group}: {len(plays)} plays.")
        if damaged:
            sys.exit(FOUND_PROBLEMS)
