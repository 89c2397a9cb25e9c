"""Crowds and kills, run small by the tests and at full size by the benchmarks. Unix only, since it forks.

Each worker writes a line to its receipts only after its commit has returned, so every receipt must be in the database.
"""

import itertools
import json
import multiprocessing
import random
import subprocess
import sys
import threading
import time
from collections import Counter

from beetle_tui.store.forget import forget
from beetle_tui.store.queue import Selection
from beetle_tui.store.records import Presence
from beetle_tui.store.schemes import beetle_scheme
from beetle_tui.store.store import Store
from beetle_tui.ui.labeller.desk import Desk
from tests.store.making import begin, flac, merge, take_turn

AUDIO = flac(2)
KILLED = ("chat", "spoken session", "labelling", "import", "forget")
SAID = ("there is a gap", "hint", "bulb A is in a closed path with the battery", "I don't know", "the switch is open")


def _receipt(folder, name, kind, key, started):
    with (folder / f"{name}.receipts").open("a") as file:
        file.write(json.dumps([kind, key, time.perf_counter() - started]) + "\n")


def student(path, name, turns=None, pause=0.0):
    with Store(path) as store:
        session = begin(store, name)
        for number in itertools.islice(itertools.count(), turns):
            for word in range(3):
                store.live.beat(Presence(session.id, "student", name, partial="a " * word))
                time.sleep(random.uniform(0, pause / 1.5))
            started = time.perf_counter()
            turn = take_turn(store, session, f"{name} {number}", AUDIO, source="spoken")
            _receipt(path.parent, name, "spoken", turn, started)
            store.adaptation.put(turn, bytes(10_000))


def labeller(path, name, labels=None, pause=0.0):
    with Store(path) as store:
        desk = Desk(store, Selection(name, show="all" if labels is None else "unlabelled"), beetle_scheme())
        while labels is None or desk.labelled < labels:
            time.sleep(pause)
            if desk.card is None:
                desk.select(desk.selection)
                desk.fill(desk.queue.first(100))
                continue
            started = time.perf_counter()
            desk.label(random.choice(["correct", "contradictory"]))
            _receipt(path.parent, name, "label", desk.deeds[-1].annotations[0], started)


def importer(path, source):
    with Store(path) as store:
        merge(store.db, source)


def forgetter(path, student):
    with Store(path) as store:
        forget(store.db, student)


def _start(job, *arguments):
    process = multiprocessing.get_context("fork").Process(target=job, args=arguments)
    process.start()
    return process


def receipts(folder):
    lines = (line for file in folder.glob("*.receipts") for line in file.read_text().splitlines(keepends=True))
    return [json.loads(line) for line in lines if line.endswith("\n")]


def check(path):
    """Fails if the database is unsound or lacks anything that was acknowledged."""
    with Store(path) as store:
        assert store.db.column("PRAGMA integrity_check") == ["ok"]
        assert store.db.health().problems == []
        labels = set(store.db.column("SELECT id FROM annotations"))
        decided = set(store.db.column("SELECT turn FROM decisions"))
        for kind, key, _ in receipts(path.parent):
            assert key in (labels if kind == "label" else decided), f"{kind} {key} was lost"
            assert kind != "spoken" or store.turns.audio(key) == AUDIO
        taught = {
            example.key: example.label for example in store.learning.changes().kept if example.source == "labeller"
        }
        assert taught == {row.id: row.gold for row in store.turns.rows() if row.gold}


def crowd(path, students, labellers, turns, pause):
    """All start at once, on a database that does not exist yet. Returns the receipts."""
    workers = [_start(student, path, f"student{number}", turns, pause) for number in range(students)]
    workers += [_start(labeller, path, f"labeller{number}", turns, pause) for number in range(labellers)]
    for worker in workers:
        worker.join(300)
        worker.kill()
    assert [worker.exitcode for worker in workers] == [0] * len(workers)
    check(path)
    return receipts(path.parent)


def _kill_soon(process, delay):
    process.join(delay)
    process.kill()
    process.join()
    assert process.exitcode in (0, -9)
    return bool(process.exitcode)


def _kill_chat(path, delay, name):
    """Kills the real command as it starts, or else a moment after its first reply."""
    command = [sys.executable, "-m", "beetle_tui", "chat", "--json", "--student", name, "--db", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as chat:
        chat.stdin.write("\n".join(SAID * 200).encode())
        chat.stdin.flush()
        first = [chat.stdout.readline()] if delay > 0.02 else []
        threading.Timer(delay if first else delay * 50, chat.kill).start()
        for line in (*first, *chat.stdout):
            if line.endswith(b"\n"):
                _receipt(path.parent, name, "typed", json.loads(line)["turn"], time.perf_counter())
    assert chat.returncode == -9
    return True


def _laptop(path, name, turns):
    with Store(path) as laptop, laptop.db.writing():
        session = begin(laptop, name)
        for _ in range(turns):
            laptop.labels.add([take_turn(laptop, session, f"said by {name}", AUDIO)], "Kim", "correct")
    return session


def _timed(job, *arguments):
    started = time.perf_counter()
    process = _start(job, *arguments)
    process.join()
    assert process.exitcode == 0
    return time.perf_counter() - started


def _whole_turns(path, session):
    with Store(path) as store:
        turns = store.turns.of_session(session.id)
    assert all(turn.decision and turn.has_audio and turn.gold for turn in turns)
    return len(turns)


def _kill_import(path, share, number, turns=150):
    source, timing = path.with_name(f"laptop{number}.db"), path.with_name(f"timing{number}.db")
    session = _laptop(source, f"visitor{number}", turns)
    Store(timing).close()
    delay = share * _timed(importer, timing, source)
    killed = _kill_soon(_start(importer, path, source), delay)
    _whole_turns(path, session)
    _timed(importer, path, source)
    assert _whole_turns(path, session) == turns
    source.unlink()
    timing.unlink()
    return killed


def _kill_forget(path, share, number, turns=150):
    """Beside a lesson, whose pages are being written while the file is cleared."""
    timing, session = (_laptop(path, f"leaver{number}{each}", turns) for each in "ab")
    lesson = _start(student, path, f"stayer{number}", None, 0.02)
    try:
        delay = share * _timed(forgetter, path, timing.student)
        killed = _kill_soon(_start(forgetter, path, session.student), delay)
        _whole_turns(path, session)
        _timed(forgetter, path, session.student)
    finally:
        was_running = _kill_soon(lesson, 0)
    assert was_running
    assert not any(b"leaver" in file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    return killed


def kills(path, count, seed=0):
    """SIGKILL at random moments, until `count` have landed on a running process. Returns how many of each kind."""
    chance = random.Random(seed)
    _start(student, path, "first", 30).join()
    landed = Counter()
    for number in itertools.count():
        if landed.total() == count:
            break
        kind, share = KILLED[landed.total() % len(KILLED)], chance.random()
        if kind == "chat":
            landed[kind] += _kill_chat(path, share / 5, f"typist{number % 3}")
        elif kind == "import":
            landed[kind] += _kill_import(path, share, number)
        elif kind == "forget":
            landed[kind] += _kill_forget(path, share, number)
        else:
            job = student if kind == "spoken session" else labeller
            landed[kind] += _kill_soon(_start(job, path, f"worker{number}"), share / 4)
    check(path)
    return landed
