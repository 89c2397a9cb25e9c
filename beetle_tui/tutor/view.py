"""What the screen shows of a state, and what the interpreter needs from it."""

from typing import Literal

from msgspec import Struct

from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import Course, Lesson, Step
from beetle_tui.language.acts.context import ActContext
from beetle_tui.language.closed.wording import question_text
from beetle_tui.language.meaning import Fact
from beetle_tui.tutor.mastery import lesson_mastery
from beetle_tui.tutor.place import LESSON_END, bench_of, locate, next_lesson, reading_for
from beetle_tui.tutor.state import Progress, State, Task

Expects = Literal["explanation", "short", "bench", "continue", "menu"]


class View(Struct, frozen=True, omit_defaults=True):
    lesson: str
    lesson_id: str
    number: int
    total: int
    mastery: float | None
    reading_title: str
    reading: str
    question: str
    question_id: str
    circuit: Circuit | None
    hidden: bool
    concealed: bool
    editable: bool
    highlight: tuple[str, ...]
    expects: Expects
    finished: bool


class LessonEntry(Struct, frozen=True):
    id: str
    title: str
    done: int
    total: int
    finished: bool
    current: bool
    mastery: float | None
    number: int


class Context(Struct, frozen=True):
    step: Step | None  # None when no question is open
    circuit: Circuit | None  # to judge an answer against
    bench: Circuit | None  # as on screen
    earlier: tuple[Fact, ...]
    prompt: str
    acts: ActContext
    question: str
    lesson: str


def view(course: Course, state: State) -> View:
    lesson, step = locate(course, state)
    task, reading, asking = state.task, reading_for(course, step), step.kind != "read"
    if lesson.test and asking:
        reading = None
    passed = lesson.steps if step is LESSON_END else lesson.steps[: lesson.steps.index(step) + 1]
    return View(
        lesson=lesson.title,
        lesson_id=lesson.id,
        number=sum(other.kind != "read" for other in passed),
        total=len(lesson.questions),
        mastery=lesson_mastery(lesson, state.mastery),
        reading_title=reading.title if reading else "",
        reading=reading.text if reading else "",
        question=question_text(step, task.claims) if asking else "",
        question_id=step.id if asking else "",
        circuit=bench_of(step, task),
        hidden=step.hidden and not task.revealed,
        concealed=step.concealed and not (asking and task.closed),
        editable=not bench_lock(lesson, step, task),
        highlight=state.highlight,
        expects=_expects(step, state),
        finished=step is LESSON_END and next_lesson(course, state) is None,
    )


def lesson_menu(course: Course, state: State | None) -> tuple[LessonEntry, ...]:
    state = state or State()
    entries = []
    for number, lesson in enumerate(course.lessons, course.first_number):
        progress, total = state.progress.get(lesson.id, Progress()), len(lesson.questions)
        done = total if progress.finished else sum(map(progress.has_met, lesson.questions))
        current, mastery = lesson.id == state.lesson, lesson_mastery(lesson, state.mastery)
        entries.append(LessonEntry(lesson.id, lesson.title, done, total, progress.finished, current, mastery, number))
    return tuple(entries)


def context(course: Course, state: State) -> Context:
    lesson, step = locate(course, state)
    bench, is_open = bench_of(step, state.task), step.kind != "read" and not state.task.closed
    return Context(
        step=step if is_open else None,
        circuit=bench if step.kind == "build" else step.circuit,
        bench=bench,
        earlier=state.task.claims,
        prompt=state.prompt,
        acts=ActContext(step.kind if is_open else "read", state.acts, bench, choices=step.choices if is_open else ()),
        question=step.id if is_open else "",
        lesson=lesson.id,
    )


def bench_lock(lesson: Lesson, step: Step, task: Task) -> str:
    """The key of the phrase that says why the bench takes no edits now, or "" if it does."""
    if bench_of(step, task) is None:
        return "no_circuit"
    if lesson.test and step.kind not in ("build", "measure") and not step.concealed:
        return "locked_in_test"
    return "no_peeking" if step.hidden and not task.revealed else ""


def _expects(step: Step, state: State) -> Expects:
    if state.pending:
        return "short" if state.pending.kind == "word" else "menu"
    if state.task.closed:
        return "continue"
    return "explanation" if step.kind == "explain" else "bench" if step.kind == "build" else "short"
