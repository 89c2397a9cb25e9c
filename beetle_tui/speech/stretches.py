"""A turn's audio, less its long silences, cut into stretches that can be recognised while the student goes on."""

import numpy as np

from beetle_tui.speech.devices.files import RATE, Samples
from beetle_tui.speech.devices.gate import FRAME, SpeechGate
from beetle_tui.speech.features import CEPSTRA, FRAME_RATE, HOP, CepstrumStream, Frames
from beetle_tui.speech.gmm import Indices

_BEFORE, _AFTER = 40, 24  # frames kept around speech. A longer silence after it is a pause
_ENOUGH_S = 8.0  # a stretch this long ends at the next pause
_LONG_S, _LONGEST_S = 11.0, 17.0  # between these, ever less quiet will do for a cut
_QUIET_FRAMES = 12
_UNPITCHED_FRAMES = 2 * FRAME_RATE
_LOOK_BACK = 10 * FRAME_RATE
_GATE_LIFE_S = 120.0


class Stretch:
    """Frames of speech and short pauses: where each was in the turn, its samples and its cepstra."""

    def __init__(self) -> None:
        self.places: Indices = np.zeros(0, np.intp)
        self.samples: Samples = np.zeros(0, np.float32)
        self.cepstra: Frames = np.zeros((0, CEPSTRA), np.float32)

    def __len__(self) -> int:
        return len(self.places)

    @property
    def seconds(self) -> float:
        return len(self) / FRAME_RATE


class Cutter:
    def __init__(self) -> None:
        self.open = Stretch()
        self.seconds = 0.0
        self._gate = SpeechGate()
        self._gate_start = 0  # in frames, like the next
        self._waiting_start = 0
        self._levels: Frames = np.zeros(0, np.float32)  # of the frames that the gate has had
        self._stream = CepstrumStream()
        self._samples: Samples = np.zeros(0, np.float32)
        self._cepstra: Frames = np.zeros((0, CEPSTRA), np.float32)

    def feed(self, chunk: Samples) -> Frames:
        """The cepstra that join the open stretch. A frame passed over may yet join, when speech follows it."""
        self.seconds += len(chunk) / RATE
        self._gate.feed(chunk)
        self._samples = np.concatenate([self._samples, chunk])
        cepstra = self._stream.feed(chunk)
        self._cepstra = np.concatenate([self._cepstra, cepstra])
        self._levels = np.append(self._levels, cepstra[:, 0])
        speech = self._gate_start - self._waiting_start + self._speech()
        frames = np.arange(len(self._cepstra))
        kept = _near(frames, speech, _BEFORE, _AFTER)
        joining = self._cepstra[kept]
        if len(kept):
            samples = self._samples[: len(frames) * HOP].reshape(-1, HOP)[kept].ravel()
            self.open.samples = np.concatenate([self.open.samples, samples])
            self.open.cepstra = np.concatenate([self.open.cepstra, joining])
            self.open.places = np.concatenate([self.open.places, self._waiting_start + kept])
        passed = max(int(kept.max(initial=-1)) + 1, len(frames) - _LOOK_BACK)
        self._samples, self._cepstra = self._samples[passed * HOP :], self._cepstra[passed:]
        self._waiting_start += passed
        if self._gate.seconds > _GATE_LIFE_S and self._gate.silence_s > 2 * _BEFORE / FRAME_RATE:
            self._renew_gate()
        return joining

    @property
    def pause_s(self) -> float:
        """How long the open stretch has had nothing added."""
        return len(self._cepstra) / FRAME_RATE

    @property
    def should_cut(self) -> bool:
        if self.open.seconds < _ENOUGH_S:
            return False
        if self.pause_s or self.open.seconds >= _LONGEST_S:
            return True
        loudness = np.convolve(self.open.cepstra[:, 0], np.ones(_QUIET_FRAMES), "valid")
        urgency = (self.open.seconds - _LONG_S) / (_LONGEST_S - _LONG_S)
        return urgency > 0 and bool((loudness < loudness[-1]).mean() < 0.1 + urgency**3 / 2)

    def cut(self) -> None:
        self.open = Stretch()

    def _speech(self) -> Indices:
        """The gate's frames, and loud ones near them: it wants a pitch, which a sentence's creaky end often lacks."""
        sure = np.flatnonzero(self._gate.speech[: len(self._levels) * HOP // FRAME]) * (FRAME // HOP)
        if not len(sure):
            return sure
        loud = (np.percentile(self._levels, 10) + np.percentile(self._levels[sure], 90)) / 2
        return np.union1d(sure, _near(np.flatnonzero(self._levels > loud), sure, _UNPITCHED_FRAMES, _UNPITCHED_FRAMES))

    def _renew_gate(self) -> None:
        """A gate judges its whole past again at each chunk, which would make a long recording slow."""
        self._gate, self._gate_start = SpeechGate(), self._waiting_start
        self._gate.feed(self._samples)
        self._levels = self._cepstra[:, 0]


def _near(frames: Indices, others: Indices, before: int, after: int) -> Indices:
    return frames[np.searchsorted(others, frames - after) < np.searchsorted(others, frames + before)]
