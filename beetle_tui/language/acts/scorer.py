"""The utterance model for any labelled set: a sum of three views of the text.

A support vector machine reads the wording, a logistic regression reads MiniLM's vectors, and the closeness of each
label's nearest examples keeps the sum low for an utterance that is like none of them.
"""

import re
import warnings
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from beetle_tui.language.embedding import Vectors

Scores = NDArray[np.float64]
Meanings = Mapping[str, Vectors]  # each text's poolings; empty when there is no MiniLM

BALANCE = 0.7  # 1 would make every label weigh the same, and 0 every example
_POOLING_WEIGHTS = np.array([[1.0], [0.6], [0.5]], dtype=np.float32)
_MEANING_WEIGHT = 0.25
_ENDING = re.compile("(?:ies|ing|ed|es|[sye])$")
_NEAREST = 3
_BLOCK = 1024


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+|[?!.=-]", text.casefold())


class Scorer:
    def __init__(self, texts: Sequence[str], classes: NDArray[np.intp], meanings: Meanings) -> None:
        """`classes` numbers each text's label from 0, leaving no number out."""
        self._meanings = meanings
        self._words = TfidfVectorizer(analyzer=_words_and_pairs, binary=True, use_idf=False, max_features=100_000)
        self._letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, max_features=40_000)
        self._openings = DictVectorizer()
        weights = np.bincount(classes)[classes] ** -BALANCE
        weights /= weights.mean()
        with warnings.catch_warnings(action="ignore"):  # both solvers are stopped early on purpose
            self._by_wording = LinearSVC(C=1.5, tol=0.01, max_iter=200, random_state=0, dual=True)
            self._by_wording.fit(self._wording(texts, "fit_transform"), classes, weights)
            if meanings:
                self._centre = np.asarray(sum(meanings[text] for text in texts)) / len(texts)
                self._by_meaning = LogisticRegression(C=30, max_iter=60).fit(self._meaning(texts), classes, weights)
        self._examples = self.points(texts)[np.argsort(classes, kind="stable")]
        self._class_starts = np.cumsum(np.bincount(classes))[:-1]

    def scores(self, texts: Sequence[str]) -> Scores:
        """A row for each text and a column for each class."""
        return np.vstack([self._block(texts[start : start + _BLOCK]) for start in range(0, len(texts), _BLOCK)])

    def points(self, texts: Sequence[str]) -> Any:
        """Unit vectors for `similarities`."""
        if not self._meanings:
            return self._words.transform(texts)
        return normalize(np.array([self._meanings[text][0] for text in texts]) - self._centre[0])

    def _block(self, texts: Sequence[str]) -> Scores:
        scores = _columns(self._by_wording.decision_function(self._wording(texts, "transform")))
        if self._meanings:
            scores += _MEANING_WEIGHT * _columns(self._by_meaning.decision_function(self._meaning(texts)))
            for column, close in enumerate(np.split(self.points(texts) @ self._examples.T, self._class_starts, axis=1)):
                nearest = min(_NEAREST, close.shape[1])
                scores[:, column] += np.partition(close, -nearest, axis=1)[:, -nearest:].mean(axis=1)
        return scores

    def _wording(self, texts: Sequence[str], method: str) -> Any:
        blocks = [
            getattr(self._words, method)(texts),
            0.7 * getattr(self._letters, method)([text or "." for text in texts]),
            0.6 * normalize(getattr(self._openings, method)(list(map(_by_position, texts)))),
        ]
        joined = sparse.hstack(blocks, format="csr")
        joined.indices, joined.indptr = joined.indices.astype(np.int32), joined.indptr.astype(np.int32)
        return joined

    def _meaning(self, texts: Sequence[str]) -> Any:
        pooled = np.array([self._meanings[text] for text in texts])
        pooled -= self._centre
        lengths = np.sqrt(np.einsum("tpd,tpd->tp", pooled, pooled))[..., None]
        pooled *= _POOLING_WEIGHTS / np.linalg.norm(_POOLING_WEIGHTS) / (lengths + 1e-6)
        return pooled.reshape(len(texts), -1)


def similarities(points: Any, others: Any) -> Scores:
    product = points @ others.T
    return np.asarray(product.toarray() if sparse.issparse(product) else product)


def _stems(text: str) -> list[str]:
    return [_ENDING.sub("", word) if len(word) > 4 else word for word in tokens(text)]


def _words_and_pairs(text: str) -> list[str]:
    words = _stems(text)
    return [*words, *map(" ".join, pairwise(["^", *words, "$"]))]


def _by_position(text: str) -> dict[str, float]:
    """People say what they want first, and the details after."""
    return {word: 0.75**position for position, word in reversed(list(enumerate(_stems(text)[:30] or ["."])))}


def _columns(scores: Scores) -> Scores:
    """With two classes, scikit-learn gives only the second one's column."""
    return np.column_stack([-scores, scores]) if scores.ndim == 1 else scores
