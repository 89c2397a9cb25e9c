"""The wizard's screen."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.events import Key
from textual.widgets import Footer, Static

from beetle_tui.analysis.replay.explanation import hearing_sections, meaning_sections
from beetle_tui.errors import BeetleError
from beetle_tui.session.record import settings_of
from beetle_tui.session.wizard_desk import WizardDesk, suggested_value
from beetle_tui.session.wizard_link import POLL
from beetle_tui.store.records import Presence, Turn
from beetle_tui.store.schemes import beetle_scheme
from beetle_tui.ui.common import ChoiceDialog, KeysDialog, TextDialog, plain
from beetle_tui.ui.observer import TURNS_SHOWN, ObserverApp

KEYS = [
    ("Enter", "take the suggestion, with any transcript or reply you set"),
    ("Ctrl+T", "correct the transcript"),
    ("Ctrl+R", "write the reply"),
    ("Ctrl+N", "choose a canned reply"),
    ("Esc", "drop the transcript and reply you set"),
    ("Space", "hear the turn again"),
    ("Tab", "watch another student, while no turn waits"),
    ("↑, ↓", "scroll the account of the turn"),
    ("Ctrl+Q", "leave"),
]


class WizardApp(ObserverApp):
    TITLE = "Beetle wizard"
    CSS = ObserverApp.CSS + "#legend { height: auto; padding: 0 1; }"
    BINDINGS = [
        Binding("enter", "send", "take"),
        Binding("ctrl+t", "transcript", "transcript"),
        Binding("ctrl+r", "reply", "reply"),
        Binding("ctrl+n", "canned", "canned"),
        Binding("space", "hear", "audio"),
        Binding("tab", "watch_next", "student", priority=True),
        Binding("question_mark,f1", "help", "help", key_display="?"),
        Binding("escape", "drop_draft", show=False),
        Binding("up", "scroll_account(-1)", show=False),
        Binding("down", "scroll_account(1)", show=False),
    ]

    def __init__(self, desk: WizardDesk, replies: Sequence[str] = ()) -> None:
        super().__init__(desk.store)
        self.desk = desk
        self.replies = replies
        self.choices = {choice.key: choice for choice in beetle_scheme().choices}
        self.watched = ""  # a session
        self._staged: object = None
        self._accounted: object = None
        self._played: Turn | None = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        keys = (
            plain(key, "bold $accent") + plain(f":{choice.title}".replace(" ", "-"))
            for key, choice in self.choices.items()
        )
        yield Static(Content("  ").join(keys), id="legend")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._tick()
        self.set_interval(POLL, self._tick)

    def on_unmount(self) -> None:
        with suppress(BeetleError):
            self.desk.leave()

    def _tick(self) -> None:
        try:
            if self.is_running and self.desk.poll():  # the timer outlives the widgets at quitting
                self._show()
        except BeetleError as error:
            self.tell(error)

    def _show(self) -> None:
        desk = self.desk
        students = {student.id: student for student in desk.students}
        if desk.turn:
            self.watched = desk.turn.utterance.session
        elif self.watched not in students:
            self.watched = next(iter(students), "")
        student = students.get(self.watched)
        if student is None:
            self.heading.show(plain("No student is in a lesson on this database yet", "bold"), plain(desk.name))
            self.show_account("Waiting", {"Database": [str(self.store.path)]})
            self._staged = self._accounted = None
            return
        session = self.store.sessions.get(student.id)
        recent = self.store.turns.recent(session.student, TURNS_SHOWN + 1)
        turns = [turn for turn in recent if turn.utterance.session == session.id]
        who = f"{student.name} · {len(desk.queue)} waiting · {len(students)} here"
        if self._staged != (who, session.id, turns):
            self._staged = who, session.id, turns
            self.show_session(session, turns, who)
        self._show_turn(student)

    def _show_turn(self, student: Presence) -> None:
        desk, turn = self.desk, self.desk.turn
        shown = (turn, desk.draft) if turn else (student.id, student.partial)
        if shown == self._accounted:
            return
        self._accounted = shown
        suggestion = desk.suggestion
        if turn is None or suggestion is None:
            self.show_account(f"Watching {student.name}", {"So far": [student.partial]})
            return
        drafted = {"Transcript": desk.draft.transcript, "Reply": desk.draft.reply}
        sections = {"Said": [turn.utterance.text]} | {name: [text] for name, text in drafted.items() if text}
        sections |= meaning_sections(suggestion) | hearing_sections(turn.utterance)
        self.show_account(f"{student.name} waits · Enter: {suggested_value(suggestion)}", sections)
        if turn is not self._played:
            self._played = turn
            self.play(turn, asked=False)

    def on_key(self, event: Key) -> None:
        if len(self.screen_stack) == 1 and (choice := self.choices.get(event.character or "")):
            self.action_send(choice.value)

    def action_send(self, value: str | None = None) -> None:
        if self.desk.turn is None:
            return
        try:
            if not self.desk.send(value):
                self.tell("That turn had been decided already.")
            self._show()
        except BeetleError as error:
            self.tell(error)

    def _draft(self, field: str, dialog: TextDialog | ChoiceDialog) -> None:
        turn = self.desk.turn

        def entered(text: str | None) -> None:
            if text and self.desk.turn is turn:
                self.desk.draft = replace(self.desk.draft, **{field: text})
                self._show()
            elif text:
                self.tell("That turn ended while you were writing.")

        if turn:
            self.push_screen(dialog, entered)

    def action_transcript(self) -> None:
        if turn := self.desk.turn:
            self._draft("transcript", TextDialog("What was said?", self.desk.draft.transcript or turn.utterance.text))

    def action_reply(self) -> None:
        self._draft("reply", TextDialog("The tutor's reply", self.desk.draft.reply or ""))

    def action_canned(self) -> None:
        study = settings_of(self.store.sessions.get(self.watched)).study if self.watched else None
        if replies := [*(study.replies if study else ()), *self.replies]:
            self._draft("reply", ChoiceDialog("Canned replies", {reply: reply for reply in replies}))
        else:
            self.tell("There are no canned replies. List some under `replies` in a study file.")

    def action_drop_draft(self) -> None:
        self.desk.draft = replace(self.desk.draft, transcript=None, reply=None)
        self._show()

    def action_hear(self) -> None:
        if self.desk.turn:
            self.play(self.desk.turn, asked=True)

    def action_watch_next(self) -> None:
        sessions = [student.id for student in self.desk.students]
        if self.watched in sessions:
            self.watched = sessions[(sessions.index(self.watched) + 1) % len(sessions)]
            self._show()

    def action_help(self) -> None:
        self.push_screen(KeysDialog([*KEYS, *((key, choice.meaning) for key, choice in self.choices.items())]))
