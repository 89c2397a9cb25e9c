"""Times every command and screen as users run them, at the usual size and at ten times that, with peak memory.

    python -m benchmarks.commands DATA

DATA holds beetle/, acts/ and speech/. Screens run in a pseudo-terminal, so this needs Linux or macOS.
"""

import fcntl
import json
import os
import pty
import re
import select
import statistics
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

BEETLE = [sys.executable, "-m", "beetle_tui"]
ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=]*[ -/]*[@-~]")
TURNS_A_SESSION = 50
TYPED_TURNS = 30

Timing = tuple[float, float]  # seconds, and peak megabytes


def peak_megabytes(process: subprocess.Popen[bytes]) -> float:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def run(*arguments: object, stdin: Path | None = None) -> Timing:
    with Path(stdin or os.devnull).open("rb") as lines:
        started = time.perf_counter()
        process = subprocess.Popen(
            [*BEETLE, *map(str, arguments)], stdin=lines, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        peak = peak_megabytes(process)
    if process.returncode and arguments[0] != "doctor":
        raise click.ClickException(f"beetle {' '.join(map(str, arguments))} failed")
    return time.perf_counter() - started, peak


class Terminal:
    def __init__(self, *arguments: object) -> None:
        self.keyboard, screen = pty.openpty()
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.started = time.perf_counter()
        self.process = subprocess.Popen([*BEETLE, *map(str, arguments)], stdin=screen, stdout=screen, stderr=screen)
        os.close(screen)

    def press(self, keys: str) -> None:
        self.started = time.perf_counter()
        os.write(self.keyboard, keys.encode())

    def shows(self, text: str) -> float:
        """The seconds from the last key, or the start, until the text is drawn."""
        drawn = b""
        while text.encode() not in ESCAPES.sub(b"", drawn):
            if not select.select([self.keyboard], [], [], 60)[0]:
                raise click.ClickException(f"{text!r} never appeared")
            drawn += os.read(self.keyboard, 1 << 16)
        return time.perf_counter() - self.started

    def settle(self, seconds: float = 0.25) -> None:
        while select.select([self.keyboard], [], [], seconds)[0]:
            os.read(self.keyboard, 1 << 16)

    def quit(self) -> float:
        self.settle()
        self.press("\x11")
        peak = peak_megabytes(self.process)
        os.close(self.keyboard)
        return peak


def opening(text: str, *arguments: object) -> Timing:
    terminal = Terminal(*arguments)
    return terminal.shows(text), terminal.quit()


def console_timings(db: Path, answers: list[dict[str, str]]) -> Iterator[tuple[str, Timing]]:
    terminal = Terminal("--db", db, "--student", "Student 0", "--question", answers[0]["question"])
    first, replies = terminal.shows("Tutor"), []
    terminal.settle(3)
    for number, answer in enumerate(answers[:TYPED_TURNS]):
        terminal.press(answer["text"].strip()[:60] if number % 3 else "repeat")
        terminal.settle()
        terminal.press("\r")
        replies.append(terminal.shows("Tutor"))
        terminal.settle()
    peak = terminal.quit()
    yield "console: first question", (first, peak)
    yield "console: Enter to reply, median", (statistics.median(replies), peak)
    yield "console: Enter to reply, slowest", (max(replies), peak)


def fill(db: Path, answers: list[dict[str, str]], turns: int) -> str:
    """Stores real sessions of real answers, and returns a turn's id."""
    from beetle_tui.course.loader import load_course
    from beetle_tui.session.live import LiveSession
    from beetle_tui.session.study import load_settings
    from beetle_tui.store.store import Store

    course, settings, rows = load_course(), load_settings(), cycle(answers)
    with Store(db) as store:
        for number in range(turns // TURNS_A_SESSION):
            session = LiveSession(store, course, settings, f"Student {number % 30}", question=next(rows)["question"])
            for _ in range(TURNS_A_SESSION):
                said = session.say(next(rows)["text"])
                session.settle()
    return said.id


def timings(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Timing]]:
    def written(name: str, lines: list[str]) -> Path:
        (folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        return folder / name

    def lines_of(name: str, count: int) -> list[str]:
        lines = (data / name).read_text(encoding="utf-8").splitlines()
        return list(islice(cycle(Random(0).sample(lines, len(lines))), count * scale))

    db = folder / "beetle.db"
    answers = [json.loads(line) for line in lines_of("beetle/train.jsonl", 1000)]
    with ProcessPoolExecutor(1) as apart:  # a command's peak memory starts from that of the process that runs it
        turn = apart.submit(fill, db, answers, 1000 * scale).result()
    graded = written("answers.jsonl", lines_of("beetle/train.jsonl", 390))
    netlist = written("bulbs.txt", ["battery V p n", *(f"bulb B{n} p n" for n in range(5 * scale))])
    typed = written("typed.txt", [" ".join(answer["text"].split()) for answer in answers[: 100 * scale]])
    intents = written("intents.jsonl", lines_of("acts/massive-train.jsonl", 1000))
    spoken = [line.split("\t") for line in (data / "speech/circuits/manifest.tsv").read_text().splitlines()[1:]]
    recordings = [f"{row[0]}\t{(data / 'speech/circuits' / row[1]).resolve()}" for row in spoken[: 3 * scale]]

    yield "--help", run("--help")
    yield from console_timings(db, answers)
    yield "label: opening", opening("correct", "label", "--db", db)
    yield "replay: opening", opening("Turn 1", "replay", "--db", db)
    yield "wizard: opening", opening("Waiting", "wizard", "--db", db)
    yield "chat, 100 turns", run("chat", "--db", db, "--student", "Chatter", "--json", stdin=typed)
    yield "circuit, 5 bulbs", run("circuit", netlist)
    yield "grade, 390 answers", run("grade", graded, "--json")
    questions = data / "beetle/questions.jsonl"
    yield "grade --train, 390 of each", run("grade", graded, "--questions", questions, "--train", graded, "--json")
    yield "classify, 1,000 of each", run("classify", intents, "--train", intents, "--json")
    yield "transcribe, 3 recordings", run("transcribe", written("speech.tsv", ["speaker\tpath", *recordings]), "--json")
    for command in ("sessions", "students", "export", "report", "replay --check", "doctor"):
        yield command, run(*command.split(), "--db", db)
    yield "explain", run("explain", turn, "--db", db)
    yield "report --html", run("report", "--html", folder / "report.html", "--db", db)
    yield "import", run("import", db, "--db", folder / "merged.db")
    yield "forget", run("forget", "Student 1", "--yes", "--db", db)
    yield "course check", run("course", "check")
    yield "models list", run("models", "list")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    rows: dict[str, list[str]] = {}
    for scale in (1, 10):
        with TemporaryDirectory() as folder:
            for name, (seconds, megabytes) in timings(data, Path(folder), scale):
                rows.setdefault(name, []).append(f"{seconds:.3f} s, {megabytes:.0f} MB")
                click.echo(f"×{scale} {name}: {rows[name][-1]}", err=True)
    click.echo("| Command | Usual | Ten times |\n|---|---|---|")
    for name, cells in rows.items():
        click.echo(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
