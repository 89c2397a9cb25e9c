"""`beetle classify`."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beetle_tui.cli.options import FILE, json_option
from beetle_tui.cli.output import print_json, print_table, print_text, with_progress
from beetle_tui.errors import BeetleError

if TYPE_CHECKING:
    from beetle_tui.language.acts.scorer import Meanings

TABLE_ROWS = 200  # laying out more would take longer than classifying them


@click.command()
@click.argument("rows", type=FILE)
@click.option("--train", type=FILE, help="Rows of text and label to learn from. Default: the tutor's own acts.")
@click.option(
    "--method",
    type=click.Choice(["default", "words", "paper"]),
    default="default",
    help="With --train: 'words' does without MiniLM, and 'paper' is edit-distance neighbours with an act n-gram.",
)
@json_option
def command(rows: Path, train: Path | None, method: str, as_json: bool) -> None:
    """Run the dialogue act interpreter on any labelled set.

    ROWS and --train are JSONL, CSV or TSV with text, and optionally id, user and dialogue. If --train has the label
    "oos", whatever fits no other label gets that one. Labels in ROWS serve only to report accuracy.
    """
    from beetle_tui.analysis.metrics import accuracy
    from beetle_tui.language.acts.labelled import read_utterances

    asked = read_utterances(rows)
    known = read_utterances(train, labelled=True) if train else []
    if not (known and asked):
        from beetle_tui.language.acts.context import ActContext
        from beetle_tui.language.acts.reader import read_act

        labels = [read_act(row.text, ActContext()).act for row in with_progress(asked, "Classifying")]
    elif method == "paper":
        from beetle_tui.language.acts.baselines import by_paper

        labels = by_paper(known, asked)
    else:
        from multiprocessing.pool import ThreadPool

        from beetle_tui.language.acts.classifier import Classifier

        meanings = meanings_of(row.text for row in (*known, *asked)) if method == "default" else {}
        with ThreadPool(1) as pool:  # liblinear ignores Ctrl-C, so this thread stays free to hear it
            learning = pool.imap(lambda rows: Classifier(known, meanings).predict(rows), [asked])
            [labels] = with_progress(learning, "Learning")

    results = list(zip(asked, labels, strict=True))
    if as_json:
        for row, label in results:
            print_json({"id": row.id, "label": label})
    elif len(results) <= TABLE_ROWS:
        print_table(("Id", "Label", "Text"), [(row.id, label, row.text) for row, label in results])
    else:
        for row, label in results:
            print_text(f"{row.id}  {label}  {row.text}")
    if pairs := [(row.label.casefold(), label.casefold()) for row, label in results if row.label]:
        gold, guessed = zip(*pairs, strict=True)
        print_text(f"Accuracy on {len(pairs):,} labelled rows: {accuracy(gold, guessed)}", err=True)


def meanings_of(texts: Iterable[str]) -> "Meanings":
    """MiniLM's vectors for the texts. The model is fetched on first use."""
    from beetle_tui import pretrained
    from beetle_tui.language.embedding import poolings

    if not pretrained.is_present("minilm"):
        print_text("Fetching MiniLM (24 MB), once.", err=True)
        try:
            pretrained.fetch("minilm")
        except BeetleError as error:
            print_text(f"{error} Going on without it, which is less accurate.", err=True)
            return {}
    distinct = list(dict.fromkeys(texts))
    return dict(zip(distinct, with_progress(poolings(distinct), "Reading", len(distinct)), strict=True))
