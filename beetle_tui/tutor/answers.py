"""Responds to an answer."""

from rapidfuzz.distance import OSA

from beetle_tui.language.answers.wording import prompt_for
from beetle_tui.language.closed.wording import prompt_after, question_text
from beetle_tui.language.judge import judge
from beetle_tui.language.meaning import Diagnosis
from beetle_tui.tutor.asides import idle
from beetle_tui.tutor.assessment import assess, note_aid
from beetle_tui.tutor.clarifying import MOST_CLARIFICATIONS, ask_about
from beetle_tui.tutor.closing import close_question
from beetle_tui.tutor.comments import comment, praise
from beetle_tui.tutor.hints import pointless_hints
from beetle_tui.tutor.phrases import names_heard, plain_words
from beetle_tui.tutor.place import same_but_for_meters
from beetle_tui.tutor.policy import Situation
from beetle_tui.tutor.route import go_on, show
from beetle_tui.tutor.state import Judged, digest
from beetle_tui.tutor.tactics import tutor
from beetle_tui.tutor.turn import Turn
from beetle_tui.tutor.view import context

_FRUITLESS = ("stalled", "wrong", "irrelevant", "off_topic")
_CREDIT = {"partial": 0.5, "stalled": 0.0, "wrong": 0.0, "irrelevant": 0.0}


def judged(turn: Turn, text: str) -> Diagnosis:
    around = context(turn.course, turn.state)
    return judge(text, turn.step, around.circuit, around.earlier, around.prompt)


def answer(turn: Turn, text: str, diagnosis: Diagnosis | None, handed_in: bool = False) -> None:
    told = turn.state.told
    # A short answer may well fit two questions running.
    echoes = told is not None and _is_echo(text, told.answer) and (turn.task.closed or len(told.answer.split()) > 4)
    if not turn.task.closed:
        diagnosis = diagnosis or judged(turn, text)
    if told and echoes and (turn.task.closed or not (diagnosis and _is_right(diagnosis))):
        _accept_echo(turn, told.question)
    elif turn.task.closed or diagnosis is None:
        turn.report(act="done")
        go_on(turn)
    elif turn.step.kind == "build" and not (handed_in or _is_right(diagnosis)):
        # Most likely an order that was not understood, which is no failed attempt.
        turn.report(label=diagnosis.label)
        idle(turn, "command_examples")
    else:
        if echoes:
            note_aid(turn)
        turn.update(names=names_heard(text, turn.state.names, question_text(turn.step)), told=None)
        _grade(turn, text, diagnosis)


def _is_right(diagnosis: Diagnosis) -> bool:
    return diagnosis.label == "correct" and not diagnosis.unsure


def _is_echo(text: str, told: str) -> bool:
    """Whether these are the words just given away. One changed word may be a new answer, so only typos pass."""
    said, given = plain_words(text[: 2 * len(told)]).split(), plain_words(told).split()
    return len(said) == len(given) and all(
        OSA.distance(one, other) <= (len(other) > 3) for one, other in zip(said, given, strict=True)
    )


def _accept_echo(turn: Turn, question: str) -> None:
    """The answer that was given away, typed back after the tutor has moved on, is no attempt at the new question."""
    turn.report(question=question, label="correct")
    turn.moves.append("acknowledge")
    turn.update(told=None)
    turn.say("echo")
    if turn.task.closed:
        go_on(turn)
    else:
        show(turn)


def _grade(turn: Turn, text: str, diagnosis: Diagnosis) -> None:
    step, first_attempt = turn.step, not turn.task.aided
    turn.report(label=diagnosis.label, misconception="" if diagnosis.unsure else diagnosis.misconception)
    turn.update(highlight=())
    _remember(turn, diagnosis)
    if turn.lesson.test:
        _grade_in_test(turn, text, diagnosis)
    elif _is_right(diagnosis):
        assess(turn, 1)
        turn.update_task(claims=diagnosis.claims)
        praise(turn, text, diagnosis, first_attempt)
        close_question(turn)
    else:
        situation = _situation(turn, text, diagnosis)
        if situation in _CREDIT:
            assess(turn, _CREDIT[situation] if step.kind == "explain" else 0)
        if _asks_about(turn, text, situation, diagnosis):
            return
        comment(turn, situation, diagnosis)
        _restore_circuit(turn)
        _record(turn, situation, diagnosis)
        tutor(turn, situation, diagnosis)


