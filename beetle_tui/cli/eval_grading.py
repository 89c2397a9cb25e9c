"""`beetle eval grading`."""

from pathlib import Path

import click

from beetle_tui.cli.eval_tables import print_results
from beetle_tui.cli.options import FOLDER, json_option
from beetle_tui.cli.output import print_text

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
