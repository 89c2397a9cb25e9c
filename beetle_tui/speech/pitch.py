"""Children's voices, slowed until they are more like the adults' that the networks were trained on."""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from beetle_tui.speech.devices.files import RATE, Samples

_WINDOW = 640
_LAGS = np.arange(RATE // 450, RATE // 70)
_PERIODIC = 0.5
_HERTZ, _SPEEDS = (200.0, 230.0, 280.0), (1.0, 0.88, 0.85)


def median_pitch(samples: Samples) -> float:
    """In hertz, by autocorrelation over the louder half of the frames. Zero when none has a pitch."""
    windows = sliding_window_view(np.pad(samples, (0, max(0, _WINDOW - len(samples)))), _WINDOW)[:: _WINDOW // 2]
    energies = windows.var(axis=1)
    windows = windows[energies >= np.median(energies)]
    spectra = abs(np.fft.rfft(windows - windows.mean(axis=1, keepdims=True), 2 * _WINDOW)) ** 2
    correlations = np.fft.irfft(spectra)
    peaks = correlations[:, _LAGS]
    voiced = peaks.max(axis=1) > _PERIODIC * correlations[:, 0]
    return float(RATE / np.median(_LAGS[peaks[voiced].argmax(axis=1)])) if voiced.any() else 0.0


def deepened(samples: Samples) -> Samples:
    speed = float(np.interp(median_pitch(samples), _HERTZ, _SPEEDS))
    return samples if speed == 1 else np.asarray(soxr.resample(samples, speed * RATE, RATE))
