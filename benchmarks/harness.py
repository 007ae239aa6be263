"""What the benchmarks share. A benchmark is a module with `measure(scale) -> Iterable[Ratio]`."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median

from django.db import connection
from django.test.utils import setup_databases, teardown_databases


@dataclass(frozen=True)
class Ratio:
    name: str
    measured: float
    against: float
    limit: float
    """The most that `measured` may be, as a multiple of `against`."""
    unit: str = "s"

    @property
    def holds(self) -> bool:
        return self.measured <= self.limit * self.against

    def __str__(self) -> str:
        ratio, verdict = self.measured / self.against, "holds" if self.holds else "MISSED"
        figures = f"{self.measured:.4g} against {self.against:.4g} {self.unit}"
        return f"{self.name}: {figures}, ratio {ratio:.2f}, limit {self.limit:g}, {verdict}"


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """The median of so many runs."""
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        taken.append(time.perf_counter() - began)
    return median(taken)


def side_by_side(
    one: Callable[[], object], other: Callable[[], object], times: int
) -> tuple[float, float]:
    """The median time of each. They take turns, so that whatever else runs slows both."""
    pairs = [(seconds(one), seconds(other)) for _ in range(times)]
    return median(first for first, _ in pairs), median(second for _, second in pairs)


@contextmanager
def fresh_database() -> Iterator[None]:
    """A newly migrated database beside the configured one, which is never touched."""
    settings = connection.settings_dict
    settings["TEST"]["NAME"] = f"{settings['NAME']}_benchmark"
    created = setup_databases(verbosity=0, interactive=False, serialized_aliases=set())
    try:
        yield
    finally:
        teardown_databases(created, verbosity=0)
