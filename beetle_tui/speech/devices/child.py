"""Starting and ending the audio worker, and what its faults mean to a user."""

import subprocess
import sys
from contextlib import suppress

from beetle_tui.errors import BeetleError

_REINSTALL = "Run `pip install --force-reinstall sounddevice`."
_PERMISSION = {
    "darwin": "Allow your terminal under System Settings, Privacy & Security, Microphone.",
    "win32": "Allow desktop apps under Settings, Privacy & security, Microphone.",
}.get(sys.platform, "Check the input in your sound settings.")
_FAULTS = {
    "portaudio": (
        "PortAudio is missing, so there is no sound",
        {"darwin": _REINSTALL, "win32": _REINSTALL}.get(
            sys.platform, "Install it: `sudo apt install libportaudio2`, or `sudo dnf install portaudio`."
        ),
    ),
    "microphone": ("No microphone could be opened", f"Plug one in, or type your answers. {_PERMISSION}"),
    "unplugged": ("The microphone stopped sending sound", "Plug it in again, or type your answer."),
    "silent": ("The microphone gives pure silence", f"Unmute it, or type your answer. {_PERMISSION}"),
    "speakers": ("No speakers or headphones could be opened", "Check the output in your sound settings."),
    "voice": (
        "The tutor has no voice",
        {
            "darwin": "Choose one under System Settings, Accessibility, Spoken Content.",
            "win32": "Add one under Settings, Time & language, Speech.",
        }.get(sys.platform, "Install it: `sudo apt install espeak-ng`, or `sudo dnf install espeak-ng`."),
    ),
    "hung": ("The sound stopped responding", "The lesson goes on in text. Run `beetle doctor` to check it."),
}


def fault(name: str, otherwise: str = "hung") -> BeetleError:
    return BeetleError(*_FAULTS.get(name, _FAULTS[otherwise]))


class Child:
    def __init__(self, *arguments: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "beetle_tui.speech.devices.worker", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self.process.stdin and self.process.stdout
        self._input, self.output = self.process.stdin, self.process.stdout

    def send(self, data: bytes) -> None:
        with suppress(OSError, ValueError):  # a child that has ended says why in its report
            self._input.write(data)
            self._input.flush()

    def close_input(self) -> None:
        with suppress(OSError):
            self._input.close()

    def report(self) -> tuple[str, str]:
        """Its next word and value; both empty once it has ended."""
        word, _, value = self.output.readline().decode(errors="replace").strip().partition(" ")
        return word, value

    def end(self) -> None:
        self.process.kill()
        self.close_input()
        self.output.close()
        self.process.wait()
