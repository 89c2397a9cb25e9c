"""The cepstra that PocketSphinx's acoustic model was trained on, computed as the audio arrives."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from beetle_tui.speech.devices.files import RATE, Samples

Frames = NDArray[np.float32]

HOP = 160
FRAME_RATE = RATE // HOP
CEPSTRA = 13
DIMENSIONS = 3 * CEPSTRA
DELTA_REACH = 3
_WINDOW = 410
_FFT = 512
_BANDS = 25
_TYPICAL_MEAN = np.array([52, 2, 0, 6, -5, 0, -6, -2, -2, 0, -1, -2, 2], np.float32)
_TYPICAL_FRAMES, _RECENT_FRAMES = 10, 1200
_CHANGE = 24.0


def triangles(edges: NDArray[np.float64], points: int) -> NDArray[np.float64]:
    """Filters of equal area (frequency, band) for a transform of so many points. The edges are in hertz."""
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(points, 1 / RATE)[:, None]
    slopes = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    return np.asarray(slopes.clip(0) * 2 / (high - low))


def _mel_filters() -> NDArray[np.float64]:
    mels = np.linspace(np.log1p(130 / 700), np.log1p(6800 / 700), _BANDS + 2)
    spacing = RATE / _FFT
    return triangles(np.round(700 * np.expm1(mels) / spacing) * spacing, _FFT)


def _liftered_cosines() -> NDArray[np.float64]:
    order = np.arange(CEPSTRA)
    cosines = np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, order))
    return np.asarray(cosines * np.sqrt(np.where(order, 2, 1) / _BANDS) * (1 + 11 * np.sin(order * np.pi / 22)))


_FILTERS = _mel_filters()
_COSINES = _liftered_cosines()
_NEIGHBOURS = abs(np.subtract.outer(np.arange(_BANDS), np.arange(_BANDS))) <= 4
_SMOOTHING = _NEIGHBOURS / _NEIGHBOURS.sum(axis=0)


def _lower_envelope(envelope: NDArray[np.float64], level: NDArray[np.float64]) -> NDArray[np.float64]:
    rise = level - envelope
    return np.asarray(envelope + np.minimum(0.005 * rise, 0.5 * rise))


class _NoiseSuppressor:
    """Asymmetric noise tracking with temporal masking, with the constants that the model was trained with."""

    def __init__(self, first: NDArray[np.float64]) -> None:
        self.power = first
        self.noise = self.floor = first / 20
        self.peak = np.zeros(_BANDS)

    def gain(self, bands: NDArray[np.float64]) -> NDArray[np.float64]:
        self.power = 0.7 * self.power + 0.3 * bands
        self.noise = _lower_envelope(self.noise, self.power)
        signal = np.maximum(self.power - self.noise, 1.0)
        self.floor = _lower_envelope(self.floor, signal)
        peak = 0.85 * self.peak
        self.peak = np.maximum(peak, signal)
        return np.asarray(np.maximum(np.where(signal < 0.85 * peak, 0.2 * peak, signal), self.floor) / self.power)


class CepstrumStream:
    """Frame n describes the samples from n * HOP on, however they were cut into chunks."""

    def __init__(self) -> None:
        self._waiting: NDArray[np.floating] = np.zeros(1)
        self._suppressor: _NoiseSuppressor | None = None

    def feed(self, samples: Samples) -> Frames:
        waiting = np.concatenate([self._waiting, samples * 32768.0])
        self._waiting = waiting
        if len(waiting) <= _WINDOW:
            return np.zeros((0, CEPSTRA), np.float32)
        windows = sliding_window_view(waiting[1:] - 0.97 * waiting[:-1], _WINDOW)[::HOP]
        self._waiting = waiting[len(windows) * HOP :]
        # The added constant is under the noise of any microphone, and keeps digital silence from being an outlier.
        bands = abs(np.fft.rfft(windows * np.hamming(_WINDOW), _FFT)) ** 2 @ _FILTERS + 0.1
        self._suppressor = self._suppressor or _NoiseSuppressor(bands[0])
        gains = np.array([self._suppressor.gain(frame) for frame in bands]).clip(1 / 20, 20)
        return np.asarray(np.log(bands * (gains @ _SMOOTHING)) @ _COSINES, np.float32)


def with_deltas(cepstra: Frames) -> Frames:
    padded = np.pad(cepstra, ((DELTA_REACH, DELTA_REACH), (0, 0)), mode="edge")
    deltas = padded[4:] - padded[:-4]
    return np.hstack([cepstra, deltas[1:-1], deltas[2:] - deltas[:-2]])


class RunningMean:
    """Online cepstral mean normalisation: the mean so far, started from that of the speaker's recent turns."""

    def __init__(self, recent: Frames | None = None) -> None:
        self.value = self._prior = _TYPICAL_MEAN if recent is None else recent
        self._prior_frames = _TYPICAL_FRAMES if recent is None else _RECENT_FRAMES
        self._frames = 0
        self._offsets = np.zeros(CEPSTRA)

    def add(self, cepstra: Frames) -> None:
        self._frames += len(cepstra)
        self._offsets += (cepstra - self._prior).sum(axis=0)
        # A mean this far off is another microphone's, or another level's, and the past is no guide to it.
        changed = self._frames > FRAME_RATE and np.linalg.norm(self._offsets) > _CHANGE * self._frames
        weight = self._frames + (_TYPICAL_FRAMES if changed else self._prior_frames)
        self.value = (self._prior + self._offsets / weight).astype(np.float32)
