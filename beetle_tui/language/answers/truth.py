"""Whether a fact is true of a circuit."""

from collections.abc import Callable, Iterable
from itertools import permutations, product
from math import isclose

from msgspec.structs import replace

from beetle_tui.circuit.parts import Circuit, Part
from beetle_tui.circuit.solver import solve, voltage
from beetle_tui.circuit.topology import topology
from beetle_tui.language.answers.things import BATTERY, BEFORE, POLES, is_generic, kind, name
from beetle_tui.language.meaning import Fact

# True or false of every circuit.
LAWS = {
    "used_up": False,
    "constant_current": False,
    "constant_voltage": True,
    "voltage_is_current": False,
    "order_matters": False,
    "drawing_matters": False,
    "one_wire": False,
    "crosses_gap": False,
    "energy_used": True,
    "reaction": True,
    "voltages_add": True,
    "finds_gap": True,
}
# True or false of every part of a kind.
NATURES = {
    ("resists", "bulb"): True,
    ("more_resistance", "bulb", "wire"): True,
    ("more_resistance", "wire", "bulb"): False,
}
MISCONCEPTIONS = {
    "one_wire": "one_wire",
    "used_up": "current_used_up",
    "constant_current": "constant_current",
    "order_matters": "downstream_only",
    "voltage_is_current": "voltage_is_current",
    "drawing_matters": "judged_by_drawing",
}
Verdict = bool | None


def _parts(thing: str, circuit: Circuit) -> tuple[Part, ...]:
    if name(thing):
        return tuple(filter(None, [circuit.find(name(thing))]))
    kinds = ("bulb", "switch") if thing == "part" else (thing,)
    return tuple(part for part in circuit.parts if part.kind in kinds)


def _agreed(verdicts: Iterable[Verdict]) -> Verdict:
    """What is true of every thing that a generic word could mean."""
    found = set(verdicts)
    return found.pop() if len(found) == 1 else None


def _same_path(circuit: Circuit, first: Part, second: Part, holds: bool) -> Verdict:
    paths = topology(circuit)
    if not paths.same_wired_path(first.name, second.name):
        return None if holds and topology(circuit.mended()).in_series(first.name, second.name) else False
    if holds:
        return True
    if paths.paths(first.name) == paths.paths(second.name) != () and second.kind != "battery":
        return True
    if second.kind == "battery" and first.kind != "battery" and not paths.with_battery(first.name):
        return None  # it is wired into the battery's path, which is not closed
    # "Y is not in A's path" is fair as long as A has some path that misses Y.
    avoidable = [
        topology(circuit.mended().without(other.name)).with_battery(part.name)
        for part, other in ((first, second), (second, first))
        if part.kind != "switch" and (part.kind != "battery" or solve(circuit).short)
    ]
    return None if any(avoidable) else True


def _own_path(circuit: Circuit, *parts: Part) -> Verdict:
    others = [bulb for bulb in circuit.of_kind("bulb") if bulb not in parts]
    paths = topology(circuit)
    if any(paths.in_series(parts[0].name, other.name) for other in others):
        return False
    return None if any(paths.same_wired_path(part.name, other.name) for part in parts for other in others) else True


def _amount(circuit: Circuit, quantity: str, part: Part) -> float | None:
    solution = solve(circuit)
    if quantity == "voltage":
        return abs(voltage(circuit, *part.nodes))
    return {"brightness": solution.brightness, "current": solution.currents}.get(quantity, {}).get(part.name)


def _compared(circuit: Circuit, predicate: str, first: Part, second: Part) -> Verdict:
    degree, _, quantity = predicate.partition("_")
    one, other = _amount(circuit, quantity, first), _amount(circuit, quantity, second)
    if one is None or other is None:
        return None
    is_same = isclose(abs(one), abs(other), rel_tol=0.03, abs_tol=1e-4)
    return is_same if degree == "same" else not is_same and abs(one) > abs(other)


