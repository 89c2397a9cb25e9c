"""Audio as each kind of network takes it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from beetle_tui.speech.devices.files import RATE, Samples
from beetle_tui.speech.features import triangles

Inputs = dict[str, NDArray[np.generic]]

_SHORTEST = RATE // 4
_WINDOW, _HOP, _BANDS = 400, 160, 80
_PLACES = 1500  # Whisper hears 30 s, whatever was said
_NEAR, _FAR = 10, 64  # the rows of padding that are kept: each one just after the speech, and a few for all the rest


def waveform(samples: Samples) -> Inputs:
    return {"samples": np.pad(samples, (0, max(0, _SHORTEST - len(samples))))[None, None]}


def _mel_filters() -> Samples:
    """Slaney's scale: even up to 1 kHz, which is 15 mels, and logarithmic above."""
    growth = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / growth, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * growth))
    return triangles(edges, _WINDOW).astype(np.float32)


_FILTERS = _mel_filters()
_TAPER = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


def spectrum(samples: Samples) -> Inputs:
    """Whisper needs its padding, and babbles without it. But one row of padding is much like the next, so a few
    stand for all, each weighing in the attention as much as those that it replaces.
    """
    padded = np.pad(np.pad(samples, (0, RATE // 10)), _WINDOW // 2, mode="reflect")
    power = abs(np.fft.rfft(sliding_window_view(padded, _WINDOW)[::_HOP] * _TAPER)) ** 2 @ _FILTERS
    logs = np.log10(np.maximum(power, 1e-10))
    rows = (len(logs) + 1) // 2
    near, last = rows + _NEAR, _PLACES - 1
    step = (last - near) / _FAR
    places = np.concatenate([np.arange(near), near + step * (np.arange(_FAR) + 0.5), [last]]).astype(np.int64)
    counts = np.ones(len(places), np.float32)
    counts[near:-1] = step  # the last row is like no other, and stands for itself alone
    return {
        "spectrum": (np.maximum(logs, logs.max() - 8).T[None] + 4) / 4,
        "frames": np.minimum(places, rows - 2),  # the last row but one is silent, and clear of the edge
        "places": places,
        "log_counts": np.log(counts),
    }
