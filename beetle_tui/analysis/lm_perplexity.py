"""Perplexity on students' answers: tables 1 and 2 of Bell, Dzikovska and Isard, and the shipped model."""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random

import numpy as np
from msgspec import Struct

from beetle_tui.course.schema import Course
from beetle_tui.errors import BeetleError
from beetle_tui.intervals import Estimate, bootstrap
from beetle_tui.language.answers.corpus import Answer
from beetle_tui.speech.lm.kneser_ney import count, estimate
from beetle_tui.speech.lm.mixing import adapt, fit_weights, interpolate
from beetle_tui.speech.lm.ngram import UNKNOWN, NGram
from beetle_tui.speech.lm.sources import course_model, for_turn, general_model
from beetle_tui.speech.lm.text import CONTRACTIONS, FILLED_PAUSES, Sentence
from beetle_tui.speech.wer import normalise

ADAPTATION_WORDS = 2000
FOLDS = 5
BETAS = (0.1, 0.25, 0.5, 0.75)
MIXES = (("typed", "conversation"), ("adapt", "conversation"), ("adapt", "typed"), ("adapt", "typed", "conversation"))
STORED_TURNS = (100, 1000)


class Perplexity(Struct, frozen=True):
    table: str
    model: str
    perplexity: Estimate
    weights: tuple[float, ...] = ()  # means over the folds
    beta: float | None = None


def split_students(answers: Sequence[Answer]) -> tuple[list[Answer], list[Answer]]:
    """The answers of one student in five, and the rest."""
    students = sorted({answer.user for answer in answers})
    if len(students) < FOLDS:
        raise BeetleError(f"The answers come from fewer than {FOLDS} students", "Give each row a `user`.")
    held_out = set(students[::FOLDS])
    return [a for a in answers if a.user in held_out], [a for a in answers if a.user not in held_out]


def paper_tables(answers: Sequence[Answer], conversation: Sequence[Sentence]) -> Iterator[Perplexity]:
    """Each fold is scored with weights and a beta chosen on the next fold, by a model that had seen neither."""
    held_out, others = split_students(answers)
    typed = [normalise(answer.text) for answer in others]
    vocabulary = {UNKNOWN, *FILLED_PAUSES, *CONTRACTIONS, *(word for sentence in typed for word in sentence)}

    def restricted(text: Sequence[Sentence]) -> list[Sentence]:
        return [[word if word in vocabulary else UNKNOWN for word in sentence] for sentence in text]

    def trained(text: Sequence[Sentence]) -> NGram:
        return estimate(count(text), vocabulary)

    folds = _folds(restricted([normalise(answer.text) for answer in _adaptation_set(held_out)]))
    fixed = {"conversation": trained(restricted(conversation)), "typed": trained(typed)}

    def without(*left_out: int) -> list[Sentence]:
        return [sentence for number, fold in enumerate(folds) if number not in left_out for sentence in fold]

    lengths = [len(sentence) + 1 for sentence in without()]
    for names in (("adapt",), ("conversation",), ("typed",), *MIXES):
        plain, adapted, all_weights, betas = [], [], [], []
        for number, test in enumerate(folds):
            tuning = folds[(number + 1) % FOLDS]
            for_tuning, for_test = without(number, (number + 1) % FOLDS), without(number)
            tuned, final = ([fixed.get(name) or trained(text) for name in names] for text in (for_tuning, for_test))
            weights = fit_weights([model.text_probabilities(tuning) for model in tuned])
            all_weights.append(weights)
            mixed = interpolate(final, weights)
            plain += _sentence_scores(mixed, test)
            if len(names) > 1:
                base = interpolate(tuned, weights)
                fits = [sum(_sentence_scores(adapt(base, count(for_tuning), beta), tuning)) for beta in BETAS]
                betas.append(BETAS[int(np.argmax(fits))])
                adapted += _sentence_scores(adapt(mixed, count(for_test), betas[-1]), test)
        label, mean_weights = " + ".join(names), tuple(np.mean(all_weights, axis=0).round(2).tolist())
        yield Perplexity("interpolated", label, _perplexity(plain, lengths), mean_weights)
        if adapted:
            yield Perplexity("adapted", label, _perplexity(adapted, lengths), mean_weights, float(np.mean(betas)))


def shipped_table(answers: Sequence[Answer], course: Course) -> Iterator[Perplexity]:
    """With an open vocabulary, so these figures cannot be compared with the paper's tables."""
    held_out, others = split_students(answers)
    text = [normalise(answer.text) for answer in held_out]
    lengths = [len(sentence) + 1 for sentence in text]
    Random(0).shuffle(others)
    models = {"general English": general_model(), "course": course_model(course)}
    for turns in (*(turns for turns in STORED_TURNS if turns < len(others)), len(others)):
        models[f"course + {turns} stored turns"] = course_model(course, [answer.text for answer in others[:turns]])
    steps = {answer.question: found[1] for answer in held_out if (found := course.find(answer.question))}
    for name, model in models.items():
        yield Perplexity("shipped", name, _perplexity([model.score(sentence) for sentence in text], lengths))
        if model.parts and steps:
            mixed = {key: for_turn(model, step) for key, step in steps.items()}
            scores = [mixed.get(a.question, model).score(words) for a, words in zip(held_out, text, strict=True)]
            yield Perplexity("shipped", f"{name}, mixed for the turn", _perplexity(scores, lengths))


def _adaptation_set(answers: Sequence[Answer]) -> list[Answer]:
    shuffled = Random(0).sample(answers, len(answers))
    words = np.cumsum([len(normalise(answer.text)) for answer in shuffled])
    return shuffled[: np.searchsorted(words, ADAPTATION_WORDS) + 1]


def _folds(text: Sequence[Sentence]) -> list[Sequence[Sentence]]:
    return [text[number::FOLDS] for number in range(FOLDS)]


def _sentence_scores(model: NGram, text: Sequence[Sentence]) -> list[float]:
    starts = np.cumsum([0, *(len(sentence) + 1 for sentence in text[:-1])])
    return list(np.add.reduceat(np.log(model.text_probabilities(text)), starts))


def _perplexity(scores: Sequence[float], lengths: Sequence[int]) -> Estimate:
    logs, words = np.array(scores), np.array(lengths)
    return bootstrap(lambda weights: exp(-(weights @ logs) / (weights @ words)), len(scores))
