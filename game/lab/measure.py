"""A measured speed, and the yardstick that makes it comparable between machines."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

REPEATS = 5


class Measure(NamedTuple):
    """A yardstick has no target. A target is a ceiling, unless `at_least` makes it a floor."""

    name: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.value >= self.target if self.at_least else self.value <= self.target


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def best_seconds(work: Callable[[], object], repeats: int = REPEATS) -> float:
    return min(seconds(work) for _ in range(repeats))


def loop_seconds(repeats: int = REPEATS) -> float:
    return best_seconds(lambda: sum(i * i for i in range(1_000_000)), repeats)
