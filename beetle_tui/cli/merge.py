"""`beetle import`."""

from pathlib import Path

import click
import msgspec

from beetle_tui.analysis.report.sections import counted
from beetle_tui.cli.options import FILE, db_option, json_option
from beetle_tui.cli.output import print_json, print_text, resumable, with_progress
from beetle_tui.course.loader import load_course
from beetle_tui.errors import BeetleError
from beetle_tui.session.preferences import Preferences
from beetle_tui.session.record import opening_of, outcome_of, settings_of, state_before
from beetle_tui.store.material import Material, add_material, read_material, withdraw_material
from beetle_tui.store.merge import Merge
from beetle_tui.store.records import Decision, Session, StudentChange
from beetle_tui.store.store import Store

_NOUNS = {
    "students": "student",
    "student_changes": "student update",
    "sessions": "session",
    "utterances": "turn",
    "decisions": "decision",
    "audio": "recording",
    "annotations": "annotation",
    "examples": "example",
    "sentences": "sentence",
    "samples": "sample",
    "withdrawals": "withdrawal",
}


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=FILE)
@click.option("--withdraw", is_flag=True, help="Take back the examples or text that these files brought in.")
@db_option
@json_option
def command(files: tuple[Path, ...], withdraw: bool, db: Path, as_json: bool) -> None:
    """Bring in other machines' databases, labelled examples or text.

    Examples are SemEval XML, or JSONL, CSV or TSV with `text`, `label` and, for graded answers, `question`.
    A .txt file is text for the speech recogniser's language model.
    Importing twice changes nothing, and if any file is at fault none is imported.
    """
    materials = [None if _is_database(file) else read_material(file) for file in files]
    with Store(db, create=not withdraw) as store:
        contents = [
            material or _checked(store, file, withdraw) for file, material in zip(files, materials, strict=True)
        ]
        with resumable("The import"):
            results = [_take(store, content, withdraw) for content in contents]
    for file, (added, remarks) in zip(files, results, strict=True):
        if as_json:
            print_json({"file": str(file), "added": added})
        else:
            counts = [counted(added[table], noun) for table, noun in _NOUNS.items() if added.get(table)]
            print_text(f"{file}: added {', '.join(counts)}." if counts else f"{file}: nothing new.")
        for remark in remarks:
            print_text(remark, err=True)


def _is_database(file: Path) -> bool:
    if not file.is_file():
        raise BeetleError("This is not a regular file", "Save it to a file first.", file)
    with file.open("rb") as start:
        return start.read(16) == b"SQLite format 3\0" or file.suffix.lower() in (".db", ".sqlite", ".sqlite3")


def _checked(store: Store, file: Path, withdraw: bool) -> Merge:
    if withdraw:
        raise BeetleError("A database cannot be withdrawn", "`beetle forget` erases a student.", file)
    return Merge(store.db, file, _check_usable, with_progress)


def _take(store: Store, content: Material | Merge, withdraw: bool) -> tuple[dict[str, int], list[str]]:
    if isinstance(content, Material) and withdraw:
        return {"withdrawals": withdraw_material(store.db, content, with_progress)}, []
    if isinstance(content, Material):
        return add_material(store.db, content, with_progress), _unknown_questions(content)
    merged = content.finish()
    remarks = [
        f"{name} was forgotten on that machine but is still here: see `beetle forget`."
        for name in merged.forgotten_there
    ]
    if merged.kept_out:
        remarks.append(f"Left out {counted(merged.kept_out, 'forgotten student')}.")
    return merged.added, remarks


def _check_usable(record: object) -> None:
    """The store does not look into the tutor's state, so check here that a session could be resumed and replayed."""
    match record:
        case Session():
            opening_of(record), settings_of(record)
        case Decision():
            state_before(record), outcome_of(record)
        case StudentChange(preferences=str(preferences)):
            msgspec.json.decode(preferences, type=Preferences)


def _unknown_questions(material: Material) -> list[str]:
    questions = sorted({example.question for example in material.examples if example.label})
    course = load_course() if questions else None
    unknown = [question for question in questions if course and not course.find(question)]
    if not unknown:
        return []
    return [
        f"Beetle's own course has no question {unknown[0][:80]!r} (unknown: {len(unknown)} of {len(questions)}). "
        "An answer teaches only a course that has its question, by id or alias."
    ]
