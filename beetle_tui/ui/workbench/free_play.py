"""A workbench with no questions. Nothing done here is graded or stored."""

from collections import deque
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Input, Static

from beetle_tui.circuit.edits import apply_edit
from beetle_tui.circuit.names import listed
from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.circuit.parts import Circuit, Edit
from beetle_tui.circuit.words import describe_edit, describe_outcome
from beetle_tui.errors import BeetleError
from beetle_tui.language.acts.context import ActContext
from beetle_tui.language.acts.reader import read_act
from beetle_tui.ui.common import KeysDialog, plain
from beetle_tui.ui.line_input import LineInput
from beetle_tui.ui.workbench.symbols import SYMBOLS
from beetle_tui.ui.workbench.view import CircuitView

_STARTER = "battery V p n; switch X p 1 open; bulb A 1 n"
_EXAMPLES = "Try “close X”, “add a bulb in parallel with A”, “measure across A” or “undo”."
_UNDO_DEPTH = 1000


class FreePlayScreen(Screen[None]):
    AUTO_FOCUS = "CircuitView"
    BINDINGS = [
        Binding("escape", "dismiss", "leave"),
        Binding("f1,question_mark", "help", "help"),
        Binding("ctrl+z", "undo", "undo"),
    ]
    DEFAULT_CSS = """
    FreePlayScreen #said { height: 2; padding: 0 2; }
    FreePlayScreen Input, FreePlayScreen Input:focus { height: 3; background: $surface; background-tint: $surface 0%; }
    """

    def __init__(self, circuit: Circuit | None = None) -> None:
        super().__init__()
        self.circuit = circuit or parse_netlist(_STARTER)
        self._earlier: deque[Circuit] = deque(maxlen=_UNDO_DEPTH)

    def compose(self) -> ComposeResult:
        yield Static(plain("Free play", "bold") + plain(" · nothing here is graded"), classes="bar")
        bench = CircuitView(classes="pane")
        bench.border_title = "Workbench"
        yield bench
        yield Static(id="said")
        yield LineInput(placeholder="Type what to do", classes="pane")
        yield Static(plain("Tab keys or typing   a add   x remove   u undo   F1 help   Esc leave"), classes="bar")

    def on_mount(self) -> None:
        self._show(f"Use the keys or the mouse, or press Tab and type. {_EXAMPLES}")

    def on_circuit_view_edited(self, message: CircuitView.Edited) -> None:
        message.stop()
        self._apply([message.edit])

    def on_circuit_view_undo_requested(self, message: CircuitView.UndoRequested) -> None:
        message.stop()
        self.action_undo()

    def on_input_changed(self, message: Input.Changed) -> None:
        message.stop()

    def on_input_submitted(self, message: Input.Submitted) -> None:
        message.stop()
        if not message.value.strip():
            return
        reading = read_act(message.value, ActContext(expecting="free", bench=self.circuit))
        act = "" if reading.menu else reading.act
        if reading.edits:
            self._apply(reading.edits)
        elif act == "undo":
            self.action_undo()
        elif act == "help":
            self.action_help()
        elif act == "done" or (act == "navigate" and reading.slots.get("target") in ("quit", "back", "menu", "lesson")):
            self.dismiss()
        else:
            self._show(f"I can't do that here. {_EXAMPLES}")

    def action_undo(self) -> None:
        if not self._earlier:
            self._show("There is nothing to undo.")
            return
        self.circuit = self._earlier.pop()
        self._show(f"Undone. {describe_outcome(self.circuit)}")

    def action_help(self) -> None:
        self.app.push_screen(KeysDialog([*CircuitView.KEYS, ("", ""), *SYMBOLS]))

    def _apply(self, edits: Sequence[Edit]) -> None:
        """All of the edits or, if one cannot be made, none."""
        circuit, done = self.circuit, []
        try:
            for edit in edits:
                done.append(describe_edit(circuit, edit))
                circuit = apply_edit(circuit, edit)
        except BeetleError as error:
            self._show(str(error))
            return
        if circuit == self.circuit:
            self._show("It is like that already.")
            return
        self._earlier.append(self.circuit)
        self.circuit = circuit
        self._show(f"You {listed(done)}. {describe_outcome(circuit)}")

    def _show(self, words: str) -> None:
        self.query_one(CircuitView).show(self.circuit)
        self.query_one("#said", Static).update(plain(words))
