"""Beetle beside other recognisers, on the same recordings and with one text normaliser.

Run it in an environment of its own: docs/results/peers.md says how to make one.
"""

import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import click
import msgspec
from peer_engines import ENGINES, Engine

from beetle_tui.analysis.speech_sets import Recording, half, read_manifest
from beetle_tui.cli.options import FILE, FOLDER
from beetle_tui.cli.output import print_table, with_progress
from beetle_tui.folders import cache_folder
from beetle_tui.speech.devices.files import read_audio
from beetle_tui.speech.wer import error_rate, normalise, word_errors

SETS = ("an4", "circuits", "learners", "readers")
SYSTEMS = ("beetle", "beetle-course", *ENGINES)
PROMPTS = {
    "an4": "Spelling and numbers: rubout G M E F three nine. Enter six two four. Erase, repeat, go, stop, yes, no.",
    "circuits": "A lesson on circuits: bulb A, bulb B, bulb C, switch X, switch Y, switch Z, battery, "
    "positive terminal, negative terminal, terminal 1, closed path, open, gap, short circuit, voltage, "
    "electrical states.",
}


class Transcript(msgspec.Struct, frozen=True):
    path: str
    text: str
    cpu_s: float
    wall_s: float  # from the end of speech to the text


def by_peer(engine: Callable[[], Engine], recordings: Sequence[Recording], prompt: str) -> Iterator[Transcript]:
    for recording in recordings:
        recognise, samples = engine(), read_audio(recording.file)
        cpu, wall = process_time(), perf_counter()
        text = recognise(samples, prompt)
        yield Transcript(recording.path, text, process_time() - cpu, perf_counter() - wall)


def by_beetle(command: Path, recordings: Sequence[Recording], options: Sequence[str | Path]) -> list[Transcript]:
    """Its CPU time is the whole run's, shared out: loading, listening and adaptation included."""
    before = sum(os.times()[2:4])
    with TemporaryDirectory() as folder:
        manifest = Path(folder, "manifest.jsonl")
        rows = [{"path": str(each.file.resolve()), "speaker": each.speaker} for each in recordings]
        manifest.write_bytes(msgspec.json.Encoder().encode_lines(rows))
        run = subprocess.run([command, "transcribe", manifest, *options, "--json"], stdout=subprocess.PIPE, check=True)
    cpu = (sum(os.times()[2:4]) - before) / len(recordings)
    heard = msgspec.json.Decoder().decode_lines(run.stdout)
    return [Transcript(row["path"], row["text"], cpu, row["latency_s"]) for row in heard]


def kept(file: Path, recordings: Sequence[Recording], run: Callable[..., Iterator[Transcript]]) -> list[Transcript]:
    """Runs the peer only on what the file lacks, so a long run can be stopped and resumed."""
    file.touch()
    known = {each.path: each for each in msgspec.json.Decoder(Transcript).decode_lines(file.read_bytes())}
    missing = [recording for recording in recordings if recording.path not in known]
    for transcript in with_progress(run(missing), file.stem, len(missing)):
        known[transcript.path] = transcript
        with file.open("ab") as lines:
            lines.write(msgspec.json.encode(transcript) + b"\n")
    return [known[recording.path] for recording in recordings]


def summary(recordings: Sequence[Recording], transcripts: Sequence[Transcript], text: Path) -> list[object]:
    seen = {tuple(normalise(line)) for line in text.read_text().splitlines()} if text.exists() else set()
    errors = [word_errors(r.transcript, t.text) for r, t in zip(recordings, transcripts, strict=True)]
    unseen = [e for r, e in zip(recordings, errors, strict=True) if tuple(normalise(r.transcript)) not in seen]
    times = median(t.wall_s for t in transcripts), mean(t.cpu_s for t in transcripts)
    return [len(errors), error_rate(errors), len(unseen), error_rate(unseen), *(f"{seconds:.2f}" for seconds in times)]


@click.command(help=__doc__)
@click.argument("speech", type=FOLDER)
@click.option("--set", "sets", multiple=True, type=click.Choice(SETS), default=SETS)
@click.option("--system", "systems", multiple=True, type=click.Choice(SYSTEMS), default=SYSTEMS)
@click.option("--limit", type=click.IntRange(1), help="Time this many recordings of each set, using no cache.")
@click.option("--beetle", type=FILE, required=True, help="The beetle command, in Beetle's own environment.")
@click.option("--threads", default=2, show_default=True, help="For the peers. Beetle uses two.")
@click.option("--cache", "folder", type=Path, default=cache_folder() / "peers", help="For the peers' transcripts.")
def main(
    speech: Path, sets: list[str], systems: list[str], limit: int | None, beetle: Path, threads: int, folder: Path
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = []
    for system in systems:
        engine = cache(partial(ENGINES[system], folder, threads)) if system in ENGINES else None
        for name in sets:
            if system == "beetle-course" and name != "circuits":
                continue
            recordings = half(read_manifest(speech / name / "manifest.tsv"), "report")[:limit]
            text = speech / name / "lm.txt"
            if engine is None:
                options = ["--lm-text", text] if text.exists() else ["--lm", "general"]
                transcripts = by_beetle(beetle.resolve(), recordings, options if system == "beetle" else [])
            else:
                run = partial(by_peer, engine, prompt=PROMPTS.get(name, ""))
                transcripts = (
                    list(run(recordings)) if limit else kept(folder / f"{system}-{name}.jsonl", recordings, run)
                )
            rows.append([name, system, *summary(recordings, transcripts, text)])
    headings = ("Set", "System", "Utterances", "WER %", "Not in lm.txt", "Their WER %", "Median wait s", "Mean CPU s")
    print_table(headings, sorted(rows, key=lambda row: str(row[0])))


if __name__ == "__main__":
    main()
