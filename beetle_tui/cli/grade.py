"""`beetle grade`."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beetle_tui.cli.options import FILE, course_option, json_option
from beetle_tui.cli.output import print_json, print_table, print_text, with_progress
from beetle_tui.errors import BeetleError

if TYPE_CHECKING:
    from beetle_tui.course.schema import Step
    from beetle_tui.language.answers.corpus import Answer
    from beetle_tui.language.meaning import Diagnosis

TABLE_ROWS = 200  # laying out more would take longer than grading them
CITED = ("matched", "missing", "contradicted", "beside")


@click.command()
@click.argument("answers", type=FILE)
@click.option("--questions", type=FILE, help="Questions with reference answers. Default: the course's.")
@click.option("--train", type=FILE, help="Labelled answers to learn from. Their labellers' habits are copied too.")
@course_option
@json_option
def command(answers: Path, questions: Path | None, train: Path | None, course: Path | None, as_json: bool) -> None:
    """Grade a file of answers.

    ANSWERS has an id, a question and a text in each row, and --train a label as well. Each file may be JSONL, CSV,
    TSV or SemEval-2013 XML.
    """
    from beetle_tui.language.answers.corpus import read_answers, read_questions
    from beetle_tui.language.judge import judge

    asked = read_answers(answers)
    known = read_answers(train, labelled=True) if train else []
    written = read_questions(questions) if questions else {}
    steps = _steps({answer.question for answer in (*asked, *known)}, written, course)
    if unknown := next((answer for answer in asked if answer.question not in steps), None):
        near = get_close_matches(unknown.question[:200], written, 1)
        remedy = f"Did you mean '{near[0]}'?" if near else "Check its id, or give its references with --questions."
        raise BeetleError(
            f"Row '{unknown.id}' answers '{unknown.question[:80]}', which is no known question", remedy, answers
        )
    diagnoses = [judge(answer.text, steps[answer.question]) for answer in with_progress(asked, "Grading")]
    if train:
        from beetle_tui.language.answers.trained import relearnt

        usable = [answer for answer in known if answer.question in steps]
        if not usable:
            raise BeetleError("No row here answers a known question", "Give their questions with --questions.", train)
        if len(usable) < len(known):
            print_text(f"Leaving out {len(known) - len(usable):,} training rows whose questions are unknown.", err=True)
        [diagnoses] = [relearnt(asked, diagnoses, usable, steps) for _ in with_progress([0], "Learning")]
    _print(list(zip(asked, diagnoses, strict=True)), as_json)


def _steps(names: Iterable[str], written: "dict[str, Step]", folder: Path | None) -> "dict[str, Step]":
    """The question for each name that has one: from the file, or else from the course."""
    from beetle_tui.course.loader import load_course

    folded = {name.casefold(): step for name, step in written.items()}
    steps = {}
    for name in names:
        if step := written.get(name) or folded.get(name.casefold()):
            steps[name] = step
        elif (found := load_course(folder).find(name)) and found[1].kind != "read":
            steps[name] = found[1]
    return steps


def _reason(diagnosis: "Diagnosis") -> str:
    if diagnosis.unsure and diagnosis.not_understood:
        return f"not understood: {'; '.join(diagnosis.not_understood)}"
    title, cited = ("false", diagnosis.contradicted) if diagnosis.contradicted else ("missing", diagnosis.missing)
    return f"{title}: {'; '.join(finding.clause for finding in cited)}" if cited else ""


def _print(results: "list[tuple[Answer, Diagnosis]]", as_json: bool) -> None:
    if as_json:
        for answer, diagnosis in results:
            cited = {field: [finding.clause for finding in getattr(diagnosis, field)] for field in CITED}
            rest = {
                field: getattr(diagnosis, field)
                for field in ("label", "unsure", "confidence", "terms", "not_understood")
            }
            print_json({"id": answer.id, **rest, **cited})
        return
    rows = [
        (answer.id, diagnosis.label + "?" * diagnosis.unsure, answer.text[:200], _reason(diagnosis))
        for answer, diagnosis in results
    ]
    if len(rows) <= TABLE_ROWS:
        print_table(("Id", "Label", "Answer", "Why"), rows)
    else:
        for row in rows:
            print_text("  ".join(map(str, row)))
