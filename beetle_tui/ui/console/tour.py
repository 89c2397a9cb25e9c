"""A short tour of the symbols and keys, and the console's help."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from beetle_tui.ui.common import Dialog, key_list, plain
from beetle_tui.ui.workbench.symbols import SYMBOLS

KEYS = [
    ("Enter", "send your answer, or go on"),
    ("F2 or Ctrl+T", "start talking, and stop; Esc cancels"),
    ("F3 or Ctrl+R", "correct what was heard"),
    ("F4 or Ctrl+L", "choose a lesson, or free play"),
    ("F5 or Ctrl+S", "mute or unmute the tutor; Esc interrupts"),
    ("F6 or Ctrl+O", "options: recordings, colours, the tour"),
    ("Tab", "move to the circuit, to change it"),
    ("PgUp, PgDn", "scroll the dialogue"),
    ("↑, ↓", "scroll the reading"),
    ("F1 or Ctrl+G", "help"),
    ("Ctrl+Q", "quit; your place is kept"),
]
SAYINGS = [
    ("hint", "a nudge, then a bigger one"),
    ("I don't know", "always a fair answer"),
    ("what is voltage?", "the meaning of any term"),
    ("open switch Y", "or: measure between 1 and 4"),
    ("I think I was right", "disputes a grade, at no cost"),
    ("repeat, skip, undo", "as they say"),
]
RECORDING = (
    "What you type and say is saved on this computer, where a teacher may review it. Beetle sends it nowhere. "
    "To speak without the sound being kept, open the options with F6."
)
PAGES = [
    ("Predict what a circuit will do, try it, and explain it in your own words. You can also say:", SAYINGS, ""),
    ("Circuits are drawn with these symbols:", SYMBOLS, ""),
    ("The keys:", KEYS, RECORDING),
]


class Tour(Dialog):
    BINDINGS = [Binding("enter,right,space", "turn(1)", "next"), Binding("left", "turn(-1)", "back")]

    def __init__(self) -> None:
        super().__init__("Welcome to Beetle")
        self.page = 0

    def compose(self) -> ComposeResult:
        yield self.framed(VerticalScroll(Static()), "")

    def on_mount(self) -> None:
        self.action_turn(0)

    def action_turn(self, step: int) -> None:
        self.page = max(0, self.page + step)
        if self.page >= len(PAGES):
            if self.is_current:
                self.dismiss(None)
            return
        opening, entries, closing = PAGES[self.page]
        ending = plain(f"\n\n{closing}" if closing else "")
        self.query_one(Static).update(plain(f"{opening}\n\n") + key_list(entries) + ending)
        self.query_one(".dialog").border_subtitle = f"{self.page + 1} of {len(PAGES)} · Enter goes on · Esc skips"
