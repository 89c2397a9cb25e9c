"""The BEETLE corpus, divided as the grading experiments need it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from beetle_tui.course.loader import load_course
from beetle_tui.course.schema import Step
from beetle_tui.errors import BeetleError
from beetle_tui.language.answers.corpus import Answer, read_answers, read_questions
from beetle_tui.language.answers.targets import expectation

FEWEST_ANSWERS = 50
# The corpus marks these down for their terms alone, and the tutor does not.
OTHER_TERMS = re.compile(
    r"\b(closed?|complete|incomplete|open)\s+c[iu]r|\b(flow|current|power|energy|electricity)", re.IGNORECASE
)


class Corpus(Struct, frozen=True):
    answers: list[Answer]
    questions: dict[str, Step]


def read_corpus(folder: Path) -> Corpus:
    """From a folder with train.jsonl and questions.jsonl, or the one above it."""
    folder = folder / "beetle" if (folder / "beetle").is_dir() else folder
    train, asked = folder / "train.jsonl", folder / "questions.jsonl"
    if not (train.is_file() and asked.is_file()):
        raise BeetleError(
            "This folder lacks train.jsonl or questions.jsonl", "Name the BEETLE corpus's folder.", folder
        )
    corpus = Corpus(read_answers(train, labelled=True), read_questions(asked))
    if unknown := sorted({answer.question for answer in corpus.answers} - corpus.questions.keys()):
        raise BeetleError(f"No question has the id '{unknown[0][:80]}'", "Add it to questions.jsonl.", train)
    if len(corpus.answers) < FEWEST_ANSWERS:
        raise BeetleError("There are too few answers to measure anything", f"Give {FEWEST_ANSWERS} or more.", train)
    return corpus


def is_held_out(answer: Answer) -> bool:
    """11 of the corpus's 73 students. No rule was written from their answers, and nothing shipped is fitted on them."""
    digest = crc32(answer.user.encode())
    return digest % 4 == 0 and digest > 0.3 * 2**32


def posed_by_course(answers: Sequence[Answer]) -> list[tuple[Answer, Step]]:
    """The answers that the course has a question for, less those worded in other terms."""
    course = load_course()
    found = {question: course.find(question) for question in {answer.question for answer in answers}}
    kept = (answer for answer in answers if not OTHER_TERMS.search(answer.text))
    return [(answer, place[1]) for answer in kept if (place := found[answer.question])]


def look_alike_groups(questions: Mapping[str, Step]) -> dict[str, int]:
    """Questions look alike if their ids differ only in the ending, or their best references in no predicate."""
    groups = {name: number for number, name in enumerate(questions)}
    first_with: dict[object, str] = {}
    for name, step in questions.items():
        targets = expectation(step.text, step.references).targets
        asks = frozenset(fact.predicate for fact in targets[0].required)
        for key in (asks, re.sub(r"(_(EXPLAIN|WHY|Q|)\d*)+$", "", name)):
            old, new = groups[name], groups[first_with.setdefault(key, name)]
            groups = {other: new if group == old else group for other, group in groups.items()}
    return groups


def folds_by_group(groups: Sequence[int], count: int) -> NDArray[np.intp]:
    """A fold for each row, with groups kept whole and folds as even as they can be."""
    _, numbers, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    loads, folds = np.zeros(count), np.zeros(len(sizes), dtype=np.intp)
    for group in np.argsort(-sizes, kind="stable"):
        folds[group] = loads.argmin()
        loads[folds[group]] += sizes[group]
    return folds[numbers]
