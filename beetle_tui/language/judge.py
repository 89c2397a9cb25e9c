"""The one way in for judging an answer to any question."""

from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import Step
from beetle_tui.language.answers.diagnoser import diagnose
from beetle_tui.language.closed.judge import judge_closed
from beetle_tui.language.meaning import Diagnosis, Fact, Neighbour


def judge(
    text: str,
    step: Step,
    circuit: Circuit | None = None,
    earlier: tuple[Fact, ...] = (),
    prompt: str = "",
    neighbours: tuple[Neighbour, ...] = (),
) -> Diagnosis:
    """`circuit` is the workbench. Only a build task is judged on it: other questions are about the circuit as posed."""
    if step.kind == "explain":
        return diagnose(text, step, earlier, prompt, neighbours)
    return judge_closed(text, step, circuit, earlier)
