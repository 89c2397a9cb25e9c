"""`beetle eval grading`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beetle_tui.cli.options import FOLDER, json_option
from beetle_tui.cli.output import print_json, print_table, print_text

if TYPE_CHECKING:
    from beetle_tui.analysis.acts_experiments import Confusion, Figure

PARTS = {
    "answers": "Unseen answers",
    "groups": "Unseen groups of look-alike questions",
    "questions": "Unseen questions, whose look-alikes may have been seen",
    "course": "The shipped course, with no training",
}


@click.command()
@click.argument("data", type=FOLDER)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Run just this part. May be repeated.")
@click.option("--folds", type=click.IntRange(2, 20), default=5, show_default=True, help="Of cross-validation.")
@json_option
def command(data: Path, only: tuple[str, ...], folds: int, as_json: bool) -> None:
    """Five-way grading of the BEETLE corpus, beside the baselines.

    DATA holds train.jsonl and questions.jsonl, or a folder named beetle that does. Figures are given for all
    students, and for the 11 held-out ones, whose answers shaped no rule or shipped weight.
    """
    from beetle_tui.analysis.grading_data import read_corpus
    from beetle_tui.analysis.grading_experiments import five_way, shipped_course

    corpus = read_corpus(data)
    for part in only or PARTS:
        print_text(f"Measuring: {PARTS[part].lower()}", err=True)
        print_results(
            shipped_course(corpus) if part == "course" else five_way(corpus, part, folds), PARTS[part], as_json
        )


def print_results(results: "Iterable[Figure | Confusion]", title: str, as_json: bool) -> None:
    from beetle_tui.analysis.acts_experiments import Confusion, Figure

    results = list(results)
    if as_json:
        for result in results:
            print_json(result)
        return
    figures = [
        (one.data, one.method, one.measure, one.estimate, one.rows) for one in results if isinstance(one, Figure)
    ]
    print_table(("Data", "Method", "Measure", "Value [95%]", "Rows"), figures, title)
    for matrix in results:
        if isinstance(matrix, Confusion):
            names = [label.removesuffix("_correct_incomplete") for label in matrix.labels]
            rows = [(name, *counts) for name, counts in zip(names, matrix.counts, strict=True)]
            print_table(("Label \\ graded", *names), rows, matrix.data)
