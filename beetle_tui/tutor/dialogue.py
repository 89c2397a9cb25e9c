"""The tutor's two entry points. Both are pure functions of their arguments."""

from beetle_tui.course.schema import Course
from beetle_tui.language.meaning import Interpretation
from beetle_tui.tutor import asides, bench
from beetle_tui.tutor.answers import answer
from beetle_tui.tutor.menus import confirm_word, offer_acts, offer_lessons
from beetle_tui.tutor.navigation import navigate, switch_lesson
from beetle_tui.tutor.outcome import Line, Outcome
from beetle_tui.tutor.pending import picked
from beetle_tui.tutor.place import LESSON_END, find_lesson, lesson_named, next_lesson, question_named
from beetle_tui.tutor.policy import Policy
from beetle_tui.tutor.rereading import reread
from beetle_tui.tutor.route import enter_lesson, go_on, show, wait_note
from beetle_tui.tutor.state import Pending, State, Task, digest
from beetle_tui.tutor.turn import Turn

_REMEMBERED_ACTS = 3


def begin(
    course: Course, policy: Policy, state: State | None = None, lesson: str = "", question: str = "", seed: int = 0
) -> Outcome:
    """Starts the course, resumes it, or goes to a lesson or straight to a question."""
    turn = Turn(course, policy, state or State(), seed)
    turn.update(pending=None, said=0, told=None)
    chosen = lesson_named(course, lesson) if lesson else None
    if question:
        _go_to_question(turn, question)
    elif chosen and (chosen.id != turn.state.lesson or not turn.state.step):
        enter_lesson(turn, chosen)
    else:
        _resume(turn)
    turn.report(lesson=turn.state.lesson)
    return turn.outcome()


def step(course: Course, policy: Policy, state: State, interpretation: Interpretation, seed: int = 0) -> Outcome:
    turn = Turn(course, policy, state, seed)
    if turn.step is LESSON_END and not state.task.closed:  # the course has lost the step since the state was saved
        return begin(course, policy, state, seed=seed)
    turn.report(lesson=state.lesson, question="" if turn.step.kind == "read" or turn.task.closed else state.step)
    turn.update(pending=None)
    turn.overruled = bool(interpretation.reply)
    interpretation = reread(turn, interpretation)
    turn.report(act=interpretation.reading.act)
    _respond(turn, interpretation, state.pending)
    turn.update(acts=(*state.acts, interpretation.reading.act)[-_REMEMBERED_ACTS:])
    if interpretation.reply:
        turn.lines = [Line("feedback", interpretation.reply), *(line for line in turn.lines if line.kind != "feedback")]
        turn.update(said=0, prompt=interpretation.reply if turn.state.step == state.step else turn.state.prompt)
    return turn.outcome()


def _respond(turn: Turn, interpretation: Interpretation, pending: Pending | None) -> None:
    text, reading, diagnosis = interpretation.text, interpretation.reading, interpretation.diagnosis
    # Words that make a claim about the question are an answer, however odd their phrasing.
    makes_claims = diagnosis is not None and not diagnosis.unsure and bool(diagnosis.matched or diagnosis.contradicted)
    may_ask = not turn.overruled and turn.task.asides < asides.MOST_ASIDES
    pick = picked(pending, text) if pending and reading.act in ("no", "navigate") else None
    if pending and pick == "" and pending.kind == "lesson":
        turn.say("no_lesson_picked")
        asides.repeat(turn)
    elif pick == "":
        asides.idle(turn, "say_again")
    elif pending and pick and pending.kind == "lesson" and (lesson := find_lesson(turn.course, pick)):
        switch_lesson(turn, lesson)
    elif pending and reading.act == "done" and not text.strip() and not turn.task.closed:
        turn.say("staying")
        show(turn)
    elif reading.menu and may_ask and not (makes_claims and turn.step.kind != "build"):
        turn.report(label=diagnosis.label if diagnosis else None)
        offer_acts(turn, text, reading.menu)
    elif interpretation.doubtful and reading.act == "answer" and may_ask and not turn.task.closed:
        confirm_word(turn, text, *interpretation.doubtful)
    else:
        _act(turn, interpretation)


def _act(turn: Turn, interpretation: Interpretation) -> None:
    reading = interpretation.reading
    match reading.act:
        case "answer":
            answer(turn, interpretation.text, interpretation.diagnosis)
        case "command":
            bench.command(turn, reading.edits)
        case "undo":
            bench.undo(turn)
        case "navigate":
            navigate(turn, reading.slots.get("target", "next"), reading.slots.get("lesson", ""))
        case "done" | "yes":
            _proceed(turn, interpretation.text)
        case "no":
            asides.idle(turn, "no_hurry")
        case "hint":
            asides.hint(turn)
        case "dont_know":
            asides.dont_know(turn)
        case "give_answer":
            asides.tell_answer(turn)
        case "repeat":
            asides.repeat(turn)
        case "define":
            asides.define(turn, reading.slots.get("term", ""))
        case "frustration":
            asides.frustration(turn)
        case "dispute":
            asides.dispute(turn)
        case "social":
            asides.social(turn, reading.slots.get("kind", "other"))
        case _:
            asides.give_help(turn)


def _proceed(turn: Turn, text: str) -> None:
    """Enter, "done" and "yes" all mean: go on with whatever comes next."""
    if turn.step is LESSON_END and next_lesson(turn.course, turn.state) is None:
        offer_lessons(turn)
    elif turn.task.closed:
        go_on(turn)
    elif turn.step.kind == "build":
        if turn.task.bench is None:
            asides.idle(turn, "nothing_built")
        else:
            answer(turn, text, None, handed_in=True)
    elif not bench.make_change(turn):
        asides.idle(turn, "awaiting_test" if turn.lesson.test else "awaiting")


def _go_to_question(turn: Turn, name: str) -> None:
    lesson, found = question_named(turn.course, name)
    enter_lesson(turn, lesson, lesson.steps.index(found))


def _resume(turn: Turn) -> None:
    """Picks up where the student left off, or as near to it as the course now allows."""
    course, state = turn.course, turn.state
    known = turn.lesson.id == state.lesson
    if known and turn.step is not LESSON_END and digest(turn.step) == state.digest and not turn.task.closed:
        turn.lines.append(Line("heading", turn.lesson.title))
        turn.say("welcome_back")
        show(turn)
        if state.prompt != turn.step.text:
            turn.say("left_off", words=state.prompt)
    elif known and turn.step is not LESSON_END and turn.step.kind != "read" and turn.task.closed:
        turn.lines.append(Line("heading", turn.lesson.title))
        go_on(turn)
    elif state.step and course.find(state.step):
        _go_to_question(turn, state.step)
    elif known and state.step:
        enter_lesson(turn, turn.lesson)
    elif lesson := next_lesson(course, state):
        enter_lesson(turn, lesson)
    else:
        turn.update(lesson=turn.lesson.id, step="", task=Task(closed=True))
        turn.say("welcome_back")
        wait_note(turn)
