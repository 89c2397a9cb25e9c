"""Takes people's names out of exported turns."""

import re
from collections import defaultdict

from msgspec.structs import replace

from beetle_tui.store.records import Annotation, TurnRow, id_of
from beetle_tui.store.store import Store

HIDDEN = "[name]"
_WORD = re.compile(r"[^\W_]{2,}")
_FREE_TEXT = ("text", "transcript", "first_pass", "prompt", "reply")


class Pseudonyms:
    """A student's pseudonym comes from their random id: the same in every export, and no clue to the name."""

    def __init__(self, store: Store) -> None:
        self._own: dict[str, set[str]] = defaultdict(set)
        for student, name in store.students.names_ever():
            self._own[student].update(word for word in _WORD.findall(name.casefold()) if not word.isdigit())
        self._names = set().union(*self._own.values())
        # Will, May and Max are also words, and "it will light" must survive.
        self._ordinary = {
            word
            for content in store.db.column("SELECT content FROM courses")
            for word in _WORD.findall(content)
            if word in self._names
        }
        # Scripts without letter case mostly go without spaces too, so those names are found inside words.
        self._unspaced = sorted((name for name in self._names if name.upper() == name), key=len, reverse=True)
        # A labeller has only a name, whose plain hash could be guessed.
        self._salt: str = store.db.value("SELECT id FROM sessions ORDER BY n LIMIT 1")

    def row(self, row: TurnRow) -> TurnRow:
        pseudonym = f"student-{id_of('pseudonym ' + row.student_id)[:10]}"
        role, _, wizard = (row.decider or "").partition(":")
        texts = {field: self._scrub(text, row.student_id) for field in _FREE_TEXT if (text := getattr(row, field))}
        decider = f"{role}:{self._labeller(wizard)}" if wizard else row.decider
        return replace(row, student=pseudonym, student_id=pseudonym, decider=decider, **texts)

    def annotation(self, annotation: Annotation, student: str) -> Annotation:
        is_free_text = annotation.kind in ("note", "transcript")
        value = self._scrub(annotation.value, student) if is_free_text else annotation.value
        return replace(annotation, labeller=self._labeller(annotation.labeller), value=value)

    def _labeller(self, name: str) -> str:
        return f"labeller-{id_of(self._salt + name)[:6]}"

    def _scrub(self, text: str, student: str) -> str:
        def hide(found: re.Match[str]) -> str:
            word = found[0].casefold()
            if word in self._ordinary:
                return HIDDEN if found[0].istitle() and word in self._own[student] else found[0]
            return HIDDEN if word in self._names else found[0]

        for name in self._unspaced:
            text = text.replace(name, HIDDEN)
        return _WORD.sub(hide, text)
