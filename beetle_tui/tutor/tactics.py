"""The tactics that a policy can choose among: when each is open, and what it says."""

import re
from collections.abc import Sequence

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.names import listed
from beetle_tui.circuit.parts import Circuit
from beetle_tui.language.answers.diagnoser import expected
from beetle_tui.language.answers.wording import prompt_for
from beetle_tui.language.closed.wording import orders
from beetle_tui.language.meaning import Diagnosis
from beetle_tui.tutor.assessment import form_of, note_aid
from beetle_tui.tutor.clarifying import MOST_CLARIFICATIONS, ask_for_other_words
from beetle_tui.tutor.closing import give_answer
from beetle_tui.tutor.hints import hints_left
from beetle_tui.tutor.outcome import Line
from beetle_tui.tutor.phrases import in_own_names
from beetle_tui.tutor.place import reading_for
from beetle_tui.tutor.planner import Features, choose_tactic
from beetle_tui.tutor.policy import Situation
from beetle_tui.tutor.state import digest
from beetle_tui.tutor.turn import Turn

# Neither the article that starts a sentence, nor a number of volts or of a row.
_NAME = re.compile(r"(?<![.?] )(?<!^)(?<![Rr]ow )(?<!\d\.)\b([A-Z]\d?|\d+)\b(?!\.\d| V| volts)")
# The asks whose answers can be seen on the diagram.
_VISIBLE = {"lit", "dark", "lights", "short", "bypassed", "brightness", "brighter", "brightest", "current"}
_LONGEST_ORDER = 50  # characters that a student is asked to type
_UNAIDED = ("clarify", "offer_answer")


def tutor(turn: Turn, situation: Situation, diagnosis: Diagnosis | None = None) -> None:
    """Lets the policy choose what to do about an open question, and does it."""
    step, task = turn.step, turn.task
    if turn.overruled:
        note_aid(turn)
        turn.moves = ["wizard"]
        return
    features = Features(
        situation=situation,
        form=form_of(step),
        attempts=task.attempts,
        hints=task.hints,
        mastery=turn.mastery(step.skill),
        misconception=diagnosis.misconception if diagnosis else "",
        corrected="misconception" in turn.moves,
        last_tactic=task.tactics[-1] if task.tactics else "",
    )
    choice = choose_tactic(turn.policy, features, _open_tactics(turn, situation, diagnosis), turn.random)
    turn.choices.append(choice)
    if choice.chosen == "give_answer":
        give_answer(turn, "complete_answer" if situation in ("partial", "stalled") and task.credited else "give_answer")
        return
    if choice.chosen not in _UNAIDED and situation != "row":
        note_aid(turn)
    turn.moves.append(choice.chosen)
    turn.update_task(tactics=(*task.tactics, choice.chosen), asides=0)
    _carry_out(turn, choice.chosen, situation, diagnosis)
    if choice.chosen != "clarify":
        turn.update(prompt=turn.feedback)


def _open_tactics(turn: Turn, situation: Situation, diagnosis: Diagnosis | None) -> set[str]:
    step, task = turn.step, turn.task
    follow_up, gaining = _follow_up(turn), situation in ("partial", "row")
    unused = {
        "keep_going": situation == "partial",
        "retry": True,
        "reading": step.kind != "build" and reading_for(turn.course, step) is not None,
        "try_it": _experiment(turn, diagnosis) is not None,
        "offer_answer": True,
    }
    repeatable = {
        "prompt": bool(follow_up) and (digest(follow_up) not in task.asked or (gaining and step.kind != "explain")),
        "clarify": situation == "unclear" and task.unclear <= MOST_CLARIFICATIONS,
        "vague_hint": len(hints_left(step, task)) > 1,
        "specific_hint": bool(hints_left(step, task)),
        "give_answer": True,
    }
    fresh = {tactic for tactic, possible in unused.items() if possible and tactic not in task.tactics}
    return fresh | {tactic for tactic, possible in repeatable.items() if possible}


