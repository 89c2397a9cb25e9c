"""Making one trigram from others: interpolation, pruning and adaptation of the unigram marginals."""

from collections.abc import Sequence

import numpy as np

from beetle_tui.speech.lm.kneser_ney import Counts
from beetle_tui.speech.lm.ngram import END, ORDER, START, Level, NGram, Values, pack


def fit_weights(probabilities: Sequence[Values], rounds: int = 50) -> list[float]:
    """By EM, given what each model makes of every word of some held-out text."""
    table = np.stack(probabilities, axis=1)
    table = table[table.sum(axis=1) > 0]
    weights = np.full(table.shape[1], 1 / table.shape[1])
    for _ in range(rounds if len(table) else 0):
        weights *= (table / (table @ weights)[:, None]).mean(axis=0)
    return [float(weight) for weight in weights]


def interpolate(models: Sequence[NGram], weights: Sequence[float]) -> NGram:
    """Exact for every n-gram that any of the models lists. The rest back off, normalised."""
    words = sorted({word for model in models for word in model.words})
    to_model = [model.lookup(words) for model in models]
    keys, probabilities = [], []
    for order in range(1, ORDER + 1):
        listed = [np.flatnonzero(ids >= 0)[model.rows(order)] for model, ids in zip(models, to_model, strict=True)]
        rows = np.concatenate(listed)
        distinct, first = np.unique(pack(rows, len(words)), return_index=True)
        parts = [model.probabilities(ids[rows[first]]) for model, ids in zip(models, to_model, strict=True)]
        keys.append(distinct)
        probabilities.append(np.average(parts, axis=0, weights=weights))
    return NGram.from_probabilities(words, keys, probabilities)


def prune(model: NGram, sizes: Sequence[int]) -> NGram:
    """Keep about this many n-grams of each order: those that would be missed most often."""
    unigrams = model.levels[0].own.astype(np.float64)
    frequency = unigrams.copy()
    frequency[model.ids[START]] = frequency[model.ids[END]]
    kept = np.sort(np.argsort(-frequency)[: sizes[0]])
    words = [model.words[place] for place in kept]
    renumbered = np.full(len(model.words), -1)
    renumbered[kept] = np.arange(len(kept))
    keys, probabilities = [np.arange(len(kept))], [unigrams[kept] / unigrams[kept].sum()]
    for order in range(2, ORDER + 1):
        blocks = (rows[(renumbered[rows] >= 0).all(axis=1)] for rows in model.blocks(order))
        rows = np.concatenate([rows[np.isin(pack(renumbered[rows[:, :-1]], len(words)), keys[-1])] for rows in blocks])
        here, lower = model.probabilities(rows), model.probabilities(rows[:, 1:])
        history = frequency[rows[:, 0]] * (model.probabilities(rows[:, :2]) if order == 3 else 1)
        loss = history * here * np.log(np.maximum(here, 1e-30) / np.maximum(lower, 1e-30))
        best = np.sort(np.argsort(-loss)[: sizes[order - 1]])
        keys.append(pack(renumbered[rows[best]], len(words)))
        probabilities.append(here[best])
    return NGram.from_probabilities(words, keys, probabilities)


def marginals(model: NGram, rounds: int = 40) -> Values:
    """How often the model says each word. Kneser-Ney's unigrams count contexts, so they are not that."""
    size = len(model.words)
    unigrams, bigrams, trigrams = model.levels
    before, after = model.rows(2).T
    ends = trigrams.keys % size
    sources, has_source = bigrams.find(trigrams.keys // size)
    targets, has_target = bigrams.find(trigrams.keys % size**2)
    last_word, last_two, total = np.zeros(size), np.zeros(len(bigrams.keys)), np.zeros(size)
    last_word[model.ids[START]] = 1
    for _ in range(rounds):  # each round says one more word of every sentence that has not ended
        by_trigram = np.zeros(len(trigrams.keys))
        by_trigram[has_source] = last_two[sources] * trigrams.own[has_source]
        to_bigram = last_word - np.bincount(after, last_two * (1 - bigrams.backoffs), size)
        to_unigram = to_bigram * unigrams.backoffs
        by_bigram = to_bigram[before] * bigrams.own
        last_word = to_unigram.sum() * unigrams.own + np.bincount(after, by_bigram, size)
        last_word += np.bincount(ends, by_trigram, size)
        last_two = by_bigram + to_unigram[before] * unigrams.own[after]
        last_two += np.bincount(targets, by_trigram[has_target], len(last_two))
        total += last_word
        last_word[model.ids[END]] = 0
        last_two[after == model.ids[END]] = 0
    return total / float(total.sum())


def adapt(model: NGram, counts: Counts, beta: float = 0.5) -> NGram:
    """Scale each word by (its rate in the counts / its rate in the model) ** beta, and normalise each history.

    The counts' rates are smoothed towards the model's, by Witten and Bell's rule.
    """
    size, background = len(model.words), np.maximum(marginals(model), 1e-12)
    ids = model.lookup([word for _, _, word in counts])
    seen = np.bincount(ids[ids >= 0], np.array(list(counts.values()))[ids >= 0], size)
    kinds = max(np.count_nonzero(seen), 1)
    scale = ((seen + kinds * background) / (seen.sum() + kinds) / background) ** beta

    unigrams, bigrams, trigrams = model.levels
    own = [level.own * scale[level.keys % size] for level in model.levels]
    total = own[0].sum()
    after_one = np.bincount(bigrams.keys // size, own[1], size) + unigrams.backoffs * total
    places, _ = bigrams.find(trigrams.keys // size)
    backed_off = bigrams.backoffs * after_one[bigrams.keys % size]
    after_two = np.bincount(places, own[2], len(bigrams.keys)) + backed_off
    levels = [
        Level(unigrams.keys, own[0] / total, unigrams.backoffs * total / after_one),
        Level(bigrams.keys, own[1] / after_one[bigrams.keys // size], backed_off / after_two),
        Level(trigrams.keys, own[2] / after_two[places], trigrams.backoffs),
    ]
    return NGram(model.words, levels)
