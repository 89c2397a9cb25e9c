"""The default utterance model: linear in words, word pairs and what the words mean.

A word's meaning is its MiniLM vector. Since the model is linear, each vector is multiplied out into one weight for
each act when the model is fitted, so reading an utterance needs no neural network.
"""

import re
from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from beetle_tui.folders import MODELS
from beetle_tui.language.acts.words import abstracted

WEIGHTS = MODELS / "acts.npz"
MEANING = "~"  # marks the feature that stands for a word's vector


class Speller:
    """Mends a word that is not English into one that the examples use."""

    def __init__(self, english: Collection[str], familiar: Sequence[str]) -> None:
        self.english = english
        self.familiar = familiar  # commonest first, which settles ties

    def mend(self, word: str) -> str:
        if word in self.english or len(word) < 3 or not word.isalpha():
            return word
        if any(
            word.endswith(ending) and word.removesuffix(ending) in self.english for ending in ("s", "ed", "ing", "ly")
        ):
            return word
        word = re.sub(r"(.)\1{2,}", r"\1", word)
        if word in self.english:
            return word
        near = process.extract(word, self.familiar, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6), limit=20)
        # Swapped letters are the likeliest slip, and the first letter is seldom the wrong one.
        ranked = [
            (edits, sorted(other) != sorted(word), other[0] != word[0], rank, other) for other, edits, rank in near
        ]
        return min(ranked)[-1] if ranked else word


def features(words: Sequence[str], english: Collection[str]) -> dict[str, float]:
    kinds = [
        kind if kind != word or word in english or word == "?" else "<unknown>"
        for word in words
        for kind in [abstracted(word)]
    ]
    plain = [kind for kind in kinds if kind != "?"]
    edged = ["^", *plain, "$"]
    names = [*kinds, *(f"{first} {second}" for first, second in pairwise(edged))]
    names += [f"{first} _ {third}" for first, third in zip(edged, edged[2:], strict=False)]
    names.append(f"length {min(len(plain).bit_length(), 4)}")
    unique = dict.fromkeys(names)
    values = dict.fromkeys(unique, 1 / sqrt(len(unique)))
    meant = dict.fromkeys(word for word in words if word in english)
    return values | {MEANING + word: 1 / sqrt(len(meant)) for word in meant}


class UtteranceModel:
    def __init__(
        self, acts: list[str], names: list[str], weights: NDArray[np.float16], familiar: list[str], digest: str
    ) -> None:
        """`weights` has a row for each feature in `names`, then the bias. `digest` identifies the examples."""
        self.acts = acts
        self.digest = digest
        self._rows = dict(zip(names, range(len(names)), strict=True))
        self._weights = weights
        self.speller = Speller({name[1:] for name in names if name[0] == MEANING}, familiar)

    def probabilities(self, words: Sequence[str]) -> NDArray[np.float64]:
        """P(act | words), were every act as likely as any other beforehand."""
        known = {
            self._rows[name]: value
            for name, value in features(words, self.speller.english).items()
            if name in self._rows
        }
        scores = np.array([*known.values(), 1.0]) @ self._weights[[*known, -1]].astype(float)
        odds: NDArray[np.float64] = np.exp(scores - scores.max())
        odds /= odds.sum()
        return odds

    def save(self, path: Path) -> None:
        lists = (self.acts, self._rows, self.speller.familiar, [self.digest])
        text = "\n\n".join("\n".join(items) for items in lists)
        np.savez_compressed(path, text=np.frombuffer(text.encode(), np.uint8), weights=self._weights)


@cache
def shipped_model() -> UtteranceModel:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        acts, names, familiar, [digest] = (part.split("\n") for part in stored["text"].tobytes().decode().split("\n\n"))
        return UtteranceModel(acts, names, stored["weights"], familiar, digest)
