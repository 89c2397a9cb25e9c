"""A circuit and its changes in words, for screen readers and the tutor."""

from collections.abc import Iterator, Sequence

from beetle_tui.circuit.edits import apply_edit, target
from beetle_tui.circuit.graphs import follow, links_of
from beetle_tui.circuit.names import listed, node_words, part_words, volts_words
from beetle_tui.circuit.parts import Circuit, Edit, Part
from beetle_tui.circuit.solver import solve

_DONE = {"open": "opened", "close": "closed", "burn": "burned out", "mend": "mended", "remove": "removed"}


def describe(circuit: Circuit, hide_outcome: bool = False, hide_faults: bool = False) -> str:
    """The circuit branch by branch, as a finger would trace it. `hide_faults` passes burned-out bulbs off as good."""
    if not circuit.parts:
        return "The workbench is empty."
    batteries = circuit.of_kind("battery")
    sentences = [f"Battery {part.name} gives {volts_words(part.volts)}" for part in batteries]
    sentences = sentences or ["There is no battery"]
    for part in batteries:
        for pole, node in zip(("positive", "negative"), part.nodes, strict=True):
            whose = f"the {pole} terminal of battery {part.name}" if batteries[1:] else f"its {pole} terminal"
            if node.isdecimal() or (batteries[1:] and node_words(circuit, node) != whose):
                sentences.append(f"{whose} is {'' if node.isdecimal() else 'joined to '}{node_words(circuit, node)}")
    sentences += _branches(circuit, hide_faults)
    sentences += [f"{part_words(part)} has {_leads(circuit, part)}" for part in circuit.of_kind("meter")]
    outcome = "" if hide_outcome else describe_outcome(circuit, hide_faults)
    return f"{_prose(sentences)} {outcome}".strip()


def describe_outcome(circuit: Circuit, hide_faults: bool = False) -> str:
    solution = solve(circuit)
    batteries = circuit.of_kind("battery")
    shorted = (part for part in batteries if part.name in solution.shorted_batteries)
    sentences = [f"{part_words(part) if batteries[1:] else 'the battery'} is in a short circuit" for part in shorted]
    states: dict[str, list[str]] = {}
    for bulb in circuit.of_kind("bulb"):
        state = glow(solution.brightness[bulb.name])
        states.setdefault("burned out" if bulb.gap and not hide_faults else state, []).append(bulb.name)
    for state, names in states.items():
        how = {"dim": "lit dimly", "bright": "lit very brightly"}.get(state, state)
        sentences.append(f"bulbs {listed(names)} are {how}" if names[1:] else f"bulb {names[0]} is {how}")
    sentences += [f"meter {name} reads {volts_words(volts)}" for name, volts in solution.readings.items()]
    return _prose(sentences)


def glow(brightness: float) -> str:
    """Off, dim, lit or bright, beside a bulb alone on 1.5 V."""
    if not brightness:
        return "off"
    return "dim" if brightness < 0.75 else "lit" if brightness < 1.5 else "bright"


def describe_edit(before: Circuit, edit: Edit) -> str:
    """What was done, in the past tense and with no subject: "opened switch X"."""
    after = apply_edit(before, edit)
    old = target(before, edit)
    if old and edit.verb in _DONE:
        return f"{_DONE[edit.verb]} {part_words(old)}"
    new = (old and after.find(old.name)) or after.parts[-1]
    if edit.verb == "flip":
        return f"{_DONE['open' if new.gap else 'close']} {part_words(new)}"
    if new.kind == "meter" and not edit.after:
        return f"put {_leads(after, new, 'the')}"
    ends = listed(node_words(after, node) for node in new.nodes)
    place = f"between terminals {listed(new.nodes)}" if all(map(str.isdecimal, new.nodes)) else f"between {ends}"
    if split := [part for part in before.parts if part.name != new.name and part not in after.parts]:
        place = f"in series with {part_words(split[0])}"
    elif edit.across:
        place = f"in parallel with {part_words(target(before.without(new.name), Edit('remove', edit.across)) or new)}"
    if old and len(after.parts) > len(before.parts):
        place += f", with {part_words(after.parts[-1])} in its old place"
    return f"{'connected' if old else 'added'} {part_words(new)} {place}"


def _leads(circuit: Circuit, meter: Part, whose: str = "its") -> str:
    red, black = (node_words(circuit, node) for node in meter.nodes)
    return f"{whose} red lead on {red} and {whose} black lead on {black}"


def _branches(circuit: Circuit, hide_faults: bool) -> Iterator[str]:
    links = links_of(circuit.of_kind("bulb", "switch", "wire"))
    poles = [node for part in circuit.of_kind("battery") for node in part.nodes]
    probed = {node for part in circuit.of_kind("meter") for node in part.nodes}
    stops = {*poles, *(node for node, parts in links.items() if len(parts) != 2)}
    told: set[str] = set()
    seen: set[str] = set()
    # Following the current from the positive terminal comes first; the rest is for what it does not reach.
    waiting = [*poles[::2], *poles[1::2], *sorted(links, key=lambda node: node not in stops)][::-1]
    while waiting:
        if (start := waiting.pop()) in seen:
            continue
        seen.add(start)
        for number, first in enumerate(part for part in links[start] if part.name not in told):
            branch = follow(links, start, first, stops)
            *steps, (last, end) = zip(branch.parts, branch.nodes[1:], strict=True)
            told.update(part.name for part in branch.parts)
            passed = []
            for part, node in steps:
                passed.append(_with_state(part, hide_faults))
                passed += [node_words(circuit, node)] if node.isdecimal() or node in probed else []
            through = listed([*passed, _with_state(last, hide_faults)])
            loose = ", a loose end" if len(links[end]) == 1 and end not in poles else ""
            path = f"{'another' if number else 'a'} path runs from {node_words(circuit, start)}"
            yield f"{path} through {through} to {node_words(circuit, end)}{loose}"
            waiting += [] if end in poles else [end]


def _with_state(part: Part, hide_faults: bool) -> str:
    if part.kind == "switch":
        return f"{'open' if part.gap else 'closed'} {part_words(part)}"
    return f"burned-out {part_words(part)}" if part.gap and not hide_faults else part_words(part)


def _prose(sentences: Sequence[str]) -> str:
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)
