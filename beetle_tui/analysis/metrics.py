"""Scores for classifiers, and how far to trust them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 1000


class Estimate(Struct, frozen=True):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.3f}, {self.high:.3f}]"


def confusion(gold: Sequence[str], predicted: Sequence[str], labels: Sequence[str]) -> list[list[int]]:
    """Counts with a row for each true label and a column for each predicted one."""
    index = {label: number for number, label in enumerate(labels)}
    counts = [[0] * len(labels) for _ in labels]
    for truth, guess in zip(gold, predicted, strict=True):
        counts[index[truth]][index[guess]] += 1
    return counts


def accuracy(gold: Sequence[str], predicted: Sequence[str], groups: Sequence[Hashable] | None = None) -> Estimate:
    return mean([truth == guess for truth, guess in zip(gold, predicted, strict=True)], groups)


def weighted_f1(gold: Sequence[str], predicted: Sequence[str], groups: Sequence[Hashable] | None = None) -> Estimate:
    """Each label's F1, weighted by how often it is the true label."""
    labels, codes = np.unique([*gold, *predicted], return_inverse=True)
    truth, guess = codes[: len(gold)], codes[len(gold) :]

    def score(weights: NDArray[Any]) -> float:
        support = np.bincount(truth, weights, len(labels))
        guessed = np.bincount(guess, weights, len(labels))
        hits = np.bincount(truth, weights * (truth == guess), len(labels))
        return float(np.average(2 * hits / np.maximum(support + guessed, 1), weights=support))

    return bootstrap(score, len(gold), groups)


def mean(values: ArrayLike, groups: Sequence[Hashable] | None = None) -> Estimate:
    """For a rate, give booleans. For one system's gain over another, give the difference on each row."""
    numbers = np.asarray(values, dtype=float)
    return bootstrap(lambda weights: float(np.average(numbers, weights=weights)), len(numbers), groups)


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
