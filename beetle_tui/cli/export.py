"""`beetle export`."""

import sys
from pathlib import Path

import click

from beetle_tui.analysis.exports import destinations, recordings, sheets
from beetle_tui.analysis.exports.selection import exported_turns
from beetle_tui.cli.options import db_option
from beetle_tui.cli.output import print_text, with_progress
from beetle_tui.store.store import Store

SHEETS = {"jsonl": sheets.write_jsonl, "csv": sheets.write_csv, "datashop": sheets.write_datashop}
FOLDERS = {"textgrid": recordings.write_textgrids, "manifest": recordings.write_manifest}


@click.command()
@click.option(
    "--format",
    "kind",
    type=click.Choice([*SHEETS, *FOLDERS], case_sensitive=False),
    help="textgrid and manifest fill a folder with the recordings. Default: csv for a .csv file, else jsonl.",
)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The file or folder. Default: standard output.")
@click.option("--student", metavar="NAME", help="Only this student's turns.")
@click.option("--session", metavar="ID", help="Only this session's turns.")
@click.option("--pseudonymise", "--pseudonymize", is_flag=True, help="Replace the names of students and labellers.")
@click.option("--force", is_flag=True, help="Overwrite what is already there.")
@click.option("--json", "as_json", is_flag=True, help="The same as --format jsonl.")
@db_option
def command(
    kind: str | None,
    output: Path | None,
    student: str | None,
    session: str | None,
    pseudonymise: bool,
    force: bool,
    as_json: bool,
    db: Path,
) -> None:
    """Write stored turns in another format, a row for each."""
    output = None if output == Path("-") else output
    if as_json and kind not in (None, "jsonl"):
        raise click.UsageError(f"--json and --format {kind} disagree: give one.")
    kind = kind or ("csv" if output and output.suffix.lower() == ".csv" and not as_json else "jsonl")
    pseudonymise |= kind == "datashop"  # its students are anonymous by definition
    with Store(db, create=False) as store:
        sessions = store.sessions.ids(store.students.find(student).id if student else None)
        if session:
            chosen = store.sessions.get(session).id
            sessions = [each for each in sessions if each == chosen]
        # Through a pipe, the rows may come out on the same screen as the bar.
        to_file = output or (sys.stdout.seekable() and not sys.stdout.isatty())
        turns = exported_turns(store, with_progress(sessions, "Exporting") if to_file else sessions, pseudonymise)
        if kind in SHEETS:
            with destinations.text_file(output, db, force, for_spreadsheet=kind == "csv") as file:
                count = SHEETS[kind](turns, file)
        elif output:
            with destinations.folder(output, force) as folder:
                count = FOLDERS[kind](store, turns, folder)
        else:
            raise click.UsageError(f"--format {kind} writes a folder: name it with --output.")
    if output:
        print_text(f"{'Rows' if kind in SHEETS else 'Recordings'} written to {output}: {count:,}.", err=True)
    if pseudonymise and kind in FOLDERS:
        print_text("The recordings are as they were made: a voice can identify its speaker.", err=True)
