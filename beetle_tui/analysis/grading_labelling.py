"""How many labels it saves to take turns in the labeller's order, least confident first."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beetle_tui.analysis.grading_data import Corpus, is_held_out
from beetle_tui.analysis.metrics import Figure, weighted_f1
from beetle_tui.intervals import bootstrap
from beetle_tui.language.answers.corpus import LABELS
from beetle_tui.language.answers.diagnoser import diagnose
from beetle_tui.language.answers.trained import Grader

SHARES_FOUND = (0.5, 0.8)
BUDGETS = (0.05, 0.1, 0.2, 0.4)  # of the turns that could be labelled


def _saving(wrong: NDArray[Any], share: float, weights: NDArray[Any]) -> float:
    """Random order finds a share of the mistakes in that share of the turns; `wrong` is in the labeller's order."""
    found = np.cumsum(wrong * weights)
    needed = np.cumsum(weights)[np.searchsorted(found, share * found[-1])]
    return float(1 - needed / (share * weights.sum()))


def labels_saved(corpus: Corpus, runs: int) -> Iterator[Figure]:
    answers = corpus.answers
    diagnoses = [diagnose(answer.text, corpus.questions[answer.question]) for answer in answers]
    by_doubt = np.argsort([diagnosis.confidence for diagnosis in diagnoses], kind="stable")
    gold, users = np.array([answer.label for answer in answers]), np.array([answer.user for answer in answers])
    wrong = gold != [diagnosis.label for diagnosis in diagnoses]
    is_held = np.array([is_held_out(answer) for answer in answers])
    if is_held.all() or not is_held.any():
        is_held, users = np.arange(len(answers)) % 4 == 0, np.arange(len(answers))
    held, pool = by_doubt[is_held[by_doubt]], by_doubt[~is_held[by_doubt]]
    for share in SHARES_FOUND:
        saved = bootstrap(partial(_saving, wrong[held], share), len(held), users[held].tolist())
        yield Figure(
            "held-out students",
            "uncertain first",
            f"labels saved in finding {share:.0%} of wrong grades",
            saved,
            len(held),
        )

    grader = Grader(answers, corpus.questions)
    orders = {
        "uncertain first": [pool],
        "random": [np.random.default_rng(run).permutation(pool) for run in range(runs)],
    }
    for size in (max(int(budget * len(pool)), 1) for budget in BUDGETS):
        for title, each in orders.items():
            guessed = [LABELS[at] for order in each for at in grader.probabilities(order[:size], held).argmax(axis=1)]
            rows = np.tile(held, len(each))
            estimate = weighted_f1(gold[rows].tolist(), guessed, users[rows].tolist())
            yield Figure("held-out students", title, f"weighted F1 of --train on {size} labels", estimate, len(held))
