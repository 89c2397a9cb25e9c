"""Push-to-talk. One thread reads the microphone and another recognises, and both only report events.

The speech stack is imported on those threads, so a lesson starts, and can be typed, without it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, Any

from beetle_tui import pretrained
from beetle_tui.errors import BeetleError
from beetle_tui.session.live import LiveSession

if TYPE_CHECKING:
    from beetle_tui.session.ear import Ear
    from beetle_tui.speech.devices.files import Samples
    from beetle_tui.speech.hearing import Hearing, VoiceStatus
    from beetle_tui.tutor.view import Context


@dataclass
class Take:
    """One press of the talk key. The threads fill it in, and the screen reads it."""

    chunks: list[Samples] = field(default_factory=list)
    seconds: float = 0.0
    level: float = 0.0
    has_speech: bool = False
    partial: str = ""
    stopped: float | None = None  # when
    cancelled: bool = False
    hearing: Hearing | None = None

    def stop(self) -> None:
        self.stopped = self.stopped or monotonic()

    def flac(self) -> bytes:
        import numpy as np

        from beetle_tui.speech.devices.files import to_flac

        return to_flac(np.concatenate(list(self.chunks)))


@dataclass(frozen=True)
class Fetching:
    share: float


@dataclass(frozen=True)
class Ready:
    status: VoiceStatus


@dataclass(frozen=True)
class Heard:
    """The end of a take. Silence and noise leave its hearing None."""

    take: Take
    fields: dict[str, Any]


@dataclass(frozen=True)
class Failed:
    error: BeetleError
    take: Take | None = None


Event = Fetching | Ready | Heard | Failed


class Listener:
    def __init__(self, session: LiveSession, report: Callable[[Event], object]) -> None:
        self.session = session
        self.report = report
        self._ear: Ear | None = None
        self._jobs: SimpleQueue[tuple[Callable[[], None], Take | None] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="recogniser", daemon=True)
        self._thread.start()
        self._later(self._warm_up)

    def listen(self) -> Take:
        take = Take()
        self._later(partial(self._begin, self.session.context), take)
        Thread(target=self._guarded, args=(partial(self._record, take), take), name="microphone", daemon=True).start()
        return take

    def learn(self, turn: str, hearing: Hearing, corrected: str | None = None) -> None:
        """Adapts to the voice, after the reply."""

        def job() -> None:
            self.ear.learn(turn, hearing, corrected)
            self.report(Ready(self.ear.recogniser.status()))
            self.ear.catch_up()

        self._later(job)

    def close(self, patience: float = 0.3) -> None:
        self._jobs.put(None)
        self._thread.join(patience)

    @property
    def ear(self) -> Ear:
        """Made on first use, so that a failed download is tried again when the student next talks."""
        if self._ear is None:
            self._fetch([name for name in pretrained.speech_models() if not pretrained.is_present(name)])
            from beetle_tui.session.ear import Ear

            session = self.session
            self._ear = Ear(session.store, session.course, session.student.id, frozen=session.learning.frozen)
        return self._ear

    def _fetch(self, names: list[str]) -> None:
        sizes = [pretrained.catalogue()[name].size for name in names]

        def fetched(before: int, done: int, _: int = 0) -> None:
            self.report(Fetching((before + done) / sum(sizes)))

        for place, name in enumerate(names):
            fetched(sum(sizes[:place]), 0)
            pretrained.fetch(name, partial(fetched, sum(sizes[:place])))

    def _warm_up(self) -> None:
        from beetle_tui.speech.devices.microphone import check_microphone

        check_microphone()  # with none, there is no call to fetch or load anything
        self._begin(self.session.context)
        self.ear.catch_up()

    def _begin(self, context: Context) -> None:
        self.ear.begin(context)
        self.report(Ready(self.ear.recogniser.status()))

    def _record(self, take: Take) -> None:
        from beetle_tui.speech.devices.gate import SpeechGate
        from beetle_tui.speech.devices.microphone import Microphone, level

        microphone, gate = Microphone(), SpeechGate()
        try:
            for chunk in microphone.chunks():
                take.chunks.append(chunk)
                self._later(partial(self._feed, take, chunk), take)
                gate.feed(chunk)
                take.seconds, take.level, take.has_speech = gate.seconds, level(chunk), gate.heard
                if gate.finished or take.stopped or take.cancelled:
                    take.stop()
                    microphone.stop()
        except BeetleError as error:
            if not take.has_speech:
                raise
            self.report(Failed(error))  # what was said before the microphone failed is still heard
        take.stop()
        self._later(partial(self._finish, take), take)

    def _feed(self, take: Take, chunk: Samples) -> None:
        take.partial = self.ear.recogniser.feed(chunk)

    def _finish(self, take: Take) -> None:
        from beetle_tui.session.ear import spoken_fields

        take.hearing = self.ear.recogniser.finish()
        fields = spoken_fields(take.hearing) if take.hearing else {}
        if fields and take.stopped:
            fields["timings"] = fields["timings"] | {"latency": monotonic() - take.stopped}
        self.report(Heard(take, fields))

    def _later(self, job: Callable[[], None], take: Take | None = None) -> None:
        self._jobs.put((job, take))

    def _work(self) -> None:
        while queued := self._jobs.get():
            self._guarded(*queued)
        if self._ear:
            self._ear.recogniser.close()

    def _guarded(self, job: Callable[[], None], take: Take | None) -> None:
        if take and take.cancelled:
            return
        try:
            job()
        except Exception as error:  # whatever breaks in speech, the lesson goes on
            if take:
                take.cancelled = True
            crash = BeetleError(f"The recogniser failed ({error!r})", "Type your answer, or try speaking again.")
            self.report(Failed(error if isinstance(error, BeetleError) else crash, take))
