"""`beetle students`."""

from pathlib import Path

import click
from click.core import ParameterSource

from beetle_tui.cli.options import db_option, json_option
from beetle_tui.cli.output import local_time, print_listing, print_text
from beetle_tui.store import disk
from beetle_tui.store.records import SHORT_ID
from beetle_tui.store.store import Store


@click.group(invoke_without_command=True)
@db_option
@json_option
@click.pass_context
def command(context: click.Context, db: Path, as_json: bool) -> None:
    """List, rename and merge students. Wherever a name is asked for, the start of an id does too."""
    if context.invoked_subcommand is None:
        context.invoke(list_students, db=db, as_json=as_json)
    elif context.get_parameter_source("db") == ParameterSource.COMMANDLINE:
        raise click.UsageError(f"Put --db after the command: beetle students {context.invoked_subcommand} --db …")


@command.command("list")
@db_option
@json_option
def list_students(db: Path, as_json: bool) -> None:
    """List the students."""
    summaries = []
    if disk.exists(db):
        with Store(db) as store:
            summaries = store.students.summaries()
    print_listing(
        summaries,
        {
            "Id": lambda each: each.id[:SHORT_ID],
            "Name": lambda each: each.name,
            "Sessions": lambda each: each.sessions,
            "Turns": lambda each: each.turns,
            "Last session": lambda each: local_time(each.last_session),
            "From": lambda each: "an import" if each.imported else "here",
        },
        as_json,
        f"There are no students in {db} yet.",
    )


@command.command()
@click.argument("student")
@click.argument("name")
@db_option
def rename(student: str, name: str, db: Path) -> None:
    """Give STUDENT a new NAME."""
    with Store(db, create=False) as store:
        found = store.students.find(student)
        store.students.rename(found.id, name)
        print_text(f"{found.name} is now {store.students.find(found.id).name}.")


@command.command()
@click.argument("student")
@click.argument("into")
@db_option
def merge(student: str, into: str, db: Path) -> None:
    """Record that STUDENT and INTO are one person, who keeps the name of INTO. It cannot be undone."""
    with Store(db, create=False) as store:
        merged, kept = store.students.find(student), store.students.find(into)
        store.students.merge(merged.id, kept.id)
        print_text(f"The sessions of {merged.name} now belong to {store.students.find(kept.id).name}.")


@command.command()
@click.argument("group")
@db_option
def share(group: str, db: Path) -> None:
    """Let every member of a Unix GROUP use the database, and read all that is in it."""
    Store(db).close()
    disk.share(db, group)
    print_text(f"Members of {group} can now use it, with: export BEETLE_DB={db.resolve()}")
