"""`beetle eval lm`."""

from itertools import chain
from pathlib import Path

import click

from beetle_tui.cli.options import FILE, course_option, json_option
from beetle_tui.cli.output import print_json, print_table, with_progress

TITLES = {
    "interpolated": "Interpolated trigrams (the paper's table 1)",
    "adapted": "With the unigram marginals adapted (the paper's table 2)",
    "shipped": "The shipped model, with an open vocabulary",
}


@click.command()
@click.argument("answers", type=FILE)
@click.argument("conversation", type=FILE)
@course_option
@json_option
def command(answers: Path, conversation: Path, course: Path | None, as_json: bool) -> None:
    """Perplexity of interpolated and adapted language models.

    ANSWERS has rows of id, question, text and user. CONVERSATION is transcribed talk, a sentence a line.
    """
    from beetle_tui.analysis.lm_perplexity import paper_tables, shipped_table
    from beetle_tui.course.loader import load_course
    from beetle_tui.files import read_text
    from beetle_tui.language.answers.corpus import read_answers
    from beetle_tui.speech.lm.text import sentences

    typed, talk = read_answers(answers), sentences([read_text(conversation)])
    rows = list(with_progress(chain(paper_tables(typed, talk), shipped_table(typed, load_course(course))), "Scoring"))
    if as_json:
        for row in rows:
            print_json(row)
        return
    for table, title in TITLES.items():
        cells = [
            (
                row.model,
                f"{row.perplexity.value:.2f} ({row.perplexity.low:.2f}–{row.perplexity.high:.2f})",
                " ".join(f"{weight:.2f}" for weight in row.weights),
                row.beta and f"{row.beta:.2f}",
            )
            for row in rows
            if row.table == table
        ]
        columns = {"shipped": 2, "interpolated": 3, "adapted": 4}[table]
        print_table(("Model", "Perplexity (95%)", "Weights", "β")[:columns], [row[:columns] for row in cells], title)
