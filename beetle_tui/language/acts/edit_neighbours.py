"""The utterance interpreter of McEleney and O'Hare: nearest neighbours by word edit distance."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

# The mass for the nearest examples, and for those one and two edits further off. The paper gives only their order.
BANDS = (0.85, 0.12, 0.03)
_BLOCK = 256


def edit_neighbours(
    examples: Sequence[Sequence[str]], classes: Sequence[int], utterances: Sequence[Sequence[str]], class_count: int
) -> NDArray[np.float64]:
    """P(class | utterance), a row for each utterance. Examples and utterances are lists of words."""
    codes: dict[str, int] = {}

    def coded(words: Sequence[str]) -> str:
        # With a character for each word, rapidfuzz compares many strings at once.
        return "".join(chr(codes.setdefault(word, len(codes)) % 0x110000) for word in words)

    known, asked, class_of = (
        [coded(words) for words in examples],
        [coded(words) for words in utterances],
        np.array(classes),
    )
    mass = np.zeros((len(asked), class_count))
    for start in range(0, len(asked), _BLOCK):
        distances = process.cdist(asked[start : start + _BLOCK], known, scorer=Levenshtein.distance)
        for row, further in enumerate(distances - distances.min(axis=1, keepdims=True), start):
            for edits, share in enumerate(BANDS):
                votes = np.bincount(class_of[further == edits], minlength=class_count)
                mass[row] += share * votes / max(votes.sum(), 1)
    mass /= mass.sum(axis=1, keepdims=True)
    return mass
