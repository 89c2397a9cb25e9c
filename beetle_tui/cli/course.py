"""`beetle course`: write, check and preview lessons."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill

import click

from beetle_tui.cli.options import json_option
from beetle_tui.cli.output import print_json, print_text
from beetle_tui.course.loader import OWN_COURSE, load_course
from beetle_tui.course.schema import Lesson, Step
from beetle_tui.course.starter import start_lesson
from beetle_tui.tutor.place import lesson_named, question_named

PREVIEW_WIDTH = 78
course_argument = click.argument("path", type=click.Path(exists=True, path_type=Path), default=OWN_COURSE)


@click.group("course")
def command() -> None:
    """Write, check and preview lessons. A course is a folder of YAML files."""


@command.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("title", default="My lesson")
def new(folder: Path, title: str) -> None:
    """Add a lesson called TITLE to FOLDER, starting from a working example."""
    path, place = start_lesson(folder, title), shlex.quote(str(folder))
    print_text(f"Wrote {path}. Edit it, then:\n  beetle course check {place}\n  beetle --course {place}")


@command.command()
@course_argument
@json_option
def check(path: Path, as_json: bool) -> None:
    """Report the faults of a course folder or one lesson file, by file and line. Default: Beetle's own course."""
    from beetle_tui.language.course_check import check_course

    course, faults = check_course(path)
    for fault in faults:
        if as_json:
            print_json({"path": str(fault.path), "line": fault.line, "fault": fault.title, "remedy": fault.remedy})
        else:
            print_text(str(fault))
    questions = sum(len(lesson.questions) for lesson in course.lessons)
    counts = ((len(course.lessons), "lesson"), (questions, "question"), (len(faults), "fault"))
    print_text(", ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts) + ".", err=as_json)
    sys.exit(bool(faults))


@command.command()
@course_argument
@click.option("--lesson", metavar="ID", help="Only this lesson.")
@click.option("--question", metavar="ID", help="Only this question.")
def preview(path: Path, lesson: str | None, question: str | None) -> None:
    """Print lessons with their diagrams, hints and answers. Default: Beetle's own course."""
    course = load_course(path)
    if question:
        lines = _step_lines(question_named(course, question)[1])
    else:
        chosen = [lesson_named(course, lesson)] if lesson else course.lessons
        lines = (line for each in chosen for line in _lesson_lines(each))
    print_text("\n".join(lines))


def _lesson_lines(lesson: Lesson) -> Iterator[str]:
    yield f"━━ {lesson.title} ({lesson.id}) ".ljust(PREVIEW_WIDTH, "━")
    for step in lesson.steps:
        yield from _step_lines(step)
    yield from _labelled("Summary", lesson.summary)
    yield ""


def _step_lines(step: Step) -> Iterator[str]:
    from beetle_tui.circuit.diagram import View, draw
    from beetle_tui.language.closed.wording import answer_text, question_text

    yield "── " + " · ".join(filter(None, [step.id, step.kind, step.skill, "extra practice" * step.practice]))
    if step.circuit:
        yield draw(step.circuit, View(hide_outcome=step.hidden, hide_faults=step.concealed)).text
    yield from (fill(line, PREVIEW_WIDTH) for line in question_text(step).splitlines())
    for hint in step.hints:
        yield from _labelled("Hint", hint)
    if step.kind != "read":
        yield from _labelled("Answer", answer_text(step))
    for reference in step.references[1:]:
        yield from _labelled("Partial" if reference.category == "minimal" else "Or", reference.text)
    yield from _labelled("Remark", step.remark)
    yield ""


def _labelled(label: str, text: str) -> Iterator[str]:
    if text:
        yield fill(text, PREVIEW_WIDTH, initial_indent=f"  {label:8} ", subsequent_indent=" " * 11)
