"""Runs a meter's lead across a finished diagram, under its wires and round its labels."""

import heapq

from beetle_tui.circuit.diagram.canvas import DOWN, LEFT, LINES, RIGHT, STEPS, UP, Canvas, Cell, Point, Role
from beetle_tui.circuit.diagram.symbols import TERMINAL

_TIPS = {UP: "▴", RIGHT: "▸", DOWN: "▾", LEFT: "◂"}
_BENDS = {(UP, RIGHT): "╭", (LEFT, DOWN): "╭", (UP, LEFT): "╮", (RIGHT, DOWN): "╮"}
_BENDS |= {(DOWN, RIGHT): "╰", (LEFT, UP): "╰", (DOWN, LEFT): "╯", (RIGHT, UP): "╯"}
_WIRES = set(LINES.values())
_TURN, _UNDER, _CROWDED, _OFF_TERMINAL = 4, 4, 1, 20

State = tuple[Point, Point]  # a cell, and the way the lead is heading as it enters


def run_lead(canvas: Canvas, start: Point, node: str, terminal: Point, width: int, role: Role) -> None:
    """Ends in an arrow at the node's terminal or, if that is hemmed in, at its wire."""
    cells = canvas.cells
    top = min(y for _, y in cells)
    came: dict[State, State | None] = {}
    queue: list[tuple[int, int, State, State | None]] = [(0, 0, (start, UP), None)]
    while queue:
        _, cost, state, before = heapq.heappop(queue)
        if state in came:
            continue
        came[state] = before
        (x, y), heading = state
        if before and _touches(cells.get((x, y)), node):
            _paint(canvas, came, state, role)
            return
        under = (x, y) in cells
        crowded = sum((x + dx, y) in cells for dx in (-1, 1))
        for step in (heading,) if under else STEPS:
            ahead = (x + step[0], y + step[1])
            if step == (-heading[0], -heading[1]) or not (0 <= ahead[0] < width and top <= ahead[1] <= start[1]):
                continue
            price = cost + 1 + _TURN * (step != heading) + _CROWDED * crowded
            if _touches(cell := cells.get(ahead), node):
                if under or (step != heading and before):
                    continue
                price += _OFF_TERMINAL * (ahead != terminal)
            elif cell:
                if cell.glyph not in ("│┃╎" if step[0] else "─━╌"):
                    continue
                price += _UNDER
            left = abs(ahead[0] - terminal[0]) + abs(ahead[1] - terminal[1])
            heapq.heappush(queue, (price + left, price, (ahead, step), state))


def _touches(cell: Cell | None, node: str) -> bool:
    return cell is not None and cell.node == node and (cell.glyph in _WIRES or cell.glyph == TERMINAL)


def _paint(canvas: Canvas, came: dict[State, State | None], end: State, role: Role) -> None:
    state = end
    while before := came[state]:
        (point, entering), leaving = before, state[1]
        glyph = _TIPS[leaving] if state == end else _BENDS.get((entering, leaving), "╌" if leaving[0] else "╎")
        canvas.cells.setdefault(point, Cell(glyph, role))
        state = before
