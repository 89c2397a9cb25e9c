"""What parts, terminals and voltages are called."""

from collections.abc import Iterable

from beetle_tui.circuit.parts import Circuit, Part


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def part_words(part: Part) -> str:
    return f"{part.kind} {part.name}"


def volts_words(volts: float) -> str:
    return f"{round(volts, 2 if abs(volts) >= 0.1 else 4) + 0.0:g} V"


def node_words(circuit: Circuit, name: str) -> str:
    node = circuit.node(name) or name
    if node.isdecimal() and node == name:
        return f"terminal {node}"
    batteries = circuit.of_kind("battery")
    for battery in batteries:
        if node in battery.nodes:
            pole = "positive" if node == battery.nodes[0] else "negative"
            return f"the {pole} terminal of {part_words(battery)}" if batteries[1:] else f"the {pole} battery terminal"
    return f"terminal {node}" if node.isdecimal() else f"point {node}"
