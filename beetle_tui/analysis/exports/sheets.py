"""Exports with a row for each turn. Each writer returns the number of rows."""

import csv
import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, TextIO

from msgspec.structs import asdict

from beetle_tui.analysis.exports.selection import Exported
from beetle_tui.printable import printable
from beetle_tui.store.records import TurnRow

_FIRST = ("session", "student", "turn", "text")
COLUMNS = tuple(dict.fromkeys((*_FIRST, *TurnRow.__struct_fields__, "condition", "labels", "notes")))

DATASHOP_COLUMNS = (
    "Anon Student Id",
    "Session Id",
    "Time",
    "Time Zone",
    "Student Response Type",
    "Tutor Response Type",
    "Level(Lesson)",
    "Problem Name",
    "Step Name",
    "Outcome",
    "Selection",
    "Action",
    "Input",
    "Feedback Text",
    "Condition Name",
    "KC(Default)",
    "CF(Turn Id)",
    "CF(Grade)",
    "CF(Graded By)",
)
_ASKING_FOR_HELP = ("hint", "give_answer", "dont_know")


def cell(value: object) -> object:
    """Text that a spreadsheet will not take for a formula, nor a terminal for a command."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text


def tab_separated(values: Iterable[object]) -> str:
    """One line with no quoting, which readers of TSV do not agree on."""
    return "\t".join(str(cell(" ".join(str(value).replace('"', "'").split()))) for value in values) + "\n"


def _fields(turn: Exported) -> dict[str, Any]:
    fields = dict.fromkeys(COLUMNS) | asdict(turn.row)
    fields["turn"] = turn.number
    fields["at"] = datetime.fromtimestamp(turn.row.at, UTC).isoformat(timespec="milliseconds")
    fields["condition"] = turn.condition
    fields["labels"] = [
        {"labeller": each.labeller, "scheme": each.scheme, "label": each.value, "settles": each.kind == "settlement"}
        for each in turn.annotations
        if each.kind in ("label", "settlement")
    ]
    fields["notes"] = [
        {"labeller": each.labeller, "note": each.value} for each in turn.annotations if each.kind == "note"
    ]
    return fields


def write_jsonl(turns: Iterable[Exported], file: TextIO) -> int:
    return sum(bool(file.write(json.dumps(_fields(turn)) + "\n")) for turn in turns)


def write_csv(turns: Iterable[Exported], file: TextIO) -> int:
    # All text is quoted, or a spreadsheet that splits on semicolons could find a formula in the middle of a cell.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(file).writerow(COLUMNS)
    count = 0
    for turn in turns:
        fields = _fields(turn)
        for nested in ("labels", "notes"):
            fields[nested] = json.dumps(fields[nested], ensure_ascii=False) if fields[nested] else ""
        writer.writerow(map(cell, fields.values()))
        count += 1
    return count


def write_datashop(turns: Iterable[Exported], file: TextIO) -> int:
    """Attempts and requests for help. A labeller's grade or act takes the place of the tutor's."""
    file.write(tab_separated(DATASHOP_COLUMNS))
    count = 0
    for turn in turns:
        row = turn.row
        judged = row.gold or row.label or row.act
        is_hint = judged in _ASKING_FOR_HELP
        is_attempt = judged in ("correct", "partially_correct_incomplete", "contradictory", "irrelevant")
        if row.superseded or not row.question or not (is_hint or is_attempt):
            continue
        values = (
            row.student,
            row.session,
            f"{datetime.fromtimestamp(row.at, UTC):%Y-%m-%d %H:%M:%S}",
            "UTC",
            *(("HINT_REQUEST", "HINT_MSG") if is_hint else ("ATTEMPT", "RESULT")),
            row.lesson,
            row.question,
            row.question,
            "HINT" if is_hint else "CORRECT" if judged == "correct" else "INCORRECT",
            "answer",
            row.source,
            row.transcript,
            row.reply or "",
            turn.condition,
            turn.skill,
            row.id,
            judged,
            "labeller" if row.gold else row.decider,
        )
        file.write(tab_separated(values))
        count += 1
    return count
