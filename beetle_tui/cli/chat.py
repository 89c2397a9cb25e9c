"""`beetle chat`."""

import getpass
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from io import TextIOWrapper
from typing import Any

import click

from beetle_tui.circuit.words import describe
from beetle_tui.cli.lesson import classroom
from beetle_tui.cli.options import json_option, lesson_options
from beetle_tui.cli.output import print_json, print_text
from beetle_tui.errors import BeetleError
from beetle_tui.session.live import LONGEST_TURN, LiveSession
from beetle_tui.session.wizard_link import POLL
from beetle_tui.tutor.outcome import Outcome

GREETING = 'Answer in your own words. You can also say "hint", "repeat", "lessons", "help" or "quit".'


@click.command()
@lesson_options
@json_option
def command(student: str | None, as_json: bool, **where: Any) -> None:
    """Take a lesson in plain lines: one turn for each line of standard input.

    The circuit is described in words. With --json, each turn is one object on standard output, and the opening goes
    to standard error. The student is your login name unless you give one.
    """
    with classroom(**where) as (_, open_session):
        converse(open_session(student or getpass.getuser()), as_json)


def converse(session: LiveSession, as_json: bool) -> None:
    with closing(session):
        print_text(GREETING, err=as_json)
        circuit = narrate(session, session.opening, "", err=as_json)
        refused = False
        for text in turns_typed(prompt=sys.stdin.isatty() and not as_json):
            try:
                turn = session.say(text).id
            except BeetleError as error:
                if len(text) <= LONGEST_TURN:
                    raise
                print_text(f"Error: {error}", err=True)
                refused = True
                continue
            while (outcome := session.settle()) is None:
                time.sleep(POLL)
            if as_json:
                print_json(turn_row(session, turn, text, outcome))
            else:
                circuit = narrate(session, outcome, circuit)
            if outcome.request == "quit":
                break
    sys.exit(int(refused))


def turns_typed(*, prompt: bool) -> Iterator[str]:
    lines = TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    while True:
        if prompt:
            click.echo("> ", nl=False)
        line = rest = lines.readline(2 * LONGEST_TURN)
        if not line:
            return
        while rest and not rest.endswith("\n") and len(line) > LONGEST_TURN:  # skip an endless line in bounded memory
            rest = lines.readline(1 << 16)
        yield line.strip()


def circuit_in_words(session: LiveSession) -> str:
    view = session.view
    return describe(view.circuit, view.hidden, view.concealed) if view.circuit else ""


def narrate(session: LiveSession, outcome: Outcome, described: str, *, err: bool = False) -> str:
    """Prints the reply, with the circuit ahead of the question when it has changed. Returns the circuit's words."""
    circuit = circuit_in_words(session)
    lines = [f"{line.title}\n{line.text}" if line.title else line.text for line in outcome.lines]
    if circuit and (circuit != described or outcome.act == "repeat"):
        asked = (place for place, line in enumerate(outcome.lines) if line.kind in ("question", "note"))
        lines.insert(next(asked, len(lines)), f"Circuit: {circuit}")
    print_text("\n".join(lines), err=err)
    return circuit


def turn_row(session: LiveSession, turn: str, text: str, outcome: Outcome) -> dict[str, object]:
    return {
        "question": outcome.question,
        "text": text,
        "act": outcome.act,
        "label": outcome.label,
        "reply": outcome.reply,
        "next_question": session.context.question,
        "circuit": circuit_in_words(session),
        "turn": turn,
        "session": session.id,
    }
