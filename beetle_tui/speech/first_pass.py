"""The first pass, as seen from the recogniser: features go to PocketSphinx's search, and sentences come back."""

import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

import msgspec

from beetle_tui.errors import BeetleError
from beetle_tui.speech import search_process
from beetle_tui.speech.alignment import Words
from beetle_tui.speech.features import Frames
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.lm.search import search_files
from beetle_tui.speech.patience import killed_after

OPTIONS: dict[str, object] = {"fwdflat": False}
PATIENCE_S = 60.0


class FirstPass:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", search_process.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._loaded: LanguageModel | None = None

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def load(self, language_model: LanguageModel) -> None:
        if language_model is not self._loaded:
            with search_files(language_model) as (trigram, lexicon), TemporaryDirectory(prefix="beetle-") as folder:
                self._ask("load", folder, {"lm": str(trigram), "dict": str(lexicon), **OPTIONS})
            self._loaded = language_model

    def restart(self) -> None:
        self._ask("restart")

    def feed(self, features: Frames) -> Words:
        """The best words so far."""
        return self._ask("feed", features.tobytes())[0]

    def end(self, count: int) -> list[Words]:
        """The best path, then other sentences of the lattice."""
        return self._ask("end", count)

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.communicate()

    def _ask(self, *request: object) -> list[Words]:
        assert self._process.stdin and self._process.stdout
        try:
            with killed_after(PATIENCE_S, self._process):
                search_process.send(self._process.stdin, request)
                return [tuple(text.split()) for text in search_process.receive(self._process.stdout)]
        except (OSError, ValueError, msgspec.DecodeError) as error:
            self.close()
            raise BeetleError("The speech recogniser stopped", "Say that again, or type it.") from error
