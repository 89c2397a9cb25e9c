"""Refits beetle_tui/models/combiner.json: `python benchmarks/fit_combiner.py DATA`, after any change to the parser."""

import json
import sys
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from beetle_tui.analysis.grading_data import is_held_out, posed_by_course, read_corpus
from beetle_tui.language.answers.combiner import WEIGHTS
from beetle_tui.language.answers.corpus import LABELS
from beetle_tui.language.answers.diagnoser import comparison_of
from beetle_tui.language.answers.evidence import measures

CREDIT = "Fitted on the BEETLE corpus of SemEval-2013 Task 7, collected and labelled by Dzikovska et al. (CC BY-SA)."


def main(folder: Path) -> None:
    corpus = read_corpus(folder)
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
    lines = ",\n".join(f"  {json.dumps(title)}: {row.round(3).tolist()}" for title, row in weights.items())
    Path(str(WEIGHTS)).write_text(f'{{"credit": "{CREDIT}",\n"weights": {{\n{lines}\n}}}}\n', encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
