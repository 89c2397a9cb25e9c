"""Keeps the score. Only a first unaided attempt at a question moves mastery."""

from beetle_tui.course.asks import QUERIES
from beetle_tui.course.schema import Step
from beetle_tui.tutor.mastery import traced
from beetle_tui.tutor.outcome import Assessed
from beetle_tui.tutor.policy import Form
from beetle_tui.tutor.state import mark
from beetle_tui.tutor.turn import Turn


def form_of(step: Step) -> Form:
    """Two possible answers make a guess cheap and a second try pointless, whatever the step's kind."""
    answers = step.choices or (QUERIES[step.asks[0].what].words if len(step.asks) == 1 else ())
    return "either_or" if step.kind == "read" or len(answers) == 2 else step.kind


def assess(turn: Turn, credit: float) -> None:
    step, first = turn.step, not turn.task.aided
    turn.report(assessed=Assessed(step.id, step.skill, credit == 1, first))
    if first and step.skill:
        known = traced(turn.mastery(step.skill), credit, form_of(step))
        turn.update(mastery=turn.state.mastery | {step.skill: known})
    if first and credit == 1:
        turn.update_progress(right=turn.progress.right + mark(step))
    note_aid(turn)


def note_aid(turn: Turn) -> None:
    """From now on this question earns nothing, even if the student leaves it and comes back."""
    turn.update_task(aided=True)
    if not turn.progress.has_met(turn.step):
        turn.update_progress(other=turn.progress.other + mark(turn.step))


def excuse(turn: Turn, step: Step, mastery_before: float) -> None:
    """Takes back whatever a disputed grade has cost."""
    if step.skill:
        turn.update(mastery=turn.state.mastery | {step.skill: max(mastery_before, turn.mastery(step.skill))})
    progress = turn.progress
    if mark(step) not in progress.right + progress.excused:
        turn.update_progress(other=progress.other.replace(mark(step), ""), excused=progress.excused + mark(step))
