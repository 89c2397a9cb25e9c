"""How far to trust a measured figure."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

RESAMPLES = 1000


class Estimate(Struct, frozen=True):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.3f}, {self.high:.3f}]"


def bootstrap(score: Callable[[NDArray[Any]], float], rows: int, groups: Sequence[Hashable] | None = None) -> Estimate:
    """A seeded percentile bootstrap. `score` is given how many times each row was drawn.

    Rows of one group, such as a student or a question, are drawn together, since they are not independent.
    """
    if not rows:
        return Estimate(np.nan, np.nan, np.nan)
    numbers: dict[Hashable, int] = {}
    group_of = np.array([numbers.setdefault(group, len(numbers)) for group in groups or range(rows)])
    random = np.random.default_rng(0)
    size = len(numbers)
    scores = [score(np.bincount(random.integers(size, size=size), minlength=size)[group_of]) for _ in range(RESAMPLES)]
    low, high = np.percentile(scores, [2.5, 97.5])
    return Estimate(score(np.ones(rows)), float(low), float(high))
