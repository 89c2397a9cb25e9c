"""The key to a diagram, and its colours."""

from textual.content import Content

from beetle_tui.circuit.diagram import Drawing
from beetle_tui.circuit.diagram.canvas import Role
from beetle_tui.circuit.diagram.symbols import BLADE, BULBS, CONTACT, PLATES, TERMINAL
from beetle_tui.ui.common import plain

SYMBOLS = [
    (f"{PLATES[0]} +", "a battery; the long plate is positive"),
    (f"{BULBS['lit']} {BULBS['off']}", "a bulb that is lit, and one that is off"),
    (f"{BULBS['dim']} {BULBS['bright']}", "a dim bulb, and a very bright one"),
    (f"{BULBS['burned']} {BULBS['hidden']}", "a burned-out bulb, and one for you to predict"),
    (f"{CONTACT}─{CONTACT} {CONTACT}{BLADE}{CONTACT}", "a closed switch, and an open one"),
    ("━━━ ───", "a wire that carries current, and one that does not"),
    (f"{TERMINAL} 1", "a numbered terminal"),
    ("╌╌▸", "a lead of the meter"),
]

_STYLES: dict[Role, str] = {
    "plain": "",
    "faint": "$foreground 70%",
    "live": "$primary",
    "short": "bold $error",
    "glow": "bold $warning",
    "fault": "bold $error",
    "name": "bold",
    "marked": "bold $accent",
    "chosen": "bold reverse",
    "red": "$error",
    "black": "$secondary",
}


def coloured(drawing: Drawing) -> Content:
    return Content("\n").join(
        Content.assemble(*(plain(text, _STYLES[role]) for text, role in row)) for row in drawing.runs()
    )