def _carry_out(turn: Turn, tactic: str, situation: Situation, diagnosis: Diagnosis | None) -> None:
    step, task = turn.step, turn.task
    if tactic in ("vague_hint", "specific_hint"):
        left = hints_left(step, task)
        spent = left[:1] if tactic == "vague_hint" else left
        turn.update_task(hints=task.hints + 1, spent_hints=(*task.spent_hints, *spent))
        if situation in ("stuck", "frustrated", "unclear", "off_topic"):
            turn.say("another_hint" if task.hints else "hint")
        # A hint may lean on the one before it.
        words = " ".join(step.hints[number] for number in spent[-2:])
        turn.tell(words)
        _point_at(turn, words)
    elif tactic == "prompt":
        question = _follow_up(turn)
        turn.update_task(asked=(*task.asked, digest(question)))
        turn.tell(in_own_names(question, turn.state.names))
    elif tactic == "clarify":
        if step.kind == "explain":
            ask_for_other_words(turn)
        else:
            turn.tell(task.follow_up or turn.phrase("rephrase"))
    elif tactic == "reading" and (reading := reading_for(turn.course, step)):
        turn.say("reading")
        turn.lines.append(Line("reading", reading.text, reading.title))
    elif tactic == "try_it" and (experiment := _experiment(turn, diagnosis)):
        turn.update_task(revealed=True)
        turn.say(experiment[0], what=experiment[1])
        _point_at(turn, experiment[1])
    elif tactic == "retry" and situation == "off_topic" and step.kind == "explain":
        ask_for_other_words(turn)
    else:
        turn.say("keep_building" if step.kind == "build" and tactic != "offer_answer" else tactic)


def _point_at(turn: Turn, words: str) -> None:
    """Highlights the parts and terminals that these words name, if they name any."""
    circuit = turn.bench or Circuit()
    known = {*(part.name for part in circuit.parts), *circuit.terminals}
    if named := [name for name in _NAME.findall(words) if name in known]:
        turn.update(highlight=tuple(dict.fromkeys(named)))


def _follow_up(turn: Turn) -> str:
    if turn.task.follow_up or turn.task.asked or turn.step.kind != "explain":
        return turn.task.follow_up
    return next((prompt_for(finding.fact) for finding in expected(turn.step)), "")


def _experiment(turn: Turn, diagnosis: Diagnosis | None) -> tuple[str, str] | None:
    """A phrase's key, and what to do at the bench, if the simulator can help with this question."""
    step, circuit = turn.step, turn.step.circuit
    if circuit is None or step.kind == "build":
        return None
    if step.concealed:
        return ("try_meter", "") if circuit.of_kind("meter") and step.kind != "explain" else None
    if step.kind == "explain":
        return _test_of_claim(circuit, diagnosis) if diagnosis and not step.hidden else None
    visible = _VISIBLE | ({"volts"} if circuit.of_kind("meter") or step.solution or step.change else set())
    if any(ask.what not in visible for ask in step.asks):
        return None
    if step.kind == "table":
        return "try_row", ""
    if (edits := (*step.change, *step.solution)) and apply_edits(circuit, edits) != turn.bench:
        if all(edit.verb == "measure" and edit.nodes for edit in edits):
            return "try_it", listed([_measuring(circuit, edit.nodes) for edit in edits])
        order = listed(orders(circuit, edits))
        return "try_it" if len(order) <= _LONGEST_ORDER else "try_for_you", order
    return ("try_look", "") if step.hidden else None


def _measuring(circuit: Circuit, nodes: Sequence[str]) -> str:
    poles = {circuit.node("+"): "plus", circuit.node("-"): "minus"}
    return "measure between " + listed(
        [node if node.isdecimal() else poles.get(circuit.node(node), node) for node in nodes]
    )


def _test_of_claim(circuit: Circuit, diagnosis: Diagnosis) -> tuple[str, str] | None:
    for finding in diagnosis.contradicted:
        terminals = [name for name in finding.parts if name in circuit.terminals]
        if len(terminals) == 2 and circuit.of_kind("meter"):
            return "try_claim", _measuring(circuit, terminals)
        for switch in circuit.of_kind("switch"):
            if switch.name in finding.parts:
                return "try_claim", f"flip switch {switch.name}"
    return None
