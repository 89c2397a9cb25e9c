"""Takes a simulated student through a course, and audits everything that the tutor says."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.analysis.simulated_students import Said, Student
from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.parts import Circuit
from beetle_tui.circuit.solver import solve
from beetle_tui.course.schema import Course, Step
from beetle_tui.language.answers.truth import truth
from beetle_tui.language.judge import judge
from beetle_tui.language.meaning import Interpretation
from beetle_tui.session.interpret import Recalled, interpret
from beetle_tui.tutor.dialogue import begin, step
from beetle_tui.tutor.outcome import Outcome
from beetle_tui.tutor.policy import Policy
from beetle_tui.tutor.state import State
from beetle_tui.tutor.view import context, view

MOST_TURNS = 60  # on one step, before it counts as a dead end

_BULBS_REPORTED = re.compile(
    r"(?:^|\. )Bulbs? ([A-Z](?:(?:, | and )[A-Z])*) (?:is|are) (lit|off)(?: dimly| very brightly)?(?=\.)"
)


class Exchange(Struct, frozen=True):
    before: State
    said: Said
    interpretation: Interpretation
    outcome: Outcome


class Fault(Struct, frozen=True):
    kind: str
    question: str
    said: str
    reply: str


def take_course(course: Course, policy: Policy, student: Student, seed: int = 0, lesson: str = "") -> list[Exchange]:
    """Every turn until the course is over, or the one lesson if given. A dead end stops it short."""
    random = Random(seed)
    state = begin(course, policy, lesson=lesson, seed=seed).state
    exchanges: list[Exchange] = []
    stayed = 0
    while not (view(course, state).finished or (lesson and not state.step)) and stayed < MOST_TURNS:
        question = context(course, state).step
        said = student(question, state, random) if question else Said("")
        exchanges.append(exchange := _exchange(course, policy, state, said, random))
        stayed = stayed + 1 if exchange.outcome.state.step == state.step else 0
        state = exchange.outcome.state
    return exchanges


def take_question(course: Course, policy: Policy, question: str, answers: Sequence[str]) -> list[Exchange]:
    """One real student's answers to a question, in order. If it ends before they do, it is asked again."""
    random = Random(0)
    state = start = begin(course, policy, question=question).state
    exchanges = []
    for text in answers:
        exchanges.append(exchange := _exchange(course, policy, state, Said(text), random))
        state = exchange.outcome.state
        if state.step != start.step or state.task.closed:
            state = replace(start, said=state.said)
    return exchanges


def _exchange(course: Course, policy: Policy, state: State, said: Said, random: Random) -> Exchange:
    interpretation = interpret(course, state, said.text, Recalled())
    return Exchange(state, said, interpretation, step(course, policy, state, interpretation, random.getrandbits(32)))


def audit(course: Course, exchanges: Sequence[Exchange], to_the_end: bool = True) -> list[Fault]:
    faults = []
    for index, exchange in enumerate(exchanges):
        outcome, question = exchange.outcome, context(course, exchange.before).step
        kinds = list(_untruths(course, question, exchange)) if question else []
        if not outcome.reply.strip():
            kinds.append("no reply")
        if index and outcome.reply == exchanges[index - 1].outcome.reply:
            kinds.append("repeat")
        if to_the_end and index == len(exchanges) - 1 and outcome.state.step:
            kinds.append("dead end")
        faults += [Fault(kind, exchange.before.step, exchange.said.text, outcome.reply) for kind in kinds]
    return faults


def transcript(exchanges: Sequence[Exchange]) -> str:
    return "\n".join(f"> {exchange.said.text}\n{exchange.outcome.reply}" for exchange in exchanges)


def _untruths(course: Course, question: Step, exchange: Exchange) -> Iterator[str]:
    outcome, said, diagnosis = exchange.outcome, exchange.said, exchange.interpretation.diagnosis
    if said.right and outcome.label != "correct" and question.kind != "build":
        yield "right answer refused"
    if said.right is False and outcome.label == "correct" and not exchange.before.task.claims:
        yield "wrong answer praised"
    if diagnosis and question.kind == "explain" and question.circuit:
        circuit = apply_edits(question.circuit, question.change)
        if "restate" in outcome.moves and any(truth(found.fact, circuit) is False for found in diagnosis.matched):
            yield "false statement"
        cited = [found for found in diagnosis.contradicted if f"that {found.clause}" in outcome.feedback]
        if "point_out" in outcome.moves and any(truth(found.fact, circuit) for found in cited):
            yield "true claim denied"
    if "give_answer" in outcome.moves and outcome.state.told:
        built = apply_edits(question.circuit or Circuit(), question.solution) if question.kind == "build" else None
        if judge(outcome.state.told.answer, question, built).label != "correct":
            yield "given answer refused"
    bench = context(course, outcome.state).bench
    if outcome.tactic == "simulate" and outcome.state.step == question.id and bench and not outcome.task:
        for names, glow in _BULBS_REPORTED.findall(outcome.feedback):
            if any(solve(bench).lit[name] != (glow == "lit") for name in re.findall("[A-Z]", names)):
                yield "false statement"
