"""The entry point. It imports next to nothing until Ctrl-C is in hand."""

import signal
import sys
from typing import Any

_interrupted = False


def main() -> None:
    """Ctrl-C unwinds the command and ends it by that signal, with no traceback, so a shell's loop stops too."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job is meant to ignore it
        signal.signal(signal.SIGINT, _interrupt)
    try:
        from beetle_tui.cli.main import main as run

        run()
    finally:
        if _interrupted:  # a library that is cut short while loading may raise anything
            raise KeyboardInterrupt


def _interrupt(*_: object) -> None:
    global _interrupted
    _interrupted = True
    sys.excepthook = lambda *_: None
    sys.unraisablehook = _stop_at_once
    raise KeyboardInterrupt


def _stop_at_once(unraisable: Any) -> None:
    """Python would print and drop an interrupt that lands in a finaliser or in its own shutdown."""
    if unraisable.exc_type is KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
