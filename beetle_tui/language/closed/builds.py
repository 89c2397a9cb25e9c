"""Judges a built circuit by how it behaves, so that any valid solution passes."""

from collections.abc import Iterator
from itertools import islice, permutations, product

from msgspec.structs import replace

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.names import part_words
from beetle_tui.circuit.parts import Circuit, Kind
from beetle_tui.course.asks import agree, options, scene_of, settle
from beetle_tui.course.schema import Ask, Goal, Step
from beetle_tui.errors import BeetleError
from beetle_tui.language.closed.wording import clause
from beetle_tui.language.meaning import Diagnosis, Fact, Finding

MAX_NAMINGS = 48
_NAMED: tuple[Kind, ...] = ("bulb", "switch", "battery")


def judge_build(step: Step, bench: Circuit) -> Diagnosis:
    start = step.circuit or Circuit()
    model = apply_edits(start, step.solution)
    attempts = (_judge(step, start, model, named) for named in _namings(bench, start, model))
    return min(attempts, key=lambda diagnosis: len(diagnosis.missing))


def _namings(bench: Circuit, start: Circuit, model: Circuit) -> Iterator[Circuit]:
    """The bench as it is, then with the parts that the student added under each of the names that the goals use."""
    yield bench

    def added(circuit: Circuit, kind: Kind) -> list[str]:
        return [part.name for part in circuit.of_kind(kind) if not start.find(part.name)]

    ways = []
    for kind in _NAMED:
        wanted, made = added(model, kind), added(bench, kind)
        orders = islice(permutations(made), MAX_NAMINGS) if len(made) == len(wanted) else ()
        ways.append([dict(zip(order, wanted, strict=True)) for order in orders] or [{}])
    for bulbs, switches, batteries in islice(product(*ways), MAX_NAMINGS):
        names = bulbs | switches | batteries
        parts = tuple(replace(part, name=names.get(part.name, part.name)) for part in bench.parts)
        if len({part.name for part in parts}) == len(parts):
            yield Circuit(parts)


def _judge(step: Step, start: Circuit, model: Circuit, bench: Circuit) -> Diagnosis:
    matched, missing = [], list(_unstated_faults(step, start, model, bench))
    for goal in step.goals:
        scene = scene_of(goal.ask, start, model)
        only = len(goal.answer) < len(options(goal.ask, scene))
        fact = Fact(f"closed:{goal.ask.what}", (*goal.ask.about, *goal.answer))
        parts = tuple(name for name in fact.args if model.find(name))
        finding = Finding(fact, clause(goal.ask, scene, goal.answer, only=only), parts=parts)
        if not _met(goal, start, bench):
            missing.append(finding)
        elif not _met(goal, start, start):  # what was so from the start is nothing to praise
            matched.append(finding)
    if not missing:
        return Diagnosis("correct", matched=tuple(matched))
    label = "partially_correct_incomplete" if matched else "irrelevant"
    return Diagnosis(label, matched=tuple(matched), missing=tuple(missing))  # type: ignore[arg-type]


def _met(goal: Goal, start: Circuit, bench: Circuit) -> bool:
    try:
        return agree(goal.ask, goal.answer, settle(goal.ask, scene_of(goal.ask, start, bench)))
    except BeetleError:  # a part that the goal names is not there
        return False


def _unstated_faults(step: Step, start: Circuit, model: Circuit, bench: Circuit) -> Iterator[Finding]:
    """What goes without saying: keep the parts, burn out no bulb and short no battery, unless the task does."""
    for part in model.of_kind(*_NAMED):
        found = bench.find(part.name)
        if found is None or found.kind != part.kind:
            yield Finding(Fact("closed:present", (part.name,)), f"{part_words(part)} is in the circuit")
    burned = tuple(part.name for part in bench.of_kind("bulb") if part.gap)
    allowed = sum(part.gap for part in model.of_kind("bulb"))
    if len(burned) > allowed and not step.concealed:
        words = f"no more than {allowed} of the bulbs burned out" if allowed else "no bulb burned out"
        yield Finding(Fact("closed:burned"), f"there is {words}", parts=burned)
    for when in dict.fromkeys(goal.ask.when for goal in step.goals):
        safe = Goal(Ask("short", when=when), ("no",))
        if _met(safe, start, model) and _met(replace(safe, answer=("yes",)), start, bench):
            yield Finding(
                Fact("closed:short", holds=False), clause(safe.ask, scene_of(safe.ask, start, model), ("no",))
            )
            break
