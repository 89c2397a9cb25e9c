"""`beetle wizard`."""

import getpass
from pathlib import Path

import click

from beetle_tui.cli.options import FILE, db_option
from beetle_tui.cli.output import need_terminal
from beetle_tui.session.study import load_settings
from beetle_tui.session.wizard_desk import WizardDesk
from beetle_tui.store.store import Store
from beetle_tui.ui.wizard.app import WizardApp


@click.command()
@click.option("--name", default=getpass.getuser, help="Your name in the record. Default: your login name.")
@click.option("--study", type=FILE, help="A study file, for canned replies beyond those of each student's study.")
@db_option
def command(name: str, study: Path | None, db: Path) -> None:
    """Stand in for the interpreter. While this is open, students' turns on the database wait for your key."""
    replies = load_settings(study).study.replies
    need_terminal()
    with Store(db) as store:
        WizardApp(WizardDesk(store, name), replies).run()
