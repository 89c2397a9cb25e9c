"""Takes the student where they ask to go."""

from beetle_tui.course.schema import Lesson
from beetle_tui.tutor.menus import offer_lessons
from beetle_tui.tutor.outcome import Line
from beetle_tui.tutor.place import find_lesson, reading_for
from beetle_tui.tutor.route import enter_lesson, go_back, go_on, pose, show, wait_note
from beetle_tui.tutor.turn import Turn


def navigate(turn: Turn, target: str, lesson: str) -> None:
    turn.moves.append("navigate")
    turn.update(came_from="")
    if target in ("quit", "free_play"):
        turn.report(request=target)
        turn.say(target)
    elif target == "reading":
        _reread(turn)
    elif target == "back":
        _leave(turn)
        if not go_back(turn):
            turn.say("at_the_start")
    elif target == "restart":
        _restart(turn)
    elif target == "lesson" and (chosen := _lesson_named(turn, lesson)):
        switch_lesson(turn, chosen)
    elif target in ("menu", "lesson"):
        offer_lessons(turn)
    else:
        if not turn.task.closed:
            turn.say("skipped")
        _leave(turn)
        go_on(turn)


def switch_lesson(turn: Turn, lesson: Lesson) -> None:
    _leave(turn)
    enter_lesson(turn, lesson)


def _leave(turn: Turn) -> None:
    turn.update(came_from=turn.state.step)
    if not turn.task.closed:
        turn.report(task="abandoned")


def _restart(turn: Turn) -> None:
    """Starts an open question afresh if there is work on it to clear, or else the lesson."""
    task = turn.task
    _leave(turn)
    if not task.closed and (task.bench is not None or task.claims):
        turn.say("afresh")
        pose(turn, turn.step)
    else:
        enter_lesson(turn, turn.lesson, 0)


def _reread(turn: Turn) -> None:
    if not turn.lesson.test and (reading := reading_for(turn.course, turn.step)):
        turn.lines.append(Line("reading", reading.text, reading.title))
    else:
        turn.say("no_reading")
    if turn.task.closed:
        wait_note(turn)
    else:
        show(turn)


def _lesson_named(turn: Turn, name: str) -> Lesson | None:
    lessons = turn.course.lessons
    if name not in ("next", "previous"):
        return find_lesson(turn.course, name)
    index = lessons.index(turn.lesson) + (1 if name == "next" else -1)
    return lessons[index] if 0 <= index < len(lessons) else None
