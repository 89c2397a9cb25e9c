"""Reads a table's cells, given a row at a time or all at once."""

import re
from collections.abc import Iterator, Sequence

from beetle_tui.course.asks import QUERIES, Answer, Scene, agree, settle
from beetle_tui.course.schema import Ask
from beetle_tui.language.closed.claims import ALL, BOTH, REST, read_claims
from beetle_tui.language.closed.cues import CUES, POLAR
from beetle_tui.language.closed.numbers import with_runs
from beetle_tui.language.closed.reading import NUMBER, best_reading, in_units, read_answer, with_amounts, word_of
from beetle_tui.language.number_words import ORDINALS

Cells = dict[int, Answer]

_DONE = {"open": "open(?:ed)?", "close": "closed?", "burn": "burn(?:ed|t|s)?(?: out)?", "remove": "removed?"}
_KEY = r"[1-9]\d?(?!\.)\b"
_KEYS = rf"(?<![\w.]){_KEY}(?:(?:(?: ,| and| to){{0,2}} {_KEY}){{0,12}}(?= (?:are|read|give|all|both)\b)"
_KEYS += rf"|(?: (?:to|and) {_KEY})?(?= (?:is|equals|reads|gives)\b))"
_READING_FIRST = rf"({NUMBER})(?: v| volts?)? (?:for|at) (?:terminals? )?({_KEY}(?:(?: ,| and){{0,2}} {_KEY}){{0,12}})"


