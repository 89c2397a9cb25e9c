"""A grid of characters on which lines join up by themselves."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from rich.cells import cell_len

Role = Literal["plain", "faint", "live", "short", "glow", "fault", "name", "marked", "chosen", "red", "black"]
Point = tuple[int, int]

UP, RIGHT, DOWN, LEFT = STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_SIDES = {
    "UP": [UP],
    "RIGHT": [RIGHT],
    "DOWN": [DOWN],
    "LEFT": [LEFT],
    "VERTICAL": [UP, DOWN],
    "HORIZONTAL": [LEFT, RIGHT],
}


def _arms(glyph: str) -> frozenset[tuple[Point, bool]]:
    """Which ways a box-drawing character points, and whether heavily, read from its Unicode name."""
    arms, heavy = set(), False
    for clause in unicodedata.name(glyph).split(" AND "):
        heavy = "HEAVY" in clause or (heavy and "LIGHT" not in clause)
        arms |= {(side, heavy) for word in clause.split() for side in _SIDES.get(word, ())}
    return frozenset(arms)


LINES = {
    _arms(glyph): glyph for glyph in map(chr, [*range(0x2500, 0x2504), *range(0x250C, 0x254C), *range(0x2574, 0x2580)])
}


class Cell(NamedTuple):
    glyph: str = " "  # empty in the second cell of a wide character
    role: Role = "plain"
    part: str = ""
    node: str = ""


class Drawing(NamedTuple):
    rows: tuple[tuple[Cell, ...], ...]

    @property
    def text(self) -> str:
        return "\n".join("".join(cell.glyph for cell in row).rstrip() for row in self.rows)

    def runs(self) -> Iterator[list[tuple[str, Role]]]:
        """Each row, as stretches of text in one role."""
        for row in self.rows:
            yield [("".join(cell.glyph for cell in run), role) for role, run in groupby(row, lambda cell: cell.role)]

    def at(self, x: int, y: int) -> Cell:
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else Cell()


class Canvas:
    def __init__(self) -> None:
        self.cells: dict[Point, Cell] = {}
        self._arms: defaultdict[Point, dict[Point, bool]] = defaultdict(dict)

    def write(self, x: int, y: int, text: str, role: Role = "plain", part: str = "", node: str = "") -> None:
        for glyph in text:
            self.cells[x, y] = Cell(glyph, role, part, node)
            if cell_len(glyph) == 2:
                self.cells[x + 1, y] = Cell("", role, part, node)
            x += cell_len(glyph)

    def line(self, start: Point, end: Point, role: Role, part: str = "", node: str = "") -> None:
        """A wire to the right or downwards, heavy if it carries current. It joins only the wires of its own node."""
        ahead, back = (RIGHT, LEFT) if start[1] == end[1] else (DOWN, UP)
        heavy = role != "plain"
        for y in range(start[1], end[1] + 1):
            for x in range(start[0], end[0] + 1):
                old = self.cells.get((x, y))
                if old and old.node != node:
                    continue
                arms = self._arms[x, y]
                for side, last in ((ahead, end), (back, start)):
                    if (x, y) != last:
                        arms[side] = heavy or arms.get(side, False)
                if arms:
                    self.cells[x, y] = Cell(
                        LINES[frozenset(arms.items())], old.role if old and not heavy else role, part, node
                    )

    def drawing(self, width: int) -> Drawing:
        """Never narrower than `width`, so that a picture that is centred stays still as its labels change."""
        width = max(width, *(x + 1 for x, _ in self.cells))
        rows = range(min(y for _, y in self.cells), max(y for _, y in self.cells) + 1)
        blank = Cell()
        return Drawing(tuple(tuple(self.cells.get((x, y), blank) for x in range(width)) for y in rows))
