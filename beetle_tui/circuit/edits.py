"""Carries out actions at the workbench."""

from collections.abc import Iterable
from functools import reduce
from itertools import chain, count

from msgspec.structs import replace

from beetle_tui.circuit.names import listed, part_words
from beetle_tui.circuit.netlist import check_name
from beetle_tui.circuit.parts import MAX_PARTS, POLES, Circuit, Edit, Kind, Part
from beetle_tui.circuit.topology import topology
from beetle_tui.errors import BeetleError

_ACTS_ON: dict[str, Kind] = {"open": "switch", "close": "switch", "flip": "switch", "burn": "bulb", "mend": "bulb"}
_ACTS_ON["measure"] = "meter"
_ONLY = {"switch": "opens and closes", "bulb": "burns out", "meter": "measures"}
_LETTERS = {"battery": "V", "bulb": "ABCDEFGH", "switch": "XYZ", "wire": "W", "meter": "M"}


def apply_edits(circuit: Circuit, edits: Iterable[Edit]) -> Circuit:
    return reduce(apply_edit, edits, circuit)


def apply_edit(circuit: Circuit, edit: Edit) -> Circuit:
    part = target(circuit, edit)
    if part is None:
        return _add(circuit, edit)
    if edit.verb == "remove":
        return circuit.without(part.name)
    if edit.verb in ("rewire", "measure"):
        placed = _place(circuit, part, edit)
        return _add(placed, Edit("add", kind="wire", nodes=part.nodes)) if _leaves_gap(circuit, part, edit) else placed
    return circuit.replacing(replace(part, gap=not part.gap if edit.verb == "flip" else edit.verb in ("open", "burn")))


def target(circuit: Circuit, edit: Edit) -> Part | None:
    """The part that an edit acts on, or None if it brings in a new one."""
    if edit.verb == "add" or (edit.verb == "measure" and not circuit.of_kind("meter")):
        return None
    needed = _ACTS_ON.get(edit.verb)
    part = _named(circuit, edit.name, edit.kind or needed)
    if needed and part.kind != needed:
        raise BeetleError(f"{part.name} is a {part.kind}", f"Only a {needed} {_ONLY[needed]}.")
    return part


def spare_terminal(circuit: Circuit, *taken: str) -> str:
    """The lowest number that no node has yet."""
    used = {*circuit.nodes, *taken}
    return next(name for name in map(str, count(1)) if name not in used)


def _named(circuit: Circuit, name: str, kind: Kind | None = None) -> Part:
    if part := circuit.find(name):
        return part
    kind = next((part.kind for part in circuit.parts if part.kind == name.casefold()), kind)
    choices = circuit.of_kind(kind) if kind else circuit.parts
    if not choices:
        raise BeetleError(f"This circuit has no {kind or 'parts'}")
    names = [part.name for part in choices[:12]]
    if name and name.casefold() != kind:
        raise BeetleError(f"There is no {kind or 'part'} {name[:30]} here", f"Choose {listed(names, 'or')}.")
    if len(choices) > 1:
        raise BeetleError(f"There is more than one {kind or 'part'}", f"Say which: {listed(names, 'or')}.")
    return choices[0]


def _add(circuit: Circuit, edit: Edit) -> Circuit:
    kind = "meter" if edit.verb == "measure" else edit.kind
    if kind is None:
        raise BeetleError("Say what to add", "Choose a bulb, switch, wire, battery or meter.")
    if len(circuit.parts) >= MAX_PARTS:
        raise BeetleError(f"A circuit can have {MAX_PARTS:,} parts at most", "Remove one first.")
    if taken := circuit.find(edit.name):
        raise BeetleError(f"There is already a {taken.kind} named {taken.name}", "Choose another name.")
    numbered = (f"{_LETTERS[kind][0]}{number}" for number in count(2))
    name = edit.name or next(name for name in chain(_LETTERS[kind], numbered) if not circuit.find(name))
    if not (any(edit.nodes) or edit.across or edit.after):
        edit = _usual_place(circuit, kind, edit)
    resting = ("", circuit.node("-") or "") if kind == "meter" else ("", "")
    part = Part(kind, check_name(name), resting)
    return _place(Circuit((*circuit.parts, part)), part, edit)


def _usual_place(circuit: Circuit, kind: Kind, edit: Edit) -> Edit:
    """Where a part goes when the student does not say: wherever it makes no short circuit."""
    batteries, bulbs = circuit.of_kind("battery"), circuit.of_kind("bulb")
    if kind == "wire" or (kind == "meter" and not batteries):
        raise BeetleError(f"Say where the {kind} goes", f"Name two terminals, such as “add a {kind} from 1 to 2”.")
    if kind == "battery" and batteries:
        return replace(edit, after=batteries[-1].name)
    if kind != "meter" and bulbs:
        return replace(edit, across=bulbs[0].name) if kind == "battery" else replace(edit, after=bulbs[-1].name)
    spare = spare_terminal(circuit)
    if not batteries:
        return replace(edit, nodes=(spare, spare_terminal(circuit, spare)))
    if kind == "switch":
        return replace(edit, nodes=("+", spare))
    switches = circuit.of_kind("switch") if kind == "bulb" else ()
    return replace(edit, nodes=(switches[-1].nodes[1] if switches else "+", "-"))


def _place(circuit: Circuit, part: Part, edit: Edit) -> Circuit:
    if not (edit.across or edit.after):
        return circuit.replacing(replace(part, nodes=_ends(circuit, part, edit)))
    other = _named(circuit.without(part.name), edit.across or edit.after)
    if edit.across:
        return circuit.replacing(replace(part, nodes=other.nodes))
    first, last = other.nodes
    joint = spare_terminal(circuit)
    # Anything but another battery goes on the positive side of a battery.
    if other.kind == "battery" and part.kind != "battery":
        return circuit.replacing(replace(other, nodes=(joint, last))).replacing(replace(part, nodes=(joint, first)))
    return circuit.replacing(replace(other, nodes=(first, joint))).replacing(replace(part, nodes=(joint, last)))


def _leaves_gap(circuit: Circuit, part: Part, edit: Edit) -> bool:
    """Whether moving this part beside a bulb would cut that bulb off, which is never what was meant."""
    if not (edit.across or edit.after):
        return False
    other, wired = _named(circuit.without(part.name), edit.across or edit.after), circuit.mended()
    before, after = (topology(each).with_battery(other.name) for each in (wired, wired.without(part.name)))
    return other.kind == "bulb" and part.kind != "battery" and before and not after


def _ends(circuit: Circuit, part: Part, edit: Edit) -> tuple[str, str]:
    given = (*edit.nodes, "")[:2]
    if len(edit.nodes) > 2 or not any(given) or not all(new or old for new, old in zip(given, part.nodes, strict=True)):
        ends = "leads" if part.kind == "meter" else "ends"
        raise BeetleError(f"Say where the two {ends} of {part_words(part)} go", "Name two terminals, such as 1 and 2.")
    first, second = (_node(circuit, new, part) if new else old for new, old in zip(given, part.nodes, strict=True))
    return first, second


def _node(circuit: Circuit, name: str, part: Part) -> str:
    """A new number makes a new terminal, though not for a meter, whose lead must touch something."""
    if node := circuit.node(name):
        return node
    if name in POLES:
        raise BeetleError("This circuit has no battery", "Add one first.")
    if name.isdecimal() and part.kind != "meter":
        return check_name(name)
    choices = [*filter(circuit.node, POLES), *circuit.terminals[:12]]
    raise BeetleError(f"There is no terminal {name[:30]} here", f"Choose {listed(choices, 'or')}." if choices else "")
