"""The labeller's screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any, cast

from msgspec.structs import replace
from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.events import Callback
from textual.screen import Screen
from textual.widgets import Static

from beetle_tui.analysis.agreement import Agreement, agreement
from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.player import Player
from beetle_tui.store.live import PRESENT_FOR
from beetle_tui.store.queue import Queue, Selection
from beetle_tui.store.records import AnnotationKind
from beetle_tui.ui.common import BeetleApp, KeysDialog, TextDialog, plain
from beetle_tui.ui.labeller import filters, keys, wording
from beetle_tui.ui.labeller.agreement import AgreementDialog
from beetle_tui.ui.labeller.desk import BATCH, Desk
from beetle_tui.ui.stage import Bar
from beetle_tui.ui.workbench.view import CircuitView


class LabelScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS = list(keys.BINDINGS)
    DEFAULT_CSS = """
    #desk, #no-turn { height: 1fr; }
    #no-turn { content-align: center middle; text-align: center; }
    #left { width: 45%; min-width: 40; max-width: 76; }
    #left CircuitView { height: 1fr; padding: 0; }
    #expected { height: 30%; min-height: 5; }
    #context { height: 3fr; }
    #question { height: auto; max-height: 60%; }
    #dialogue { height: 1fr; }
    #turn { height: 2fr; min-height: 8; border: round $accent; border-title-color: $accent; }
    #legend { padding-left: 1; max-height: 40%; text-wrap: nowrap; }
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.autoplay = False
        self._player = Player(partial(self._later, self._fall_silent))
        self._last: Content | None = None  # what the last key did
        self._filling: Queue | None = None
        self._shown = ""

    def compose(self) -> ComposeResult:
        yield Bar()
        with Horizontal(id="desk"):
            with Vertical(id="left"):
                yield CircuitView(classes="pane")
                yield VerticalScroll(Static(), id="expected", classes="pane side", can_focus=False)
            with Vertical():
                with Vertical(id="context", classes="pane"):
                    yield VerticalScroll(Static(), id="question", classes="side", can_focus=False)
                    yield VerticalScroll(Static(), id="dialogue", can_focus=False)
                yield VerticalScroll(Static(), id="turn", classes="pane side", can_focus=False)
        yield Static(id="no-turn")
        yield Static(id="legend")
        yield Static(keys.footer(self.desk.has_guesses), classes="bar")

    def on_mount(self) -> None:
        self.query_one("#expected").border_title = "Expected"
        self.set_interval(PRESENT_FOR / 2, self._beat)
        self._select(self.desk.selection)

    def on_unmount(self) -> None:
        self._player.stop()
        with suppress(BeetleError):
            self.desk.leave()

    def _beat(self) -> None:
        with suppress(BeetleError):
            self.desk.beat()

    def _tell(self, message: str | BeetleError) -> None:
        cast(BeetleApp, self.app).tell(message)

    def _later(self, job: Callable[..., None], *arguments: Any) -> None:
        """From any thread."""
        self.post_message(Callback(partial(job, *arguments)))

    def _in_background(self, query: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """On a daemon thread, which unlike a worker cannot hold up quitting."""

        def run() -> None:
            try:
                self._later(then, query())
            except BeetleError as error:
                self._later(self._tell, error)

        Thread(target=run, daemon=True).start()

    def _select(self, selection: Selection) -> None:
        self.desk.select(selection)
        self._last = None
        self._show()

    def _fill(self) -> None:
        queue = self._filling = self.desk.queue
        passed = list(self.desk.passed)

        def counted(left: int) -> None:
            if queue is self.desk.queue:
                self.desk.total = left + len(passed)
                self._show_bar()

        def found(turns: list[str]) -> None:
            if queue is self.desk.queue:
                self._filling = None
                self._do(self.desk.fill, turns)
                self._in_background(partial(queue.count, passed), counted)

        self._in_background(partial(queue.first, BATCH, passed), found)

    def _do(self, deed: Callable[..., object], *arguments: object) -> None:
        before = len(self.desk.deeds)
        try:
            deed(*arguments)
        except BeetleError as error:
            self._tell(error)
        if len(self.desk.deeds) > before:
            self._last = wording.deed(self.desk.deeds[-1])
        self._show()

    def _show_bar(self) -> None:
        who = f"{self.desk.selection.labeller}{', blind' if self.desk.blind else ''} · "
        left = self._last or plain(wording.selected(self.desk.selection), "bold")
        self.query_one(Bar).show(left, plain(who, "$text-muted") + wording.progress(self.desk))

    def _update(self, selector: str, text: Content) -> None:
        static = self.query_one(selector, Static)
        if not (isinstance(static.content, Content) and static.content.is_same(text)):
            static.update(text)

    def _show_legend(self) -> None:
        self._update("#legend", wording.legend(self.desk.scheme, self.desk.guess, self.app.size.width))

    def on_resize(self) -> None:
        self._show_legend()

    def _show(self) -> None:
        desk, card = self.desk, self.desk.card
        self._show_bar()
        self.query_one("#desk").display = card is not None
        self.query_one("#no-turn").display = card is None
        self._show_legend()
        if card is None:
            self._update("#no-turn", wording.no_turn(desk))
            if not desk.exhausted and self._filling is not desk.queue:
                self._fill()
        else:
            said = card.turn.utterance
            texts = {
                "question": wording.question(card),
                "expected": wording.expected(card),
                "dialogue": wording.dialogue(card),
                "turn": wording.turn(desk, card),
            }
            for pane, text in texts.items():
                self._update(f"#{pane} Static", text)
            self.query_one("#context").border_title = plain(said.question or "Dialogue")
            self.query_one("#turn").border_title = wording.title(card)
            self.query_one("#turn").border_subtitle = "Which label stands?" if desk.settling else None
            self.query_one("#expected").display = bool(texts["expected"])
            self.query_one(CircuitView).display = said.circuit is not None
            self.query_one(CircuitView).show(said.circuit, editable=False)
            self.query_one("#left").display = bool(said.circuit or texts["expected"])
        if self._shown != (shown := card.id if card else ""):
            self._shown = shown
            self._arrive()

    def _arrive(self) -> None:
        for pane in self.query(".side"):
            pane.scroll_home(animate=False)
        self.query_one("#dialogue").scroll_end(animate=False)
        self._player.stop()
        if self.autoplay and self.desk.card and self.desk.card.turn.has_audio:
            self.action_play()

    def action_label(self, key: str) -> None:
        for choice in self.desk.scheme.choices:
            if choice.key == key:
                self._do(self.desk.label, choice.value)

    def action_accept(self) -> None:
        if self.desk.guess:
            self._do(self.desk.label, self.desk.guess)
        elif self.desk.card:
            self._tell("There is no guess to take. Press a label's key.")
        elif self.desk.exhausted:
            self._select(self.desk.selection)

    def action_skip(self) -> None:
        self._do(self.desk.skip)

    def action_undo(self) -> None:
        def undo() -> None:
            undone = self.desk.undo()
            self._last = wording.deed(undone, undone=True) if undone else plain("Nothing to undo", "$text-muted")

        self._do(undo)

    def action_withdraw(self) -> None:
        self._do(self.desk.withdraw)

    def action_together(self) -> None:
        self.desk.together = not self.desk.together
        self._last = plain(f"Identical turns are labelled {'together' if self.desk.together else 'one at a time'}")
        self._show()

    def action_write(self, kind: AnnotationKind) -> None:
        if card := self.desk.card:
            dialog = (
                TextDialog("A note on this turn")
                if kind == "note"
                else TextDialog("What was said?", card.turn.transcript)
            )
            self.app.push_screen(dialog, lambda text: self._do(self.desk.write, card, kind, text) if text else None)

    def action_play(self) -> None:
        # Imported late: numpy and the audio libraries would slow the opening.
        from beetle_tui.speech.devices.files import from_flac

        try:
            if self._player.playing:
                self._player.stop()
            elif flac := self.desk.card and self.desk.store.turns.audio(self.desk.card.id):
                self._player.play(from_flac(flac))
            else:
                self._tell("This turn has no recording.")
        except BeetleError as error:
            self._tell(error)

    def _fall_silent(self, error: BeetleError) -> None:
        self.autoplay = False
        self._tell(error)

    def action_autoplay(self) -> None:
        self.autoplay = not self.autoplay
        self._last = plain(f"Recordings play {'as they come' if self.autoplay else 'only on Space'}")
        self._show_bar()
        self._arrive()

    @work(exclusive=True)
    async def action_filter(self) -> None:
        if selection := await filters.choose(self.app, self.desk):
            self._select(selection)

    def action_settle(self) -> None:
        self._select(replace(self.desk.selection, show="unlabelled" if self.desk.settling else "disagreements"))

    def action_agreement(self) -> None:
        def show(found: Agreement) -> None:
            settling = replace(self.desk.selection, show="disagreements")
            self.app.push_screen(AgreementDialog(found), lambda asked: self._select(settling) if asked else None)

        self._in_background(lambda: agreement(self.desk.store.labels.given(self.desk.scheme.name)), show)

    def action_scroll(self, panes: str, lines: int) -> None:
        for pane in self.query(panes):
            pane.scroll_relative(y=lines, animate=False)

    def action_help(self) -> None:
        self.app.push_screen(KeysDialog(keys.explained(self.desk.scheme)))
