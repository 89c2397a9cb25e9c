"""Finds what would go wrong in a course before a student does."""

from collections.abc import Iterator
from pathlib import Path

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.course.asks import agree, scenes, settle
from beetle_tui.course.loader import CourseReader, try_on_simulator
from beetle_tui.course.notation import parse_answer
from beetle_tui.course.schema import Course, Step
from beetle_tui.course.written import Source
from beetle_tui.errors import BeetleError
from beetle_tui.language.answers.references import reference_faults
from beetle_tui.language.closed.choices import read_choice
from beetle_tui.language.closed.judge import judge_closed
from beetle_tui.language.closed.wording import answer_text
from beetle_tui.language.judge import judge

Faults = Iterator[BeetleError]


def check_course(folder: Path) -> tuple[Course, list[BeetleError]]:
    """All of the course that can be read, and its faults in order of file and line."""
    reader = CourseReader()
    course = reader.read(folder)
    faults = list(reader.faults)
    for step in course.steps():
        source = reader.sources[step.id]
        try:
            try_on_simulator(step, source)
        except BeetleError as fault:
            faults.append(fault)
            continue
        faults += _unknown_names(step, source, course)
        if step.kind != "read":
            faults += {"explain": _explanation, "build": _build}.get(step.kind, _short_answer)(step, source)
            faults += _telling_hints(step, source)
    return course, sorted(faults, key=lambda fault: (str(fault.path), fault.line or 0))


def _unknown_names(step: Step, source: Source, course: Course) -> Faults:
    if step.skill and step.skill not in course.skills:
        remedy = f"Add it under 'skills:' in course.yaml, or use one of {', '.join(course.skills)}."
        yield source.error("skill", title=f"No skill is named '{step.skill}'", remedy=remedy)
    for wrong, idea in step.traps.items():
        if idea not in course.misconceptions:
            remedy = f"Add it to course.yaml, or use one of {', '.join(course.misconceptions)}."
            yield source.error("traps", wrong, title=f"No misconception is named '{idea}'", remedy=remedy)
    if step.reading and ((found := course.find(step.reading)) is None or found[1].kind != "read"):
        yield source.error("reading", title=f"No reading has the id '{step.reading}'", remedy="Name a 'read' step.")


def _explanation(step: Step, source: Source) -> Faults:
    whole = sum(reference.category != "minimal" for reference in step.references)
    for index, fault in reference_faults(step):
        place = ("answers", index) if index < whole else ("partial", index - whole)
        title = f"The answer “{step.references[index].text}” cannot be used: {fault}"
        yield source.error(*place, title=title, remedy="Reword it, or check it against the circuit.")


def _build(step: Step, source: Source) -> Faults:
    assert step.circuit is not None
    for unmet in judge_closed("", step, apply_edits(step.circuit, step.solution)).missing:
        title = f"This question cannot end: after the solution it is not true that {unmet.clause}"
        yield source.error("solution", title=title, remedy="Correct the solution or the goal.")
    if judge_closed("", step).label == "correct":
        yield source.error("goals", title="The circuit meets the goals already", remedy="Leave something to do.")


def _short_answer(step: Step, source: Source) -> Faults:
    told = answer_text(step)
    if judge_closed(told, step).label != "correct":
        title = f"This question cannot end: its own answer, “{told}”, is not accepted"
        yield source.error(title=title, remedy="Make the choices or rows differ, and ask about parts that are there.")
    for number, choice in enumerate(step.choices):
        for words in step.also.get(choice, ()):
            if read_choice(words, step) != number:
                title = f"“{words}” would not be taken for “{choice}”"
                yield source.error("choices", number, title=title, remedy="Make it differ from the other choices.")
    rows = [(ask, settle(ask, scene)) for ask, scene in zip(step.asks, scenes(step), strict=True)]
    if rows and step.answer:
        expected = [parse_answer(cell) for cell in step.answer.split(";")]
        if len(expected) != len(rows) or not all(
            agree(ask, cell, actual) for cell, (ask, actual) in zip(expected, rows, strict=True)
        ):
            title = f"The simulator contradicts the answer '{step.answer}'. It says: {told}"
            yield source.error("answer", title=title, remedy="Correct the answer or the circuit.")
    for wrong in step.traps:
        if step.choices:
            is_wrong = wrong in step.choices and wrong != step.answer
        else:
            is_wrong = not all(agree(ask, parse_answer(wrong), actual) for ask, actual in rows)
        if not is_wrong:
            yield source.error("traps", wrong, title=f"The trap '{wrong}' is not a wrong answer", remedy="Correct it.")


def _telling_hints(step: Step, source: Source) -> Faults:
    for index, hint in enumerate(step.hints):
        if step.kind == "build":
            tells = answer_text(step).casefold().rstrip(".") in hint.casefold()
        else:
            diagnosis = judge(hint, step)
            tells = diagnosis.label == "correct" and not diagnosis.unsure
        if tells:
            title = f"The hint “{hint}” gives the answer away: typed back, it would be accepted"
            yield source.error("hints", index, title=title, remedy="Ask a question, or say where to look.")
