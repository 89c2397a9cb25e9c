"""Turns any circuit into branches that run from top to bottom.

Unseen spacers close every break, so a loop with a wire missing is still drawn as a loop, and loose parts have a place.
"""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from beetle_tui.circuit.graphs import Branch, Links, blocks, follow, islands, links_of
from beetle_tui.circuit.parts import Part


class Frame(NamedTuple):
    spine: Branch  # the batteries, at the left
    branches: tuple[Branch, ...]
    junctions: tuple[str, ...]  # from top to bottom


def is_added(name: str) -> bool:
    """Whether a part or node exists only for the drawing. No netlist can put a space in a name."""
    return " " in name


def frame(parts: Sequence[Part]) -> Frame:
    first = next((part for part in parts if part.kind == "battery"), parts[0])
    whole = _unlooped([first, *(part for part in parts if part is not first)])
    _join_islands(whole)
    _close_breaks(whole)
    links = links_of(whole)
    spine = _spine(whole[0], links)
    stops = {spine.nodes[0], spine.nodes[-1], *(node for node in links if len(links[node]) > 2)}
    branches, used = [], set(spine.parts)
    for start in (node for node in links if node in stops):
        for part in links[start]:
            if part not in used:
                branches.append(follow(links, start, part, stops))
                used.update(branches[-1].parts)
    order = _top_to_bottom(branches, spine.nodes[0], spine.nodes[-1])
    downward = (way if order.index(way.nodes[0]) < order.index(way.nodes[-1]) else way.turned() for way in branches)
    return Frame(spine, tuple(downward), tuple(order))


def _unlooped(parts: Sequence[Part]) -> list[Part]:
    """A part with both ends on one node gets a plain wire back to it."""
    whole = []
    for part in parts:
        if part.nodes[0] == part.nodes[1]:
            ends = (part.nodes[0], f"end {part.name}")
            whole += [Part(part.kind, part.name, ends, volts=part.volts), Part("wire", f"back {part.name}", ends)]
        else:
            whole.append(part)
    return whole


def _add_spacer(parts: list[Part], start: str, end: str) -> None:
    parts.append(Part("wire", f"spacer {len(parts)}", (start, end), gap=True))


def _join_islands(parts: list[Part]) -> None:
    links = links_of(parts)
    island = islands(list(links), parts)
    top, bottom = parts[0].nodes
    for root in dict.fromkeys(island.values()):
        if root != top:
            links = links_of(parts)
            home = islands([top], parts)
            loose = [node for node in home if len(links[node]) == 1]
            start = min((node for node in island if island[node] == root), key=lambda node: len(links[node]))
            _add_spacer(parts, next((node for node in loose if node != bottom), top), start)


def _close_breaks(parts: list[Part]) -> None:
    """Joins dead ends two at a time, until every part is on a loop with every other."""
    while len(found := blocks(parts)) > 1 or len(parts) == 1:
        members = [list(dict.fromkeys(node for part in block for node in part.nodes)) for block in found]
        shared = Counter(node for nodes in members for node in nodes)
        ends = []
        for block, nodes in zip(found, members, strict=True):
            if sum(shared[node] > 1 for node in nodes) < 2:
                main = parts[0] in block and len(block) > 1
                free = [node for node in (parts[0].nodes[::-1] if main else nodes) if shared[node] == 1]
                ends += [(main, node) for node in (free if len(parts) == 1 else free[:1])]
        (_, start), (_, end), *_ = sorted(ends)
        _add_spacer(parts, start, end)


def _spine(first: Part, links: Links) -> Branch:
    """The first battery, with any others that follow straight on from it."""
    spine = Branch((first,), first.nodes)
    for _ in range(2):
        while len(onward := [part for part in links[spine.nodes[-1]] if part not in spine.parts]) == 1:
            node = onward[0].other_end(spine.nodes[-1])
            if onward[0].kind != "battery" or node in spine.nodes:
                break
            spine = Branch((*spine.parts, onward[0]), (*spine.nodes, node))
        spine = spine.turned()
    return spine


def _top_to_bottom(branches: Sequence[Branch], top: str, bottom: str) -> list[str]:
    """An st-ordering, built ear by ear: every junction has a branch going up and one going down."""
    links = links_of(Part("wire", "", (branch.nodes[0], branch.nodes[-1])) for branch in branches)
    order = [top, bottom]
    while len(order) < len(links):
        steps = ((node, link.other_end(node)) for node in order for link in links[node])
        waiting = deque([list(next(step for step in steps if step[1] not in order))])
        seen = set(waiting[0])
        while (ear := waiting.popleft())[-1] not in order:
            for node in (link.other_end(ear[-1]) for link in links[ear[-1]]):
                if node not in seen:
                    seen.add(node)
                    waiting.append([*ear, node])
        if order.index(ear[0]) > order.index(ear[-1]):
            ear.reverse()
        place = order.index(ear[0]) + 1
        order[place:place] = ear[1:-1]
    return order
