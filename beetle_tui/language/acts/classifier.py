"""The act interpreter for any labelled set: the utterance, the dialogue so far and the user's own habits.

Part of the training set is held out first. It decides which evidence earns a place, how much each kind weighs, and
how poor a match has to be to count as out of scope.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from beetle_tui.language.acts.labelled import OUT_OF_SCOPE, Said
from beetle_tui.language.acts.ngram import ActNgram
from beetle_tui.language.acts.scorer import Meanings, Scorer, Scores, similarities

HELD_OUT = 0.2
REJECTED = 0.006  # the share of in-scope utterances whose right label may be given up, to catch the out-of-scope ones
_SIGNIFICANT = 2.33  # one-sided, at 1%
_LEAST_HELD_OUT = 30
_MOST_OWN = 2000


class Classifier:
    def __init__(self, train: Sequence[Said], meanings: Meanings) -> None:
        self.weights: dict[str, float] = {}  # for each kind of evidence
        self.gained: list[str] = []  # the kinds that are used by default
        self._threshold = -np.inf
        kept, held = _split(train)
        if len(held) >= _LEAST_HELD_OUT:
            self._calibrate(_Model(kept, meanings), held)
        self._model = _Model(train, meanings)

    def predict(
        self, rows: Sequence[Said], using: Collection[str] | None = None, own: Sequence[Said] = ()
    ) -> list[str]:
        """A label for each row. `own` adds to the users' examples without fitting anything again."""
        if not rows:
            return []
        model = self._model
        scores = model.scorer.scores([row.text for row in rows])
        for name, evidence in model.evidence(rows, own).items():
            if name in (self.gained if using is None else using):
                scores += self.weights.get(name, 0.0) * evidence(scores)
        best = scores.argmax(axis=1)
        if model.out_of_scope is not None:
            best[model.confidence(scores) < self._threshold] = model.out_of_scope
        return [model.labels[number] for number in best]

    def _calibrate(self, model: "_Model", held: Sequence[Said]) -> None:
        gold = model.classes(held)
        scores = model.scorer.scores([row.text for row in held])
        for name, evidence in model.evidence(held).items():
            extra = evidence(scores)
            weight = self.weights[name] = _best_weight(scores, extra, gold) if extra.any() else 0.0
            before, after = scores.argmax(axis=1) == gold, (scores + weight * extra).argmax(axis=1) == gold
            if after.sum() - before.sum() > _SIGNIFICANT * np.sqrt((after != before).sum()):
                self.gained.append(name)
                scores += weight * extra
        if model.out_of_scope is not None:
            in_scope = gold != model.out_of_scope
            right = np.sort(model.confidence(scores)[in_scope & (scores.argmax(axis=1) == gold)])
            if len(right) > (allowed := int(REJECTED * in_scope.sum())) > 0:
                self._threshold = right[allowed]


class _Model:
    def __init__(self, train: Sequence[Said], meanings: Meanings) -> None:
        self.train = train
        self.labels = sorted({row.label for row in train})
        self._numbers = {label: number for number, label in enumerate(self.labels)}
        self.out_of_scope = next(
            (number for label, number in self._numbers.items() if label.lower() == OUT_OF_SCOPE), None
        )
        self.scorer = Scorer([row.text for row in train], self.classes(train), meanings)
        self._log_prior = np.log(np.bincount(self.classes(train)) / len(train))

    def classes(self, rows: Sequence[Said]) -> NDArray[np.intp]:
        return np.array([self._numbers[row.label] for row in rows])

    def confidence(self, scores: Scores) -> Scores:
        in_scope: Scores = np.delete(scores, self.out_of_scope or 0, axis=1).max(axis=1)
        return in_scope - scores[:, self.out_of_scope] / 2

    def evidence(self, rows: Sequence[Said], own: Sequence[Said] = ()) -> dict[str, Callable[[Scores], Scores]]:
        """What can be added to the scores so far, in the order that it is."""
        return {
            "prior": lambda scores: np.broadcast_to(self._log_prior, scores.shape),
            "user": partial(self._own_examples, rows, [*self.train, *own]),
            "context": partial(self._context, rows),
        }

    def _own_examples(self, rows: Sequence[Said], examples: Sequence[Said], scores: Scores) -> Scores:
        """How close the user's own nearest example of each label is."""
        closest = np.zeros_like(scores)
        known = _grouped(examples, lambda row: row.user if row.label in self._numbers else "")
        for user, positions in _grouped(rows, lambda row: row.user).items():
            if user and user in known:
                theirs = [examples[position] for position in known[user][-_MOST_OWN:]]
                points, classes = self.scorer.points([row.text for row in theirs]), self.classes(theirs)
                for block in np.array_split(positions, 1 + len(positions) // _MOST_OWN):
                    close = similarities(self.scorer.points([rows[position].text for position in block]), points)
                    for column in np.unique(classes):
                        closest[block, column] = close[:, classes == column].max(axis=1).clip(0)
        return closest

    def _context(self, rows: Sequence[Said], scores: Scores) -> Scores:
        """log P(act | context) / P(act), as in the paper's equation 4."""
        ratios = np.zeros_like(scores)
        ngram = dialogue_ngram(self.train, self.labels)
        guesses = [self.labels[number] for number in scores.argmax(axis=1)]
        for position, history in histories(rows, guesses):
            ratios[position] = np.log(ngram.expect(history)) - np.log(ngram.expect(()))
        return ratios


def dialogue_ngram(train: Sequence[Said], labels: Sequence[str]) -> ActNgram:
    ngram = ActNgram(labels)
    for position, history in histories(train, [row.label for row in train]):
        ngram.count(history, train[position].label)
    return ngram


def histories(rows: Sequence[Said], acts: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """For each row in a dialogue, the two acts before it, marked by whether the same user made them."""
    for dialogue, positions in _grouped(rows, lambda row: row.dialogue).items():
        for turn, position in enumerate(positions if dialogue else ()):
            earlier = positions[max(turn - 2, 0) : turn]
            yield position, [f"{acts[other]} {rows[other].user == rows[position].user}" for other in earlier]


def _grouped(rows: Sequence[Said], key: Callable[[Said], str]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for position, row in enumerate(rows):
        groups[key(row)].append(position)
    return groups


def _split(train: Sequence[Said]) -> tuple[list[Said], list[Said]]:
    """Holds out the end of each dialogue, user or label, since neighbouring rows are often paraphrases."""
    held = set()
    for positions in _grouped(train, lambda row: row.dialogue or row.user or row.label).values():
        held.update(positions[len(positions) - int(HELD_OUT * len(positions)) :])
    # Every label has to be among the rows that are kept.
    held -= set({row.label: position for position, row in reversed(list(enumerate(train)))}.values())
    return [row for position, row in enumerate(train) if position not in held], [train[at] for at in sorted(held)]


def _best_weight(scores: Scores, extra: Scores, gold: NDArray[np.intp]) -> float:
    """The weight on `extra`, relative to that on `scores`, that makes the true labels likeliest, or half that."""

    def loss(weights: Scores) -> float:
        return float(-log_softmax(weights[0] * scores + weights[1] * extra, axis=1)[np.arange(len(gold)), gold].mean())

    sharpness, weight = minimize(loss, [2.0, 0.0], bounds=[(0.1, 20), (0, 20)]).x
    # The likeliest weight hedges for the doubtful rows, and so often overshoots the most accurate one.
    candidates = (float(weight / sharpness), float(weight / sharpness / 2))
    return max(candidates, key=lambda share: ((scores + share * extra).argmax(axis=1) == gold).sum())
