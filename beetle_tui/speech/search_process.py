"""PocketSphinx's search, run as a child process because each of its calls holds the GIL.

Reads one request after another on standard input, and answers each with a list of sentences.
"""

import locale
import signal
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, Any

import msgspec
from pocketsphinx import Decoder

# The features arrive whole and already transformed, so the front end must pass them through.
_PASS_THROUGH = "-feat 1s_c\n-ceplen 39\n-ncep 39\n-nfilt 40\n-svspec 0-12/13-25/26-38\n-cmn none\n-model ptm\n"
_PATHS_READ = 600


def send(pipe: IO[bytes], message: object) -> None:
    data = msgspec.msgpack.encode(message)
    pipe.write(len(data).to_bytes(4) + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """Raises `msgspec.DecodeError` once the other end has gone."""
    return msgspec.msgpack.decode(pipe.read(int.from_bytes(pipe.read(4))))


class Search:
    def __init__(self) -> None:
        self._decoder: Decoder = None
        self._started = False

    def load(self, folder: str, options: dict[str, Any]) -> list[str]:
        parameters = Path(folder, "feat.params")
        parameters.write_text(_PASS_THROUGH)
        self._decoder, self._started = None, False
        self._decoder = Decoder(featparams=str(parameters), loglevel="FATAL", **options)
        # Putting off the search once lets its frame buffer grow. Otherwise the look-ahead overruns it.
        self.restart()
        self._decoder.process_cep(bytes(4 * 39), no_search=True)
        return []

    def restart(self) -> list[str]:
        if self._started:
            self._decoder.end_utt()
        self._decoder.start_utt()
        self._started = True
        return []

    def feed(self, features: bytes) -> list[str]:
        self._decoder.process_cep(features)
        return [best.hypstr if (best := self._decoder.hyp()) else ""]

    def end(self, count: int) -> list[str]:
        self._decoder.end_utt()
        self._started = False
        paths = [self._decoder.hyp(), *islice(self._decoder.nbest() or (), _PATHS_READ)]
        sentences: list[str] = []
        seen: set[str] = set()
        # Further down, most paths only combine the same few doubts. One is worth scoring if it brings a new word.
        for text in dict.fromkeys(path.hypstr for path in paths if path):
            if len(sentences) < count // 3 or not seen.issuperset(text.split()):
                sentences.append(text)
                seen.update(text.split())
        return sentences[:count]


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, and this ends when its pipe does
    if sys.platform == "win32":
        locale.setlocale(locale.LC_CTYPE, ".UTF8")  # PocketSphinx hands UTF-8 paths to fopen
    search = Search()
    with suppress(msgspec.DecodeError):
        while True:
            name, *arguments = receive(sys.stdin.buffer)
            send(sys.stdout.buffer, getattr(search, name)(*arguments))


if __name__ == "__main__":
    serve()
