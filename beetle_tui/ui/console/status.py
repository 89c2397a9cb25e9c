"""The status line, and what it reports on: the student's preferences and the tutor's voice."""

from typing import cast

from msgspec.structs import replace

from beetle_tui.errors import BeetleError
from beetle_tui.session.live import LiveSession
from beetle_tui.session.preferences import Preferences, save_preferences, saved_preferences
from beetle_tui.speech.devices.voice import Voice
from beetle_tui.tutor.outcome import Outcome
from beetle_tui.ui.common import BeetleApp, plain
from beetle_tui.ui.console.talk import Talk
from beetle_tui.ui.stage import Bar


class Status(Bar):
    def __init__(self, session: LiveSession, talk: Talk) -> None:
        super().__init__()
        self.session, self.talk = session, talk
        saved = saved_preferences(session.store, session.student.id)
        self.is_first_visit = saved is None
        self.preferences = saved or Preferences()
        self.voice_fault: BeetleError | None = None
        self._voice: Voice | None = None

    def on_mount(self) -> None:
        self._apply_theme()

    def on_unmount(self) -> None:
        if self._voice:
            self._voice.close()

    def show_state(self) -> None:
        phrases = self.session.store.learning.phrases(self.session.student.id)
        notes = [
            "no sound (F1)" if self.voice_fault else "muted" if self.preferences.muted else "",
            "" if self.preferences.keep_audio else "not recording",
        ]
        learnt = f"Voice: {self.talk.status} · Phrases learnt: {phrases}"
        self.show(plain(learnt), plain(" · ".join(filter(None, notes)), "$text-muted"))

    def turn_over(self, preference: str) -> None:
        self.preferences = replace(self.preferences, **{preference: not getattr(self.preferences, preference)})
        if preference == "muted":
            self.hush()
            self._voice = self.voice_fault = None  # unmuting tries a failed voice again
        self._apply_theme()
        self.save_preferences()
        self.show_state()

    def save_preferences(self) -> None:
        try:
            save_preferences(self.session.store, self.session.student.id, self.preferences)
        except BeetleError as error:
            cast(BeetleApp, self.app).tell(error)

    def speak(self, outcome: Outcome) -> None:
        if not (self.preferences.muted or self.voice_fault or self.talk.take):
            self._voice = self._voice or Voice(self._voice_failed)
            self._voice.say("\n".join(line.text for line in outcome.lines if line.kind != "note"))

    def hush(self) -> None:
        if self._voice:
            self._voice.hush()

    def _voice_failed(self, fault: BeetleError) -> None:
        """Called on the voice's thread."""
        self.voice_fault = fault
        self.call_later(self.show_state)

    def _apply_theme(self) -> None:
        if self.preferences.dark != self.app.current_theme.dark:
            self.app.action_toggle_dark()
