"""The look and the small widgets that every Beetle screen shares."""

import asyncio
import signal
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from msgspec import DecodeError
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.css.query import NoMatches
from textual.screen import ModalScreen, Screen
from textual.theme import Theme
from textual.widgets import Footer, Input, OptionList, Static
from textual.worker import WorkerFailed

from beetle_tui.errors import BeetleError
from beetle_tui.printable import printable
from beetle_tui.ui.line_input import LineInput
from beetle_tui.ui.terminal import mend_input

DARK = Theme(
    "beetle-dark",
    primary="#5fb3b3",
    secondary="#8fa6d9",
    accent="#f2b84b",
    success="#8fc97a",
    warning="#f2b84b",
    error="#f0776c",
    foreground="#e3e6ea",
    background="#14181d",
    surface="#14181d",
    panel="#232a33",
)
LIGHT = Theme(
    "beetle-light",
    primary="#14696b",
    secondary="#35549c",
    accent="#9a5b00",
    success="#2d7022",
    warning="#9a5b00",
    error="#b3261e",
    foreground="#1c2026",
    background="#fbfaf6",
    surface="#fbfaf6",
    panel="#e6e3d9",
    dark=False,
)


def plain(text: str, style: str = "") -> Content:
    """Anyone's text, shown as text: never markup, never a control sequence."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def key_list(keys: Sequence[tuple[str, str]]) -> Content:
    width = max(len(key) for key, _ in keys) + 2
    return Content("\n").join(plain(key.ljust(width), "bold $accent") + plain(job) for key, job in keys)


class BeetleApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+q", "quit", "quit", priority=True), Binding("ctrl+c", "quit", priority=True, show=False)]
    CSS = """
    * { scrollbar-size-vertical: 1; scrollbar-size-horizontal: 1; }
    Input { scrollbar-size-horizontal: 0; }
    .pane { border: round $primary 50%; border-title-color: $primary; border-title-style: bold; padding: 0 1; }
    .pane:focus, .pane:focus-within { border: round $primary; }
    .bar { height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; text-overflow: ellipsis; }
    ToastRack { dock: top; align: right top; }
    Dialog { align: center middle; }
    .dialog { width: 72; max-width: 100%; height: auto; max-height: 100%; border: round $primary; padding: 1 2;
              background: $surface; border-title-style: bold; }
    .dialog OptionList { height: auto; max-height: 16; border: none; padding: 0; background: $surface; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = DARK.name
        self.animation_level = "none"
        self._fault: Exception | None = None

    def run(self, **options: Any) -> None:
        """A fault that users can mend leaves as the exception that it is, and a crash as a failing status."""
        mend_input()
        loop = asyncio.new_event_loop()
        # Raised in the middle of Textual's start or end, an interrupt would leave the terminal unusable.
        stops = (signal.SIGINT, signal.SIGTERM)
        leave = partial(loop.call_soon_threadsafe, self.call_later, self.exit)
        before = [signal.signal(stop, lambda *_: leave()) for stop in stops]
        super().run(loop=loop, **options)
        for stop, handler in zip(stops, before, strict=True):
            signal.signal(stop, handler)
        if self._fault:
            raise self._fault
        if self.return_code:
            sys.exit(self.return_code)

    def _handle_exception(self, error: Exception) -> None:
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, BeetleError | DecodeError):
            self._fault = self._fault or cause
            self.exit()
        elif not (self._exit and isinstance(cause, NoMatches)):  # quitting leaves a screen that was opening half built
            super()._handle_exception(error)

    def action_toggle_dark(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name

    def tell(self, message: str | BeetleError) -> None:
        """A passing notice that may quote users' text."""
        failed = isinstance(message, BeetleError)
        self.notify(printable(str(message)), severity="error" if failed else "information", markup=False, timeout=8)


class KeyBar(Footer):
    """Textual's footer builds new keys at each change of focus and never frees the old ones, so this holds still."""

    _shown: frozenset[tuple[str, bool]] = frozenset()

    def bindings_changed(self, screen: Screen[Any]) -> None:
        shown = frozenset((key, each.enabled) for key, each in screen.active_bindings.items() if each.binding.show)
        if shown != self._shown:
            super().bindings_changed(screen)
            self._shown = shown if self.app.app_focus else frozenset()  # it draws nothing while the window is behind


class Dialog(ModalScreen[str | None]):
    """A box over the screen. Escape closes it with no result."""

    AUTO_FOCUS = "*"
    BINDINGS = [Binding("escape", "dismiss", "close")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def framed(self, box: Vertical | VerticalScroll, keys: str) -> Vertical | VerticalScroll:
        box.add_class("dialog")
        box.border_title = plain(self.heading)
        box.border_subtitle = keys
        return box


class KeysDialog(Dialog):
    """Help: each key beside what it does."""

    BINDINGS = [Binding("f1,enter,question_mark", "dismiss", "close")]

    def __init__(self, keys: Iterable[tuple[str, str]], note: str = "") -> None:
        super().__init__("Help")
        self.keys = list(keys)
        self.note = note

    def compose(self) -> ComposeResult:
        with self.framed(VerticalScroll(), "Esc closes"):
            if self.note:
                yield Static(plain(f"{self.note}\n"))
            yield Static(key_list(self.keys))


class TextDialog(Dialog):
    """Asks for one line."""

    def __init__(self, heading: str, text: str = "") -> None:
        super().__init__(heading)
        self.text = text

    def compose(self) -> ComposeResult:
        with self.framed(Vertical(), "Enter accepts · Esc cancels"):
            yield LineInput(self.text)

    def on_input_submitted(self, message: Input.Submitted) -> None:
        message.stop()
        self.dismiss(message.value.strip() or None)


class ChoiceDialog(Dialog):
    """Asks for one of `choices`, which maps each result to its wording."""

    def __init__(self, heading: str, choices: dict[str, str], current: str = "") -> None:
        super().__init__(heading)
        self.choices = choices
        self.current = current

    def compose(self) -> ComposeResult:
        options = OptionList(*map(plain, self.choices.values()))
        options.highlighted = list(self.choices).index(self.current) if self.current in self.choices else 0
        with self.framed(Vertical(), "↑↓ then Enter · Esc cancels"):
            yield options

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        self.dismiss(list(self.choices)[message.option_index])
