"""A network's tokens as pieces of spoken words: no case, no punctuation and no numerals."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import CompiledTokenizer

from beetle_tui.speech.networks.layout import Layout
from beetle_tui.speech.wer import normalise, readings

Floats = NDArray[np.float32]
Spelling = tuple[int, ...]  # columns

# A piece that begins a word begins with a space. In sorted order, each kind of piece is then one run of columns.
END, _MARK, _STOP, _SPACE, _NUMERAL = "", "-", ".", "/", "0"
_KINDS = {_STOP: r"[.,?!;:]", _MARK: r'[-.,?!;:"—…]+| [-"—]+', _SPACE: " ", _NUMERAL: r" ?[0-9]+"}


def columns(written: Sequence[str], end: int) -> list[tuple[str, int]]:
    """The piece and token for each column of a network's output. Tokens that cannot be said in English get none."""
    pieces = [(END, end)]
    for token, text in enumerate(written):
        piece = text.lower().replace("’", "'")
        if re.fullmatch(r" ?[a-z]+|'[a-z]*", piece):
            pieces.append((piece, token))
        elif kind := next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, piece)), None):
            pieces.append((kind, token))
    return sorted(pieces)


def shorthand(written: Sequence[str]) -> dict[str, list[int]]:
    """Words, each with the places of the numerals and runs of capitals that are read out starting with it."""
    places: dict[str, list[int]] = {}
    for place, text in enumerate(written):
        if re.fullmatch(r" ?[0-9]+", text):
            for word in {words[0] for words in readings(text.strip())}:
                places.setdefault(word, []).append(place)
        elif re.fullmatch(r"( [A-Z])?[A-Z]+", text):
            places.setdefault(text.strip()[0], []).append(place)
    return places


class Vocabulary:
    def __init__(self, layout: Layout, tokenizer: CompiledTokenizer) -> None:
        self.pieces, self.tokens = layout.pieces, np.array(layout.tokens)
        self._tokenizer, self._lead = tokenizer, layout.lead
        self.boundaries = slice(0, self.beginning(" ").stop)  # the end, and every word's first piece
        self.stops = self.same(_STOP)
        self._marks, self._numerals = slice(self.same(_MARK).start, self.stops.stop), self.same(_NUMERAL)
        self._space = self.same(_SPACE)  # Moonshine's way into a numeral
        self._column_of = np.full(max(layout.tokens) + 2, self._numerals.start)  # which is left no chance
        self._column_of[self.tokens] = np.arange(len(self.tokens))
        numbers = {" " + word for number in (*range(101), 1000) for word in normalise(str(number))}
        self._numbers = np.concatenate([np.r_[self.same(piece)] for piece in sorted(numbers)])
        self._shorthand = np.concatenate(list(layout.shorthand.values()))
        self._shorthand_starts = np.cumsum([0, *map(len, layout.shorthand.values())])[:-1]
        self._longhand = np.array([self._spellings(word)[0][0] for word in layout.shorthand])
        self.spellings = lru_cache(5000)(self._spellings)

    def same(self, piece: str) -> slice:
        """Its columns in every case."""
        return slice(bisect_left(self.pieces, piece), bisect_right(self.pieces, piece))

    def beginning(self, letters: str) -> slice:
        return slice(bisect_left(self.pieces, letters), bisect_left(self.pieces, letters + "~"))

    def as_spoken(self, chances: Floats) -> list[int | None]:
        """Gives numerals' share to numbers in words, and punctuation's to whatever ends the word, in place.

        Returns the stop that each row expects more than it expects a word, if any.
        """
        numbers, numerals = chances[:, self._numbers], chances[:, self._space].sum(axis=1, keepdims=True)
        chances[:, self._numbers] = numbers + numerals * (numbers / (numbers.sum(axis=1, keepdims=True) + 1e-30))
        chances[:, self._longhand] += np.add.reduceat(chances[:, self._shorthand], self._shorthand_starts, axis=1)
        unmarked, stops = chances[:, self.boundaries].sum(axis=1) + 1e-30, chances[:, self.stops]
        expected = [
            self.stops.start + int(row.argmax()) if row.sum() > rest else None
            for row, rest in zip(stops, unmarked, strict=True)
        ]
        chances[:, self.boundaries] *= 1 + (chances[:, self._marks].sum(axis=1) / unmarked)[:, None]
        chances[:, self._marks.start : self._numerals.stop] = 0
        return expected

    def _spellings(self, word: str) -> list[Spelling]:
        """In lower case, and with a capital."""
        ways = [self._tokenizer.encode(self._lead + way, add_special_tokens=False) for way in (word, word.capitalize())]
        return [tuple(self._column_of.take(way.ids, mode="clip").tolist()) for way in ways]
