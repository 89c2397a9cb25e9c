"""Mends how Textual reads the terminal, so that whatever is pasted stays text."""

import sys
from collections.abc import Iterator
from encodings.utf_8 import IncrementalDecoder
from functools import partial
from time import monotonic

from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.events import Paste
from textual.message import Message

QUIET = 0.05  # seconds without input, after which a paste is surely over


class PasteParser(XTermParser):
    """Textual takes an escape character in a paste for the start of a key, so this keeps pastes away from it.

    The text may even hold the closing mark. What follows a mark at once is therefore held back: it is more of the
    paste if another mark comes, and keys if none does.
    """

    _recent = ""  # the last few characters, since a mark may be split between two reads
    _held: list[str] | None = None  # None outside a paste
    _closed_at: float | None = None

    def feed(self, data: str) -> Iterator[Message]:
        yield from self._release()
        if self._held is None or not data:
            mark = self._end_of(BRACKETED_PASTE_START, data)
            yield from super().feed(data[:mark])
            if mark is None:
                return
            list(super().feed(BRACKETED_PASTE_END))  # Textual sees an empty paste, which is dropped
            self._held, self._recent, data = [], "", data[mark:]
        while (mark := self._end_of(BRACKETED_PASTE_END, data)) is not None:
            text = "".join([*self._held, data[:mark]]).removesuffix(BRACKETED_PASTE_END)
            yield Paste(text.removeprefix(BRACKETED_PASTE_START))
            self._held, self._recent, self._closed_at, data = [], "", monotonic(), data[mark:]
        self._held.append(data)
        self._closed_at = self._closed_at and monotonic()

    def tick(self) -> Iterator[Message]:
        yield from self._release()
        yield from super().tick()

    def _end_of(self, mark: str, data: str) -> int | None:
        before, seen = len(self._recent), self._recent + data
        self._recent = seen[-len(mark) + 1 :]
        return seen.index(mark) + len(mark) - before if mark in seen else None

    def _release(self) -> Iterator[Message]:
        if self._closed_at and monotonic() - self._closed_at > QUIET:
            keys, self._held, self._closed_at, self._recent = "".join(self._held or ()), None, None, ""
            if keys:
                yield from self.feed(keys)


def mend_input() -> None:
    """Textual's drivers offer no way to choose a parser or a decoder, but look both up by name as they start."""
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver
    lenient = partial(IncrementalDecoder, "replace")  # one byte that is not UTF-8 would crash the screen
    vars(driver).update(XTermParser=PasteParser, getincrementaldecoder=lambda _: lenient)
