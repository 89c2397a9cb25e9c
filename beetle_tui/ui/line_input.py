"""The box that every screen takes typing in."""

import re
from typing import Any

from rich.cells import cell_len
from textual.binding import Binding
from textual.events import Key, Paste
from textual.widgets import Input

from beetle_tui.printable import printable

MAX_TYPED = 2000
_COLOURS = re.compile(r"\x1b\[[\d;]*m")  # as in text copied from a log
_ACTIONS = {binding.key: binding.action for binding in Binding.make_bindings(Input.BINDINGS)}


class LineInput(Input):
    """A line of bounded length, which Enter empties. A paste is joined into one line, without control characters."""

    def __init__(self, text: str = "", **options: Any) -> None:
        super().__init__(_one_line(text)[:MAX_TYPED], select_on_focus=False, **options)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        if len(value) > MAX_TYPED:
            self.notify(f"Only the first {MAX_TYPED} characters fit.", severity="warning")
        return _one_line(value[:MAX_TYPED])

    def watch_value(self, value: str) -> None:
        """Textual cannot follow the cursor past the edge until the longer text has been laid out."""
        if self.is_mounted and cell_len(value) >= self.size.width:
            self.call_after_refresh(self.mutate_reactive, Input.selection)

    async def on_key(self, event: Key) -> None:
        """As bindings, Backspace and Enter would be overtaken by the letters that arrive just behind them."""
        if action := _ACTIONS.get(event.key):
            event.prevent_default().stop()
            await self.run_action(action)

    def on_paste(self, event: Paste) -> None:
        event.prevent_default().stop()
        text = _COLOURS.sub("", event.text).replace("\r\n", "\n")
        self.replace(text[: self.max_length or MAX_TYPED + 1], *self.selection)

    async def action_submit(self) -> None:
        await super().action_submit()
        self.clear()

    def give_back(self, text: str) -> None:
        """Puts words that could not be sent ahead of any typed since."""
        self.value = f"{text} {self.value}" if text and self.value else text or self.value
        self.action_end()


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")
