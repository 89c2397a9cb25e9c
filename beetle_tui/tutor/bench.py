"""Responds to work at the bench: edits, undo, and saying that a task is done."""

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.names import volts_words
from beetle_tui.circuit.parts import Circuit, Edit
from beetle_tui.circuit.solver import solve
from beetle_tui.circuit.words import describe_outcome
from beetle_tui.course.asks import Answer, scene_of, settle
from beetle_tui.course.schema import Ask
from beetle_tui.errors import BeetleError
from beetle_tui.language.closed.wording import clause
from beetle_tui.tutor.answers import answer, judged
from beetle_tui.tutor.closing import edits_in_words, set_up
from beetle_tui.tutor.place import same_but_for_meters
from beetle_tui.tutor.route import enter_lesson, show
from beetle_tui.tutor.turn import Turn
from beetle_tui.tutor.view import bench_lock

_UNDO_DEPTH = 10
_MOST_PARTS = 24
_LONGEST_REPORT = 110  # characters, which any one edit fits in
_SMALLEST_READING = 0.005  # volts
_MINUS_SIGN = "−"  # kept with the terms that have been pointed out
_HARMLESS = ("measure", "open", "close", "flip")


def command(turn: Turn, edits: tuple[Edit, ...]) -> None:
    step, bench = turn.step, turn.bench
    searching = step.concealed and step.kind != "build" and not turn.task.closed
    refusal = bench_lock(turn.lesson, step, turn.task)
    if not refusal and searching and any(edit.verb not in _HARMLESS and edit.kind != "meter" for edit in edits):
        refusal = "meter_only"
    if refusal or not edits or bench is None:
        turn.moves.append("refuse")
        turn.say(refusal or "command_examples")
        return
    try:
        changed = apply_edits(bench, edits)
        if len(changed.parts) > max(_MOST_PARTS, len(bench.parts)):
            raise BeetleError("The workbench is full", "Remove a part first.")
    except BeetleError as error:
        turn.moves.append("refuse")
        turn.tell(str(error))
        return
    turn.moves.append("simulate")
    if changed == bench:
        turn.say("no_change")
    else:
        done = edits_in_words(bench, edits)
        turn.say("edited" if len(done) <= _LONGEST_REPORT else "edited_briefly", done=done)
        turn.report(edits=edits)
        turn.update_task(bench=changed, undo=(*turn.task.undo, bench)[-_UNDO_DEPTH:], asides=0)
        turn.update(highlight=())
    _observe(turn, bench, changed)


def make_change(turn: Turn) -> bool:
    """Does the experiment that the student was invited to do, if it is still to be done."""
    step, before = turn.step, turn.bench
    edits = (*step.change, *step.solution)
    if "try_it" not in turn.task.tactics or not edits or before is None or not (done := set_up(turn, edits)):
        return False
    turn.moves.append("simulate")
    turn.say("tried", done=done)
    _observe(turn, before, turn.bench or before)
    return True


def undo(turn: Turn) -> None:
    """Takes back a move just made through the course, or else the last edit, or else the last answer."""
    task, last = turn.task, turn.state.judged
    turn.moves.append("undo")
    turn.report(task="undone")
    left = turn.course.find(turn.state.came_from) if turn.state.acts[-1:] == ("navigate",) else None
    if left:
        enter_lesson(turn, left[0], left[0].steps.index(left[1]))
    elif task.undo:
        turn.update_task(bench=task.undo[-1], undo=task.undo[:-1])
        turn.say("undid_edit")
    elif last and last.question == turn.step.id and not task.closed:
        turn.update_task(claims=last.earlier, credited=last.credited, follow_up="")
        turn.update(judged=None, highlight=(), prompt=turn.step.text)
        turn.say("undid_answer")
        show(turn)
    else:
        turn.say("nothing_to_undo")


def _observe(turn: Turn, before: Circuit, after: Circuit) -> None:
    step, task = turn.step, turn.task
    readings = list(solve(after).readings.values())
    if len(readings) == 1 and same_but_for_meters(before, after):
        turn.say("meter_reads", volts=volts_words(readings[0]))
        if readings[0] <= -_SMALLEST_READING and _MINUS_SIGN not in turn.state.terms:
            turn.update(terms=(*turn.state.terms, _MINUS_SIGN))
            turn.say("minus_sign")
    else:
        turn.tell(describe_outcome(after, hide_faults=True))
    if task.closed or turn.lesson.test:
        return
    _report_amounts(turn, before, after)
    if step.kind == "build":
        if (diagnosis := judged(turn, "")).label == "correct":
            answer(turn, "", diagnosis)
        elif len(task.undo) == 1 and not same_but_for_meters(before, after):
            turn.note("still_building")
    elif task.tactics[-1:] == ("try_it",) and step.kind != "table":
        turn.say("now_answer")


def _report_amounts(turn: Turn, before: Circuit, after: Circuit) -> None:
    """Gives the currents and voltages that the task turns on, which a bulb's glow shows only roughly."""
    step = turn.step
    for ask in (goal.ask for goal in step.goals):
        if ask.what in ("milliamps", "volts") and not ask.when and (now := _amount(ask, after)):
            turn.tell(clause(ask, scene_of(ask, after, after), now))
    for ask in step.asks if step.kind == "predict" else ():
        flow = Ask("milliamps", ask.about)
        if ask.what in ("brightness", "current") and (was := _amount(flow, before)) and (now := _amount(flow, after)):
            turn.say("current_was", now=clause(flow, scene_of(flow, after, after), now), was=was[0])


def _amount(ask: Ask, circuit: Circuit) -> Answer:
    """Nothing if the student has removed the part, or shorted the battery."""
    try:
        return () if solve(circuit).shorted_batteries else settle(ask, scene_of(ask, circuit, circuit))
    except BeetleError:
        return ()
