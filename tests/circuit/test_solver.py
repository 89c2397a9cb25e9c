import re
import shutil
import subprocess
from collections import Counter
from random import Random

import pytest
from hypothesis import given

from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.circuit.solver import BULB_OHMS, solve, voltage
from tests.circuit.random_circuits import circuits, random_circuit


@pytest.mark.parametrize(
    ("rest", "lit", "short"),
    [
        ("bulb A p n", "A", False),
        ("bulb A p 1", "", False),
        ("bulb A p p", "", False),
        ("bulb A p n; wire W p n", "", True),
        ("bulb A p 1; bulb B 1 n; wire W 1 n", "A", False),
        ("bulb A p 1; switch X 1 n; switch Y 1 n", "A", False),
        ("bulb A p n; battery U p n", "A", False),
        ("bulb A p n; battery U n p", "", True),
        ("bulb A p 1; battery U 1 n", "", False),
        ("bulb A p n; bulb B 1 2; wire W 1 2", "A", False),
        ("bulb A p 1; meter M 1 n", "", False),
        ("bulb A p 1; bulb B p 2; bulb C 1 n; bulb D 2 n; bulb E 1 2", "ABCD", False),
        ("wire W p n; battery U n m; bulb A p m", "A", True),
    ],
)
def test_what_lights(rest, lit, short):
    solution = solve(parse_netlist(f"battery V p n; {rest}"))
    assert "".join(name for name, on in solution.lit.items() if on) == lit
    assert solution.short == short


def test_readings_are_a_textbooks():
    circuit = parse_netlist("battery V p n; bulb A p 1; bulb B 1 2 burned; bulb C 2 n; bulb D 3 4; meter M 2 1")
    assert solve(circuit).readings == {"M": -1.5}
    assert [voltage(circuit, *ends) for ends in ("+1", "1-", "2-", "+3", "34")] == [0, 1.5, 0, 0, 0]


def test_brightness_and_shorted_bulbs():
    solution = solve(parse_netlist("battery V p n; bulb A p 1; bulb B 1 2; bulb C 2 n; switch X 2 n; bulb D p n"))
    assert solution.brightness == {"A": 0.25, "B": 0.25, "C": 0, "D": 1}
    assert solution.shorted_bulbs == {"C"}


@given(circuits())
def test_current_is_conserved_at_every_node(circuit):
    currents, leaving = solve(circuit).currents, Counter()
    for part in circuit.parts:
        amps = currents[part.name] * (-1 if part.kind == "battery" else 1)
        leaving[part.nodes[0]] += amps
        leaving[part.nodes[1]] -= amps
    assert max(map(abs, leaving.values())) < 1e-4


def test_the_largest_netlist_is_solved():
    circuit = parse_netlist("battery V 0 1999\n" + "".join(f"bulb B{n} {n} {n + 1}\n" for n in range(1999)))
    assert all(solve(circuit).lit.values())


def spice_lines(circuit, tag):
    """Real resistances, far enough apart to stand for ideal parts. One leak for each node gives SPICE its ground."""
    ohms = {"wire": 1e-7, "switch": 1e-7, "bulb": BULB_OHMS, "meter": 1e5}
    for part in circuit.parts:
        first, second = (f"{tag}_{node}" for node in part.nodes)
        if part.kind == "battery":
            yield f"V{tag}{part.name} {first} {tag}_in{part.name} {part.volts}"
            yield f"R{tag}{part.name} {tag}_in{part.name} {second} 1e-3"
        elif part.kind in ("wire", "switch") and not part.gap:
            yield f"V{tag}{part.name} {first} {tag}_in{part.name} 0"
            yield f"H{tag}{part.name} {tag}_in{part.name} {second} V{tag}{part.name} {ohms[part.kind]}"
        elif not part.gap:
            yield f"R{tag}{part.name} {first} {second} {ohms[part.kind]}"
    yield from (f"R{tag}leak{node} {tag}_{node} 0 1e9" for node in circuit.nodes)


@pytest.mark.skipif(not shutil.which("ngspice"), reason="needs ngspice")
def test_agrees_with_ngspice_on_random_circuits(tmp_path):
    random = Random(1)
    cases = {f"c{number}": random_circuit(random) for number in range(300)}
    deck = ["random circuits", *(line for tag, circuit in cases.items() for line in spice_lines(circuit, tag))]
    (tmp_path / "deck.cir").write_text("\n".join([*deck, ".control", "op", "print all", "quit", ".endc", ".end", ""]))
    output = subprocess.run(["ngspice", "-b", "deck.cir"], cwd=tmp_path, capture_output=True, text=True).stdout
    spice = {name: float(value) for name, value in re.findall(r"^(\S+) = (\S+)$", output, re.MULTILINE)}
    for tag, circuit in cases.items():
        solution = solve(circuit)
        for part in circuit.parts:
            across = spice[f"{tag}_{part.nodes[0]}"] - spice[f"{tag}_{part.nodes[1]}"]
            if part.kind == "meter":
                assert solution.readings[part.name] == pytest.approx(across, abs=0.005), circuit
            elif part.kind == "bulb" and not part.gap:
                assert solution.currents[part.name] * BULB_OHMS == pytest.approx(across, abs=0.005), circuit
                assert solution.lit[part.name] == (abs(across) > 0.005), circuit
            elif part.kind == "battery":
                amps = spice[f"v{tag}{part.name.lower()}#branch"]
                assert (part.name in solution.shorted_batteries) == (abs(amps) > 20), circuit
