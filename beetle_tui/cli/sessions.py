"""`beetle sessions`."""

from pathlib import Path

import click

from beetle_tui.cli.options import db_option, json_option
from beetle_tui.cli.output import local_time, print_listing, print_text
from beetle_tui.store import disk
from beetle_tui.store.records import SHORT_ID, SessionSummary
from beetle_tui.store.store import Store

SHOWN = 50


@click.command()
@click.option("--student", metavar="NAME", help="Only this student's.")
@click.option("--all", "everything", is_flag=True, help=f"Every session, not just the latest {SHOWN}. JSON has all.")
@db_option
@json_option
def command(student: str | None, everything: bool, db: Path, as_json: bool) -> None:
    """List stored sessions, newest first."""
    summaries: list[SessionSummary] = []
    total = 0
    if disk.exists(db):
        with Store(db) as store:
            who = store.students.find(student).id if student else None
            summaries = store.sessions.summaries(who, None if everything or as_json else SHOWN)
            total = len(store.sessions.ids(who))
    print_listing(
        summaries,
        {
            "Session": lambda each: each.id[:SHORT_ID],
            "Student": lambda each: each.student,
            "Started": lambda each: local_time(each.started),
            "Lesson": lambda each: each.lesson,
            "Turns": lambda each: each.turns,
            "Spoken": lambda each: each.spoken,
            "Labelled": lambda each: each.labelled,
        },
        as_json,
        f"There are no sessions in {db} yet.",
    )
    if total > len(summaries):
        print_text(f"The latest {len(summaries)} of {total:,}. --all lists the rest.", err=as_json)
