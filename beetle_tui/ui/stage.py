"""What a student sees of a lesson. The console, the wizard and replay all show it."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from beetle_tui.circuit.diagram import draw
from beetle_tui.store.records import Utterance
from beetle_tui.tutor.outcome import Line
from beetle_tui.tutor.view import View
from beetle_tui.ui.common import plain
from beetle_tui.ui.dialogue import Dialogue, Speech
from beetle_tui.ui.workbench.view import CircuitView

NARROWEST = 38
AROUND_DRAWING = 3  # rows of border and key hints


def gauge(share: float, cells: int = 5) -> str:
    filled = round(share * cells)
    return "▰" * filled + "▱" * (cells - filled)


def tutor_speeches(lines: Iterable[Line]) -> list[Speech]:
    speeches = []
    for line in lines:
        if line.kind == "reading":
            speeches.append(Speech("", f"← Read: {line.title}" if line.title else "← Read this first.", "note"))
        elif line.kind in ("note", "heading"):
            speeches.append(Speech("", line.text, line.kind))
        else:
            speeches.append(Speech("Tutor", line.text, "question" if line.kind == "question" else ""))
    return speeches


def student_speeches(said: Utterance, speaker: str = "You") -> list[Speech]:
    words = f"I said: {said.text}" if said.corrects else f"({said.text})" if said.source == "bench" else said.text
    return [Speech(speaker, words, "student")] if said.text else []


class Bar(Horizontal):
    """One line, with text at each end."""

    DEFAULT_CLASSES = "bar"
    DEFAULT_CSS = """
    Bar > Static { text-wrap: nowrap; text-overflow: ellipsis; }
    Bar > .left { width: 1fr; }
    Bar > .right { width: auto; padding-left: 2; }
    """

    def __init__(self) -> None:
        self._ends = Static(classes="left"), Static(classes="right")
        super().__init__(*self._ends)

    def show(self, left: Content, right: Content) -> None:
        for end, content in zip(self._ends, (left, right), strict=True):
            if end.content != content:
                end.update(content)

    def show_place(self, view: View, who: str) -> None:
        place = f" · {view.number} of {view.total}" if view.number else ""
        mastery = plain("") if view.mastery is None else plain("  mastery ") + plain(gauge(view.mastery), "$accent")
        self.show(plain(view.lesson, "bold") + plain(place), plain(who, "$text-muted") + mastery)


class Stage(Horizontal):
    DEFAULT_CSS = """
    Stage { height: 1fr; }
    Stage > #materials { width: 45%; min-width: 40; max-width: 76; }
    Stage > Dialogue { width: 1fr; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.circuit = CircuitView(classes="pane")
        self.reading = VerticalScroll(Static(), id="reading", classes="pane")
        self.dialogue = Dialogue(classes="pane")
        self.circuit.border_title, self.dialogue.border_title = "Circuit", "Dialogue"
        self.circuit.styles.padding = 0  # a drawing needs every column
        self._shown_reading = ""

    def compose(self) -> ComposeResult:
        yield Vertical(self.circuit, self.reading, id="materials")
        yield self.dialogue

    def show(self, view: View, *, editable: bool = False) -> None:
        self.circuit.show(view.circuit, view.hidden, view.concealed, view.highlight, editable and view.editable)
        if view.reading != self._shown_reading:
            self._shown_reading = view.reading
            self.reading.border_title = plain(view.reading_title or "Reading")
            self.reading.query_one(Static).update(plain(view.reading))
            self.reading.scroll_home(animate=False)
        self._share_out()

    def on_resize(self) -> None:
        self._share_out()

    def _share_out(self) -> None:
        """The circuit gets the rows that it needs, then the reading, then the circuit whatever is left."""
        circuit = self.circuit.circuit
        needed = len(draw(circuit, width=max(self.circuit.size.width, NARROWEST), height=1).rows) if circuit else 0
        spare = self.size.height - needed - AROUND_DRAWING
        self.circuit.display = circuit is not None
        self.reading.display = bool(self._shown_reading) and (circuit is None or spare > AROUND_DRAWING)
        self.reading.styles.height = "auto" if circuit else "1fr"
        self.reading.styles.max_height = max(spare, 0) if circuit else None
        self.query_one("#materials").display = bool(circuit or self._shown_reading)
