import sys
from typing import Any

from django.db import connection
from django.db.models import Count

from games.engines.registry import REFEREES
from games.management.base import FOUND_PROBLEMS
from games.plumbing.chunks import chunks
from ledger.management.base import DatabaseCommand, holding_the_schema
from ledger.models import Event, Play
from ledger.plays.verify import damage_in
from ledger.store.triggers import missing_triggers


class Command(DatabaseCommand):
    help = "Check the triggers, the hash chains and the replays, and name each damaged play."

    def prepare(self) -> None:
        with holding_the_schema():  # first, since opening the database puts them back
            has_events = Event._meta.db_table in connection.introspection.table_names()
            self.lost_triggers = missing_triggers(connection) if has_events else []
        super().prepare()

    def handle(self, *args: Any, **options: Any) -> None:
        problems = [
            f"The trigger {name} was missing, and has been put back." for name in self.lost_triggers
        ]
        keys = list(Play.objects.order_by("pk").values_list("pk", flat=True))
        for some in chunks(keys, 500):
            plays = Play.objects.filter(pk__in=some).order_by("pk")
            for play in plays.select_related("group", "game__game"):
                if faults := "; ".join(damage_in(play)):
                    problems.append(f"Play {play.uuid} ({play}) of {play.group}: {faults}.")
        orphans = Event.objects.exclude(play_id__in=Play.objects.values("pk")).count()
        if orphans:
            problems.append(f"{orphans} events belong to a play whose row is missing.")
        for problem in problems:
            self.stdout.write(problem)
        unread = Play.objects.exclude(engine__in=["", *REFEREES]).order_by("engine")
        for slug, count in unread.values_list("engine").annotate(Count("pk")):
            self.stdout.write(f"The engine “{slug}” is not installed; plays not replayed: {count}.")
        verdict = f"problems found: {len(problems)}" if problems else "no problems found"
        self.stdout.write(f"Checked {len(keys)} plays; {verdict}.")
        if problems:
            sys.exit(FOUND_PROBLEMS)