def _of_parts(fact: Fact, circuit: Circuit, parts: tuple[Part, ...]) -> Verdict:
    """Whether the predicate is true of these parts."""
    paths, solution, names = topology(circuit), solve(circuit), [part.name for part in parts]
    first = parts[0]
    match fact.predicate, len(parts):
        case "closed", 1:
            # A bulb in a loop of its own is in a closed path, though not in one that lights it.
            is_looped = paths.in_closed_path(first.name) and not paths.with_battery(first.name)
            return None if is_looped and first.kind != "battery" else paths.in_closed_path(first.name)
        case "in_path", 1:
            return (fact.holds and topology(circuit.mended()).in_closed_path(first.name)) or None
        case "gap" | "open", 1:
            return first.gap if first.gap or fact.predicate == "gap" or first.kind == "switch" else None
        case "damaged", 1:
            return solution.short if first.kind == "battery" else first.gap
        case "lit", 1:
            return solution.lit.get(first.name)
        case "flows", 1:
            return False if first.gap else solution.lit.get(first.name)
        case "both_ends", 1:
            return None if first.gap or solution.short else paths.with_battery(first.name)
        case "bypassed", 1:
            is_bridged = solution.short or (first.gap and paths.connected(*first.nodes))
            return True if first.name in solution.shorted_bulbs else None if is_bridged else False
        case "voltage", 1:
            return None if solution.short else bool(voltage(circuit, *first.nodes))
        case "full_voltage", 1:
            return isclose(abs(voltage(circuit, *first.nodes)), abs(voltage(circuit, "+", "-")), rel_tol=0.05)
        case "own_path", _:
            return _own_path(circuit, *parts)
        case "same_path", 2:
            return _same_path(circuit, first, parts[1], fact.holds)
        case "series", 2:
            return paths.in_series(*names) or (None if paths.same_wired_path(*names) else False)
        case "parallel" | "splits", 2:
            return paths.in_parallel(*names)
        case "affects", 2 if parts[1].kind == "bulb":
            return _agreed((paths.affects(*names), topology(circuit.mended()).can_affect(*names)))
        case predicate, 2 if predicate.startswith(("more_", "same_")):
            return _compared(circuit, predicate, *parts)
    return None


def _of_whole(predicate: str, circuit: Circuit) -> Verdict:
    paths, solution = topology(circuit), solve(circuit)
    bulbs = circuit.of_kind("bulb")
    checks: dict[str, Callable[[], Verdict]] = {
        "closed": lambda: _agreed(
            _of_parts(Fact("closed"), circuit, (part,)) for part in circuit.of_kind("bulb", "battery")
        ),
        "flows": lambda: solution.short or _agreed(solution.lit.values()),
        "gap": lambda: None if paths.gaps or not all(paths.with_battery(bulb.name) for bulb in bulbs) else False,
        "short": lambda: solution.short,
        "paths": lambda: len(topology(circuit.mended()).paths()) > 1,
        "splits": lambda: len(paths.paths()) > 1,
        "shared_voltage": lambda: any(paths.same_wired_path(a.name, b.name) for a, b in permutations(bulbs, 2)),
    }
    return checks[predicate]() if predicate in checks else None


def _of_terminals(fact: Fact, circuit: Circuit) -> Verdict:
    labels = [name(thing) for thing in fact.args]
    if len(labels) != 2 or not all(label and circuit.node(label) for label in labels):
        return None
    paths = topology(circuit)
    if fact.predicate == "connected":
        return paths.connected(*labels)
    return {"same_state": paths.same_state(*labels), "voltage": not paths.same_state(*labels)}.get(fact.predicate)


def _reads(fact: Fact, circuit: Circuit) -> Verdict:
    """Whether the voltage across the part is the amount named, to within rounding."""
    thing, amount = fact.args[0], float(name(fact.args[1]))
    actual = [abs(voltage(circuit, *part.nodes)) for part in _parts(thing, circuit)]
    if solve(circuit).short or (thing == BATTERY and amount < max(actual, default=0)):
        return None  # a battery "gives 0.75 V" to each of two bulbs
    return _agreed(isclose(amount, one, rel_tol=0.1, abs_tol=0.01) for one in actual)


