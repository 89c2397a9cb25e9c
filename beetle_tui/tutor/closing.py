"""Ends a question: gives the answer if need be, shows what happens, and goes on."""

from beetle_tui.circuit.edits import apply_edit, apply_edits
from beetle_tui.circuit.names import listed
from beetle_tui.circuit.parts import Circuit, Edit
from beetle_tui.circuit.words import describe_edit, describe_outcome
from beetle_tui.language.closed.wording import answer_text
from beetle_tui.tutor.assessment import note_aid
from beetle_tui.tutor.phrases import merged
from beetle_tui.tutor.route import go_on, keeps_diagram
from beetle_tui.tutor.state import Told
from beetle_tui.tutor.turn import Turn

_LONGEST_DEED = 40  # characters; the question has only just described the change


def give_answer(turn: Turn, lead_in: str = "give_answer") -> None:
    step = turn.step
    note_aid(turn)
    turn.moves.append("give_answer")
    if step.kind == "build":
        lead_in = "give_solution" if turn.bench == step.circuit else "give_solution_afresh"
    turn.say(lead_in)
    turn.tell(answer := answer_text(step))
    turn.update(told=Told(step.id, answer))
    close_question(turn, told=True)


def close_question(turn: Turn, told: bool = False) -> None:
    step, before = turn.step, turn.bench
    turn.report(task="completed")
    if turn.lesson.test:
        go_on(turn)
        return
    unseen = step.concealed or (step.hidden and not turn.task.revealed and (told or step.kind == "predict"))
    if step.solution and told:
        set_up(turn, (*step.change, *step.solution))
    elif step.change and (done := set_up(turn, step.change)):
        _report_change(turn, done, with_outcome=not (told or step.remark))
    turn.tell(step.remark)
    turn.update_task(revealed=True, closed=True, claims=turn.task.claims if step.kind == "table" else ())
    if before is not None and (unseen or turn.bench != before or step.kind == "build") and not keeps_diagram(turn):
        turn.update(prompt=turn.feedback)
        turn.note("see_it")
    else:
        go_on(turn)


def _report_change(turn: Turn, done: str, with_outcome: bool) -> None:
    if all(edit.verb == "measure" for edit in turn.step.change):
        turn.say("metered")
        return
    turn.say("tried" if len(done) <= _LONGEST_DEED else "tried_briefly", done=done)
    if with_outcome and turn.bench:
        turn.tell(describe_outcome(turn.bench, hide_faults=True))


def set_up(turn: Turn, edits: tuple[Edit, ...]) -> str:
    """Puts the step's own circuit on the bench with these edits made. Returns them in words, unless it was there."""
    start = turn.step.circuit or Circuit()
    wanted = apply_edits(start, edits)
    if wanted == turn.bench:
        return ""
    turn.update_task(bench=wanted, undo=())
    turn.update(highlight=tuple(edit.name for edit in edits if edit.name))
    turn.report(edits=edits)
    return edits_in_words(start, edits)


def edits_in_words(circuit: Circuit, edits: tuple[Edit, ...]) -> str:
    words = []
    for edit in edits:
        words.append(describe_edit(circuit, edit))
        circuit = apply_edit(circuit, edit)
    return listed(merged(words))
