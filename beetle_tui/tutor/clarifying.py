"""Recovers from an answer that could not be read."""

import re

from beetle_tui.circuit.names import part_words
from beetle_tui.circuit.parts import Circuit
from beetle_tui.language.answers.diagnoser import expected
from beetle_tui.language.judge import judge
from beetle_tui.language.meaning import Diagnosis
from beetle_tui.tutor.assessment import excuse
from beetle_tui.tutor.phrases import joined, phrasebook, quoted
from beetle_tui.tutor.state import Pending
from beetle_tui.tutor.turn import Turn

MOST_CLARIFICATIONS = 2
_LONGEST_FRAGMENT = 4  # words


def ask_about(turn: Turn, text: str, diagnosis: Diagnosis) -> bool:
    """Asks a pointed question, if enough was made out for one."""
    step = turn.step
    if step.choices and diagnosis.beside:
        choice = diagnosis.beside[0].fact.args[0]
        _confirm(turn, text, choice, turn.phrase("meant_choice", choice=quoted(choice)))
    elif step.kind != "explain" or turn.lesson.test:
        return False
    elif claims := _whole_answer_in(turn, diagnosis):
        # Saying yes is easy, and being misread is no fault, so the question counts neither way.
        turn.update_task(aided=True)
        excuse(turn, step, turn.mastery(step.skill))
        _confirm(turn, text, claims, turn.phrase("meant_claims", claims=claims))
    elif part := _part_named(text, step.circuit or Circuit()):
        turn.say("what_about", part=part)
        turn.update(prompt=turn.feedback)
    else:
        return False
    return True


def ask_for_other_words(turn: Turn) -> None:
    """Says what the answer should be about, with words for either side of it, so that nothing is given away."""
    predicates = [finding.fact.predicate for finding in expected(turn.step)]
    topics = (topic for predicate in predicates for topic, own in phrasebook().topics.items() if predicate in own)
    topic = next(topics, "")
    turn.say("rephrase_simply" if turn.task.unclear > 1 else f"rephrase_{topic}" if topic else "rephrase")


def _confirm(turn: Turn, text: str, meant: str, question: str) -> None:
    turn.update(pending=Pending("word", ("yes", "no"), (meant, ""), text))
    turn.tell(question)


def _whole_answer_in(turn: Turn, diagnosis: Diagnosis) -> str:
    """What was understood, if that would be a right answer by itself."""
    if diagnosis.label != "correct" or not diagnosis.matched:
        return ""
    claims = joined([finding.clause for finding in diagnosis.matched])
    alone = judge(claims, turn.step)
    return claims if alone.label == "correct" and not alone.unsure else ""


def _part_named(text: str, circuit: Circuit) -> str:
    """The part or terminal that a fragment such as "because of Y" points at."""
    words = re.findall(r"\w+", text)
    if not 0 < len(words) <= _LONGEST_FRAGMENT:
        return ""
    if words[-1] in circuit.terminals and "terminal" in words[-2:-1]:
        return f"terminal {words[-1]}"
    part = circuit.find(words[-1])
    return part_words(part) if part and part.kind in ("bulb", "switch") else ""
