"""`beetle doctor`."""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from beetle_tui import pretrained
from beetle_tui.cli.options import db_option, json_option
from beetle_tui.cli.output import print_json, print_text
from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.microphone import check_microphone, release_microphone
from beetle_tui.speech.devices.voice import check_voice
from beetle_tui.store.database import Database


@click.command()
@db_option
@click.option("--listen", is_flag=True, help="Also record you for a moment, to check that you can be heard.")
@json_option
def command(db: Path, listen: bool, as_json: bool) -> None:
    """Check the microphone, voice, models and database, and say how to get what is missing."""
    checks: dict[str, Callable[[], str]] = {"Microphone": _listen if listen else _microphone, "Voice": _voice}
    checks |= {f"Model {name}": partial(_model, name) for name in pretrained.in_use()}
    checks["Database"] = partial(_database, db)
    failed = []
    for name, check in checks.items():
        try:
            finding, remedy = check(), ""
        except BeetleError as error:
            finding, remedy = str(BeetleError(error.title, "", error.path)), error.remedy
            failed.append(name)
        if as_json:
            print_json({"check": name, "ok": name not in failed, "finding": finding, "remedy": remedy})
        else:
            print_text(f"{'FAULT' if name in failed else 'ok':6} {name}: {finding}" + (remedy and f"\n{'':7}{remedy}"))
    if failed and "Database" not in failed and not as_json:
        print_text("\nTyped lessons work as things are.")
    sys.exit(bool(failed))


def _microphone() -> str:
    check_microphone()
    release_microphone()
    return "PortAudio found one. `beetle doctor --listen` tries it."


def _listen() -> str:
    from beetle_tui.speech.devices.gate import SpeechGate
    from beetle_tui.speech.devices.microphone import Microphone

    microphone, gate = Microphone(), SpeechGate(pause_s=0.5, waiting_s=6, longest_s=10)
    for number, chunk in enumerate(microphone.chunks()):
        if not number:
            print_text("Say something. Nothing is kept.", err=True)
        gate.feed(chunk)
        if gate.finished:
            microphone.stop()
    release_microphone()
    if not gate.heard:
        raise BeetleError("It sends sound, but no speech was heard", "Move closer, or raise the input volume.")
    return "It heard you."


def _voice() -> str:
    check_voice()
    return "It renders speech, and there is an output to play it on."


def _model(name: str) -> str:
    folder = pretrained.folder(name)
    if damaged := pretrained.unsound_files(name):
        raise BeetleError("The file is damaged", "Run `beetle models fetch`.", folder / damaged[0])
    return f"Intact, in {folder}"


def _database(path: Path) -> str:
    if not path.exists():
        nearest = next(folder for folder in path.absolute().parents if folder.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise BeetleError("A database cannot be made here", "Name another with --db.", path)
        return f"None yet. The first lesson makes {path}"
    with closing(Database(path, create=False)) as database:
        health = database.health()
    if health.problems:
        raise BeetleError(health.problems[0], "Restore a copy, or start a new database with --db.", path)
    readers = "private" if health.private else "readable by other accounts"
    return f"Intact, {readers}{', on a network folder' if health.network else ''}: {path}"
