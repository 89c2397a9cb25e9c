"""One student's recogniser, with its language model and adaptation kept in step with the store."""

from time import monotonic
from typing import Any

from beetle_tui.course.schema import Course
from beetle_tui.language.acts.context import expected_acts
from beetle_tui.language.answers.parser import interpretability
from beetle_tui.speech.devices.files import from_flac
from beetle_tui.speech.hearing import Hearing
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.lm.sources import course_model, for_turn
from beetle_tui.speech.recogniser import Recogniser
from beetle_tui.store.records import Candidate, Doubt, Word
from beetle_tui.store.store import Store
from beetle_tui.tutor.view import Context

REREAD_AFTER = 300.0  # seconds; building a language model is too slow to follow every turn
SCORES = ("score", "posterior", "neural", "acoustic", "language", "interpretability")


class Ear:
    """Use it from one thread."""

    def __init__(self, store: Store, course: Course, student: str, *, frozen: bool) -> None:
        self.store, self.course, self.student, self.frozen = store, course, student, frozen
        self.recogniser = Recogniser()
        self.recogniser.restore(dict(store.adaptation.of(student)))
        self._read_text()

    def begin(self, context: Context) -> None:
        self.recogniser.begin(turn_model(self.model, context), interpretability, self.model)

    def learn(self, turn: str, hearing: Hearing, corrected: str | None = None) -> None:
        if self.frozen:
            return
        if statistics := self.recogniser.adapt(turn, hearing, corrected):
            self.store.adaptation.put(turn, statistics, corrected or "")
        elif corrected:
            self._take_back(turn)

    def catch_up(self) -> None:
        """Takes in labellers' corrections, and text stored since the language model was built."""
        if self.frozen:
            return
        if monotonic() - self._read_at > REREAD_AFTER and self.store.learning.text_revision() != self._revision:
            self._read_text()
        # One at a time, so that a student who starts to speak does not wait behind many.
        for turn, transcript in self.store.adaptation.stale(self.student)[:1]:
            audio = self.store.turns.audio(turn)
            if hearing := audio and self.recogniser.recognise(from_flac(audio), self.model):
                self.learn(turn, hearing, transcript)
            else:
                self._take_back(turn)

    def _take_back(self, turn: str) -> None:
        self.recogniser.take_back(turn)
        self.store.adaptation.drop(turn)

    def _read_text(self) -> None:
        self._revision, self._read_at = self.store.learning.text_revision(), monotonic()
        stored = self.store.learning.sentences()
        self.model = course_model(self.course, [*stored.typed, *stored.transcribed, *stored.imported])


def turn_model(model: LanguageModel, context: Context) -> LanguageModel:
    return for_turn(model, context.step, expected_acts(context.acts))


def spoken_fields(hearing: Hearing) -> dict[str, Any]:
    """What the record keeps of a hearing, as fields of an `Utterance`."""
    return {
        "source": "spoken",
        "candidates": tuple(
            Candidate(each.text, {name: getattr(each, name) for name in SCORES}) for each in hearing.candidates
        ),
        "words": tuple(Word(word.text, word.start, word.end, word.confidence) for word in hearing.words),
        "doubts": tuple(Doubt(word.text, word.rival or "", text) for word, text in hearing.doubtful()),
        "first_pass": hearing.first_pass,
        "seconds": hearing.seconds,
        "timings": hearing.timings,
    }
