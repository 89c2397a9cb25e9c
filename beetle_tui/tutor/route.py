"""Moves through the course: poses steps, chooses extra practice, and sums up lessons."""

from collections import Counter

from beetle_tui.circuit.names import listed
from beetle_tui.course.schema import Lesson, Step
from beetle_tui.language.closed.wording import question_text
from beetle_tui.tutor.mastery import MASTERED
from beetle_tui.tutor.outcome import Choice, Line
from beetle_tui.tutor.place import LESSON_END, next_lesson, resume_index
from beetle_tui.tutor.planner import choose_practice
from beetle_tui.tutor.state import Progress, Task, digest, mark
from beetle_tui.tutor.turn import Turn

_SHAKY = 0.6


def enter_lesson(turn: Turn, lesson: Lesson, index: int | None = None) -> None:
    """Opens a lesson at a given step, or else where the student left it."""
    turn.update(lesson=lesson.id, judged=None)
    turn.lines.append(Line("heading", lesson.title))
    if lesson.test and index is None and not turn.progress.step:
        turn.say(f"{lesson.test}_test", count=len(lesson.questions))
    if index is None:
        _go_from(turn, resume_index(lesson, turn.progress))
    else:
        pose(turn, lesson.steps[index])


def go_on(turn: Turn) -> None:
    if turn.step is not LESSON_END:
        _go_from(turn, _index(turn) + 1)
    elif lesson := next_lesson(turn.course, turn.state):
        enter_lesson(turn, lesson)
    else:
        turn.say("course_over")


def go_back(turn: Turn) -> bool:
    """Returns to the step before, if there is one."""
    earlier = turn.lesson.steps if turn.step is LESSON_END else turn.lesson.steps[: _index(turn)]
    seen = [step for step in earlier if not step.practice or turn.progress.has_met(step)]
    if seen:
        pose(turn, seen[-1], linger=True)
    return bool(seen)


def pose(turn: Turn, step: Step, linger: bool = False) -> None:
    task = Task(aided=turn.progress.has_met(step), closed=step.kind == "read")
    turn.update(step=step.id, digest=digest(step), task=task, highlight=(), prompt=step.text)
    turn.update_progress(step=step.id)
    show(turn)
    if step.kind != "read":
        return
    following = _upcoming(turn, _index(turn) + 1)[0]
    if linger or following.kind == "read" or (step.circuit and not keeps_diagram(turn)):
        turn.note("press_enter")
    else:
        go_on(turn)


def show(turn: Turn) -> None:
    step = turn.step
    if step.kind == "read":
        turn.lines.append(Line("reading", step.text, step.title))
    else:
        turn.lines.append(Line("question", question_text(step, turn.task.claims)))


def keeps_diagram(turn: Turn) -> bool:
    """Whether the diagram on screen would still be there after going on."""
    following = _upcoming(turn, _index(turn) + 1)[0]
    return following.circuit == turn.bench and not following.hidden and not following.concealed


def wait_note(turn: Turn) -> None:
    """Says how to go on when no question is open."""
    if turn.step is not LESSON_END:
        turn.note("press_enter")
    elif lesson := next_lesson(turn.course, turn.state):
        turn.note("next_lesson", title=lesson.title)
    else:
        turn.note("course_over")


def _index(turn: Turn) -> int:
    return [step.id for step in turn.lesson.steps].index(turn.state.step)


def _upcoming(turn: Turn, index: int) -> tuple[Step, list[Choice]]:
    """The first step from here that this student needs, and the choices about practice that lead to it."""
    choices = []
    for step in turn.lesson.steps[index:]:
        if step.practice:
            choices.append(choose_practice(turn.policy, step.id, step.skill, turn.mastery(step.skill)))
        if not step.practice or choices[-1].chosen == "practise":
            return step, choices
    return LESSON_END, choices


def _go_from(turn: Turn, index: int) -> None:
    step, choices = _upcoming(turn, index)
    turn.choices += choices
    turn.moves += dict.fromkeys(choice.chosen for choice in choices)
    if step is LESSON_END:
        _sum_up(turn)
    else:
        pose(turn, step)


def _sum_up(turn: Turn) -> None:
    lesson = turn.lesson
    turn.update(step="", digest=0, task=Task(closed=True), highlight=(), prompt=lesson.summary)
    turn.update_progress(step="", finished=True)
    turn.moves.append("summarise")
    if not (lesson.test and lesson.summary):
        turn.tell(turn.phrase("test_over" if lesson.test else "lesson_over", title=lesson.title), "summary")
    turn.tell(lesson.summary, "summary")
    if lesson.test != "pre":
        turn.tell(_score(turn, lesson), "summary")
        turn.tell(_comparison(turn) if lesson.test else "", "summary")
        turn.tell(_standing(turn, lesson), "summary")
    wait_note(turn)


def _tally(lesson: Lesson, progress: Progress) -> dict[str, int]:
    right = sum(mark(step) in progress.right for step in lesson.questions)
    other = sum(mark(step) in progress.other for step in lesson.questions)
    return {"right": right, "asked": len(lesson.questions) if lesson.test else right + other}


def _score(turn: Turn, lesson: Lesson) -> str:
    tally = _tally(lesson, turn.progress)
    return turn.phrase("test_score" if lesson.test else "score", **tally) if tally["right"] else ""


def _comparison(turn: Turn) -> str:
    for lesson in turn.course.lessons:
        progress = turn.state.progress.get(lesson.id, Progress())
        if lesson.test == "pre" and progress.finished and turn.progress.right and (progress.right or progress.other):
            return turn.phrase("first_score", **_tally(lesson, progress))
    return ""


def _standing(turn: Turn, lesson: Lesson) -> str:
    """Names the skills that need more work, or else those now mastered.

    In a lesson one or two questions show neither, but a test says nothing else about what went wrong.
    """
    right = Counter(step.skill for step in lesson.questions if step.skill and mark(step) in turn.progress.right)
    missed = Counter(step.skill for step in lesson.questions if step.skill and mark(step) in turn.progress.other)
    weak = [skill for skill, count in missed.items() if lesson.test or (count >= 3 and turn.mastery(skill) < _SHAKY)]
    strong = [skill for skill, count in right.items() if count >= 3 * max(missed[skill], 1)]
    strong = [skill for skill in strong if turn.mastery(skill) >= MASTERED]
    names = [turn.course.skills.get(skill, skill.replace("_", " ")) for skill in (weak or strong)[:3]]
    names = [name[:1].lower() + name[1:] for name in names]
    skills = "; ".join(names) if any(" and " in name for name in names) else listed(names)
    return turn.phrase("weak_skills" if weak else "strong_skills", skills=skills) if names else ""
