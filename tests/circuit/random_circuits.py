"""Arbitrary netlists: shorts, loose ends, islands and parts wired to themselves included."""

from hypothesis import strategies as st

from beetle_tui.circuit.parts import Circuit, Part

NODES = ["p", "n", "1", "2", "3", "k", "12", "4"]
KINDS = ["bulb", "bulb", "bulb", "switch", "switch", "wire", "battery", "meter"]


def random_circuit(random, most=12):
    nodes = NODES[: random.randint(2, len(NODES))]
    parts = [Part("battery", "V", ("p", "n"))] if random.random() < 0.9 else []
    for name in "ABCDEFGHIJKL"[: random.randint(1, most - len(parts))]:
        kind = random.choice(KINDS)
        ends = random.sample(nodes, 2) if random.random() < 0.95 else [random.choice(nodes)] * 2
        gap = kind in ("bulb", "switch") and random.random() < 0.3
        parts.append(Part(kind, name, tuple(ends), gap, random.choice([1.5, 1.5, 3.0]) if kind == "battery" else 1.5))
    return Circuit(tuple(parts))


def circuits(most=12):
    return st.randoms(use_true_random=True).map(lambda random: random_circuit(random, most))
