import sys
from argparse import ArgumentParser
from typing import Any

from analytics.projection.refresh import rebuild
from analytics.reviews.projecting import rebuild_reviews
from games.management.base import FOUND_PROBLEMS
from ledger.management.base import DatabaseCommand, existing_group
from ledger.models import Group
from ledger.store.rebuilding import rebuild_rows


class Command(DatabaseCommand):
    help = "Throw the projections away and make them again from the events."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--group", metavar="NAME", help="default: every group")

    def handle(self, *args: Any, **options: Any) -> None:
        groups = [existing_group(options["group"])] if options["group"] else Group.objects.all()
        damaged = 0
        for group in groups:
            for play, cause in rebuild_rows(group).items():
                damaged += 1
                self.stdout.write(f"Play {play} keeps its last known result: {cause}.")
            rebuild(group)
            rebuild_reviews(group)
            self.stdout.write(f"Rebuilt {group}: {group.play_set.count()} plays.")
        if damaged:
            sys.exit(FOUND_PROBLEMS)
