"""The same rules under the `eventsourcing` package, in the database that Tabletally is using."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import connection
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from games.engines.registry import ENGINES
from games.engines.replay import first_state, take


class PeerPlay(Aggregate):
    """Each move is read, checked and applied by the function that our own replay calls."""

    def __init__(self, slug: str, seats: int) -> None:
        self.slug, self.seats = slug, seats
        self.state = first_state(ENGINES[slug], range(seats), {})

    @event("Moved")
    def move(self, move: dict[str, Any]) -> None:
        self.state = take(ENGINES[self.slug], self.state, move, self.seats).after


@contextmanager
def peer(cached: bool) -> Iterator[Application[UUID]]:
    """With `cached`, it keeps plays in memory and reads only new events, as `append` does."""
    ours = connection.settings_dict
    if connection.vendor == "sqlite":
        env = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(ours["NAME"])}
    else:
        env = {"PERSISTENCE_MODULE": "eventsourcing.postgres", "POSTGRES_DBNAME": ours["NAME"]}
        env |= {f"POSTGRES_{key}": str(ours[key]) for key in ("HOST", "USER")}
        env |= {"POSTGRES_PORT": str(ours["PORT"] or 5432)}
        env |= {"POSTGRES_PASSWORD": ours["PASSWORD"] or "none"}  # it takes no empty one
    if cached:
        env |= {"AGGREGATE_CACHE_MAXSIZE": "256", "DEEPCOPY_FROM_AGGREGATE_CACHE": "n"}
    with Application[UUID](env) as application:
        yield application
