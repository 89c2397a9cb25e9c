"""Sound played in the background, which can be cut off at any moment."""

from collections.abc import Callable
from threading import Lock, Thread
from typing import TYPE_CHECKING

from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.child import Child, fault
from beetle_tui.speech.patience import killed_after

if TYPE_CHECKING:  # screens import this module, and the audio libraries would stall them
    from beetle_tui.speech.devices.files import Samples

OnFault = Callable[[BeetleError], None]


class Player:
    """Plays one thing at a time. Faults go to `on_fault`, on a background thread."""

    patience_s = 15.0

    def __init__(self, on_fault: OnFault | None = None) -> None:
        self._on_fault = on_fault
        self._lock = Lock()
        self._child: Child | None = None
        self._thread: Thread | None = None

    @property
    def playing(self) -> bool:
        return self._child is not None

    def play(self, samples: "Samples") -> None:
        data = samples.astype("float32").tobytes()
        self.run(["play", str(len(data))], data)

    def run(self, job: list[str], data: bytes, afterwards: Callable[[], None] = lambda: None) -> None:
        """Start a job of the audio worker, in place of any that is running."""
        child = Child(*job)
        self._replace(child)
        self._thread = Thread(target=self._follow, args=(child, data, afterwards), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._replace(None)

    def wait(self, seconds: float | None = None) -> None:
        if self._thread:
            self._thread.join(seconds)

    def _replace(self, child: Child | None) -> None:
        with self._lock:
            old, self._child = self._child, child
        if old:
            old.process.kill()

    def _follow(self, child: Child, data: bytes, afterwards: Callable[[], None]) -> None:
        with killed_after(self.patience_s, child.process):
            child.send(data)
            word, seconds = child.report()
        with killed_after(self.patience_s + (float(seconds) if word == "playing" else 0), child.process):
            if word == "playing":
                word, _ = child.report()
            failed = child.process.wait() != 0
        child.end()
        afterwards()
        with self._lock:
            if self._child is not child:
                return
            self._child = None
        if failed and self._on_fault:
            self._on_fault(fault(word))
