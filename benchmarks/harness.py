"""What the benchmarks share. A benchmark is a module with `measure(scale) -> Iterable[Ratio]`."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Ratio:
    name: str
    measured: float
    against: float
    limit: float | None
    """The most that `measured` may be, as a multiple of `against`. None only reports it."""
    unit: str = "s"

    @property
    def holds(self) -> bool:
        return self.limit is None or self.measured <= self.limit * self.against

    def __str__(self) -> str:
        figures = f"{self.measured:.4g} against {self.against:.4g} {self.unit}"
        said = f"{self.name}: {figures}, ratio {self.measured / self.against:.3g}"
        if self.limit is None:
            return said
        return f"{said}, limit {self.limit:.3g}, {'holds' if self.holds else 'MISSED'}"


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
