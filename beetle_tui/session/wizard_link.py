"""The student's end of the line to a wizard."""

from time import monotonic
from typing import cast, get_args

from msgspec.structs import replace

from beetle_tui.course.schema import Course
from beetle_tui.language.meaning import Interpretation, Label
from beetle_tui.session.interpret import Recalled, interpret, interpret_as, words_meant
from beetle_tui.session.study import Study
from beetle_tui.store.records import Presence, Verdict
from beetle_tui.store.store import Store
from beetle_tui.tutor.state import State

HEARTBEAT = 1.5  # seconds
POLL = 0.03


class WizardLink:
    def __init__(self, store: Store, session: str, name: str, study: Study) -> None:
        self.store = store
        self.study = study
        self._presence = Presence(session, "student", name)
        self._last_beat = 0.0

    def defers(self) -> bool:
        """Whether turns go to a wizard just now."""
        return self.study.without_wizard == "wait" or bool(self.store.live.present("wizard"))

    def stay_present(self) -> None:
        if monotonic() - self._last_beat > HEARTBEAT:
            self.store.live.beat(self._presence)
            self._last_beat = monotonic()

    def show(self, partial: str) -> None:
        """Lets a wizard see the words so far. With no wizard, nothing is written."""
        if not self.defers():
            return
        if partial != self._presence.partial:
            self._presence, self._last_beat = replace(self._presence, partial=partial), 0.0
        self.stay_present()

    def leave(self) -> None:
        if self._last_beat:
            self.store.live.leave(self._presence.id)


def overruled(
    course: Course, state: State, suggestion: Interpretation, recalled: Recalled, verdict: Verdict
) -> Interpretation:
    """The suggestion with the wizard's transcript, act or grade, and reply in place of its own."""
    text = suggestion.text if verdict.transcript is None else words_meant(state, verdict.transcript)
    if verdict.value in get_args(Label):
        decided = interpret_as(course, state, text, recalled, "answer", cast(Label, verdict.value))
    elif verdict.value:
        decided = interpret_as(course, state, text, recalled, verdict.value)
    else:
        decided = suggestion if verdict.transcript is None else interpret(course, state, text, recalled)
    return replace(decided, reply=verdict.reply)
