"""Where a state stands in the course."""

from difflib import get_close_matches

from beetle_tui.circuit.names import listed
from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import Course, Lesson, Step
from beetle_tui.errors import BeetleError
from beetle_tui.tutor.phrases import plain_words
from beetle_tui.tutor.state import Progress, State, Task

LESSON_END = Step("", "read", "")


def locate(course: Course, state: State) -> tuple[Lesson, Step]:
    """The lesson and step in hand. The step is LESSON_END between lessons, and when the course no longer has it."""
    lesson = next((lesson for lesson in course.lessons if lesson.id == state.lesson), course.lessons[0])
    return lesson, next((step for step in lesson.steps if step.id == state.step), LESSON_END)


def bench_of(step: Step, task: Task) -> Circuit | None:
    if task.bench is not None:
        return task.bench
    return step.circuit or (Circuit() if step.kind == "build" else None)


def same_but_for_meters(one: Circuit, other: Circuit) -> bool:
    return {part for part in one.parts if part.kind != "meter"} == {
        part for part in other.parts if part.kind != "meter"
    }


def reading_for(course: Course, step: Step) -> Step | None:
    if step.kind == "read":
        return step if step.text else None
    return next((other for other in course.steps() if other.id == step.reading), None) if step.reading else None


def next_lesson(course: Course, state: State) -> Lesson | None:
    """The first unfinished lesson after the one in hand."""
    ids = [lesson.id for lesson in course.lessons]
    later = course.lessons[ids.index(state.lesson) + 1 if state.lesson in ids else 0 :]
    return next((lesson for lesson in later if not state.progress.get(lesson.id, Progress()).finished), None)


def resume_index(lesson: Lesson, progress: Progress) -> int:
    """The step left off at. If that has been deleted, the one after the last question met."""
    ids = [step.id for step in lesson.steps]
    if progress.step in ids:
        return ids.index(progress.step)
    met = [index for index, step in enumerate(lesson.steps) if progress.has_met(step)]
    return met[-1] + 1 if met and progress.step else 0


def find_lesson(course: Course, name: str) -> Lesson | None:
    """By id, number or title, or by words that only one title has."""
    wanted = plain_words(name).removeprefix("lesson ")
    for number, lesson in enumerate(course.lessons, course.first_number):
        if wanted in (plain_words(lesson.id), plain_words(lesson.title), str(number), f"{number:02}"):
            return lesson
    close = [lesson for lesson in course.lessons if wanted and wanted in plain_words(f"{lesson.id} {lesson.title}")]
    return close[0] if len(close) == 1 else None


def lesson_named(course: Course, name: str) -> Lesson:
    if lesson := find_lesson(course, name):
        return lesson
    ids = listed([f"{number} ({one.id})" for number, one in enumerate(course.lessons, course.first_number)], "or")
    raise BeetleError(f"There is no lesson '{name[:60]}'", f"Choose {ids}.")


def question_named(course: Course, name: str) -> tuple[Lesson, Step]:
    if place := course.find(name):
        return place
    names = {known.casefold(): known for step in course.steps() for known in (step.id, *step.aliases)}
    close = get_close_matches(name[:100].casefold(), names, 1)
    remedy = f"Did you mean '{names[close[0]]}'?" if close else "`beetle course preview` lists the questions."
    raise BeetleError(f"There is no question '{name[:60]}'", remedy)
