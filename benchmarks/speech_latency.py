"""How long a speaker waits for the text, and what listening costs.

Takes a manifest of one or more speakers' recordings. The long answer is the first speaker's, end to end.
"""

import threading
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep

import click
import numpy as np
import psutil

from beetle_tui.analysis.speech_sets import read_manifest
from beetle_tui.cli.options import FILE
from beetle_tui.cli.output import print_table
from beetle_tui.course.loader import load_course
from beetle_tui.language.answers.parser import interpretability
from beetle_tui.speech.devices.files import RATE, read_audio
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.lm.sources import course_model
from beetle_tui.speech.recogniser import Recogniser

TICK_S = 0.005


class Screen(threading.Thread):
    """Stands in for the console's thread: notes how late it is woken, and the memory of both processes."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.stall = self.memory = 0.0
        self.processes = [psutil.Process(), *psutil.Process().children()]

    def run(self) -> None:
        while True:
            started = perf_counter()
            sleep(TICK_S)
            self.stall = max(self.stall, perf_counter() - started - TICK_S)
            self.memory = max(self.memory, sum(each.memory_info().rss for each in self.processes if each.is_running()))

    def cpu(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self.processes)


@click.command(help=__doc__)
@click.argument("manifest", type=FILE)
@click.option("--answers", default=15, type=click.IntRange(2), show_default=True)
@click.option("--threads", default=2, show_default=True)
def main(manifest: Path, answers: int, threads: int) -> None:
    recordings = read_manifest(manifest)
    spoken = [read_audio(each.file) for each in recordings if each.speaker == recordings[0].speaker]
    short = sorted(spoken, key=lambda samples: abs(len(samples) - 5 * RATE))[:answers]
    started = perf_counter()
    model = course_model(load_course())
    with Recogniser(Settings(threads=threads)) as recogniser:
        recogniser.begin(model)
        rows = [("Ready to listen", f"{perf_counter() - started:.1f} s")]
        screen = Screen()
        screen.start()
        waits, adapting, stored, listening = [], [], {}, 0.0
        for number, samples in enumerate(short):
            before = screen.cpu()
            hearing = recogniser.recognise(samples, model, interpretability)
            listening += screen.cpu() - before
            if hearing:
                waits.append(1000 * hearing.timings["latency"])
                started = perf_counter()
                stored[str(number)] = recogniser.adapt(str(number), hearing) or b""
                adapting.append(1000 * (perf_counter() - started))
        seconds = sum(map(len, short)) / RATE
        rows += [
            (f"Wait after a {seconds / len(short):.1f} s answer, median", f"{median(waits):.0f} ms"),
            ("The same, 90th centile", f"{quantiles(waits, n=10, method='inclusive')[-1]:.0f} ms"),
            ("CPU for each second of speech, both passes", f"{listening / seconds:.2f} s"),
            ("Adapting after a reply, median", f"{median(adapting):.0f} ms"),
        ]
        pause = np.zeros(RATE // 2, np.float32)
        for name, parts in (("with pauses", [np.append(pause, each) for each in spoken]), ("unbroken", spoken)):
            samples = np.concatenate(parts)[: 60 * RATE]
            if hearing := recogniser.recognise(samples, model, interpretability):
                wait = 1000 * hearing.timings["latency"]
                rows.append((f"Wait after a {len(samples) / RATE:.0f} s answer, {name}", f"{wait:.0f} ms"))
        started = perf_counter()
        recogniser.restore({f"{copy} {key}": data for copy in range(100) for key, data in stored.items()})
        rows += [
            (f"Restoring a voice from {100 * len(stored)} turns", f"{1000 * (perf_counter() - started):.0f} ms"),
            ("Longest stall of another thread", f"{1000 * screen.stall:.0f} ms"),
            ("Peak memory, both processes", f"{screen.memory / 2**20:.0f} MB"),
        ]
        screen.processes = []
    print_table(("Measure", "Value"), rows)


if __name__ == "__main__":
    main()
