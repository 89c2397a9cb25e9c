"""A time limit on waiting for a child process."""

from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import Popen
from threading import Timer


@contextmanager
def killed_after(seconds: float, process: Popen[bytes]) -> Iterator[None]:
    """Kills the process if the block takes longer, which ends any wait on it."""
    timer = Timer(seconds, process.kill)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
