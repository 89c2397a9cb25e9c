"""A grader that learns from labelled answers: linear models and neighbours, stacked with the parse under trees."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from scipy import sparse
from sklearn.ensemble import ExtraTreesClassifier, HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from beetle_tui.course.loader import load_situations
from beetle_tui.course.schema import Step
from beetle_tui.language.answers import combiner
from beetle_tui.language.answers.corpus import LABELS, Answer
from beetle_tui.language.answers.diagnoser import comparison_of, regrade
from beetle_tui.language.answers.evidence import measures, shape, tokens
from beetle_tui.language.meaning import Diagnosis, Label

Rows = NDArray[np.intp]
Table = NDArray[np.float64]

FOLDS = 5
TREES = 200
ROUNDS = 70
COMMON_TOKENS = 250  # shown to the trees as they are
MOST_NEIGHBOURS = 4000  # searched for each answer, so that time grows in step with the data
BLOCK = 1000
# With this many examples, what is learnt and the diagnoser count alike.
TRUSTED_IN_ALL = 20
TRUSTED_OF_A_KIND = 2
SURE = 0.42
FEW_EXAMPLES = 5  # with fewer than this, a question counts as unseen


@dataclass(frozen=True)
class Described:
    """All that the grader needs of one answer."""

    question: str
    label: Label  # the diagnoser's
    kind: str  # that label, and roughly how likely it is
    measures: dict[str, float]
    tokens: list[str]
    wording: list[str]
    meaning: str  # its facts, as one key
    expects: str  # the shape of its question's best reference


def describe(answer: Answer, step: Step) -> Described:
    comparison = comparison_of(answer.text, step)
    words = [word.text for word in comparison.parsed.words if word.tag not in ("stop", "comma")]
    facts = sorted({repr(claim.fact) for claim in comparison.parsed.claims if claim.firm})
    tags = [word.tag + word.value for word in comparison.parsed.words if word.tag not in ("determiner", "idle", "stop")]
    wording = [*words, *map(" ".join, pairwise(["^", *words, "$"])), *map("+".join, pairwise(tags)), *facts]
    expects = sorted({shape(fact) for target in comparison.expectation.targets[:1] for fact in target.required})
    meaning = " ".join([*facts, *(term for _, term in comparison.parsed.terms)]) if facts else " ".join(words)
    return Described(
        step.id,
        comparison.label,
        f"{comparison.label} {int(3 * combiner.chances(comparison)[comparison.label])}",
        measures(comparison),
        [*tokens(comparison), comparison.label],
        [*wording, "$"],
        meaning,
        " ".join(expects),
    )


def _weighed(documents: Sequence[list[str]]) -> Any:
    return TfidfVectorizer(analyzer=list, binary=True).fit_transform(documents)


def _ensemble(labels: Rows, linear_columns: int) -> list[Any]:
    """The models to average. A linear one, on the first few columns, carries over best to a new kind of question."""
    forest = ExtraTreesClassifier(TREES, min_samples_leaf=2, max_features=0.15, random_state=0)
    if len(set(labels)) < 2:
        return [forest]
    boosted = HistGradientBoostingClassifier(
        learning_rate=0.08,
        max_iter=ROUNDS,
        max_leaf_nodes=12,
        l2_regularization=3,
        max_features=0.2,
        max_bins=32,
        early_stopping=False,
        random_state=0,
    )
    first = FunctionTransformer(lambda table: table[:, :linear_columns])
    linear = make_pipeline(first, LogisticRegression(C=0.3, max_iter=1000))
    return [forest, boosted, linear] if linear_columns else [forest, boosted]


class Grader:
    """Holds every answer, labelled or not, so that any of them can be graded from any others."""

    def __init__(self, answers: Sequence[Answer], steps: Mapping[str, Step]) -> None:
        rows = [describe(answer, steps[answer.question]) for answer in answers]
        self._labels = np.array([LABELS.index(answer.label) if answer.label else -1 for answer in answers])
        self._questions = np.unique([row.question for row in rows], return_inverse=True)[1]
        self._kinds = np.unique([row.kind for row in rows], return_inverse=True)[1]
        self._meanings = np.unique([row.meaning for row in rows], return_inverse=True)[1]
        self._expects = np.unique([row.expects for row in rows], return_inverse=True)[1]
        self._answers, self._rows = answers, rows
        self._measures = DictVectorizer(sparse=False).fit_transform([row.measures for row in rows])
        self._tokens = _weighed([row.tokens for row in rows])
        self._wording = _weighed([row.wording for row in rows])
        common = np.argsort(-self._tokens.getnnz(axis=0), kind="stable")[:COMMON_TOKENS]
        self._plain = np.hstack([self._measures, (self._tokens[:, common] > 0).toarray()])

    @cached_property
    def _by_course(self) -> Any:
        """The comparison with the course's own question of that id, which has a circuit to check claims against."""
        posed = {alias: step for step in load_situations().values() for alias in step.aliases}
        steps = ((answer.text, posed.get(answer.question)) for answer in self._answers)
        rows = [measures(comparison_of(text, step)) if step else {"not posed": 1.0} for text, step in steps]
        return DictVectorizer(sparse=False).fit_transform(rows)

    @cached_property
    def _general(self) -> Any:
        crossed = _weighed([[f"{row.expects}|{token}" for token in row.tokens] for row in self._rows])
        return sparse.hstack([self._tokens, 0.7 * crossed, 0.25 * self._measures], format="csr")

    @cached_property
    def _particular(self) -> Any:
        crossed = _weighed([[f"{row.question}|{token}" for token in (*row.wording, row.meaning)] for row in self._rows])
        return sparse.hstack([self._general, crossed], format="csr")

    def _margins(self, points: Any, known: Rows, asked: Rows) -> Table:
        margins = np.full((len(asked), len(LABELS)), -1.0)
        if len(set(self._labels[known])) > 1:
            model = LinearSVC(C=0.3, dual=True, tol=0.01, random_state=0).fit(points[known], self._labels[known])
            scores = model.decision_function(points[asked])
            margins[:, model.classes_] = scores if scores.ndim > 1 else np.column_stack([-scores, scores])
        return margins

    def _votes(
        self, points: Any, groups: Rows, known: Rows, asked: Rows, is_apart: Callable[[Rows, Rows], Any]
    ) -> Table:
        """For each label: its nearest example in the group, its share of the near ones, and of the like-minded."""
        votes = np.zeros((len(asked), 3 * len(LABELS) + 1))
        members = defaultdict(list)
        for row in known:
            members[groups[row]].append(row)
        places = defaultdict(list)
        for place, row in enumerate(asked):
            places[groups[row]].append(place)
        for group in places.keys() & members.keys():
            pool = np.array(members[group][-MOST_NEIGHBOURS:])
            marks = np.eye(len(LABELS))[self._labels[pool]]
            for start in range(0, len(places[group]), BLOCK):
                block = places[group][start : start + BLOCK]
                allowed = is_apart(asked[block], pool)
                near = (points[asked[block]] @ points[pool].T).toarray() * allowed
                nearest = np.column_stack([(near * mark).max(axis=1) for mark in marks.T])
                pull = near**4 @ marks
                alike = ((self._meanings[asked[block], None] == self._meanings[pool]) & allowed) @ marks
                count = alike.sum(axis=1, keepdims=True)
                votes[block] = np.hstack(
                    [nearest, pull / (pull.sum(axis=1, keepdims=True) + 0.01), alike / (count + 0.5), count]
                )
        return votes

    def _evidence(self, known: Rows, asked: Rows, is_seen: bool) -> tuple[Table, Table]:
        """For the known rows, each as if it (or its whole question) had been left out; and for the asked rows."""
        units = np.arange(len(self._labels)) if is_seen else self._questions
        points = self._particular if is_seen else self._general
        folds = np.unique(units[known], return_inverse=True)[1] % FOLDS
        held, fresh = np.zeros((len(known), len(LABELS))), np.zeros((len(asked), len(LABELS)))
        for fold in np.unique(folds):
            margins = self._margins(points, known[folds != fold], np.concatenate([known[folds == fold], asked]))
            held[folds == fold] = margins[: -len(asked)]
            fresh += margins[-len(asked) :] / len(np.unique(folds))
        both = np.concatenate([known, asked])

        def is_apart(rows: Rows, others: Rows) -> Any:
            return units[rows, None] != units[others]

        columns = [
            self._plain[both],
            np.vstack([held, fresh]),
            self._votes(self._tokens, self._expects, known, both, is_apart),
        ]
        if is_seen:
            columns += [self._votes(self._wording, self._questions, known, both, is_apart), self._by_course[both]]
        table = np.hstack(columns)
        return table[: len(known)], table[len(known) :]

    def probabilities(self, known: Rows, asked: Rows) -> Table:
        """The chance of each label for the asked rows, having learnt from the known ones."""
        chances = np.zeros((len(asked), len(LABELS)))
        is_seen = (
            np.bincount(self._questions[known], minlength=self._questions.max() + 1)[self._questions[asked]]
            >= FEW_EXAMPLES
        )
        for seen in np.unique(is_seen):
            learnt, unknown = self._evidence(known, asked[is_seen == seen], bool(seen))
            models = _ensemble(self._labels[known], 0 if seen else self._measures.shape[1])
            for model in models:
                # Boosting's threads wait on one another, which on a busy machine is far slower than one thread.
                with threadpool_limits(1):
                    shares = model.fit(learnt, self._labels[known]).predict_proba(unknown)
                chances[np.ix_(is_seen == seen, model.classes_)] += shares / len(models)
        # Labels taken most uncertain first say nothing of the answers that the diagnoser is sure of.
        examples = np.bincount(self._kinds[known], minlength=self._kinds.max() + 1)[self._kinds[asked], None]
        trust = examples / (examples + TRUSTED_OF_A_KIND) * len(known) / (len(known) + TRUSTED_IN_ALL)
        return trust * chances + (1 - trust) * self._untrained(known, asked)

    def _untrained(self, known: Rows, asked: Rows) -> Table:
        """What to go by while examples are few: the label of the very same words, or else the diagnoser's."""
        given = {(self._rows[row].question, *self._rows[row].wording): self._labels[row] for row in known}
        rows = (self._rows[row] for row in asked)
        labels = [given.get((row.question, *row.wording), LABELS.index(row.label)) for row in rows]
        return np.eye(len(LABELS))[labels]


def relearnt(
    asked: Sequence[Answer], diagnoses: Sequence[Diagnosis], known: Sequence[Answer], steps: Mapping[str, Step]
) -> list[Diagnosis]:
    """The diagnoses, with those of explanations graded again as the known answers were."""
    known = [answer for answer in known if steps[answer.question].kind == "explain"]
    places = [place for place, answer in enumerate(asked) if steps[answer.question].kind == "explain"]
    results = list(diagnoses)
    if known and places:
        grader = Grader([*known, *(asked[place] for place in places)], steps)
        chances = grader.probabilities(np.arange(len(known)), len(known) + np.arange(len(places)))
        for place, row in zip(places, chances, strict=True):
            regraded = regrade(results[place], LABELS[row.argmax()], steps[asked[place].question])
            is_unsure = bool(row.max() < SURE)
            doubts = results[place].not_understood * is_unsure
            results[place] = replace(
                regraded, confidence=round(float(row.max()), 3), unsure=is_unsure, not_understood=doubts
            )
    return results
