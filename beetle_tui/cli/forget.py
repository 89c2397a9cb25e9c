"""`beetle forget`."""

from pathlib import Path

import click

from beetle_tui.cli.options import db_option
from beetle_tui.cli.output import print_text, resumable, with_progress
from beetle_tui.errors import BeetleError
from beetle_tui.printable import printable
from beetle_tui.store.forget import forget, scrub
from beetle_tui.store.store import Store


@click.command()
@click.argument("student")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@db_option
def command(student: str, yes: bool, db: Path) -> None:
    """Erase STUDENT for good: their name, turns, audio and labels, and all that was learnt from them."""
    with Store(db, create=False) as store:
        try:
            found = store.students.find(student)
        except BeetleError as error:
            if not scrub(store.db, with_progress):
                raise
            print_text(f"Finished an erasure that had been interrupted. {error.title}.")
            return
        if not yes:
            turns = next(each.turns for each in store.students.summaries() if each.id == found.id)
            click.confirm(printable(f"Erase {found.name} for good (turns: {turns:,})?"), abort=True, err=True)
        with resumable("The erasure"):
            forget(store.db, found.id, with_progress)
    print_text(f"{found.name} is forgotten. Exports, backups and other machines keep their own copies.")
