"""The microphone, recorded at its own rate and resampled."""

from collections.abc import Iterator
from queue import Empty, SimpleQueue

import numpy as np
import soxr

from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.child import Child, fault
from beetle_tui.speech.devices.files import RATE, Samples
from beetle_tui.speech.patience import killed_after

_START_S = 15.0
_CHUNK_S = 0.05
_QUIETEST_DB, _LOUDEST_DB = -60, -12

# A worker with PortAudio loaded and nothing opened, so that the first word is not lost while one starts.
_waiting: SimpleQueue[Child] = SimpleQueue()


def check_microphone() -> None:
    """Raises when there is no PortAudio or no input device."""
    release_microphone()
    child = Child("record")
    with killed_after(_START_S, child.process):
        word, _ = child.report()
    if word != "ready":
        child.end()
        raise fault(word, "microphone")
    _waiting.put(child)


def release_microphone() -> None:
    while child := _take_waiting():
        child.end()


def level(chunk: Samples) -> float:
    """Loudness from 0 to 1, for a meter."""
    decibels = 10 * np.log10(chunk.var() + 1e-12) if len(chunk) else _QUIETEST_DB
    return float(np.interp(decibels, (_QUIETEST_DB, _LOUDEST_DB), (0, 1)))


class Microphone:
    """One recording."""

    def __init__(self) -> None:
        self._stopped = False
        self._child: Child | None = None

    def stop(self) -> None:
        """From any thread. What has been said up to now still comes out of `chunks`."""
        self._stopped = True
        if self._child:
            self._child.close_input()

    def chunks(self) -> Iterator[Samples]:
        child, rate = _open()
        self._child = child
        if self._stopped:
            child.close_input()
        resampler = soxr.ResampleStream(rate, RATE, 1)
        frames, any_sound = 0, False
        try:
            while data := child.output.read(4 * int(rate * _CHUNK_S)):
                block = np.frombuffer(data, np.float32, len(data) // 4)
                frames, any_sound = frames + len(block), any_sound or bool(block.any())
                if len(chunk := resampler.resample_chunk(block)):
                    yield chunk
            if len(tail := resampler.resample_chunk(np.zeros(0, np.float32), last=True)):
                yield tail
            if child.process.wait():
                raise fault("unplugged")
        finally:
            child.end()
        if frames > rate and not any_sound:  # how macOS and Windows refuse permission
            raise fault("silent")
        _waiting.put(Child("record"))


def _take_waiting() -> Child | None:
    try:
        return _waiting.get_nowait()
    except Empty:
        return None


def _open() -> tuple[Child, int]:
    if child := _take_waiting():
        try:
            return child, _start(child)
        except BeetleError:
            pass  # the devices may have changed while it waited
    child = Child("record")
    return child, _start(child)


def _start(child: Child) -> int:
    with killed_after(_START_S, child.process):
        child.send(b"\n")
        word, rate = child.report()
        if word == "ready":
            word, rate = child.report()
    if word != "recording":
        child.end()
        raise fault(word, "microphone")
    return int(rate)
