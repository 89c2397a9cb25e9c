"""`beetle sessions`."""

from datetime import datetime
from pathlib import Path

import click

from beetle_tui.cli.options import db_option, json_option
from beetle_tui.cli.output import print_json, print_table, print_text
from beetle_tui.store import disk
from beetle_tui.store.records import SHORT_ID, SessionSummary
from beetle_tui.store.store import Store

SHOWN = 50


def local_time(at: float | None) -> str:
    return f"{datetime.fromtimestamp(at):%Y-%m-%d %H:%M}" if at else ""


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
    if not summaries:
        print_text(f"There are no sessions in {db} yet.", err=True)
    elif as_json:
        for summary in summaries:
            print_json(summary)
    else:
        print_table(
            ["Session", "Student", "Started", "Lesson", "Turns", "Spoken", "Labelled"],
            [
                (
                    each.id[:SHORT_ID],
                    each.student,
                    local_time(each.started),
                    each.lesson,
                    each.turns,
                    each.spoken,
                    each.labelled,
                )
                for each in summaries
            ],
        )
        if total > len(summaries):
            print_text(f"The latest {len(summaries)} of {total:,}. --all lists the rest.")
