"""Modified Kneser-Ney trigrams (Chen and Goodman), extended to fractional counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

import numpy as np

from beetle_tui.speech.lm.ngram import END, START, Ids, Level, NGram, Values, pack

Counts = defaultdict[tuple[str, str, str], float]
Slot = Mapping[tuple[str, ...], float]  # the phrases that may stand at one place in a sentence, and their shares
_SPARSE_DISCOUNTS = (0.5, 1.0, 1.5)  # for text too short to estimate them from


def count(sentences: Iterable[Sequence[str | Slot]], counts: Counts | None = None) -> Counts:
    """Expected trigram counts, added to `counts` if given. A sentence starts with two START tokens."""
    counts = defaultdict(float) if counts is None else counts
    for sentence in sentences:
        histories = {(START, START): 1.0}
        for slot in (*sentence, END):
            following: dict[tuple[str, str], float] = {}
            for phrase, share in [((slot,), 1.0)] if isinstance(slot, str) else slot.items():
                for (first, second), mass in histories.items():
                    mass *= share
                    for word in phrase:
                        counts[first, second, word] += mass
                        first, second = second, word
                    following[first, second] = following.get((first, second), 0.0) + mass
            histories = following
    return counts


def estimate(counts: Counts, vocabulary: Iterable[str] = ()) -> NGram:
    """Words of the vocabulary that the text lacks get their share of the discounted mass."""
    words = sorted({START, END, *vocabulary, *(trigram[2] for trigram in counts)})
    ids = {word: place for place, word in enumerate(words)}
    size, start = len(words), ids[START]
    rows = np.fromiter(map(ids.__getitem__, chain.from_iterable(counts)), np.int64).reshape(-1, 3)
    seen = np.fromiter(counts.values(), np.float64)

    # Lower orders count the contexts that an n-gram follows, but nothing comes before the start of a sentence.
    opens = rows[:, 1] == start
    trigrams = _summed(pack(rows[~opens], size), seen[~opens])
    bigrams = _summed(pack(rows[:, 1:], size), np.where(opens, seen, np.minimum(seen, 1)))
    unigrams = np.arange(size), np.bincount(bigrams[0] % size, np.minimum(bigrams[1], 1), size).astype(np.float64)

    levels: list[Level] = []
    for keys, amounts in (unigrams, bigrams, trigrams):
        given_up = np.interp(amounts, (0, 1, 2, 3), (0, *_discounts(amounts)))
        histories, history = np.unique(keys // size, return_inverse=True)
        totals = np.maximum(np.bincount(history, amounts), 1e-12)
        own = (amounts - given_up) / totals[history]
        if levels:
            levels[-1].backoffs[levels[-1].find(histories)[0]] = np.bincount(history, given_up) / totals
        else:
            own += (1 - own.sum()) / (size - 1)
            own[start] = 0
        levels.append(Level(keys, own, np.ones(len(keys))))
    return NGram(words, levels)


def _summed(keys: Ids, amounts: Values) -> tuple[Ids, Values]:
    distinct, places = np.unique(keys, return_inverse=True)
    return distinct, np.bincount(places, amounts, len(distinct)).astype(np.float64)


def _discounts(amounts: Values) -> Sequence[float]:
    """What an n-gram gives up when seen once, twice, and more often."""
    n = [np.maximum(1 - np.abs(amounts - times), 0).sum() for times in (1, 2, 3, 4)]
    if min(n) < 1:
        return _SPARSE_DISCOUNTS
    y = n[0] / (n[0] + 2 * n[1])
    discounts = [times - (times + 1) * y * n[times] / n[times - 1] for times in (1, 2, 3)]
    return discounts if min(discounts) > 0 else _SPARSE_DISCOUNTS
