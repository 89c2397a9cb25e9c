"""`beetle eval acts`."""

from collections.abc import Iterator
from pathlib import Path

import click

from beetle_tui.analysis.metrics import Confusion, Figure
from beetle_tui.cli.classify import meanings_of
from beetle_tui.cli.eval_tables import print_results
from beetle_tui.cli.options import FOLDER, json_option
from beetle_tui.cli.output import print_text
from beetle_tui.language.acts.labelled import Said, read_utterances
from beetle_tui.tables import read_rows

PARTS = {
    "tutor": "The tutor's acts",
    "intents": "Public intent sets",
    "context": "The context model",
    "learning": "Learning from a user's own examples",
}


@click.command()
@click.argument("data", type=FOLDER, required=False)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Run just this part. May be repeated.")
@click.option("--split", default="dev", show_default=True, help="The split to score, as in acts/atis-dev.jsonl.")
@json_option
def command(data: Path | None, only: tuple[str, ...], split: str, as_json: bool) -> None:
    """Dialogue acts, the context model and learning from one user.

    DATA holds beetle/train.jsonl, and acts/NAME-train.jsonl and acts/NAME-dev.jsonl for atis, massive, clinc and mrda.
    Without it, only Beetle's own test set is scored.
    """
    if data is None and set(only) - {"tutor"}:
        raise click.UsageError("That part needs DATA, the folder of public data.")
    for part in only or (PARTS if data else ["tutor"]):
        print_text(f"Measuring: {PARTS[part].lower()}", err=True)
        print_results(_run(part, data, split), PARTS[part], as_json)


def _run(part: str, data: Path | None, split: str) -> Iterator[Figure | Confusion]:
    from beetle_tui.analysis import acts_experiments, acts_learning

    if part == "tutor":
        yield from acts_experiments.tutor_acts()
    if data is None:
        return
    if part == "tutor":
        yield from acts_experiments.real_phrasings(read_utterances(data / "acts" / f"clinc-{split}.jsonl", True))
        yield from acts_experiments.real_answers(_answers(data))
    elif part == "learning":
        rows = read_utterances(data / "acts" / "massive-train.jsonl", labelled=True)
        yield from acts_learning.on_intents(rows, meanings_of(row.text for row in rows))
        yield from acts_learning.on_answers(_answers(data))
    else:
        experiment = acts_experiments.intents if part == "intents" else acts_experiments.context
        for name in ("atis", "massive", "clinc") if part == "intents" else ("mrda",):
            train, test = (read_utterances(data / "acts" / f"{name}-{cut}.jsonl", True) for cut in ("train", split))
            yield from experiment(name.upper(), train, test, meanings_of(row.text for row in (*train, *test)))


def _answers(data: Path) -> list[Said]:
    """The BEETLE corpus, in the order that each student answered."""
    rows = read_rows(data / "beetle" / "train.jsonl", ["text", "label", "user", "question"])
    rows.sort(key=lambda row: (row.get("lesson").zfill(9), row.get("turn").zfill(9)))
    return [Said(row.get("text"), row["label"], row["user"], row["question"]) for row in rows]
