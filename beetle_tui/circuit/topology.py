"""Paths, gaps and connections: the facts about a circuit that explanations rest on."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import chain, combinations, islice

from msgspec.structs import replace

from beetle_tui.circuit.graphs import blocks, is_loop, islands, links_of, routes
from beetle_tui.circuit.parts import POLES, Circuit, Part
from beetle_tui.circuit.solver import solve, voltage

# Paths and switch settings can be exponentially many, so searches among them stop here. A dozen parts never do:
# on five nodes or more they make under 2 ** (12 - 5 + 1) loops, on fewer under 100, and a battery and a bulb leave
# room for ten switches.
MAX_PATHS = 256
MAX_SETTINGS = 2**10


class Topology:
    """Parts are given by name. Terminals are nodes, or "+" and "-" for the battery's."""

    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.gaps = tuple(part.name for part in circuit.parts if part.gap)
        self._parts = {part.name: part for part in circuit.parts}
        self._batteries = [part.name for part in circuit.of_kind("battery")]
        loops = filter(is_loop, blocks([part for part in circuit.parts if part.conducts]))
        self._blocks = {part.name: block for block in loops for part in block}

    def in_closed_path(self, name: str) -> bool:
        return name in self._blocks

    def with_battery(self, name: str) -> bool:
        return self.share_battery_path(name)

    def share_path(self, *names: str) -> bool:
        """Whether one closed path holds all of these parts."""
        block = self._blocks.get(names[0])
        if block is None or any(self._blocks.get(name) is not block for name in names):
            return False
        wanted = set(names)
        return len(wanted) < 3 or any(wanted <= set(path) for path in self._paths_through(names[0]))

    def share_battery_path(self, *names: str) -> bool:
        return any(self.share_path(*names, battery) for battery in self._batteries)

    def paths(self, name: str | None = None) -> tuple[tuple[str, ...], ...]:
        """The closed paths through a battery, and through this part if one is named, from the positive terminal."""
        found: dict[frozenset[str], tuple[str, ...]] = {}
        for path in chain.from_iterable(map(self._paths_through, self._batteries)):
            if name is None or name in path:
                found.setdefault(frozenset(path), path)
            if len(found) == MAX_PATHS:
                break
        return tuple(found.values())

    def same_wired_path(self, first: str, second: str) -> bool:
        """Whether a path through a battery holds both, whatever is open or burned out now."""
        return self._wired.share_battery_path(first, second)

    def in_series(self, first: str, second: str) -> bool:
        """Whether, as wired, every closed path through either passes through the other."""
        if first == second or not self._wired.share_path(first, second):
            return False
        return not topology(self._wired.circuit.without(first)).in_closed_path(second)

    def in_parallel(self, first: str, second: str) -> bool:
        """Whether, as wired, they lie on different branches between the same two points."""
        if first == second or not self._wired.share_path(first, second):
            return False
        if set(self._parts[first].nodes) == set(self._parts[second].nodes):
            return not (self.in_series(first, second) and self.same_wired_path(first, second))
        return not (self.in_series(first, second) or self.same_wired_path(first, second))

    def affects(self, cause: str, bulb: str) -> bool:
        """Whether flipping this switch, or burning out or mending this bulb, would turn the other bulb on or off."""
        return self._decides(self.circuit, cause, bulb)

    def can_affect(self, cause: str, bulb: str) -> bool:
        """Whether it would with the switches set in some way."""
        if not (self._wired.share_path(cause, bulb) and self._wired.with_battery(bulb)):
            return False
        wired = Circuit(tuple(self._parts[part.name] for part in self._wired._blocks[bulb]))  # nothing else matters
        others = [part.name for part in wired.of_kind("switch") if part.name != cause]
        # Nearly all closed and nearly all open come first, which settles long rows of switches in series or parallel.
        counts = sorted(range(len(others) + 1), key=lambda count: min(count, len(others) - count))
        opened = islice(chain.from_iterable(combinations(others, count) for count in counts), MAX_SETTINGS)
        closed = _flipped(wired, *set(others).intersection(self.gaps))
        return self.affects(cause, bulb) or any(
            self._decides(_flipped(closed, *names), cause, bulb) for names in opened
        )

    def connected(self, first: str, second: str) -> bool:
        """Whether wires, closed switches and good bulbs join two terminals. The way may not cross a battery."""
        start, end = self.circuit.node(first), self.circuit.node(second)
        return start is not None and end is not None and self._islands[start] == self._islands[end]

    def poles(self, terminal: str) -> frozenset[str]:
        """Which battery terminals, "+" and "-", this one is connected to."""
        ends = (end for part in self.circuit.of_kind("battery") for end in zip(POLES, part.nodes, strict=True))
        return frozenset(pole for pole, node in ends if self.connected(terminal, node))

    def same_state(self, first: str, second: str) -> bool:
        return not voltage(self.circuit, first, second)

    @cached_property
    def _wired(self) -> "Topology":
        return topology(self.circuit.mended())

    @cached_property
    def _islands(self) -> dict[str, str]:
        joining = (part for part in self.circuit.parts if part.conducts and part.kind != "battery")
        return islands(self.circuit.nodes, joining)

    def _paths_through(self, name: str) -> Iterator[tuple[str, ...]]:
        if name in self._blocks:
            links = links_of(part for part in self._blocks[name] if part.name != name)
            for way in islice(routes(links, *self._parts[name].nodes), MAX_PATHS):
                yield (name, *(part.name for part in way))

    def _decides(self, circuit: Circuit, cause: str, bulb: str) -> bool:
        return solve(circuit).lit.get(bulb) != solve(_flipped(circuit, cause)).lit.get(bulb)


@lru_cache(maxsize=512)
def topology(circuit: Circuit) -> Topology:
    return Topology(circuit)


def _flipped(circuit: Circuit, *names: str) -> Circuit:
    def flip(part: Part) -> Part:
        return replace(part, gap=not part.gap) if part.name in names else part

    return Circuit(tuple(map(flip, circuit.parts)))
