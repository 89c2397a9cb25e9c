"""A back-off trigram model, held in sorted arrays."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

START, END, UNKNOWN = "<s>", "</s>", "<unk>"
ORDER = 3
MOST_WORDS = 300_000  # in a user's model; three ids must fit in one 64-bit key
_BLOCK = 100_000

Ids = NDArray[np.int64]
Values = NDArray[np.floating]


class Level(Struct, frozen=True):
    """The n-grams of one order, such that P(w | h) = own(h, w) + backoff(h) * P(w | h without its first word)."""

    keys: Ids  # ascending: the n-gram's word ids, as the digits of a number whose base is the vocabulary's size
    own: Values
    backoffs: Values  # of the n-gram as a history

    def find(self, keys: Ids) -> tuple[Ids, NDArray[np.bool_]]:
        places = np.searchsorted(self.keys, keys)
        found = places < len(self.keys)
        found[found] = self.keys[places[found]] == keys[found]
        return places[found], found


class NGram:
    """Words are in alphabetical order, so those with one prefix are a range of ids, and of each history's keys."""

    def __init__(self, words: Sequence[str], levels: Sequence[Level]) -> None:
        self.words = words
        self.levels = list(levels)
        self.ids = {word: place for place, word in enumerate(words)}
        self._keys = [level.keys.data for level in levels]  # bisect on these beats numpy for one key

    @classmethod
    def from_probabilities(
        cls, words: Sequence[str], keys: Sequence[Ids], probabilities: Sequence[Values], backoffs: Sequence[Values] = ()
    ) -> "NGram":
        """From each listed n-gram's whole probability. Without back-off weights, finds those that normalise it."""
        weights = list(backoffs) or [np.ones(len(level)) for level in keys]
        model = cls(words, [Level(k, p.copy(), w) for k, p, w in zip(keys, probabilities, weights, strict=True)])
        for order in range(1, ORDER):
            histories, level = model.levels[order - 1 : order + 1]
            lower = np.concatenate([model.probabilities(rows[:, 1:]) for rows in model.blocks(order + 1)])
            places, found = histories.find(level.keys // len(words))
            if not backoffs:
                left, left_below = (
                    np.maximum(1 - np.bincount(places, listed[found], len(histories.keys)), 1e-9)
                    for listed in (level.own, lower)
                )
                histories.backoffs[:] = left / left_below
            lower[found] *= histories.backoffs[places]
            level.own[:] -= lower
        return model

    def rows(self, order: int) -> Ids:
        """The listed n-grams, a row of word ids for each."""
        return np.concatenate(list(self.blocks(order)))

    def blocks(self, order: int) -> Iterator[Ids]:
        """The same rows, a block at a time, to spare memory."""
        keys = self.levels[order - 1].keys
        for block in np.array_split(keys, len(keys) // _BLOCK + 1):
            yield np.stack(np.unravel_index(block, (len(self.words),) * order), axis=1)

    def lookup(self, words: Sequence[str]) -> Ids:
        return np.array([self.ids.get(word, -1) for word in words], np.int64)

    def probabilities(self, rows: Ids) -> Values:
        """Of each row's last word, given those before it. An id of -1 is an unknown word, which has no probability."""
        size, word = len(self.words), rows[:, -1]
        known = word >= 0
        result = np.where(known, self.levels[0].own[word], 0).astype(np.float64)
        history = np.zeros(len(rows), np.int64)
        for order in range(1, rows.shape[1]):
            known &= rows[:, -1 - order] >= 0
            history = np.where(known, history + rows[:, -1 - order] * size ** (order - 1), -1)
            places, found = self.levels[order - 1].find(history)
            result[found] *= self.levels[order - 1].backoffs[places]
            places, found = self.levels[order].find(np.where(known, history * size + word, -1))
            result[found] += self.levels[order].own[places]
        return np.maximum(result, 0)

    def text_probabilities(self, sentences: Sequence[Sequence[str]]) -> Values:
        """Of every word of the sentences, and of each end."""
        words = [word for sentence in sentences for word in (START, *sentence, END)]
        ids = self.lookup(words)
        starts = np.array([word == START for word in words], bool)
        rows = np.stack([np.where(np.roll(starts, 1), -1, np.roll(ids, 2)), np.roll(ids, 1), ids], axis=1)
        return self.probabilities(rows[~starts])

    def probability(self, history: Sequence[str], word: str) -> float:
        place = self.ids.get(word)
        return 0.0 if place is None else self._mass(history, place, place + 1)

    def prefix_probability(self, history: Sequence[str], letters: str) -> float:
        """That the next word begins with these letters."""
        first, last = bisect_left(self.words, letters), bisect_left(self.words, letters + "\U0010ffff")
        return self._mass(history, first, last) if first < last else 0.0

    def followers(self, history: Sequence[str], most: int) -> list[str]:
        """The commonest words after each ending of the history."""
        size, key, words = len(self.words), 0, []
        for order, word in enumerate(reversed(history), 1):
            if word not in self.ids:
                break
            key += self.ids[word] * size ** (order - 1)
            level = self.levels[order]
            low, high = (bisect_left(self._keys[order], edge * size) for edge in (key, key + 1))
            commonest = low + np.argsort(-level.own[low:high])[:most]
            words += [self.words[place] for place in (level.keys[commonest] % size).tolist()]
        return words

    def _mass(self, history: Sequence[str], first: int, last: int) -> float:
        size, key = len(self.words), 0
        mass = _total(self.levels[0].own, first, last)
        for order, word in enumerate(reversed(history), 1):
            if word not in self.ids:
                break
            key += self.ids[word] * size ** (order - 1)
            histories, keys = self._keys[order - 1], self._keys[order]
            place = key if order == 1 else bisect_left(histories, key)
            if place < len(histories) and histories[place] == key:
                mass *= self.levels[order - 1].backoffs.item(place)
            low = bisect_left(keys, key * size + first)
            high = bisect_left(keys, key * size + last, low, min(low + last - first, len(keys)))
            mass += _total(self.levels[order].own, low, high)
        return max(mass, 0.0)


def pack(rows: Ids, size: int) -> Ids:
    """Rows of word ids as keys."""
    return np.asarray(np.ravel_multi_index(tuple(rows.T), (size,) * rows.shape[1]), np.int64)


def _total(values: Values, first: int, last: int) -> float:
    return sum(values[first:last].tolist()) if last - first < 64 else float(values[first:last].sum())
