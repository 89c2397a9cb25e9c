"""Word errors on the `circuits` recordings with the shipped language model, with and without the mix for each turn."""

from functools import partial
from pathlib import Path

import click
from beetle_tui.language.answers.corpus import read_answers
from hearing_run import hear, turn_mix
from msgspec.structs import replace

from beetle_tui.analysis.speech_sets import half, read_manifest
from beetle_tui.cli.options import FOLDER
from beetle_tui.cli.output import print_table, with_progress
from beetle_tui.course.loader import load_course
from beetle_tui.speech.lm.sources import course_model
from beetle_tui.speech.wer import error_rate, normalise, word_errors


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--speakers", type=click.Choice(["all", "tune", "report"]), default="report")
@click.option("--threads", default=2, show_default=True)
def main(data: Path, speakers: str, threads: int) -> None:
    course = load_course()
    model = course_model(course)
    questions = {tuple(normalise(answer.text)): answer.question for answer in read_answers(data / "beetle/train.jsonl")}
    recordings = [
        replace(recording, question=questions.get(tuple(normalise(recording.transcript)), ""))
        for recording in half(read_manifest(data / "speech/circuits/manifest.tsv"), speakers)
    ]
    rows = []
    for name, mix in (("one model for all turns", None), ("mixed for the turn", partial(turn_mix, course, model))):
        hearings = with_progress(hear(recordings, model, threads, mix), name, len(recordings))
        errors = [word_errors(r.transcript, h.text if h else "") for r, h in zip(recordings, hearings, strict=True)]
        rows.append((name, len(errors), sum(bool(course.find(r.question)) for r in recordings), error_rate(errors)))
    print_table(("Language model", "Utterances", "With a question", "WER %"), rows)


if __name__ == "__main__":
    main()
