"""How the store holds up at a million turns.

python -m benchmarks.store_scale fill BIG.db ANSWERS.jsonl    # a few minutes, and several gigabytes
python -m benchmarks.store_scale measure BIG.db
python -m benchmarks.store_scale beside BIG.db                # erases one of its students
"""

import asyncio
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

import click
from msgspec.structs import replace

from beetle_tui.store.learning import reteach
from beetle_tui.store.queue import Filters, Queue, Selection
from beetle_tui.store.records import Annotation, new_id
from beetle_tui.store.schemes import beetle_scheme
from beetle_tui.store.store import Store
from beetle_tui.store.tables import ANNOTATIONS, DECISIONS, SESSIONS, UTTERANCES
from beetle_tui.tables import read_rows
from beetle_tui.ui.labeller.app import LabellerApp
from beetle_tui.ui.labeller.desk import BATCH, Desk
from benchmarks.commands import BEETLE, Terminal
from tests.store.making import begin, take_turn

SESSION_TURNS = 200
SESSIONS_EACH = 5
LABELLED_SHARE = 0.02


@click.group()
def main() -> None:
    pass


def take_lesson(db: Path, student: str, texts: list[str]) -> None:
    chance = random.Random(0)
    lines = "\n".join(chance.choice(["done", "hint", *chance.sample(texts, 4)]) for _ in range(SESSION_TURNS))
    command = [*BEETLE, "chat", "--db", db, "--student", student]
    subprocess.run(command, input=lines, text=True, capture_output=True, check=True)


