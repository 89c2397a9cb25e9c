"""The tutor's voice."""

import re
from functools import partial
from shutil import rmtree
from tempfile import mkdtemp

from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.player import OnFault, Player

_LONGEST = 3000
_RESPELLINGS = [
    (re.compile(pattern), spoken)
    for pattern, spoken in (
        (r"(?<=\d) ?V\b", " volts"),
        (r"(?<!\S)[-−](?=\d)", "minus "),
        (r"(?<![\w])\+(?![\w])", "plus"),
        (r"(?<!\S)−(?!\w)", "minus"),
        # Engines read a lone A as the article. At the start of a sentence it usually is one.
        (r"(?<=[\w,] )A(?= \w)|\bA(?= (?:is|and|or|was|will|has|stays|goes)\b)", "A-"),
        (r"(?<![.?!:])\n", ". "),
        # Windows reads <...> as markup, and macOS and eSpeak read [[...]] as commands.
        (r"[^\w.,;:?!'’\"()-]+", " "),
    )
]


def speakable(text: str) -> str:
    for pattern, spoken in _RESPELLINGS:
        text = pattern.sub(spoken, text[:_LONGEST])
    return text.strip()


def check_voice() -> None:
    """Raises when the tutor could not be heard. Makes no sound."""
    faults: list[BeetleError] = []
    player = Player(faults.append)
    _start(player, "Hello.", "check")
    player.wait()
    if faults:
        raise faults[0]


class Voice:
    """Every method returns at once. Faults go to `on_fault`, on a background thread, each kind once."""

    def __init__(self, on_fault: OnFault | None = None) -> None:
        self._on_fault = on_fault
        self._reported: set[str] = set()
        self._player = Player(self._report)

    @property
    def speaking(self) -> bool:
        return self._player.playing

    def say(self, text: str) -> None:
        """Cuts off whatever is being said."""
        self.hush()
        words = speakable(text)
        if any(map(str.isalnum, words)):
            try:
                _start(self._player, words, "play")
            except OSError as error:
                self._report(BeetleError(f"The tutor cannot speak: {error.strerror}", "The lesson goes on in text."))

    def hush(self) -> None:
        self._player.stop()

    def close(self) -> None:
        self.hush()
        self._player.wait(0.5)  # for its temporary folder to go

    def _report(self, error: BeetleError) -> None:
        if self._on_fault and error.title not in self._reported:
            self._reported.add(error.title)
            self._on_fault(error)


def _start(player: Player, words: str, then: str) -> None:
    folder = mkdtemp(prefix="beetle-voice-")
    player.run(["say", folder, then], f"{words}\n".encode(), partial(rmtree, folder, ignore_errors=True))
