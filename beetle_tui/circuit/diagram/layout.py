"""Gives each junction a row, along which it is a rail, and each branch a column between two rails."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from rich.cells import cell_len

from beetle_tui.circuit.diagram.framing import Frame, frame, is_added
from beetle_tui.circuit.diagram.symbols import height_of, lying_width, reach_of
from beetle_tui.circuit.graphs import Branch
from beetle_tui.circuit.parts import Part

SPINE_X = 2
_SHUFFLES = 16


class Column(NamedTuple):
    branch: Branch
    x: int
    top: int
    bottom: int
    clear: int  # no rail crosses between this row and the bottom, so the symbols go there


class Spacing(NamedTuple):
    across: int = 0  # spare cells between columns
    down: int = 0  # spare rows for each part


class Layout(NamedTuple):
    columns: tuple[Column, ...]  # the spine first
    over: Branch  # lies along the top, from the spine rightwards
    under: Branch
    width: int
    height: int  # between the outer rails; labels of lying parts take a row beyond them

    def overflow(self, width: int, height: int) -> int:
        rows = self.height + bool(self.over.parts) + bool(self.under.parts)
        return 2 * max(0, self.width - width) + max(0, rows - height)


@lru_cache(maxsize=256)
def lay_out(parts: tuple[Part, ...], width: int, height: int) -> Layout:
    """The roomiest layout that fits, or failing that the nearest. It depends on the wiring alone, not on any state."""
    whole = frame(parts)
    plan = _Plan(whole, len(parts))
    for most_lying in reversed(range(max(len(plan.over.parts), len(plan.under.parts)))):
        if plan.tight.overflow(width, height):
            plan = min(plan, _Plan(whole, most_lying), key=lambda option: option.tight.overflow(width, height))
    best, spacing = plan.tight, Spacing()
    for across, down in ((1, 0), (0, 1), (1, 0), (0, 1), (2, 0), (2, 0), (2, 0)):
        wider = Spacing(spacing.across + across, spacing.down + down)
        layout = plan.place(wider)
        if layout.overflow(width, height) <= best.overflow(width, height) and _crossings(layout) <= _crossings(best):
            best, spacing = layout, wider
    return best


def lying_length(branch: Branch) -> int:
    return sum(lying_width(part) + node_width(node) for part, node in zip(branch.parts, branch.nodes[1:], strict=True))


def node_width(node: str) -> int:
    return 1 if is_added(node) else cell_len(node) + 1


def body_rows(column: Column) -> list[int]:
    """The first row of each part's symbol, with the spare rows shared evenly."""
    heights = [height_of(part) for part in column.branch.parts]
    spare = column.bottom - column.clear - sum(heights) - len(heights)
    return [
        column.clear + 1 + sum(heights[:index]) + index + (spare * (2 * index + 1)) // (2 * len(heights))
        for index in range(len(heights))
    ]


