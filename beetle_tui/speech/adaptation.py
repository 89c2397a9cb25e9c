"""One student's voice: which turns to learn from, their running statistics, and the transforms that follow."""

from collections.abc import Mapping

import numpy as np

from beetle_tui.speech import cmllr
from beetle_tui.speech.evidence import Evidence
from beetle_tui.speech.features import FRAME_RATE, Frames
from beetle_tui.speech.gmm import IDENTITY, AcousticModel
from beetle_tui.speech.hearing import AdaptationSettings, VoiceStatus

_MISFIT = -0.3  # a gain under this means another voice, or another microphone
_MISFITS_TO_RESTART = 2
_RECENT_TURNS = 6
_FIT_FRAMES = 80


class Adaptation:
    def __init__(self, model: AcousticModel, settings: AdaptationSettings) -> None:
        self._model = model
        self._settings = settings
        self._kept_frames = 2 * settings.memory_seconds * FRAME_RATE  # so that taking a turn back can undo a restart
        self._turns: dict[str, Evidence] = {}
        self._counted: dict[str, Evidence] = {}
        self._leaves = dict.fromkeys(cmllr.regression_tree(model, settings.classes).leaves(), cmllr.NOTHING)
        self.mean: Frames | None = None
        self.agreement: float | None = None
        self.overall, self.by_codebook, self._estimated = IDENTITY, model.everywhere(IDENTITY), 0

    def add(self, turns: Mapping[str, Evidence]) -> None:
        """A key seen before has its evidence replaced, in its old place."""
        self._turns |= turns
        self._update()

    def restore(self, stored: Mapping[str, bytes]) -> None:
        """Reads back only as far as is remembered, however long the student's history."""
        turns: dict[str, Evidence] = {}
        for key in reversed(list(stored)):
            if sum(turn.frames for turn in turns.values()) > self._kept_frames:
                break
            if turn := Evidence.from_bytes(stored[key], self._model):
                turns[key] = turn
        self.add(dict(reversed(turns.items())))
        for turn in self._recent():
            self.note(np.array(turn.mean, np.float32), turn.agreement)

    def remove(self, key: str) -> None:
        if self._turns.pop(key, None):
            self._update()

    def gain(self, features: Frames) -> float:
        """How much likelier the transforms make each frame, whatever was said."""
        if not self._estimated:
            return 0.0
        sample = features[:: 1 + len(features) // _FIT_FRAMES]
        return self._model.fit(sample, self.by_codebook) - self._model.fit(sample, self._model.everywhere(IDENTITY))

    def suits(self, gain: float) -> bool:
        return gain > _MISFIT or not self._settings.guarded

    def note(self, mean: Frames, agreement: float) -> None:
        """What the next turn starts from, whether or not this one is learnt from."""
        self.mean = mean
        self.agreement = agreement if self.agreement is None else self.agreement + (agreement - self.agreement) / 4

    def status(self) -> VoiceStatus:
        if not (recent := self._recent()):
            return VoiceStatus()
        weights = [turn.frames for turn in recent]
        return VoiceStatus(
            turns=len(self._counted),
            seconds=sum(turn.frames for turn in self._counted.values()) / FRAME_RATE,
            gain=float(np.average([turn.gain for turn in recent], weights=weights)),
            transforms=self._estimated,
            agreement=float(np.average([turn.agreement for turn in recent], weights=weights)),
        )

    def _recent(self) -> list[Evidence]:
        return list(self._counted.values())[-_RECENT_TURNS:]

    def _trusted(self) -> dict[str, Evidence]:
        """A lone misfit is somebody else, and is passed over. A run of them is a change, and starts afresh."""
        trusted: list[str] = []
        misfits: list[str] = []
        for key, turn in self._turns.items():
            if self.suits(turn.gain):
                trusted.append(key)
                misfits = []
            else:
                misfits.append(key)
            if len(misfits) == _MISFITS_TO_RESTART:
                trusted, misfits = misfits, []
        frames = np.cumsum([self._turns[key].frames for key in reversed(trusted)])
        remembered = 1 + int(np.searchsorted(frames, self._settings.memory_seconds * FRAME_RATE))
        return {key: self._turns[key] for key in trusted[-remembered:]}

    def _update(self) -> None:
        trusted = self._trusted()
        for turns, others, sign in ((self._counted, trusted, -1), (trusted, self._counted, 1)):
            for key, turn in turns.items():
                if others.get(key) is not turn:
                    self._count(turn, sign)
        self._counted = trusted
        self.overall, self.by_codebook, self._estimated = cmllr.estimate_tree(self._model, self._leaves, self._settings)
        for key in list(self._turns):
            if key in trusted or sum(turn.frames for turn in self._turns.values()) <= self._kept_frames:
                break
            del self._turns[key]

    def _count(self, turn: Evidence, sign: int) -> None:
        for stretch in turn.stretches:
            for group, statistics in stretch.statistics(self._model, list(self._leaves)).items():
                self._leaves[group] = self._leaves[group].plus(statistics, sign)
