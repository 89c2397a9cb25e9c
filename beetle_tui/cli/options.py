"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from beetle_tui.folders import default_database

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

db_option = click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    default=default_database,
    envvar="BEETLE_DB",
    help="The database of sessions. Default: $BEETLE_DB, or beetle.db in your data folder.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
course_option = click.option("--course", type=FOLDER, help="A folder of lessons to use in place of Beetle's own.")


def lesson_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """What the console and `chat` both take."""
    for option in (
        db_option,
        click.option("--study", type=FILE, help="A study file: the condition, the policy and the wizard's part."),
        course_option,
        click.option("--question", metavar="ID", help="Go straight to this question."),
        click.option("--lesson", metavar="ID", help="Start this lesson."),
        click.option("--student", metavar="NAME", help="Who is learning."),
    ):
        command = option(command)
    return command
