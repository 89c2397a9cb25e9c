"""Five-way grading beside its baselines, and how the shipped course judges real answers."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from beetle_tui.analysis.grading_data import Corpus, folds_by_group, is_held_out, look_alike_groups, posed_by_course
from beetle_tui.analysis.metrics import Confusion, Figure, confusion, mean, weighted_f1
from beetle_tui.language.acts.baselines import by_paper
from beetle_tui.language.acts.labelled import Said
from beetle_tui.language.acts.scorer import tokens
from beetle_tui.language.answers.corpus import LABELS
from beetle_tui.language.answers.diagnoser import diagnose
from beetle_tui.language.answers.trained import Grader

Rows = NDArray[np.intp]
Method = Callable[[Rows, Rows], Sequence[str]]
CONFIDENCE_BANDS = (0.0, 0.5, 0.7, 0.9, 1.01)


def _paper(corpus: Corpus) -> Method:
    """Edit-distance neighbours among the answers to the same question, or among all where it has none."""

    def grade(known: Rows, asked: Rows) -> list[str]:
        examples, places = defaultdict(list), defaultdict(list)
        for answer in (corpus.answers[row] for row in known):
            examples[answer.question].append(Said(answer.text, str(answer.label)))
        everything = [example for group in examples.values() for example in group]
        for row in asked:
            places[corpus.answers[row].question].append(row)
        labels: dict[int, str] = {}
        for question, rows in places.items():
            said = [Said(corpus.answers[row].text) for row in rows]
            labels.update(zip(rows, by_paper(examples.get(question, everything), said, context=False), strict=True))
        return [labels[row] for row in asked]

    return grade


def _tfidf(corpus: Corpus) -> Method:
    """Logistic regression on words and pairs: alone, crossed with the question, and marked if a reference has them."""
    documents = []
    for answer in corpus.answers:
        words = tokens(answer.text)
        expected = {word for one in corpus.questions[answer.question].references for word in tokens(one.text)}
        grams = [*words, *map(" ".join, pairwise(words)), ""]
        marked = [f"{word} {word in expected}" for word in words] + [f"lacks {word}" for word in expected - set(words)]
        documents.append([*grams, *marked, *(f"{answer.question} {gram}" for gram in grams)])
    points = TfidfVectorizer(analyzer=list, min_df=2).fit_transform(documents)
    gold = np.array([answer.label for answer in corpus.answers])

    def grade(known: Rows, asked: Rows) -> list[str]:
        model = LogisticRegression(C=10, max_iter=300, tol=1e-3).fit(points[known], gold[known])
        return [str(label) for label in model.predict(points[asked])]

    return grade


def _audiences(held_out: Sequence[bool]) -> Iterator[tuple[str, Rows]]:
    if any(held_out):
        yield "held-out students", np.flatnonzero(held_out)
    yield "all students", np.arange(len(held_out))


def five_way(corpus: Corpus, unseen: str, fold_count: int) -> Iterator[Figure | Confusion]:
    """Cross-validation over "answers", over "questions", or over whole "groups" of look-alike questions."""
    answers, rows = corpus.answers, np.arange(len(corpus.answers))
    if unseen == "answers":
        folds = np.random.default_rng(0).permutation(len(answers)) % fold_count
    else:
        singly = {name: number for number, name in enumerate(corpus.questions)}
        groups = look_alike_groups(corpus.questions) if unseen == "groups" else singly
        folds = folds_by_group([groups[answer.question] for answer in answers], fold_count)
    if len(set(folds)) < 2:
        return
    grader = Grader(answers, corpus.questions)
    untrained = [diagnose(answer.text, corpus.questions[answer.question]).label for answer in answers]
    methods: dict[str, Method] = {
        "paper's neighbours": _paper(corpus),
        "TF-IDF": _tfidf(corpus),
        "Beetle, no training": lambda _, asked: [untrained[row] for row in asked],
        "Beetle, --train": lambda known, asked: [
            LABELS[at] for at in grader.probabilities(known, asked).argmax(axis=1)
        ],
    }
    gold = np.array([answer.label for answer in answers])
    units = np.array([answer.user or answer.id if unseen == "answers" else answer.question for answer in answers])
    guessed = np.empty_like(gold)
    for title, method in methods.items():
        for fold in np.unique(folds):
            guessed[folds == fold] = method(rows[folds != fold], rows[folds == fold])
        for audience, some in _audiences([is_held_out(answer) for answer in answers]):
            estimate = weighted_f1(gold[some].tolist(), guessed[some].tolist(), units[some].tolist())
            yield Figure(f"unseen {unseen}, {audience}", title, "weighted F1", estimate, len(some))
    yield Confusion(f"unseen {unseen}, all students", list(LABELS), confusion(gold.tolist(), guessed.tolist(), LABELS))


def _shuffled(text: str) -> str:
    """Its words in another order. Empty if it has under five, since many of those orders are English."""
    words = text.split()
    order = random.Random(text).sample(words, len(words))
    return " ".join(order) if len(words) > 4 and order != words else ""


def shipped_course(corpus: Corpus) -> Iterator[Figure | Confusion]:
    posed = posed_by_course(corpus.answers)
    if not posed:
        return
    diagnoses = [diagnose(answer.text, step) for answer, step in posed]
    gold, users = np.array([answer.label for answer, _ in posed]), np.array([answer.user for answer, _ in posed])
    guessed, unsure = np.array([one.label for one in diagnoses]), np.array([one.unsure for one in diagnoses])
    confidence = np.array([one.confidence for one in diagnoses])
    everyone = np.ones(len(posed), dtype=bool)
    shares = {f"accepts {label}": (gold == label, (guessed == "correct") & ~unsure) for label in LABELS[:3]}
    in_our_terms = np.array([not diagnosis.terms for diagnosis in diagnoses])
    shares["accepts contradictory, in the course's terms"] = (
        (gold == "contradictory") & in_our_terms,
        shares["accepts correct"][1],
    )
    shares["calls correct contradictory"] = (gold == "correct", (guessed == "contradictory") & ~unsure)
    shares["unsure"] = (everyone, unsure)
    shuffles = [_shuffled(answer.text) for answer, _ in posed]
    regraded = [diagnose(text, step) for text, (_, step) in zip(shuffles, posed, strict=True)]
    shares["accepts correct, with its words shuffled"] = (
        (gold == "correct") & np.array([bool(text) for text in shuffles]),
        np.array([one.label == "correct" and not one.unsure for one in regraded]),
    )
    for low, high in pairwise(CONFIDENCE_BANDS):
        band = (low <= confidence) & (confidence < high)
        shares[f"agrees, at confidence {low:g} to {min(high, 1):g}"] = (band, guessed == gold)
    for audience, some in _audiences([is_held_out(answer) for answer, _ in posed]):
        for measure, (among, hits) in shares.items():
            if len(rows := some[among[some]]):
                yield Figure(audience, "the course", measure, mean(hits[rows], users[rows].tolist()), len(rows))
    yield Confusion("the course, all students", list(LABELS), confusion(gold.tolist(), guessed.tolist(), LABELS))
