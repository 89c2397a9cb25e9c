"""The box that shows how well labellers agree."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from beetle_tui.analysis.agreement import Agreement, describe
from beetle_tui.ui.common import Dialog, plain


class AgreementDialog(Dialog):
    """It has a result only if the labeller asks to settle the disagreements."""

    BINDINGS = [Binding("ctrl+d", "dismiss('settle')"), Binding("ctrl+g,enter", "dismiss")]

    def __init__(self, found: Agreement) -> None:
        super().__init__("Agreement")
        self.found = found

    def compose(self) -> ComposeResult:
        with self.framed(VerticalScroll(), "^d settles disagreements · Esc closes"):
            yield Static(plain("\n".join(describe(self.found))))
