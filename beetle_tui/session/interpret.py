"""From an utterance to an interpretation. All that has been learnt arrives as `Recalled`, so a turn can be re-run."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.course.schema import Course
from beetle_tui.language.acts.reader import read_act, read_as
from beetle_tui.language.answers.diagnoser import regrade
from beetle_tui.language.judge import judge
from beetle_tui.language.meaning import Diagnosis, Interpretation, Label, Neighbour
from beetle_tui.store.records import Doubt
from beetle_tui.tutor.pending import read_pick
from beetle_tui.tutor.state import State
from beetle_tui.tutor.view import Context, context


class Recalled(Struct, frozen=True):
    """The stored examples nearest to an utterance."""

    acts: tuple[Neighbour, ...] = ()
    grades: tuple[Neighbour, ...] = ()


def words_meant(state: State, text: str) -> str:
    """The words to interpret: a pick from a menu stands for the words that the menu asked about."""
    pick = read_pick(state, text)
    return pick.text if pick else text


def interpret(
    course: Course, state: State, text: str, recalled: Recalled, doubts: Sequence[Doubt] = ()
) -> Interpretation:
    if pick := read_pick(state, text):
        return interpret_as(course, state, pick.text, recalled, pick.act)
    now = context(course, state)
    reading, grade = read_act(text, now.acts, recalled.acts), _grader(now, recalled)
    if reading.act != "answer" or grade is None:
        return Interpretation(text, reading)
    diagnosis = grade(text)
    doubt = doubt_that_matters(doubts, diagnosis, grade)
    return Interpretation(text, reading, diagnosis, (doubt.word, doubt.rival) if doubt else None)


def interpret_as(
    course: Course, state: State, text: str, recalled: Recalled, act: str, label: Label | None = None
) -> Interpretation:
    """The interpretation when a student or a wizard has named the act, and perhaps the grade."""
    now = context(course, state)
    grade = _grader(now, recalled)
    diagnosis = grade(text) if grade and act == "answer" else None
    if diagnosis and now.step and label:
        diagnosis = replace(regrade(diagnosis, label, now.step), unsure=False)
    return Interpretation(text, read_as(text, act, now.bench), diagnosis)


def doubt_that_matters(doubts: Sequence[Doubt], heard: Diagnosis, grade: Callable[[str], Diagnosis]) -> Doubt | None:
    """The first doubtful word whose rival would be graded otherwise."""
    for doubt in doubts:
        rival = grade(doubt.text)
        if not rival.unsure and rival.label != heard.label:
            return doubt
    return None


def _grader(now: Context, recalled: Recalled) -> Callable[[str], Diagnosis] | None:
    if (step := now.step) is None:
        return None
    return lambda text: judge(text, step, now.circuit, now.earlier, now.prompt, recalled.grades)
