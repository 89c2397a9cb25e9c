"""Whether someone is speaking, and when they have finished.

WebRTC's detector takes any loud noise for speech. So a turn also needs vowels: runs of frames that have a steady pitch
and stand above the background. Hiss and clatter have no pitch, and a hum is the background.
"""

import numpy as np
import webrtcvad
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from beetle_tui.speech.devices.files import RATE, Samples, to_pcm

FRAME = RATE // 50
_WINDOW = np.hanning(2 * FRAME)
_FFT = 1024
_HERTZ = np.fft.rfftfreq(_FFT, 1 / RATE)
_BAND = np.interp(_HERTZ, (90, 250, 3000, 4000), (0, 1, 1, 0))
_LAGS = slice(RATE // 500, RATE // 65)
_TAPER = np.correlate(_WINDOW, _WINDOW, "full")[len(_WINDOW) - 1 :][_LAGS] / (_WINDOW @ _WINDOW)
_DIGITAL_SILENCE_DB = -90
_QUIETEST_DB = -66
_ABOVE_BACKGROUND_DB = 12
_BELOW_VOWELS_DB = 10
_PERIODIC = 0.27
_PURE_TONE = 0.995
_VOWEL_FRAMES = 4  # of five in a row
_PHRASE_REACH, _PHRASE_FRAMES, _FAINTLY_PERIODIC = 12, 17, 0.215  # that many loud frames in half a second
_CONSONANT_FRAMES = 15  # how far from a vowel a sound still counts as speech
_BLOCK = 10 * RATE


class SpeechGate:
    """Follows one turn. Earlier frames are judged again as the background becomes known."""

    def __init__(self, pause_s: float = 2.0, waiting_s: float = 10.0, longest_s: float = 120.0) -> None:
        self._pause_s, self._waiting_s, self._longest_s = pause_s, waiting_s, longest_s
        self._detector = webrtcvad.Vad(1)
        self._pending = np.zeros(FRAME, np.float32)
        self._decibels = np.zeros(0)
        self._periodicity = np.zeros(0)
        self._detected = np.zeros(0, bool)
        self.speech = np.zeros(0, bool)  # for each frame so far

    def feed(self, chunk: Samples) -> None:
        for start in range(0, len(chunk), _BLOCK):
            self._measure(chunk[start : start + _BLOCK])
        sounding = self._decibels[self._decibels > _DIGITAL_SILENCE_DB]
        if len(sounding):
            background = np.percentile(sounding, 8)
            loud = self._decibels > max(background + _ABOVE_BACKGROUND_DB, _QUIETEST_DB)
            loud &= self._detected
            pitched = self._periodicity > _PERIODIC
            vowels = _nearby(pitched & loud, 2) >= _VOWEL_FRAMES
            # An echoing room smears a voice's pitch, but a phrase still has more than noise does.
            lasting = _nearby(loud, _PHRASE_REACH)
            faint = _nearby(loud * self._periodicity, _PHRASE_REACH) > _FAINTLY_PERIODIC * lasting
            vowels |= loud & faint & (lasting >= _PHRASE_FRAMES)
            if vowels.any():
                # Once someone is speaking, a sound nearly as loud as their vowels needs less of a pitch.
                level = max(np.median(self._decibels[vowels]) - _BELOW_VOWELS_DB, background + _ABOVE_BACKGROUND_DB / 2)
                held = self._detected & (self._decibels > level)
                vowels |= (_nearby(held & pitched, 2) >= 2) & (_nearby(held, 2) == 5)
                audible = self._detected & (self._decibels > background + 3)
                self.speech = audible & (_nearby(vowels, _CONSONANT_FRAMES) > 0)
                return
        self.speech = np.zeros(len(self._decibels), bool)

    @property
    def heard(self) -> bool:
        return bool(self.speech.any())

    @property
    def seconds(self) -> float:
        return len(self.speech) * FRAME / RATE

    @property
    def silence_s(self) -> float:
        """Since the last speech, or since the start."""
        return int(self.speech[::-1].argmax()) * FRAME / RATE if self.heard else self.seconds

    @property
    def finished(self) -> bool:
        return self.seconds >= self._longest_s or self.silence_s >= (self._pause_s if self.heard else self._waiting_s)

    def _measure(self, chunk: Samples) -> None:
        samples = np.concatenate([self._pending, chunk])
        count = len(samples) // FRAME - 1
        self._pending = samples[count * FRAME :]
        if not count:
            return
        windows = sliding_window_view(samples, 2 * FRAME)[::FRAME]
        power = _BAND * np.abs(np.fft.rfft((windows - windows.mean(axis=1, keepdims=True)) * _WINDOW, _FFT)) ** 2
        total = power.sum(axis=1) + 1e-12
        # Flattening the spectrum stops one resonance, such as a key's or a rumble's, from passing for a pitch.
        correlation = np.fft.irfft(np.sqrt(power))
        periodicity = (correlation[:, _LAGS] / _TAPER).max(axis=1) / (correlation[:, 0] + 1e-12)
        tone = sliding_window_view(power, 9, axis=1).sum(axis=2).max(axis=1) / total > _PURE_TONE
        detected = [self._detector.is_speech(frame.tobytes(), RATE) for frame in to_pcm(windows[:, FRAME:])]
        self._decibels = np.append(self._decibels, 10 * np.log10(2 * total / _FFT / (_WINDOW @ _WINDOW)))
        self._periodicity = np.append(self._periodicity, periodicity * ~tone)
        self._detected = np.append(self._detected, detected)


def _nearby(values: NDArray[np.bool_ | np.floating], reach: int) -> NDArray[np.floating]:
    """Their sum within reach of each frame."""
    return np.convolve(values, np.ones(2 * reach + 1))[reach:-reach]
