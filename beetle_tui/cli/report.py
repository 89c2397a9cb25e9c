"""`beetle report`."""

import textwrap
from pathlib import Path
from shutil import get_terminal_size

import click

from beetle_tui.analysis.exports.destinations import text_file
from beetle_tui.analysis.report.figures import Report
from beetle_tui.analysis.report.gather import gather
from beetle_tui.analysis.report.sections import Bar, Cell, counted, sections
from beetle_tui.cli.options import db_option, json_option
from beetle_tui.cli.output import print_json, print_table, print_text, with_progress
from beetle_tui.store.forks import forks
from beetle_tui.store.store import Store

BAR_WIDTH = 5


@click.command()
@click.option("--student", "names", metavar="NAME", multiple=True, help="Only this student. Repeat it for a class.")
@click.option("--html", "-o", "--output", "page", type=click.Path(path_type=Path), help="Write a web page with charts.")
@click.option("--top", type=click.IntRange(1, 1000), default=10, show_default=True, help="The length of each ranking.")
@click.option("--force", is_flag=True, help="Overwrite the page if it is already there.")
@json_option
@db_option
def command(names: tuple[str, ...], page: Path | None, top: int, force: bool, as_json: bool, db: Path) -> None:
    """Summarise progress, mastery, tests, hard questions, misconceptions and recognition."""
    with Store(db, create=False) as store:
        copies = forks(store.db)  # each would count its student's progress again
        everyone = [student for student in store.students.all() if student.id not in copies]
        students = list(dict.fromkeys(map(store.students.find, names))) or everyone
        if page is None:
            report = gather(store, with_progress(students, "Reading"), top)
        else:
            from beetle_tui.analysis.report.page import render

            with text_file(page, db, force, for_spreadsheet=False) as file:
                report = gather(store, with_progress(students, "Reading"), top)
                file.write(render(report))
            print_text(f"The report on {counted(len(report.students), 'student')} is in {page}", err=True)
    if as_json:
        print_json(report)
    elif page is None:
        _print(report)


def _print(report: Report) -> None:
    if not report.students:
        print_text("There are no sessions to report on yet.")
        return
    turns = sum(student.turns for student in report.students)
    print_text(f"{report.course}: {counted(len(report.students), 'student')}, {counted(turns, 'turn')}\n")
    width = min(get_terminal_size().columns, 100)
    for section in sections(report):
        click.secho(section.title, bold=True)
        if note := section.note if section.rows else section.when_empty:
            print_text(textwrap.fill(note, width) + "\n" * (not section.rows))
        if section.rows:
            print_table(section.headings, [[_plain(cell) for cell in row] for row in section.rows])


def _plain(cell: Cell) -> object:
    if not isinstance(cell, Bar):
        return cell
    filled = round(BAR_WIDTH * cell.share)
    return f"{'▰' * filled}{'▱' * (BAR_WIDTH - filled)}\N{NO-BREAK SPACE}{cell.text}"
