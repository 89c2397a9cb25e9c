"""The console in use: stalls while listening, growth over a long spoken session, and a wizard's lag.

python -m benchmarks.live speak MANIFEST [--turns 300 --hurried]
python -m benchmarks.live loading
python -m benchmarks.live wizard
"""

import asyncio
import statistics
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click
import numpy as np
import psutil

from beetle_tui.analysis.speech_sets import read_manifest
from beetle_tui.cli.lesson import classroom
from beetle_tui.session.preferences import Preferences, save_preferences
from beetle_tui.speech.devices import microphone
from beetle_tui.speech.devices.files import RATE, Samples, read_audio
from beetle_tui.ui.console import talk
from beetle_tui.ui.console.app import ConsoleApp
from benchmarks.commands import Terminal

CHUNK = RATE // 20
NAP = 0.005


def usage() -> tuple[float, float]:
    """Megabytes and CPU seconds, of this process and its children."""
    family = [psutil.Process(), *psutil.Process().children()]
    return sum(each.memory_info().rss for each in family) / 2**20, sum(sum(each.cpu_times()[:2]) for each in family)


async def speak_lesson(db: Path, turns: int) -> None:
    with classroom(db, None, None, "1", None) as (store, open_session):
        session = open_session("Speaker")
        save_preferences(store, session.student.id, Preferences(muted=True))
        app = ConsoleApp(store, open_session, session)
        async with app.run_test(size=(80, 24)) as pilot:
            screen, started = app.screen, time.perf_counter()
            while screen.talk.status == "starting":
                await asyncio.sleep(0.05)
            click.echo(f"Ready to listen after {time.perf_counter() - started:.1f} s")
            stalls, waits, cpu = [], [], usage()[1]
            for turn in range(1, turns + 1):
                screen.action_talk()
                take = screen.talk.take
                while screen.talk.take:
                    before = time.perf_counter()
                    await asyncio.sleep(NAP)
                    stalls.append(time.perf_counter() - before - NAP)
                waits.append(time.monotonic() - take.stopped)
                await pilot.pause(0.5)
                if turn % max(turns // 5, 10) == 0:
                    megabytes, cpu, before = *usage(), cpu
                    click.echo(
                        f"{turn} turns: {megabytes:.0f} MB, {(cpu - before) / len(waits):.2f} s of CPU a turn, median "
                        f"wait {statistics.median(waits):.2f} s, longest stall {max(stalls) * 1000:.0f} ms"
                    )
                    stalls, waits = [], []


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("manifest", type=click.Path(exists=True, path_type=Path))
@click.option("--turns", default=20)
@click.option(
    "--hurried", is_flag=True, help="Feed audio as fast as it is read. Only memory and CPU time mean anything."
)
def speak(manifest: Path, turns: int, hurried: bool) -> None:
    """The first speaker's recordings, over and over, in place of the microphone."""
    rows = read_manifest(manifest)
    recordings = cycle([row.file for row in rows if row.speaker == rows[0].speaker])

    def chunks(_: object) -> Iterator[Samples]:
        samples, started = read_audio(next(recordings)), time.perf_counter()
        for start in range(0, len(samples), CHUNK):
            time.sleep(0 if hurried else max(0, started + (start + CHUNK) / RATE - time.perf_counter()))
            yield samples[start : start + CHUNK]

    with (
        TemporaryDirectory() as folder,
        patch.multiple(microphone, check_microphone=lambda: None),
        patch.multiple(microphone.Microphone, chunks=chunks),
        patch.multiple(talk, HELD=0),
    ):
        asyncio.run(speak_lesson(Path(folder, "beetle.db"), turns))


@main.command()
def loading() -> None:
    """Keys and turns in the console's first seconds, while the speech model loads. It needs a microphone."""
    keys, replies = [], []
    with TemporaryDirectory() as folder:
        student = Terminal("--db", Path(folder, "beetle.db"), "--question", "why-a-on-with-y-open")
        student.shows("Tutor")
        until = time.perf_counter() + 3
        while time.perf_counter() < until:
            for key in "αβγδε":  # on screen nowhere else
                student.settle(0.03)
                student.press(key)
                keys.append(student.shows(key))
            student.press("\x15repeat")
            student.shows("repeat")
            student.press("\r")
            replies.append(student.shows("Tutor"))
        student.quit()
    report({"A key": keys, "A reply": replies})


@main.command()
def wizard() -> None:
    """From a key in one terminal to its effect in the other."""
    with TemporaryDirectory() as folder:
        db = Path(folder, "beetle.db")
        desk = Terminal("wizard", "--db", db)
        desk.shows("Waiting")
        student = Terminal("--db", db, "--student", "Sam", "--question", "why-a-on-with-y-open")
        there, back = [], []
        for _ in range(20):
            student.settle(0.5)
            student.press("it has a closed path")
            student.settle()
            desk.settle()
            student.press("\r")
            desk.started = student.started
            there.append(desk.shows("waits"))
            student.settle()
            desk.press("r")
            student.started = desk.started
            back.append(student.shows("Tutor"))
        desk.quit()
        student.quit()
    report({"Student to wizard": there, "Wizard to student": back})


def report(waits: dict[str, list[float]]) -> None:
    for name, seconds in waits.items():
        click.echo(f"{name}: median {np.median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