def _asks_about(turn: Turn, text: str, situation: Situation | None, diagnosis: Diagnosis) -> bool:
    """Nothing has been judged yet, so a question about what was meant is not the policy's to choose."""
    may_ask = situation in ("unclear", "off_topic") and turn.task.unclear < MOST_CLARIFICATIONS and not turn.overruled
    if not (may_ask and ask_about(turn, text, diagnosis)):
        return False
    turn.moves.append("clarify")
    turn.update_task(unclear=turn.task.unclear + 1)
    return True


def _grade_in_test(turn: Turn, text: str, diagnosis: Diagnosis) -> None:
    situation = None if _is_right(diagnosis) else _situation(turn, text, diagnosis)
    if _asks_about(turn, text, situation, diagnosis):
        return
    if situation == "row" or (situation == "unclear" and turn.task.unclear < MOST_CLARIFICATIONS):
        _record(turn, situation, diagnosis)
        turn.moves.append("prompt" if situation == "row" else "clarify")
        if situation == "unclear":
            comment(turn, situation, diagnosis)
        turn.tell(turn.phrase("rephrase") if turn.step.kind == "explain" else turn.task.follow_up)
        return
    if situation != "unclear":
        assess(turn, 1 if situation is None else _CREDIT.get(situation, 0) * (turn.step.kind == "explain"))
    turn.moves.append("record")
    turn.say("noted")
    close_question(turn)


def _situation(turn: Turn, text: str, diagnosis: Diagnosis) -> Situation:
    step = turn.step
    gained = bool(turn.task.fresh(diagnosis.matched))
    if step.kind == "build":
        return "stalled"
    # A hint can be a yes-or-no question, and a student who answers it so has made no mistake.
    if diagnosis.unsure or (step.kind == "explain" and plain_words(text) in ("yes", "no") and not gained):
        return "unclear"
    if diagnosis.label == "partially_correct_incomplete":
        return "stalled" if not gained else "row" if step.kind == "table" else "partial"
    if diagnosis.label == "contradictory":
        return "wrong"
    return "irrelevant" if diagnosis.label == "irrelevant" else "off_topic"


def _remember(turn: Turn, diagnosis: Diagnosis) -> None:
    step, last = turn.step, turn.state.judged
    last = last if last and last.question == step.id else None
    # An earlier answer that was turned down can still be disputed once a later one has passed.
    if last and not last.right and _is_right(diagnosis):
        return
    before = last.mastery if last else turn.mastery(step.skill)
    findings = (*diagnosis.contradicted, *diagnosis.matched, *diagnosis.beside)
    understood = () if diagnosis.unsure else tuple(finding.clause for finding in findings[:3])
    turn.update(judged=Judged(step.id, _is_right(diagnosis), understood, turn.task.claims, turn.task.credited, before))


def _record(turn: Turn, situation: Situation, diagnosis: Diagnosis) -> None:
    step, task = turn.step, turn.task
    if step.kind != "explain":
        turn.update_task(follow_up="" if step.kind == "build" else prompt_after(step, diagnosis))
    elif diagnosis.missing and situation != "unclear":
        questions = [prompt_for(finding.fact) for finding in diagnosis.missing]
        turn.update_task(follow_up=next((words for words in questions if digest(words) not in task.asked), ""))
    if situation == "unclear":
        turn.update_task(unclear=task.unclear + 1, attempts=task.attempts + (task.unclear >= MOST_CLARIFICATIONS))
        return
    attempts = task.attempts + (situation in _FRUITLESS)
    credited = (*task.credited, *(digest(finding.clause) for finding in task.fresh(diagnosis.matched)))
    spent = (*task.spent_hints, *pointless_hints(step, task, diagnosis))
    turn.update_task(claims=diagnosis.claims, credited=credited, attempts=attempts, spent_hints=spent)


def _restore_circuit(turn: Turn) -> None:
    """Feedback on an explanation is about the question's circuit, so that is the one that must be on screen."""
    step, bench = turn.step, turn.task.bench
    if step.kind == "explain" and bench and step.circuit and not same_but_for_meters(bench, step.circuit):
        turn.update_task(bench=None, undo=())
        turn.say("restored")
