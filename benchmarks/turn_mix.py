"""Word errors on the `circuits` recordings with the shipped language model, with and without the mix for each turn."""

from pathlib import Path

import click
from msgspec.structs import replace

from beetle_tui.analysis.speech_runs import transcribe
from beetle_tui.analysis.speech_sets import half, read_manifest
from beetle_tui.cli.options import FOLDER
from beetle_tui.cli.output import print_table, with_progress
from beetle_tui.course.loader import load_course
from beetle_tui.language.answers.corpus import read_answers
from beetle_tui.speech.hearing import Settings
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
    recordings = half(read_manifest(data / "speech/circuits/manifest.tsv"), speakers)
    posed = [
        replace(recording, question=questions.get(tuple(normalise(recording.transcript)), ""))
        for recording in recordings
    ]
    rows = []
    settings = Settings(threads=threads, live_words=False)
    for name, given in (("one model for all turns", recordings), ("mixed for the turn", posed)):
        hearings = with_progress(transcribe(given, model, settings, course), name, len(recordings))
        errors = [word_errors(r.transcript, h.text if h else "") for r, h in zip(recordings, hearings, strict=True)]
        rows.append((name, len(errors), sum(bool(course.find(r.question)) for r in given), error_rate(errors)))
    print_table(("Language model", "Utterances", "With a question", "WER %"), rows)


if __name__ == "__main__":
    main()
