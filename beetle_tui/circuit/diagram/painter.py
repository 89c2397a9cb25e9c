"""Paints a laid-out circuit in its present state."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from rich.cells import cell_len

from beetle_tui.circuit.diagram import symbols
from beetle_tui.circuit.diagram.canvas import Canvas, Drawing, Point, Role
from beetle_tui.circuit.diagram.framing import is_added
from beetle_tui.circuit.diagram.layout import SPINE_X, Column, Layout, body_rows, lay_out, lying_length, node_width
from beetle_tui.circuit.diagram.leads import run_lead
from beetle_tui.circuit.graphs import Branch
from beetle_tui.circuit.names import volts_words
from beetle_tui.circuit.parts import POLES, Circuit, Part
from beetle_tui.circuit.solver import solve
from beetle_tui.circuit.words import glow

MAX_DRAWN = 40  # more parts than this are listed, one to a row


class View(Struct, frozen=True):
    hide_outcome: bool = False  # no light, current, short or reading
    hide_faults: bool = False  # a burned-out bulb looks like any other
    highlights: tuple[str, ...] = ()  # parts and nodes
    chosen_part: str = ""
    chosen_node: str = ""
    name_nodes: bool = False  # label every node, not just the numbered ones


_AS_IT_IS = View()


@lru_cache(maxsize=64)
def draw(circuit: Circuit, view: View = _AS_IT_IS, width: int = 38, height: int = 12) -> Drawing:
    """The diagram, which is larger than `width` by `height` only if it must be."""
    painter = _Painter(circuit, view)
    wired = circuit.mended().of_kind("battery", "bulb", "switch", "wire")
    meters = circuit.of_kind("meter")
    if not circuit.parts:
        painter.canvas.write(0, 0, "The workbench is empty.", "faint")
    elif len(circuit.parts) > MAX_DRAWN:
        painter.list_parts()
    elif wired:
        painter.paint(lay_out(wired, width, height - (len(meters) + 1 if meters else 0)))
    for number, meter in enumerate(meters):
        painter.meter(meter, number)
    return painter.canvas.drawing(min(painter.width, width))


class _Painter:
    def __init__(self, circuit: Circuit, view: View) -> None:
        self.circuit, self.view = circuit, view
        self.parts = {part.name: part for part in circuit.parts}
        self.solution = solve(circuit)
        self.canvas = Canvas()
        self.width = self.floor = 0
        self.terminals: dict[str, Point] = {}
        self.rails: defaultdict[tuple[str, int], list[tuple[int, Role]]] = defaultdict(list)
        self.marked_nodes = {circuit.node(name) for name in view.highlights if name not in self.parts}
        self.probed = {node for meter in circuit.of_kind("meter") for node in meter.nodes}
        self.poles = {circuit.node(pole): pole for pole in POLES}

    def paint(self, layout: Layout) -> None:
        self.width, self.floor = layout.width, layout.height + bool(layout.under.parts)
        for column in layout.columns:
            self._stand(column)
        end = min(column.x for column in layout.columns[1:])
        beside = self._lie(layout.over, 0, end, -1) | self._lie(layout.under, layout.height - 1, end, 1)
        for (node, y), taps in self.rails.items():
            self._rail(node, y, sorted(taps))
        for node, (x, y) in self.terminals.items():
            self._terminal(node, (x, y), beside.get(node, (x + 2, y)))
        if self.solution.short and not self.view.hide_outcome:
            self._warn_of_short(layout)

    def list_parts(self) -> None:
        wired = [part for part in self.circuit.parts if part.kind != "meter"]
        left = max((cell_len(part.nodes[0]) for part in wired), default=0) + 1
        for y, part in enumerate(wired):
            self.canvas.write(0, y, part.nodes[0], "name", node=part.nodes[0])
            self.canvas.line((left, y), (left + 7, y), self._flow(part), part.name)
            self._lying_symbol(part, left + 2, y)
            self.canvas.write(left + 9, y, part.nodes[1], "name", node=part.nodes[1])
            self._name(part, left + 12 + max(left, cell_len(part.nodes[1])), y, self._state(part))
        self.floor = len(wired)

    def meter(self, meter: Part, number: int) -> None:
        reading = "? V" if self.view.hide_outcome else volts_words(self.solution.readings[meter.name])
        leads: list[tuple[str, Role]] = [(meter.nodes[0], "red"), (meter.nodes[1], "black")]
        leads.sort(key=lambda lead: self.terminals.get(lead[0], (0, 0))[0])
        left, right = (f"{role} {self._node_name(node)}" for node, role in leads)
        dial = f"( {meter.name} {reading:>7} )"
        x, y = max(10, cell_len(left) + 1, (self.width - cell_len(dial)) // 2), self.floor + 1 + number
        end = x + cell_len(dial) + 1
        self.canvas.write(x - cell_len(left) - 1, y, left, leads[0][1], meter.name)
        self.canvas.write(x, y, dial, "name", meter.name)
        self._name(meter, x + 2, y)
        self.canvas.write(end, y, right, leads[1][1], meter.name)
        self.width = max(self.width, end + len("black 10"))
        # Only the first meter has room for leads. The others just name their terminals.
        for (node, role), start in zip(leads, (x - 2, end), strict=True):
            if node in self.terminals and not number:
                run_lead(self.canvas, (start, y - 1), node, self.terminals[node], self.width, role)

    def _flow(self, part: Part) -> Role:
        name = part.name.removeprefix("back ")
        amps = 0 if self.view.hide_outcome else abs(self.solution.currents.get(name, 0))
        if not amps:
            return "plain"
        return "short" if self.solution.short and amps > 10 else "live"

    def _stand(self, column: Column) -> None:
        branch, x = column.branch, column.x
        rows = body_rows(column)
        lasts = [row + symbols.height_of(part) - 1 for row, part in zip(rows, branch.parts, strict=True)]
        joints = [column.top, *((last + row) // 2 for last, row in zip(lasts, rows[1:], strict=False)), column.bottom]
        for index, part in enumerate(branch.parts):
            ends = (branch.nodes[index], joints[index]), (branch.nodes[index + 1], joints[index + 1])
            spacer, flow = part.kind == "wire" and part.gap, self._flow(part)
            for (node, y), body in zip(ends, (rows[index], lasts[index]), strict=True):
                if not spacer:
                    self.canvas.line((x, min(y, body)), (x, max(y, body)), flow, node=node)
                    self.rails[node, y].append((x, flow))
            if not spacer:
                self._standing_symbol(self.parts.get(part.name, part), x, rows[index], branch.nodes[index])

    def _standing_symbol(self, part: Part, x: int, y: int, upper: str) -> None:
        flow, write = self._flow(part), self.canvas.write
        wire = "│" if flow == "plain" else "┃"
        if part.kind == "battery":
            upright = upper == part.nodes[0]
            for row, plate in enumerate(symbols.PLATES if upright else symbols.PLATES_TURNED):
                write(x - 1, y + row, plate, flow, part.name)
            write(x + 3, y + (not upright), "+", "name", part.name)
            self._name(part, x + 5, y + (not upright))
            write(x + 3, y + upright, volts_words(part.volts), "faint", part.name)
        elif part.kind == "switch":
            write(x, y, symbols.CONTACT, flow, part.name)
            write(x, y + 1, f" {symbols.BLADE}" if part.gap else wire, flow, part.name)
            write(x, y + 2, symbols.CONTACT, flow, part.name)
            self._name(part, x + 3, y + 1)
            write(x + 2, y + 2, self._state(part), "faint", part.name)
        elif part.kind == "bulb":
            self._bulb(part, x - 1, y)
            self._name(part, x + 3, y)
        else:
            write(x, y, wire, flow, "" if is_added(part.name) else part.name)
            self._name(part, x + 2, y)

    def _lie(self, branch: Branch, y: int, end: int, side: int) -> dict[str, Point]:
        """Draws parts along an outer rail, and returns where the labels of their nodes go."""
        spare = (end - SPINE_X - 3 - lying_length(branch)) // max(1, len(branch.parts))
        x, labels = SPINE_X, {}
        if branch.parts:
            self.canvas.write(0, y + side, " ")  # keeps the row of labels even while it is empty
        for part, (before, after) in zip(branch.parts, pairwise(branch.nodes), strict=True):
            room = symbols.lying_width(part) + spare
            start = x + node_width(before)
            middle, onward = start + room // 2, start + room
            if not (part.kind == "wire" and part.gap):
                flow = self._flow(part)
                self.rails[before, y] += [(x, flow), (middle - 1, flow)]
                self.rails[after, y] += [(middle + 1, flow), (onward, flow)]
                self._lying_symbol(self.parts.get(part.name, part), middle - 1, y)
                state = self._state(self.parts[part.name]) if part.kind == "switch" else ""
                label = cell_len(part.name) + (len(" closed") if state else 0)
                self._name(part, middle - label // 2, y + side, state)
            self.terminals[before], labels[before] = (x, y), (x + (side > 0), y + side)
            x = onward
        if branch.parts and self.rails[branch.nodes[-1], y]:
            self.terminals[branch.nodes[-1]], labels[branch.nodes[-1]] = (x, y), (x + (side > 0), y + side)
            self.rails[branch.nodes[-1], y].append((x, "plain"))
        return labels

    def _lying_symbol(self, part: Part, x: int, y: int) -> None:
        flow = self._flow(part)
        wire = "─" if flow == "plain" else "━"
        if part.kind == "bulb":
            self._bulb(part, x, y)
            return
        blade = f"{symbols.CONTACT}{symbols.BLADE if part.gap else wire}{symbols.CONTACT}"
        glyphs = {"switch": blade, "battery": "+┨├"}.get(part.kind, wire * 3)
        self.canvas.write(x, y, glyphs, flow, "" if is_added(part.name) else part.name)

    def _bulb(self, part: Part, x: int, y: int) -> None:
        state = "hidden" if self.view.hide_outcome else glow(self.solution.brightness[part.name])
        if part.gap and not self.view.hide_faults:
            state = "burned"
        role: Role = "fault" if state == "burned" else "plain" if state in ("off", "hidden") else "glow"
        self.canvas.write(x, y, symbols.BULBS[state], role, part.name)

    def _state(self, part: Part) -> str:
        if part.kind == "switch":
            return "open" if part.gap else "closed"
        return volts_words(part.volts) if part.kind == "battery" else ""

    def _name(self, part: Part, x: int, y: int, state: str = "") -> None:
        if is_added(part.name):
            return
        if state:
            self.canvas.write(x + cell_len(part.name), y, f" {state}", "faint", part.name)
        role: Role = "faint" if part.kind == "wire" else "name"
        chosen = part.name == self.view.chosen_part
        if chosen or part.name in self.view.highlights:
            self.canvas.write(x - 1, y, f"[{part.name}]", "chosen" if chosen else "marked", part.name)
        else:
            self.canvas.write(x, y, part.name, role, part.name)

    def _rail(self, node: str, y: int, taps: list[tuple[int, Role]]) -> None:
        """A stretch of rail carries current when there are live taps on both sides of it."""
        for index, ((start, _), (end, _)) in enumerate(pairwise(taps), 1):
            left, right = ({role for _, role in side} - {"plain"} for side in (taps[:index], taps[index:]))
            role: Role = "short" if "short" in left & right else "live" if left and right else "plain"
            self.canvas.line((start, y), (end, y), role, node=node)
        if taps:
            self.terminals.setdefault(node, (taps[-1][0], y))

    def _terminal(self, node: str, point: Point, label: Point) -> None:
        chosen, marked = node == self.view.chosen_node, node in self.marked_nodes
        named = chosen or marked or node.isdecimal() or node in self.probed or self.view.name_nodes
        if is_added(node) or not named:
            return
        old = self.canvas.cells.get(point)
        self.canvas.write(*point, symbols.TERMINAL, old.role if old else "plain", node=node)
        if chosen or marked:
            role: Role = "chosen" if chosen else "marked"
            self.canvas.write(label[0] - 1, label[1], f"[{self._node_name(node)}]", role, node=node)
        else:
            self.canvas.write(*label, self._node_name(node), "name", node=node)

    def _node_name(self, node: str) -> str:
        return node if node.isdecimal() else self.poles.get(node, node)

    def _warn_of_short(self, layout: Layout) -> None:
        """Beside the battery if there is a free row, so that the picture keeps its size."""
        warning = "SHORT!"
        x, below = SPINE_X + 3, body_rows(layout.columns[0])[-1] + 2
        rows = [*range(below, layout.height - 1), *range(below, 0, -1)]
        free = (y for y in rows if all((x + dx, y) not in self.canvas.cells for dx in range(len(warning))))
        self.canvas.write(x, next(free, self.floor), warning, "fault")
