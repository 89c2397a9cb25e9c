"""`beetle eval labelling`."""

from pathlib import Path

import click

from beetle_tui.cli.eval_tables import print_results
from beetle_tui.cli.options import FOLDER, json_option
from beetle_tui.cli.output import with_progress


@click.command()
@click.argument("data", type=FOLDER)
@click.option("--runs", type=click.IntRange(1, 50), default=3, show_default=True, help="Random orders to average.")
@json_option
def command(data: Path, runs: int, as_json: bool) -> None:
    """Labels saved by taking the most uncertain turns first.

    DATA holds the BEETLE corpus's train.jsonl and questions.jsonl, or a folder named beetle that does.
    """
    from beetle_tui.analysis.grading_data import read_corpus
    from beetle_tui.analysis.grading_labelling import labels_saved

    results = with_progress(labels_saved(read_corpus(data), runs), "Labelling")
    print_results(results, "Most uncertain first, against random order", as_json)