@main.command()
@click.argument("db", type=Path)
@click.argument("answers", type=Path)
@click.option("--turns", default=1_000_000)
def fill(db: Path, answers: Path, turns: int) -> None:
    """Take one real session through `beetle chat`, then store copies of it with other words and confidences."""
    if db.exists():
        raise click.UsageError(f"{db} exists.")
    chance = random.Random(0)
    texts = [row["text"] for row in read_rows(answers, ["text"])]
    take_lesson(db, "First", texts)
    with Store(db) as store, store.db.writing():
        store.db.rows("PRAGMA cache_size = -1000000")
        session = store.sessions.get(store.sessions.ids()[0])
        real = store.turns.of_session(session.id)
        for number in range(1, -(-turns // len(real))):
            student = store.students.named(f"Student {number // SESSIONS_EACH}").id
            copy = replace(session, id=new_id(), student=student, at=session.at - (turns - number * len(real)))
            said, decided = [], []
            for place, turn in enumerate(real, 1):
                words = chance.choice(texts) if len(turn.transcript) > 4 else turn.transcript
                key, same = new_id(), {"student": student, "at": copy.at + place / 2}
                said.append(replace(turn.utterance, id=key, session=copy.id, text=words, **same))
                decided.append(replace(turn.decision, turn=key, confidence=chance.random(), **same))
            # The most uncertain are the labelled ones, so the queue has to look past them all.
            labelled = [each.turn for each in decided if each.confidence < LABELLED_SHARE]
            labels = [Annotation(turn, "Earlier", "label", "beetle", "correct") for turn in labelled]
            for table, rows in ((SESSIONS, [copy]), (UTTERANCES, said), (DECISIONS, decided), (ANNOTATIONS, labels)):
                store.db.append(table, rows)
            reteach(store.db, labelled)


def report(job: str, run: Callable[[], object], times: int = 5) -> None:
    taken = []
    for _ in range(times):
        started, used = time.perf_counter(), time.process_time()
        run()
        taken.append(((time.perf_counter() - started) * 1000, (time.process_time() - used) * 1000))
    wall, cpu = zip(*taken, strict=True)
    high = f", 95% {quantiles(wall, n=20)[-1]:.1f}" if times > 20 else ""
    print(f"{job:52} median {median(wall):8.1f} ms{high} (CPU {median(cpu):.1f})", flush=True)


def on_screen(words: str, *arguments: object) -> None:
    """Run a command in a terminal until it shows the words."""
    terminal = Terminal(*arguments)
    terminal.shows(words)
    terminal.process.kill()


def export_memory(db: Path, rows: int) -> None:
    with subprocess.Popen([*BEETLE, "export", "--db", db], stdout=subprocess.PIPE) as export:
        started = time.perf_counter()
        for number, _ in enumerate(export.stdout, 1):
            if number in (rows // 100, rows // 10, rows):
                peak = Path(f"/proc/{export.pid}/status").read_text().split("VmHWM:")[1].split()[0]
                print(f"Export, after {number:,} rows: {int(peak) // 1024} MB, {time.perf_counter() - started:.1f} s")
            if number == rows:
                export.kill()
                return


async def keys_on_screen(desk: Desk) -> None:
    async with LabellerApp(desk).run_test(size=(80, 24)) as pilot:
        while desk.total is None:
            await pilot.pause(0.1)
        used = time.process_time()
        for _ in range(50):
            pilot.app.screen.action_label("1")
            await pilot.pause()
        print(f"{'A label, with the next turn drawn':52} mean CPU {(time.process_time() - used) * 20:6.1f} ms")
    while desk.undo():
        pass


@main.command()
@click.argument("db", type=Path)
@click.option("--export-rows", default=200_000, help="How far to follow the export.")
def measure(db: Path, export_rows: int) -> None:
    with Store(db, create=False) as store:
        print(f"{store.db.value('SELECT count(*) FROM utterances'):,} turns, {db.stat().st_size / 1e9:.1f} GB")
        # A student of today's tutor, whichever version filled the file.
        student = store.students.named(f"Timed {new_id()}")
        take_lesson(db, student.name, store.learning.sentences().typed)
        session = store.sessions.ids(student.id)[0]
        report(
            "Find a student and their state", lambda: store.sessions.latest_state(store.students.named(student.name).id)
        )
        report("Read one session", lambda: store.turns.of_session(session))
        report("Load every example", store.learning.changes)
        report("Load the language model's text", store.learning.sentences)
        report("List sessions", lambda: store.sessions.summaries(limit=50))
        report("List students", store.students.summaries)
        question = store.turns.of_session(session)[-1].utterance.question
        for name, selection in {
            "uncertain first": Selection("Timer"),
            "oldest first": Selection("Timer", order="time"),
            "random": Selection("Timer", order="random"),
            "disagreements": Selection("Timer", show="disagreements"),
            "second opinions": Selection("Timer", show="second"),
            "one student": Selection("Timer", filters=Filters(student=student.id)),
            "one question": Selection("Timer", filters=Filters(question=question)),
            "spoken only": Selection("Timer", filters=Filters(source="spoken")),
            "a guess never made": Selection("Timer", filters=Filters(guess="social")),
            "a word never said": Selection("Timer", filters=Filters(text="xylophone")),
        }.items():
            report(f"Queue: {name}", lambda selection=selection: Queue(store.db, selection).first(BATCH), times=1)
        desk = Desk(store, Selection("Timer"), beetle_scheme())
        report("Queue: count what is left (in the background)", desk.queue.count, times=1)
        desk.fill(desk.queue.first(BATCH))
        report("A label, and loading the next turn", lambda: desk.label("correct"), times=100)
        report("Undo", desk.undo, times=100)
        asyncio.run(keys_on_screen(Desk(store, Selection("Timer"), beetle_scheme())))
    report("`beetle`, to the dialogue", lambda: on_screen("Tutor", "--db", db, "--student", student.name), times=3)
    report("`beetle label`, to the first turn", lambda: on_screen("Guess", "label", "--db", db), times=3)
    report("`beetle replay`, to the dialogue", lambda: on_screen("Tutor", "replay", session, "--db", db), times=3)
    export_memory(db, export_rows)


def beside_a_lesson(db: Path, *arguments: object) -> None:
    """Run a command while a student takes ten turns a second."""
    waits, before = [], os.times()
    with Store(db) as store:
        session, started = begin(store, "Beside"), time.perf_counter()
        with subprocess.Popen([*BEETLE, *arguments, "--db", db], stdout=subprocess.DEVNULL) as command:
            while command.poll() is None:
                began = time.perf_counter()
                take_turn(store, session, "there is a gap")
                waits.append((time.perf_counter() - began) * 1000)
                time.sleep(0.1)
    used = os.times().children_user + os.times().children_system - before.children_user - before.children_system
    print(
        f"{arguments[0]}: {time.perf_counter() - started:.1f} s (CPU {used:.1f}), exit {command.returncode}. "
        f"{len(waits)} turns saved meanwhile: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms"
    )


@main.command()
@click.argument("db", type=Path)
def beside(db: Path) -> None:
    """How long a student waits while the database is imported into theirs, and while another is forgotten."""
    with tempfile.TemporaryDirectory(dir=db.parent) as folder:
        beside_a_lesson(Path(folder) / "class.db", "import", db)
    with Store(db, create=False) as store:
        leaver = max(store.students.summaries(), key=lambda student: student.turns)
    beside_a_lesson(db, "forget", leaver.id, "--yes")


if __name__ == "__main__":
    main()