def _reaches(fact: Fact, circuit: Circuit) -> Verdict:
    """A bulb is not connected to a battery terminal that neither of its ends leads to."""
    ends = [node for part in _parts(fact.args[0], circuit) for node in part.nodes]
    return False if ends and not any(topology(circuit).connected(end, fact.args[1]) for end in ends) else None


def _holds(fact: Fact, circuit: Circuit | None) -> Verdict:
    if fact.predicate in LAWS:
        return LAWS[fact.predicate]
    if (nature := NATURES.get((fact.predicate, *map(kind, fact.args)))) is not None:
        return nature
    if circuit is None or BEFORE in fact.args:
        return None
    if fact.predicate == "reads":
        return _reads(fact, circuit)
    if fact.predicate == "connected" and kind(fact.args[0]) == "bulb" and fact.args[1] in POLES:
        return _reaches(fact, circuit)
    if not fact.args:
        if fact.predicate == "gap" and fact.holds and topology(circuit).gaps:
            return True
        return _of_whole(fact.predicate, circuit)
    if all(kind(thing) == "terminal" for thing in fact.args):
        return _of_terminals(fact, circuit)
    choices = [_parts(thing, circuit) for thing in fact.args]
    if (
        fact.predicate == "same_path"
        and BATTERY in fact.args
        and any(map(is_generic, fact.args))
        and solve(circuit).short
    ):
        return None
    meant = (parts for parts in product(*choices) if len(set(parts)) == len(parts))
    return _agreed(_of_parts(fact, circuit, parts) for parts in meant)


def truth(fact: Fact, circuit: Circuit | None) -> Verdict:
    """True or False, or None where the circuit cannot say."""
    verdict = _holds(fact, circuit)
    return None if verdict is None else verdict == fact.holds


def with_good_bulbs(circuit: Circuit) -> Circuit:
    return Circuit(tuple(replace(part, gap=part.gap and part.kind != "bulb") for part in circuit.parts))


def is_false_change(fact: Fact, circuit: Circuit, former: Circuit) -> bool:
    """Whether "B is brighter" is false both of B as it was and of every other bulb that is lit."""
    degree, _, quantity = fact.predicate.partition("_")
    named = [thing for thing in fact.args if thing != BEFORE]
    if degree != "more" or not fact.holds or BEFORE not in fact.args or len(named) != 1 or kind(named[0]) != "bulb":
        return False
    now, then = _parts(named[0], circuit), _parts(named[0], former)
    if len(now) != 1 or len(then) != 1 or (amount := _amount(circuit, quantity, now[0])) is None:
        return False
    lit = [bulb for bulb in circuit.of_kind("bulb") if solve(circuit).lit.get(bulb.name)]
    others = [_amount(former, quantity, then[0]), *(_amount(circuit, quantity, bulb) for bulb in lit)]
    sign = -1 if fact.args[0] == BEFORE else 1
    return all(other is not None and sign * (abs(amount) - abs(other)) <= 0.03 * abs(other) for other in others)


def supposing(circuit: Circuit, conditions: tuple[Fact, ...]) -> Circuit | None:
    """The circuit that "if B burns out" or "when X is open" describes. None for conditions of another sort."""
    for condition in conditions:
        if condition.args and not any(map(is_generic, condition.args)) and truth(condition, circuit):
            continue
        is_setting = condition.predicate in ("damaged", "open", "lit") and name(condition.args[0])
        part = circuit.find(name(condition.args[0])) if is_setting else None
        if part is None:
            return None
        if part.kind == "bulb":
            circuit = with_good_bulbs(circuit)
        circuit = circuit.replacing(replace(part, gap=condition.holds != (condition.predicate == "lit")))
    return circuit
