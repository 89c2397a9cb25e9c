"""Tells a sentence from its words in another order, by fitted weights for runs of two and three tags."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from beetle_tui.language.answers.words import Word

ORDER_WEIGHTS = files("beetle_tui").joinpath("models/word_order.json")
SALAD = -2.5  # the log odds of being a sentence, under which an answer is asked about
FEWEST_WORDS = 4


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(ORDER_WEIGHTS.read_text(encoding="utf-8"))["weights"]
    return weights


def _class(word: Word) -> str:
    if word.tag in ("determiner", "path", "bulb", "terminal") and word.value in ("a", "plural"):
        return f"{word.tag}:{word.value}"
    return "stop" if word.tag == "comma" else word.tag


def runs(words: Sequence[Word]) -> list[str]:
    tags = ["stop", *(_class(word) for word in words if word.tag != "idle")]
    tags += ["stop"] * (tags[-1] != "stop")
    return [" ".join(tags[at : at + size]) for size in (2, 3) for at in range(len(tags) - size + 1)]


def is_salad(words: Sequence[Word]) -> bool:
    """A run that was never seen counts for nothing, so an unusual wording is not held against the answer."""
    return len(words) >= FEWEST_WORDS and sum(_weights().get(run, 0.0) for run in runs(words)) < SALAD
