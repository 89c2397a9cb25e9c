"""The lesson screen."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import Key, Paste, Resize
from textual.screen import Screen
from textual.widgets import Input, Static

from beetle_tui.circuit.words import describe_edit
from beetle_tui.errors import BeetleError
from beetle_tui.language.meaning import ActReading
from beetle_tui.session.listener import Take
from beetle_tui.session.live import LiveSession
from beetle_tui.session.wizard_link import POLL
from beetle_tui.speech.hearing import Hearing
from beetle_tui.store.records import Utterance
from beetle_tui.tutor.outcome import Outcome
from beetle_tui.ui.common import BeetleApp, KeyBar, KeysDialog, TextDialog
from beetle_tui.ui.console.options import FREE_PLAY, TOUR, lessons_dialog, options_dialog
from beetle_tui.ui.console.status import Status
from beetle_tui.ui.console.talk import Talk
from beetle_tui.ui.console.tour import KEYS, RECORDING, SAYINGS, Tour
from beetle_tui.ui.dialogue import Speech
from beetle_tui.ui.line_input import LineInput
from beetle_tui.ui.stage import Bar, Stage, student_speeches, tutor_speeches
from beetle_tui.ui.workbench.view import CircuitView

COLUMNS, ROWS = 80, 24
PLACEHOLDERS = {
    "explanation": "Explain in your own words, or press F2 and say it",
    "short": "Type your answer, or press F2 and say it",
    "bench": "Say what to change, or Tab to the circuit. Enter when done",
    "continue": "Press Enter to go on",
    "menu": "Type a number, or say it another way",
}


class LessonScreen(Screen[None]):
    AUTO_FOCUS = "#answer"
    BINDINGS = [
        Binding("f1,ctrl+g", "help", "help", key_display="F1"),
        Binding("f2,ctrl+t", "talk", "talk", key_display="F2"),
        Binding("f3,ctrl+r", "correct", "correct", key_display="F3"),
        Binding("f4,ctrl+l", "lessons", "lessons", key_display="F4"),
        Binding("f5,ctrl+s", "prefer('muted')", "mute", key_display="F5"),
        Binding("f6,ctrl+o", "options", "options", key_display="F6"),
        Binding("tab", "app.focus_next", "circuit", key_display="Tab"),
        Binding("escape", "interrupt", show=False),
        Binding("pageup", "scroll_dialogue(-1)", show=False),
        Binding("pagedown", "scroll_dialogue(1)", show=False),
        Binding("up", "scroll_reading(-1)", show=False),
        Binding("down", "scroll_reading(1)", show=False),
    ]
    DEFAULT_CSS = """
    LessonScreen #entry { height: 1; padding: 0 1; }
    LessonScreen #entry > Static { width: 2; color: $accent; text-style: bold; }
    LessonScreen #answer { width: 1fr; background: $background; }
    """

    def __init__(self, session: LiveSession, *, tour: bool) -> None:
        super().__init__()
        self.session = session
        self.tour = tour
        self.hearing: tuple[str, Hearing] | None = None  # of the last spoken turn
        self.told_of_recording = False
        self.fits = True

    @property
    def beetle(self) -> BeetleApp:
        return cast(BeetleApp, self.app)

    def compose(self) -> ComposeResult:
        self.heading, self.stage, self.talk = Bar(), Stage(), Talk(self.session)
        self.status = Status(self.session, self.talk)
        self.answer = LineInput(self.session.unanswered(), id="answer", compact=True)
        yield from (self.heading, self.stage, self.talk, Horizontal(Static("›"), self.answer, id="entry"))
        yield from (self.status, KeyBar(compact=True))

    def on_mount(self) -> None:
        self._show(self.session.opening)
        self.call_after_refresh(self._start_extras)
        self.set_interval(POLL, self._tick)

    def on_resize(self, event: Resize) -> None:
        fitted, self.fits = self.fits, event.size.width >= COLUMNS and event.size.height >= ROWS
        if fitted and not self.fits:
            self.beetle.tell(f"Make the window larger: a lesson needs {COLUMNS} columns and {ROWS} rows.")

    def _start_extras(self) -> None:
        """All that can wait until the first question is on screen."""
        Thread(target=self._warm_up, daemon=True).start()
        self.talk.start()
        if self.tour and self.status.is_first_visit:
            self.status.save_preferences()
            self.app.push_screen(Tour(), lambda _: self.status.speak(self.session.opening))
        else:
            self.status.speak(self.session.opening)

    def _warm_up(self) -> None:
        with suppress(BeetleError):  # the first turn meets the same fault, and reports it
            self.session.warm_up()

    def on_unmount(self) -> None:
        take = self.talk.take
        self.talk.cancel()
        with suppress(BeetleError):
            if take and take.has_speech:
                self._keep_unheard(take)
            self.session.close()
        if self.talk.listener:
            self.talk.listener.close()

    # Turns

    def _take_turn(self, opening: Callable[[], Utterance]) -> Utterance | None:
        if self.session.waiting:
            return None
        self.status.hush()
        try:
            said = opening()
        except BeetleError as error:
            self.beetle.tell(error)
            return None
        self.stage.dialogue.add(*student_speeches(said))
        self.answer.placeholder = "The tutor is thinking…"
        self._tick()
        return said

    def _tick(self) -> None:
        turn = self.session.waiting
        try:
            outcome = self.session.settle()
            self.session.link.show(self.talk.take.partial if self.talk.take else self.answer.value)
        except BeetleError as error:
            if turn:
                self.session.waiting = None
                self.answer.give_back(turn.utterance.text if turn.utterance.source != "bench" else "")
                self.beetle.tell(error)
            return
        if outcome and self.app.is_running:
            self._show(outcome)
            self.call_after_refresh(self._follow_up, outcome)

    def _show(self, outcome: Outcome) -> None:
        view = self.session.view
        self.heading.show_place(view, self.session.student.name)
        self.stage.show(view, editable=True)
        self.stage.dialogue.add(*tutor_speeches(outcome.lines))
        self.answer.placeholder = PLACEHOLDERS[view.expects]
        if not view.editable or outcome.task == "completed":
            self.answer.focus()
        self.status.show_state()

    def _follow_up(self, outcome: Outcome) -> None:
        self.status.speak(outcome)
        said = self.session.correctable
        if said and self.hearing:
            self.talk.start().learn(*self.hearing, said.text if said.corrects else None)
        if outcome.request == "quit":
            self.app.exit()
        elif outcome.request == "free_play":
            self._go_to(FREE_PLAY)

    def on_input_submitted(self, message: Input.Submitted) -> None:
        if self.talk.take:
            self.talk.take.stop()
        if self.talk.take or not self._take_turn(lambda: self.session.say(message.value.strip())):
            self.answer.give_back(message.value)

    def on_paste(self, event: Paste) -> None:
        """Wherever the focus is, a paste is meant for the answer."""
        self.answer.focus().on_paste(event)

    def on_key(self, event: Key) -> None:
        """Typing is too, unless the keys are working the circuit."""
        is_working = self.stage.circuit.has_focus and self.stage.circuit.editable
        if event.is_printable and not (is_working or self.talk.take):
            self.set_focus(self.answer)
            self.answer.insert_text_at_cursor(event.character or "")

    def on_circuit_view_edited(self, message: CircuitView.Edited) -> None:
        if bench := self.session.context.bench:
            reading = ActReading("command", edits=(message.edit,))
            self._take_turn(lambda: self.session.do(describe_edit(bench, message.edit), reading))

    def on_circuit_view_undo_requested(self) -> None:
        self._take_turn(lambda: self.session.do("undo", ActReading("undo")))

    # Speech

    def action_talk(self) -> None:
        if self.session.waiting:
            return
        self.status.hush()
        if not self.told_of_recording and self.status.preferences.keep_audio and not self.talk.fault:
            self.told_of_recording = True
            self.stage.dialogue.add(Speech("", "Your speech is recorded. F6 turns that off.", "note"))
        self.talk.press()

    def on_talk_finished(self, message: Talk.Finished) -> None:
        take, hearing = message.heard.take, message.heard.take.hearing
        if hearing:
            fields = message.heard.fields
            if said := self._take_turn(lambda: self.session.say(hearing.text, self._audio(take), **fields)):
                self.hearing = said.id, hearing
            else:
                self.answer.give_back(hearing.text)
        elif take.cancelled:
            with suppress(BeetleError):
                self._keep_unheard(take)
            self.answer.give_back(take.partial)
        else:
            self.beetle.tell("I heard no words. Press F2 to try again, or type.")

    def _keep_unheard(self, take: Take) -> None:
        """Speech that was never fully recognised is saved, but not graded."""
        self.session.record(take.partial, self.session.state, self._audio(take), source="spoken", seconds=take.seconds)

    def _audio(self, take: Take) -> bytes | None:
        return take.flac() if self.status.preferences.keep_audio else None

    def on_talk_changed(self, message: Talk.Changed) -> None:
        self.query_one("#entry").display = self.talk.take is None
        if self.talk.take is None and self.focused is None:
            self.answer.focus()
        if message.fault:
            self.beetle.tell(message.fault)
        self.status.show_state()

    def action_correct(self) -> None:
        def corrected(text: str | None) -> None:
            if text and said and text != said.text:
                self._take_turn(lambda: self.session.correct(text))

        if said := self.session.correctable:
            self.action_interrupt()
            self.app.push_screen(TextDialog("What did you say?", said.text), corrected)
        else:
            self.beetle.tell("F3 corrects your last turn, when it was spoken and misheard.")

    def action_interrupt(self) -> None:
        self.talk.cancel()
        self.status.hush()
        self.answer.focus()

    # Menus

    def action_help(self) -> None:
        faults = [str(fault) for fault in (self.talk.fault, self.status.voice_fault) if fault]
        keys = [*KEYS, ("", ""), ("On the circuit", ""), *CircuitView.KEYS, ("", ""), ("You can say", ""), *SAYINGS]
        self.app.push_screen(KeysDialog(keys, "\n\n".join(faults) or RECORDING))

    def action_lessons(self) -> None:
        self.app.push_screen(lessons_dialog(self.session), self._go_to)

    def _go_to(self, lesson: str | None) -> None:
        if lesson == FREE_PLAY:
            from beetle_tui.ui.workbench.free_play import FreePlayScreen

            self.action_interrupt()
            self.app.push_screen(FreePlayScreen())
        elif lesson:
            self.talk.cancel()
            title = next(each.title for each in self.session.course.lessons if each.id == lesson)
            reading = ActReading("navigate", {"target": "lesson", "lesson": lesson})
            self._take_turn(lambda: self.session.do(f"go to {title}", reading))

    def action_options(self) -> None:
        self.app.push_screen(options_dialog(self.status.preferences), self.action_prefer)

    def action_prefer(self, choice: str | None) -> None:
        if choice == TOUR:
            self.app.push_screen(Tour())
        elif choice:
            self.status.turn_over(choice)

    def action_scroll_dialogue(self, pages: int) -> None:
        self.stage.dialogue.scroll_relative(y=pages * (self.stage.dialogue.size.height - 2), animate=False)

    def action_scroll_reading(self, lines: int) -> None:
        self.stage.reading.scroll_relative(y=lines, animate=False)
