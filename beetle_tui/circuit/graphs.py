"""The few graph searches that circuits need. Importing a graph library would delay the first question."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from beetle_tui.circuit.parts import Part

Links = Mapping[str, Sequence[Part]]


class Branch(NamedTuple):
    """Parts in series. Each lies between the node of the same index and the next."""

    parts: tuple[Part, ...]
    nodes: tuple[str, ...]

    def turned(self) -> "Branch":
        return Branch(self.parts[::-1], self.nodes[::-1])

    def cut(self, start: int, stop: int) -> "Branch":
        return Branch(self.parts[start:stop], self.nodes[start : stop + 1])


def links_of(parts: Iterable[Part]) -> defaultdict[str, list[Part]]:
    """The parts that meet at each node."""
    links: defaultdict[str, list[Part]] = defaultdict(list)
    for part in parts:
        for node in part.nodes:
            links[node].append(part)
    return links


def islands(nodes: Iterable[str], parts: Iterable[Part]) -> dict[str, str]:
    """For each node, the first of the nodes that these parts join it to."""
    links = links_of(parts)
    island: dict[str, str] = {}
    for start in nodes:
        waiting = [start]
        while waiting:
            if (node := waiting.pop()) not in island:
                island[node] = start
                waiting += [part.other_end(node) for part in links[node]]
    return island


def follow(links: Links, start: str, part: Part, stops: set[str]) -> Branch:
    """The branch that leaves a node through this part, as far as the next stop."""
    parts, nodes = [part], [start, part.other_end(start)]
    while nodes[-1] not in stops and nodes[-1] != start:
        parts.append(next(other for other in links[nodes[-1]] if other is not parts[-1]))
        nodes.append(parts[-1].other_end(nodes[-1]))
    return Branch(tuple(parts), tuple(nodes))


def _reaches(links: Links, start: str, end: str, avoiding: Iterable[str]) -> bool:
    seen, waiting = set(avoiding), [start]
    while waiting and end not in seen:
        if (node := waiting.pop()) not in seen:
            seen.add(node)
            waiting += [part.other_end(node) for part in links.get(node, ())]
    return end in seen


def routes(links: Links, start: str, end: str) -> Iterator[tuple[Part, ...]]:
    """Every way between two nodes. Dead ends are never entered, so each further way comes in polynomial time."""
    waiting: list[tuple[tuple[Part, ...], tuple[str, ...]]] = [((), (start,))]
    while waiting:
        way, visited = waiting.pop()
        if visited[-1] == end:
            yield way
            continue
        steps = [
            (part, node) for part in links.get(visited[-1], ()) if (node := part.other_end(visited[-1])) not in visited
        ]
        if len(steps) == 1 or _reaches(links, visited[-1], end, visited[:-1]):
            waiting += [((*way, part), (*visited, node)) for part, node in reversed(steps)]


def blocks(parts: Sequence[Part]) -> list[list[Part]]:
    """Hopcroft and Tarjan's biconnected components: two parts lie on one loop just when they share a block."""
    found = [[part] for part in parts if part.nodes[0] == part.nodes[1]]
    links = links_of(part for part in parts if part.nodes[0] != part.nodes[1])
    depth: dict[str, int] = {}
    low: dict[str, int] = {}
    passed: list[Part] = []
    for root in list(links):
        if root in depth:
            continue
        depth[root] = low[root] = 0
        trail: list[tuple[str, Part | None, Iterator[Part], int]] = [(root, None, iter(links[root]), 0)]
        while trail:
            node, entry, onward, mark = trail[-1]
            if (part := next(onward, None)) is None:
                trail.pop()
                if entry:
                    parent = entry.other_end(node)
                    low[parent] = min(low[parent], low[node])
                    if low[node] >= depth[parent]:
                        found.append(passed[mark:])
                        del passed[mark:]
            elif (other := part.other_end(node)) not in depth:
                depth[other] = low[other] = len(trail)
                trail.append((other, part, iter(links[other]), len(passed)))
                passed.append(part)
            elif part is not entry and depth[other] < depth[node]:
                low[node] = min(low[node], depth[other])
                passed.append(part)
    return found


def is_loop(block: Sequence[Part]) -> bool:
    return len(block) > 1 or block[0].nodes[0] == block[0].nodes[1]