class TableReader:
    def __init__(self, asks: Sequence[Ask], scenes: Sequence[Scene], empty: Sequence[int]) -> None:
        self.asks, self.scenes, self.empty = asks, scenes, empty
        self.form = QUERIES[asks[0].what].form

    def read(self, text: str) -> Cells | None:
        return best_reading(text, self._read)

    def _read(self, text: str) -> Cells | None:
        text = self._with_rows_marked(text)
        if "yes" in QUERIES[self.asks[0].what].words and (only := re.fullmatch(r"(?:only|just) (?:the )?@(\d)", text)):
            return {row: ("yes" if row + 1 == int(only[1]) else "no",) for row in range(len(self.asks))}
        cells = self._fill(text, r" \. |\b(?:then|next)\b")
        # "A, B" may be one cell or two, so the student gets the benefit of the doubt.
        if self.form not in ("word", "number") and "," in text and not (cells and self._all_right(cells)):
            split = self._fill(text, r" [.,] |\b(?:then|next)\b")
            if split and (self._all_right(split) or len(split) == len(self.empty) > 2):
                return split
        return cells

    def _all_right(self, cells: Cells) -> bool:
        return all(agree(self.asks[row], cell, settle(self.asks[row], self.scenes[row])) for row, cell in cells.items())

    def _with_rows_marked(self, text: str) -> str:
        """The text with each way of naming a row turned into "@" and its number."""
        for index, ordinal in enumerate(ORDINALS):
            text = re.sub(rf"\b{ordinal}\b(?: row| one)?", f"@{index + 1}", text)
        text = re.sub(r"\blast\b(?: row| one)?", f"@{len(self.asks)}", text)
        text = re.sub(r"\b(?:row|line|number) (\d+)\b", r"@\1", text)
        if self.form in ("bulbs", "switches", "parts", "word") and not any(map(str.isdecimal, self.asks[0].about)):
            text = re.sub(r"(?<![\w.@])([1-9])\b(?!\.\d| bulbs| are)(?: \.)?", r"@\1", text)
        states = "|".join(_DONE.values())
        state = rf"(?:(?:switch |bulb )?[A-Z]\w* (?:is )?(?:{states})|(?:{states}) (?:switch |bulb )?[A-Z]\w*)"
        if names := sorted({edit.name.upper() for ask in self.asks for edit in ask.when}):
            each = " ".join(rf"{name} \1" for name in names if name.isalnum())
            text = re.sub(r"\bboth(?: switches)?(?: are)? (open|closed)\b", each, text)
            text = re.sub(rf"\b{state}(?:(?: ,| and)* {state})*", self._row_of_states, text)
        return re.sub(r"(@\d+)(?: (?:[,.]|with|when|equals|is)(?!\S))*(?: @\d+)?(?: [,.](?!\S))?", r"\1", text)

    def _row_of_states(self, found: re.Match[str]) -> str:
        names = re.findall(r"\b[A-Z]\w*", found[0])
        verbs = [verb for word in found[0].split() for verb, said in _DONE.items() if re.fullmatch(said, word)]
        wanted = set(zip(verbs, names, strict=False))
        done = [{(edit.verb, edit.name.upper()) for edit in ask.when} for ask in self.asks]
        rows = [row for row, edits in enumerate(done) if wanted == edits]
        rows = rows or [row for row in self.empty if wanted <= done[row]]
        return f"@{rows[0] + 1}" if rows else found[0]

    def _fill(self, text: str, separator: str) -> Cells | None:
        pieces = [piece.strip(" ,.") for piece in re.split(rf"{separator}|(?=@)", text)]
        placed: list[tuple[list[int] | None, Answer]] = []
        for piece in filter(None, pieces):
            if marked := re.match(r"@(\d+)(.*)", piece):
                row = int(marked[1][:3]) - 1
                cell = self._cell(marked[2].strip(" ,."), row) if 0 <= row < len(self.asks) else None
                if cell is None:
                    return None
                placed.append(([row], cell))
            elif self.form in ("word", "number") and self.asks[0].what not in ("brighter", "more_current"):
                placed += self._scalars(piece)
            elif (cell := self._cell(piece, self._next_row(len(placed)))) is not None:
                placed.append((None, cell))
        return self._laid_out(placed)

    def _next_row(self, taken: int) -> int:
        return self.empty[min(taken, len(self.empty) - 1)]

    def _cell(self, text: str, row: int) -> Answer | None:
        return read_answer(text, self.asks[row], self.scenes[row])

    def _laid_out(self, placed: list[tuple[list[int] | None, Answer]]) -> Cells | None:
        """Cells with no rows named go in the empty rows in turn; those for "the rest" name an empty list."""
        cells = {row: cell for rows, cell in placed for row in rows or ()}
        loose = [cell for rows, cell in placed if rows is None]
        free = [
            row for row in (range(len(self.asks)) if len(loose) == len(self.asks) else self.empty) if row not in cells
        ]
        if len(loose) > len(free):
            return None
        cells |= dict(zip(free, loose, strict=False))
        for rows, cell in placed:
            if rows == []:
                cells = dict.fromkeys(self.empty, cell) | cells
        return cells or None

    def _scalars(self, text: str) -> Iterator[tuple[list[int] | None, Answer]]:
        ask = self.asks[0]
        if self.form == "number":
            text, cues = with_amounts(text, ask, self.scenes[0]), {"number": NUMBER}
        elif "yes" in QUERIES[ask.what].words and not re.search(r"\b(?:yes|no)(?: ,)? (?:it|they)\b", text):
            cues = {word: f"{pattern}|{POLAR[word]}" for word, pattern in CUES[ask.what].items()}
        else:
            cues = CUES[ask.what]
        text = re.sub(_READING_FIRST, r"\2 are \1 ,", with_runs(text))
        text = re.sub(r"(\S+)(?: v| volts?)? for (?:all )?the (?:rest|others)", r"rest \1", text)
        # Terminals become names, T1 and so on, so that they are not taken for readings.
        text = re.sub(rf"(?:terminals?|between|from) {_KEY}(?: (?:and|to) (?:terminal )?{_KEY})?", _as_names, text)
        text = re.sub(_KEYS, _as_names, text)
        names = {_key(name) for ask in self.asks for name in ask.about} | {
            f"T{row + 1}" for row in range(len(self.asks))
        }
        for claim in (claim for piece in _after_each_cue(text, cues) for claim in read_claims(piece, cues, names)):
            word = claim.value and (in_units(claim.value, ask, text) if self.form == "number" else word_of(claim, ask))
            if word and not claim.hedged and not (claim.denied and self.form == "number"):
                subjects = {subject for subject, _ in claim.subjects}
                everything = not subjects & names and subjects & {ALL, BOTH, REST}
                yield [] if everything else self._rows_about(subjects & names), (word,)

    def _rows_about(self, keys: set[str]) -> list[int] | None:
        about = [set(map(_key, ask.about)) for ask in self.asks]
        shared = set.intersection(*about)
        if len(keys) == 2 and keys in about:
            return [about.index(keys)]
        rows = []
        for key in keys - shared:
            holding = [row for row, names in enumerate(about) if key in names]
            numbered = [row for row in range(len(about)) if key == f"T{row + 1}"]
            rows += holding if len(holding) == 1 else numbered
        return rows or None


def _key(name: str) -> str:
    return f"T{name}" if name.isdecimal() else name.upper()


def _as_names(found: re.Match[str]) -> str:
    return re.sub(r"\d+", r"T\g<0>", found[0])


def _after_each_cue(text: str, cues: dict[str, str]) -> Iterator[str]:
    start = 0
    for found in re.finditer(rf"(?<![\w.])(?:{'|'.join(cues.values())})(?!\w|\.\d)", text):
        yield text[start : found.end()]
        start = found.end()
