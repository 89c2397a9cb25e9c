"""Refits models/combiner.json and word_order.json: `python benchmarks/fit_combiner.py DATA`, after a parser change."""

import json
import random
import re
import sys
from collections import Counter
from importlib.resources import files
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from beetle_tui.analysis.grading_data import Corpus, is_held_out, posed_by_course, read_corpus
from beetle_tui.course.loader import load_course
from beetle_tui.language.answers.combiner import WEIGHTS
from beetle_tui.language.answers.corpus import LABELS
from beetle_tui.language.answers.diagnoser import comparison_of
from beetle_tui.language.answers.evidence import measures
from beetle_tui.language.answers.word_order import FEWEST_WORDS, ORDER_WEIGHTS, runs
from beetle_tui.language.answers.words import read_words, tidy

CREDIT = "Fitted on the BEETLE corpus of SemEval-2013 Task 7, collected and labelled by Dzikovska et al. (CC BY-SA)."
SHUFFLES = 12  # of each sentence
GLUE = {"the", "a", "an", "is", "are", "was", "were", "be", "in", "on", "with", "to", "by", "of", "and", "it", "they"}


def write(path: Path, weights: dict[str, object]) -> None:
    lines = ",\n".join(f"  {json.dumps(title)}: {weight}" for title, weight in weights.items())
    path.write_text(f'{{"credit": "{CREDIT}",\n"weights": {{\n{lines}\n}}}}\n', encoding="utf-8")


def fit_word_order(corpus: Corpus) -> None:
    """Sentences against their shuffles and keywords. The course's bring in the topics that the corpus lacks."""
    texts = [answer.text for answer in corpus.answers if not is_held_out(answer)]
    for step in load_course().steps():
        texts += [*(reference.text for reference in step.references), *step.traps]
        texts += re.findall(r"[^.?!\n]+\.", " ".join((step.text, step.remark, *step.hints)))
    spoken = files("beetle_tui").joinpath("corpora/speech/answers.txt").read_text(encoding="utf-8")
    texts += [line for line in spoken.splitlines() if not line.startswith("#")]
    chance, examples = random.Random(0), []
    for text in dict.fromkeys(texts):
        if len(pieces := text.split()) >= FEWEST_WORDS:
            orders = [text, *(" ".join(chance.sample(pieces, len(pieces))) for _ in range(SHUFFLES))]
            keywords = [piece for piece in pieces if piece.lower() not in GLUE]
            if FEWEST_WORDS <= len(keywords) < len(pieces):
                orders.append(" ".join(chance.sample(keywords, len(keywords))))
            examples += [(Counter(runs(read_words(tidy(order))[0])), order == text) for order in orders]
    rows, labels = zip(*examples, strict=True)
    vectoriser = DictVectorizer()
    model = LogisticRegression(C=0.15, fit_intercept=False, class_weight="balanced", max_iter=2000)
    weights = zip(model.fit(vectoriser.fit_transform(rows), labels).coef_[0], vectoriser.feature_names_, strict=True)
    write(Path(str(ORDER_WEIGHTS)), {run: round(float(weight), 2) for weight, run in weights if abs(weight) >= 0.1})


def fit_combiner(corpus: Corpus) -> None:
    examples = []
    for answer, step in posed_by_course([answer for answer in corpus.answers if not is_held_out(answer)]):
        # Each answer is seen with the course's circuit and without one, since a question need not have a circuit.
        for comparison in (comparison_of(answer.text, one) for one in (step, corpus.questions[answer.question])):
            # The corpus marks an answer down for saying "complete path"; the tutor must not learn to.
            if not comparison.parsed.terms:
                examples.append((measures(comparison) | {"other term": 0.0}, LABELS.index(answer.label)))
    rows, labels = zip(*examples, strict=True)
    vectoriser = DictVectorizer(sparse=False)
    model = LogisticRegression(C=0.3, max_iter=2000).fit(vectoriser.fit_transform(rows), labels)
    weights = {"bias": model.intercept_, **dict(zip(vectoriser.feature_names_, model.coef_.T, strict=True))}
    write(Path(str(WEIGHTS)), {title: row.round(3).tolist() for title, row in weights.items()})


if __name__ == "__main__":
    beetle = read_corpus(Path(sys.argv[1]))
    fit_word_order(beetle)
    fit_combiner(beetle)
