"""How often being heard, and not read, changes an answer's grade. MANIFEST is made by make_minimal_pairs.py."""

from collections import defaultdict
from functools import partial
from pathlib import Path

import click
from msgspec.structs import replace

from beetle_tui.analysis.speech_runs import transcribe
from beetle_tui.analysis.speech_sets import read_manifest
from beetle_tui.cli.options import FILE
from beetle_tui.cli.output import print_table, print_text, with_progress
from beetle_tui.course.loader import load_course
from beetle_tui.language.judge import judge
from beetle_tui.session.ear import spoken_fields
from beetle_tui.session.interpret import doubt_that_matters
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.lm.sources import course_model
from beetle_tui.speech.wer import Errors, error_rate, word_errors
from beetle_tui.tables import read_rows

MEASURES = ("WER", "Flipped", "Right to wrong", "Wrong to right", "Other label", "Asks", "Flipped, not asking")


@click.command(help=__doc__)
@click.argument("manifest", type=FILE)
@click.option("--mix/--no-mix", default=True, help="Mix the language model for each turn, as the console does.")
@click.option("--voice", default="", help="Only this voice.")
@click.option("--threads", default=2, show_default=True)
def main(manifest: Path, mix: bool, voice: str, threads: int) -> None:
    course = load_course()
    model = course_model(course)
    recordings = [recording for recording in read_manifest(manifest) if recording.speaker.startswith(voice)]
    groups = {row["path"]: ("all", row["setting"], row["kind"]) for row in read_rows(manifest, ["kind"])}
    posed = recordings if mix else [replace(recording, question="") for recording in recordings]
    hearings = transcribe(posed, model, Settings(threads=threads, live_words=False), course)
    results = defaultdict(list)
    for recording, hearing in zip(recordings, with_progress(hearings, "Hearing", len(recordings)), strict=True):
        grade = partial(judge, step=course.find(recording.question)[1])
        text = hearing.text if hearing else ""
        typed, heard = grade(recording.transcript), grade(text)
        was_right, is_right = typed.label == "correct", heard.label == "correct"
        asks = not hearing or heard.unsure or bool(doubt_that_matters(spoken_fields(hearing)["doubts"], heard, grade))
        flipped = was_right != is_right
        events = flipped, flipped and was_right, flipped and is_right, not flipped and typed.label != heard.label
        counts = [Errors(int(event), 1) for event in (*events, asks, flipped and not asks)]
        for group in groups[recording.path]:
            results[group].append([word_errors(recording.transcript, text), *counts])
        if flipped or asks:
            what = ", ".join(filter(None, [flipped and "flipped", asks and "asks"]))
            print_text(f"{recording.path} ({what}): {recording.transcript} → {text}", err=True)
    rows = [(group, len(found), *map(error_rate, zip(*found, strict=True))) for group, found in sorted(results.items())]
    print_table(("Group", "Answers", *MEASURES), rows, "Per cent, with 95% intervals")


if __name__ == "__main__":
    main()
