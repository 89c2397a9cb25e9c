"""`beetle transcribe`."""

from pathlib import Path

import click

from beetle_tui.cli.options import FILE, course_option, json_option
from beetle_tui.cli.output import print_json, print_text, with_progress


@click.command()
@click.argument("files", metavar="MANIFEST_OR_AUDIO...", type=FILE, nargs=-1, required=True)
@click.option("--lm-text", type=FILE, help="Build the language model from this text, or read it from this ARPA file.")
@click.option("--lm", type=click.Choice(["course", "general"], case_sensitive=False), help="Default: course.")
@click.option("--no-adapt", is_flag=True, help="Do not adapt to the speakers.")
@course_option
@json_option
def command(
    files: tuple[Path, ...], lm_text: Path | None, lm: str | None, no_adapt: bool, course: Path | None, as_json: bool
) -> None:
    """Recognise recordings through the microphone's own path, adapting to each speaker between them.

    A manifest has a row for each recording: its path, and perhaps its speaker, question and transcript. A transcript
    serves only to report word errors. Audio files given together are taken to be one speaker's.
    """
    from beetle_tui.analysis.speech_runs import transcribe
    from beetle_tui.analysis.speech_sets import read_recordings
    from beetle_tui.cli.models import fetch_speech_models
    from beetle_tui.course.loader import load_course
    from beetle_tui.speech.hearing import Hearing, Settings
    from beetle_tui.speech.lm.sources import course_model, file_model, general_model
    from beetle_tui.speech.wer import error_rate, word_errors

    if lm_text and lm:
        raise click.UsageError("Give --lm-text or --lm, not both.")
    recordings = [recording for file in files for recording in read_recordings(file)]
    lessons = None if lm_text or lm == "general" else load_course(course)
    model = course_model(lessons) if lessons else file_model(lm_text) if lm_text else general_model()
    if unknown := {
        each.question for each in recordings if lessons and each.question and not lessons.find(each.question)
    }:
        print_text(f"Not in the course, so heard with its whole model: {', '.join(sorted(unknown))}", err=True)
    fetch_speech_models()

    final, first = [], []
    hearings = with_progress(
        transcribe(recordings, model, Settings(adapt=not no_adapt), lessons), "Listening", len(recordings)
    )
    for recording, hearing in zip(recordings, hearings, strict=True):
        hearing = hearing or Hearing("", "", (), (), 0.0, {"latency": 0.0})
        if as_json:
            texts = {"path": recording.path, "text": hearing.text, "first_pass": hearing.first_pass}
            latency = round(hearing.timings["latency"], 4)
            print_json(texts | {"latency_s": latency, "speaker": recording.speaker, "words": hearing.words})
        else:
            print_text(f"{recording.path}: {hearing.text or '(no speech)'}")
        if recording.transcript:
            final.append(word_errors(recording.transcript, hearing.text))
            first.append(word_errors(recording.transcript, hearing.first_pass))
    if final:
        words = sum(each.words for each in final)
        print_text(f"WER % on {words} words: {error_rate(final)}; first pass {error_rate(first)}", err=True)
