"""The `beetle` command."""

import sys
from io import TextIOWrapper
from typing import Any

import click
from click.core import ParameterSource
from msgspec import DecodeError

from beetle_tui.cli.lazy import LazyGroup
from beetle_tui.cli.options import lesson_options
from beetle_tui.errors import BeetleError
from beetle_tui.printable import printable

COMMANDS = {
    "chat": ("chat", "Take a lesson in plain lines, for screen readers and scripts."),
    "circuit": ("circuit", "Draw and solve a netlist."),
    "classify": ("classify", "Run the dialogue act interpreter on any labelled set."),
    "course": ("course", "Write, check and preview lessons."),
    "doctor": ("doctor", "Check the microphone, voice, models and database."),
    "eval": ("evaluate", "Measure Beetle on public data."),
    "explain": ("explain", "Show why a turn was judged as it was."),
    "export": ("export", "Write stored sessions in another format."),
    "forget": ("forget", "Erase a student for good."),
    "grade": ("grade", "Grade a file of answers."),
    "import": ("merge", "Bring in another database, labelled examples or text."),
    "label": ("label", "Label stored turns, one key each."),
    "models": ("models", "Fetch and list the pretrained models."),
    "replay": ("replay", "Step through a session, or check it against today's code."),
    "report": ("report", "Summarise progress, hard questions and recognition."),
    "sessions": ("sessions", "List stored sessions."),
    "students": ("students", "List, rename and merge students."),
    "transcribe": ("transcribe", "Recognise recordings through the microphone's own path."),
    "wizard": ("wizard", "Stand in for the interpreter, live."),
}


@click.group(
    cls=LazyGroup,
    modules=COMMANDS,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="beetle-tui")
@lesson_options
@click.pass_context
def beetle(context: click.Context, /, **choices: Any) -> None:
    """Learn basic electricity in your own words, typed or spoken. With no command, opens the console."""
    if context.invoked_subcommand is None:
        from beetle_tui.cli.console import launch

        launch(**choices)
    elif early := [name for name in choices if context.get_parameter_source(name) == ParameterSource.COMMANDLINE]:
        raise click.UsageError(
            f"Put --{early[0]} after the command: beetle {context.invoked_subcommand} --{early[0]} …"
        )


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # redirected on Windows, it would be in a code page without our symbols
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        beetle(prog_name="beetle")
    except (BeetleError, OSError) as error:
        sys.exit(f"Error: {printable(str(error))}")
    except DecodeError as error:  # files have readers of their own, so this is the record
        sys.exit(f"Error: The database holds a damaged record ({printable(str(error))}). Restore it from a backup.")
