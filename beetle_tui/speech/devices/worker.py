"""The child process that touches PortAudio and the system's voice.

Both can hang, and both write to standard error or redirect it, which is where the screen is drawn. A new process also
sees devices that were plugged in since the last. It reports in lines on standard output, and ends when its input does.
"""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from time import sleep
from typing import Any

_FIRST_FRAMES_S = 5.0
_MISSING_FRAMES_S = 2.0
_BLOCK_S = 0.05
_TAIL_S = 0.1  # beyond the device's own latency
_WORDS_A_MINUTE = 175


def record() -> None:
    """Says "ready", waits for a line, says the device's rate, and then sends 32-bit floats."""
    sounddevice = _portaudio()
    rate = _attempt("microphone", lambda: int(sounddevice.query_devices(kind="input")["default_samplerate"]))
    _report("ready")
    if not sys.stdin.buffer.readline():
        return
    blocks: SimpleQueue[bytes | None] = SimpleQueue()
    stream = _attempt(
        "microphone",
        lambda: sounddevice.RawInputStream(
            rate, int(rate * _BLOCK_S), channels=1, dtype="float32", callback=lambda data, *_: blocks.put(bytes(data))
        ),
    )
    _attempt("microphone", stream.start)
    _report(f"recording {rate}")

    def finish() -> None:
        sleep(min(stream.latency, 0.3) + _TAIL_S)
        blocks.put(None)

    _when_input_ends(finish)
    try:
        patience = _FIRST_FRAMES_S
        while (block := blocks.get(timeout=patience)) is not None:
            sys.stdout.buffer.write(block)
            sys.stdout.buffer.flush()
            patience = _MISSING_FRAMES_S
    except Empty:
        os._exit(1)


def play(size: str) -> None:
    import numpy as np

    from beetle_tui.speech.devices.files import RATE

    data = sys.stdin.buffer.read(int(size))
    _when_input_ends(lambda: os._exit(0))
    _sound(np.frombuffer(data, np.float32), RATE)


def say(folder: str, then: str) -> None:
    """One utterance to a process, since pyttsx3's engines are unreliable on their second."""
    text = sys.stdin.buffer.readline().decode()

    def leave() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)

    _when_input_ends(leave)
    samples, rate = _attempt("voice", lambda: _render(text, Path(folder, "voice.wav")))
    shutil.rmtree(folder, ignore_errors=True)
    if then == "play":
        _sound(samples, rate)
    else:
        sounddevice = _portaudio()
        _attempt("speakers", lambda: sounddevice.query_devices(kind="output"))


def _render(text: str, path: Path) -> tuple[Any, int]:
    import pyttsx3
    import soundfile

    sys.stdout = sys.stderr  # pyttsx3 prints the file's name
    engine = pyttsx3.init()
    finished = Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.setProperty("rate", _WORDS_A_MINUTE)
    engine.save_to_file(text, str(path))
    engine.runAndWait()
    if engine.driver_name == "espeak":  # returns while it is still writing; Windows never sends this event for a file
        finished.wait()
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)  # by content: macOS writes AIFF
    return samples.mean(axis=1), rate


def _sound(samples: Any, rate: int) -> None:
    import numpy as np
    import soxr

    sounddevice = _portaudio()
    device_rate = _attempt("speakers", lambda: sounddevice.query_devices(kind="output")["default_samplerate"])
    _report(f"playing {len(samples) / rate}")
    padded = np.pad(soxr.resample(samples, rate, device_rate), (0, int(0.2 * device_rate)))  # or the end is cut off
    _attempt("speakers", lambda: sounddevice.play(padded, device_rate, blocking=True))


def _portaudio() -> Any:
    return _attempt("portaudio", lambda: __import__("sounddevice"))


def _attempt(fault: str, action: Callable[[], Any]) -> Any:
    try:
        return action()
    except Exception:
        _report(fault)
        os._exit(1)


def _report(line: str) -> None:
    assert sys.__stdout__
    sys.__stdout__.buffer.write(f"{line}\n".encode())
    sys.__stdout__.buffer.flush()


def _when_input_ends(action: Callable[[], None]) -> None:
    # On Windows, loading a library can block while a thread is reading standard input, so read a copy of it.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        os.read(pipe, 1)
        action()

    Thread(target=watch, daemon=True).start()


if __name__ == "__main__":
    jobs: dict[str, Callable[..., None]] = {"record": record, "play": play, "say": say}
    jobs[sys.argv[1]](*sys.argv[2:])
    os._exit(0)  # PortAudio's own shutdown can hang on a device that has gone
