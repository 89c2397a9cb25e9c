"""Nodal analysis with a textbook's ideal parts.

A wire resists far less than a battery, a battery far less than a bulb, and a bulb far less than a meter. One matrix
with such a spread is nearly singular, so the limit is taken exactly: each rank is solved in turn, with the ranks below
it merged into single nodes. Shorts, parallel batteries and floating parts then need no special case.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from beetle_tui.circuit.graphs import islands
from beetle_tui.circuit.parts import Circuit, Kind, Part

BULB_OHMS = 10.0
BATTERY_OHMS = 0.01  # sets the current in a short circuit, and nothing else
FULL_BRIGHTNESS_VOLTS = 1.5

_RANKS: tuple[tuple[Kind, ...], ...] = (("wire", "switch"), ("battery",), ("bulb",), ("meter",))
_DIGITS = 8

Branch = tuple[str, str, float]  # one ohm between two nodes, and the voltage between them at which nothing flows


class Solution(Struct, frozen=True):
    lit: dict[str, bool]
    brightness: dict[str, float]  # power, where a bulb alone on 1.5 V has 1
    currents: dict[str, float]  # amps from the first node to the second; for a battery, out of its positive terminal
    volts: dict[str, float]  # comparable only between nodes that something joins: see `voltage`
    readings: dict[str, float]
    shorted_batteries: frozenset[str]
    shorted_bulbs: frozenset[str]  # good bulbs whose ends are joined by wires and closed switches alone

    @property
    def short(self) -> bool:
        return bool(self.shorted_batteries)


@lru_cache(maxsize=1024)
def solve(circuit: Circuit) -> Solution:
    nodes = circuit.nodes
    ranks = [[part for part in circuit.of_kind(*kinds) if not part.gap] for kinds in _RANKS]
    wires, batteries, bulbs, meters = ranks
    merged = [islands(nodes, (part for rank in ranks[:count] for part in rank)) for count in range(len(ranks))]

    volts = dict.fromkeys(nodes, 0.0)

    def across(part: Part) -> float:
        return volts[part.nodes[0]] - volts[part.nodes[1]]

    for rank, group in zip(ranks[1:], merged[1:], strict=True):
        shifts = _potentials([(group[part.nodes[0]], group[part.nodes[1]], _emf(part) - across(part)) for part in rank])
        volts = {node: volts[node] + shifts[group[node]] for node in nodes}

    shorted = frozenset(part.name for part in batteries if _tidy(across(part) - part.volts))
    flows = {part: across(part) / BULB_OHMS for part in bulbs}
    flows |= _shared_out(flows, batteries, merged[1])
    for part in batteries:
        flows[part] += _tidy(across(part) - part.volts) / BATTERY_OHMS if part.name in shorted else 0
    flows |= _shared_out(flows, wires, merged[0])

    drops = {part.name: 0.0 if part.gap else _tidy(across(part)) for part in circuit.of_kind("bulb")}
    return Solution(
        lit={name: bool(drop) for name, drop in drops.items()},
        brightness={name: float(f"{(drop / FULL_BRIGHTNESS_VOLTS) ** 2:.6g}") for name, drop in drops.items()},
        currents={
            part.name: _tidy(flows.get(part, 0.0) * (-1 if part.kind == "battery" else 1)) for part in circuit.parts
        },
        volts={node: _tidy(level) for node, level in volts.items()},
        readings={part.name: _tidy(across(part)) for part in meters},
        shorted_batteries=shorted,
        shorted_bulbs=frozenset(part.name for part in bulbs if merged[1][part.nodes[0]] == merged[1][part.nodes[1]]),
    )


def voltage(circuit: Circuit, red: str, black: str) -> float:
    """What a lone meter would read between two nodes. It reads 0 when nothing joins them."""
    meter = Part("meter", "", (circuit.node(red) or red, circuit.node(black) or black))
    return solve(Circuit((*(part for part in circuit.parts if part.kind != "meter"), meter))).readings[meter.name]


def _emf(part: Part) -> float:
    return part.volts if part.kind == "battery" else 0.0


def _tidy(value: float) -> float:
    return round(value, _DIGITS) + 0.0  # adding 0.0 turns -0.0 into 0.0


def _shared_out(flows: Mapping[Part, float], carriers: Sequence[Part], group: Mapping[str, str]) -> dict[Part, float]:
    """How parts of equal resistance share the job of carrying known currents back round."""
    branches = [(group[part.nodes[0]], group[part.nodes[1]], 0.0) for part in carriers]
    levels = _potentials(branches, ((group[part.nodes[0]], group[part.nodes[1]], amps) for part, amps in flows.items()))
    return {part: levels[start] - levels[end] for part, (start, end, _) in zip(carriers, branches, strict=True)}


def _potentials(branches: Sequence[Branch], drawn: Iterable[tuple[str, str, float]] = ()) -> defaultdict[str, float]:
    """Node voltages by star-mesh elimination, fewest neighbours first. The last node of each island is its ground."""
    conductance: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    fed: defaultdict[str, float] = defaultdict(float)
    for start, end, amps in drawn:
        fed[start] -= amps
        fed[end] += amps
    for start, end, emf in branches:
        if start != end:
            conductance[start][end] += 1
            conductance[end][start] += 1
            fed[start] += emf
            fed[end] -= emf

    eliminated = []
    queue = sorted((len(star), node) for node, star in conductance.items())
    while queue:
        degree, node = heapq.heappop(queue)
        if not degree or len(conductance.get(node, ())) != degree:
            continue
        star = conductance.pop(node)
        total = sum(star.values())
        eliminated.append((node, star, total))
        for neighbour, siemens in star.items():
            mesh, share = conductance[neighbour], siemens / total
            del mesh[node]
            fed[neighbour] += fed[node] * share
            for other, onward in star.items():
                if other != neighbour:
                    mesh[other] += onward * share
            heapq.heappush(queue, (len(mesh), neighbour))

    levels: defaultdict[str, float] = defaultdict(float)
    for node, star, total in reversed(eliminated):
        levels[node] = (fed[node] + sum(siemens * levels[other] for other, siemens in star.items())) / total
    return levels
