"""What each part looks like, and how much room it takes in any state."""

from rich.cells import cell_len

from beetle_tui.circuit.names import volts_words
from beetle_tui.circuit.parts import Part

BULBS = {"off": "( )", "dim": "(*)", "lit": "(✺)", "bright": "«✺»", "burned": "(╳)", "hidden": "(?)"}
TERMINAL = "●"
CONTACT = "○"
BLADE = "╱"
PLATES = ("━┷━", " ┯ ")  # the long plate, which is positive, over the short one
PLATES_TURNED = (" ┷ ", "━┯━")


def height_of(part: Part) -> int:
    return {"switch": 3, "battery": 2}.get(part.kind, 1)


def reach_of(part: Part) -> int:
    """How far a standing part's labels run to the right of its wire, with room for a highlight's brackets."""
    if part.kind == "wire" and part.gap:
        return 0
    least = {"switch": len(" closed "), "battery": len(volts_words(part.volts)) + 3}.get(part.kind, 0)
    return max(least, cell_len(part.name) + (5 if part.kind == "battery" else 3))


def lying_width(part: Part) -> int:
    if part.kind == "wire" and part.gap:
        return 5
    return max(5, cell_len(part.name) + (len("[] closed") if part.kind == "switch" else 3))
