"""A session as it happens: utterance, interpretation, tutor step, store. The console and `chat` both drive it."""

import secrets
from time import monotonic
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.course.schema import Course
from beetle_tui.errors import BeetleError
from beetle_tui.language.acts.reader import worth_keeping
from beetle_tui.language.meaning import ActReading, Interpretation
from beetle_tui.session.interpret import Recalled, interpret, words_meant
from beetle_tui.session.learning import Learning
from beetle_tui.session.record import decision_of
from beetle_tui.session.resume import saved_state
from beetle_tui.session.study import Settings
from beetle_tui.session.wizard_link import WizardLink, overruled
from beetle_tui.store.records import Utterance, to_json
from beetle_tui.store.store import Store
from beetle_tui.tutor.dialogue import begin, step
from beetle_tui.tutor.outcome import Outcome
from beetle_tui.tutor.pending import read_pick
from beetle_tui.tutor.state import State
from beetle_tui.tutor.view import Context, View, context, view

LONGEST_TURN = 2000  # characters; the longest real answers run to a few hundred


class OpenTurn(Struct, frozen=True):
    """An utterance that is in the record, and waits for its decision."""

    utterance: Utterance
    state: State
    recalled: Recalled
    suggestion: Interpretation
    with_wizard: bool
    opened: float


class LiveSession:
    def __init__(
        self,
        store: Store,
        course: Course,
        settings: Settings,
        name: str,
        *,
        lesson: str = "",
        question: str = "",
        state: State | None = None,
    ) -> None:
        """Resumes the student where they were, unless given a lesson, a question or a state to start from."""
        self.store, self.course, self.settings = store, course, settings
        self.student = store.students.named(name)
        start = state or saved_state(store, self.student.id)
        self.opening = begin(course, settings.policy, start, lesson, question, _new_seed())
        self.state = self.opening.state
        self.id = store.sessions.start(
            self.student.id, course, to_json(settings), to_json(self.opening.lines), to_json(self.state)
        ).id
        self.learning = Learning(store, self.student.id, frozen=settings.study.freeze_learning)
        self.link = WizardLink(store, self.id, self.student.name, settings.study)
        self.waiting: OpenTurn | None = None
        self.last: OpenTurn | None = None

    @property
    def view(self) -> View:
        return view(self.course, self.state)

    @property
    def context(self) -> Context:
        return context(self.course, self.state)

    def warm_up(self) -> None:
        """Loads what the first turn would otherwise wait for. Another thread may call it."""
        text = "the bulb is in a closed path"
        interpret(self.course, self.state, text, self.learning.recall(text, self.context))

    def unanswered(self) -> str:
        """What the student was saying when their last session ended."""
        return next((said.text for said in reversed(self.store.turns.undecided(self.student.id))), "")

    def say(self, text: str, audio: bytes | None = None, **spoken: Any) -> Utterance:
        """Opens a turn, which `settle` closes. `spoken` holds the recogniser's fields of an `Utterance`."""
        return self._open(self.record(text, self.state, audio, **spoken), self.state)

    def do(self, words: str, reading: ActReading) -> Utterance:
        """Opens a turn made with keys or the mouse, whose meaning is in no doubt."""
        return self._open(self.record(words, self.state, source="bench"), self.state, reading)

    @property
    def correctable(self) -> Utterance | None:
        """The last turn, if it began as speech."""
        said = self.last.utterance if self.last and not self.waiting else None
        return said if said and (said.source == "spoken" or said.corrects) else None

    def correct(self, text: str) -> Utterance:
        """Opens a turn that takes the place of the last, from the state before it."""
        if self.last is None or self.correctable is None:
            raise BeetleError("There is no spoken turn to correct", "Only the last turn can be corrected.")
        return self._open(self.record(text, self.last.state, corrects=self.last.utterance.id), self.last.state)

    def record(self, text: str, state: State, audio: bytes | None = None, **fields: Any) -> Utterance:
        if len(text) > LONGEST_TURN:
            raise BeetleError(f"That is over {LONGEST_TURN} characters long", "Say it in a few sentences.")
        now = context(self.course, state)
        said = Utterance(
            self.id, self.student.id, text, question=now.question, prompt=now.prompt, circuit=now.bench, **fields
        )
        return self.store.turns.say(said, audio)

    def settle(self) -> Outcome | None:
        """Decides the open turn and commits the decision. None while a wizard or the study's delay holds it."""
        turn = self.waiting
        if turn is None:
            return None
        verdict = self.store.live.verdict(turn.utterance.id) if turn.with_wizard else None
        if turn.with_wizard and verdict is None and self.link.defers():
            self.link.stay_present()
            return None
        by_hand = turn.utterance.source == "bench"
        if not by_hand and monotonic() - turn.opened < self.settings.study.reply_delay:
            return None
        self.waiting = None
        interpretation, decider = turn.suggestion, "student" if by_hand else "tutor"
        if verdict:
            interpretation = overruled(self.course, turn.state, turn.suggestion, turn.recalled, verdict)
            decider = f"wizard:{verdict.wizard}"
        seed = _new_seed()
        outcome = step(self.course, self.settings.policy, turn.state, interpretation, seed)
        decision = decision_of(turn.utterance, turn.state, turn.recalled, interpretation, outcome)
        timings = {"total": monotonic() - turn.opened}
        with self.store.db.writing():
            self.store.turns.decide(
                replace(decision, decider=decider, seed=seed, learnt=self.learning.revision, timings=timings)
            )
            self._learn(turn, outcome, unaided=decider == "tutor")
        self.state, self.last = outcome.state, turn
        return outcome

    def close(self) -> None:
        self.link.leave()

    def _open(self, said: Utterance, state: State, reading: ActReading | None = None) -> Utterance:
        opened = monotonic()
        if reading:
            recalled, suggestion = Recalled(), Interpretation(said.text, reading)
        else:
            recalled = self.learning.recall(words_meant(state, said.text), context(self.course, state))
            suggestion = interpret(self.course, state, said.text, recalled, said.doubts)
        with_wizard = reading is None and bool(said.text) and self.link.defers()
        if with_wizard:
            self.link.stay_present()
            self.store.live.ask(said.id, suggestion)
        self.waiting = OpenTurn(said, state, recalled, suggestion, with_wizard, opened)
        return said

    def _learn(self, turn: OpenTurn, outcome: Outcome, *, unaided: bool) -> None:
        said, reading, diagnosis = turn.utterance, turn.suggestion.reading, turn.suggestion.diagnosis
        pick = read_pick(turn.state, said.text)
        known = any(near.source != "pooled" and near.similarity == 1 for near in turn.recalled.acts)
        understood = not turn.suggestion.doubtful and not (diagnosis and diagnosis.unsure) and worth_keeping(reading)
        if said.corrects:
            self.store.learning.drop([said.corrects])
        if unaided and pick and pick.learn and self.last and self.last.utterance.text == pick.text:
            self.learning.keep(self.last.utterance.id, pick.act)
        elif unaided and not pick and not known and understood:
            self.learning.keep(said.id, reading.act)
        self.learning.close_task(outcome)


def _new_seed() -> int:
    return secrets.randbits(32)
