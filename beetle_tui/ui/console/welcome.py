"""Asks who is learning."""

from dataclasses import dataclass

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, Input, OptionList, Static

from beetle_tui.ui.common import plain
from beetle_tui.ui.line_input import LineInput

LONGEST_NAME = 60
LISTED = 50
EMBLEM = """\
 ┌──────────────┐
─┴─   Beetle   (✺)
 ┬              │
 └──────────────┘"""


class WelcomeScreen(Screen[None]):
    BINDINGS = [Binding("down", "move(1)", "earlier names", key_display="↑↓"), Binding("up", "move(-1)", show=False)]
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    WelcomeScreen { align: center middle; }
    WelcomeScreen > Vertical { width: 46; height: auto; }
    WelcomeScreen #emblem { color: $accent; text-style: bold; padding: 0 0 1 13; }
    WelcomeScreen #motto { text-align: center; padding-bottom: 1; }
    WelcomeScreen OptionList { height: 7; border: none; padding: 0 2; background: $background; }
    """

    @dataclass
    class Named(Message):
        name: str

    def __init__(self, names: list[str]) -> None:
        super().__init__()
        self.names = names
        self.matching: list[str] = []

    def compose(self) -> ComposeResult:
        name = LineInput(placeholder="Type your name and press Enter", max_length=LONGEST_NAME, classes="pane")
        name.border_title = "Who is learning?"
        self.options = OptionList()
        self.options.can_focus = False
        with Vertical():
            yield Static(EMBLEM, id="emblem")
            yield Static("Basic electricity, in your own words.", id="motto")
            yield name
            yield self.options
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._list_names("")

    def on_input_changed(self, message: Input.Changed) -> None:
        self._list_names(message.value)

    def _list_names(self, typed: str) -> None:
        self.matching = [name for name in self.names if typed.strip().casefold() in name.casefold()][:LISTED]
        self.options.set_options(map(plain, self.matching))
        self.options.highlighted = None

    def action_move(self, step: int) -> None:
        (self.options.action_cursor_down if step > 0 else self.options.action_cursor_up)()

    def on_input_submitted(self, message: Input.Submitted) -> None:
        chosen = self.options.highlighted
        if name := message.value.strip() if chosen is None else self.matching[chosen]:
            self.post_message(self.Named(name))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.post_message(self.Named(self.matching[message.option_index]))