class _Plan:
    """One choice of which parts lie along the top and bottom, with an order of columns that crosses least."""

    def __init__(self, whole: Frame, most_lying: int) -> None:
        self.spine, self.branches = whole.spine, list(whole.branches)
        self.junctions = list(whole.junctions)
        loop = len(self.branches[0].parts) if len(self.branches) == 1 else 0
        self.over = self._lay(0, min(most_lying, loop // 2) if loop else most_lying)
        self.under = self._lay(-1, most_lying)
        self.apart = False  # when wires must cross, each junction gets a row to itself
        self.order = self.branches
        self.tight = self._untangle()
        if _crossings(self.tight):
            self.apart = True
            self.tight = self._untangle()

    def _lay(self, end: int, most: int) -> Branch:
        """Takes parts off the only branch at the top (0) or bottom (-1), to lie along that rail."""
        node = self.junctions[end]
        here = [branch for branch in self.branches if branch.nodes[end] == node]
        way = here[0].turned() if end else here[0]
        most = min(most, len(way.parts) - (len(self.branches) == 1)) if len(here) == 1 else 0
        count = next((index for index, part in enumerate(way.parts[:most]) if part.kind == "battery"), most)
        if count:
            self.branches.remove(here[0])
            if (rest := way.cut(count, len(way.parts))).parts:
                self.branches.append(rest.turned() if end else rest)
                self.junctions[end] = rest.nodes[0]
            else:
                del self.junctions[end]
        return way.cut(0, count)

    def _untangle(self) -> Layout:
        tried: list[tuple[int, int, int, list[Branch], Layout]] = []
        for order in self._orders():
            self.order = order
            layout = self.place(Spacing())
            tried.append((_crossings(layout), layout.width, len(tried), order, layout))
            if not tried[-1][0]:
                break
        *_, self.order, layout = min(tried)
        return layout

    def _orders(self) -> Iterator[list[Branch]]:
        """Depth-first orders, which are free of crossings when the branches at each junction are taken rightly."""
        branches, random = list(self.branches), Random(0)
        for _ in range(_SHUFFLES):
            order: list[Branch] = []
            waiting = [branch for branch in reversed(branches) if branch.nodes[0] == self.junctions[0]]
            while waiting:
                if (branch := waiting.pop()) not in order:
                    order.append(branch)
                    waiting += [onward for onward in reversed(branches) if onward.nodes[0] == branch.nodes[-1]]
            yield order
            random.shuffle(branches)

    def _rows(self, spacing: Spacing) -> dict[str, int]:
        def length(branch: Branch) -> int:
            return sum(height_of(part) + 1 + spacing.down for part in branch.parts)

        rows = {self.junctions[0]: 0}
        for above, node in pairwise(self.junctions):
            arriving = (branch for branch in self.branches if branch.nodes[-1] == node)
            rows[node] = max(rows[above if self.apart else branch.nodes[0]] + length(branch) for branch in arriving)
        rows[self.junctions[-1]] = max(rows[self.junctions[-1]], length(self.spine), 4 + spacing.down)
        return rows

    def place(self, spacing: Spacing) -> Layout:
        rows = self._rows(spacing)
        last = rows[self.junctions[-1]]
        lying = max(lying_length(branch) + spacing.across * len(branch.parts) for branch in (self.over, self.under))
        left = SPINE_X + max(_reach(self.spine) + 2 + spacing.across, lying + 3)
        columns = [Column(self.spine, SPINE_X, 0, last, 0)]
        taken: defaultdict[int, dict[str, int]] = defaultdict(dict)  # in each row, how far each node's rail reaches
        first: dict[str, int] = {}
        above = {node: rows[higher] for higher, node in pairwise(self.junctions)}
        for branch in self.order:
            start, end = branch.nodes[0], branch.nodes[-1]
            top, bottom = rows[start], rows[end]
            owners = dict.fromkeys(range(top, bottom), "") | {top: start, bottom: end}
            bounds = (x for y, own in owners.items() for node, x in taken[y].items() if not own or node != own)
            x = max(first.get(start, left), *bounds, left)
            first.setdefault(end, x)
            for y, own in owners.items():
                taken[y][own] = max(taken[y].get(own, 0), x + _reach(branch) + 2 + spacing.across)
            columns.append(Column(branch, x, top, bottom, above[end] if self.apart else top))
        width = max(column.x + _reach(column.branch) + 1 for column in columns)
        return Layout(tuple(columns), self.over, self.under, width, last + 1)


def _reach(branch: Branch) -> int:
    """How far the labels run to the right of a branch's wire."""
    return max(*map(reach_of, branch.parts), *(node_width(node) + 1 for node in branch.nodes))


def _crossings(layout: Layout) -> int:
    """How often a rail runs into a column that is not its own."""
    columns = layout.columns[1:]
    rails: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for column in columns:
        rails[column.branch.nodes[0], column.top].append(column.x)
        rails[column.branch.nodes[-1], column.bottom].append(column.x)
    return sum(
        min(xs) <= column.x <= max(xs) and column.top <= y <= column.bottom and node not in column.branch.nodes
        for (node, y), xs in rails.items()
        for column in columns
    )
