"""Scores for classifiers."""

from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from beetle_tui.intervals import Estimate, bootstrap


class Figure(Struct, frozen=True):
    data: str
    method: str
    measure: str
    estimate: Estimate
    rows: int


class Confusion(Struct, frozen=True):
    data: str
    labels: list[str]
    counts: list[list[int]]  # a row for each true label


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
