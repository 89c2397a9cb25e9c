"""The shipped combiner: how likely each label is, given the comparison. It is a softmax over a few dozen measures."""

import json
from functools import cache
from importlib.resources import files
from math import exp
from typing import get_args

from beetle_tui.language.answers.comparison import Comparison
from beetle_tui.language.answers.evidence import measures
from beetle_tui.language.meaning import Label

WEIGHTS = files("beetle_tui").joinpath("models/combiner.json")


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))["weights"]
    return weights


def chances(comparison: Comparison) -> dict[Label, float]:
    labels = get_args(Label)
    found = [(value, _weights()[title]) for title, value in measures(comparison).items() if title in _weights()]
    odds = [exp(_weights()["bias"][at] + sum(value * row[at] for value, row in found)) for at in range(len(labels))]
    return {label: odd / sum(odds) for label, odd in zip(labels, odds, strict=True)}
