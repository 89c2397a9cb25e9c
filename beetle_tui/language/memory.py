"""The examples that labellers and students have taught, indexed by wording.

Adding one costs little more than storing it, and a search compares a bounded number, so neither the start of a lesson
nor a turn slows down as the examples pile up.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from threading import Lock
from typing import Literal

from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from beetle_tui.language.acts.words import MAX_CHARACTERS, abstracted, as_seen, words_of
from beetle_tui.language.meaning import Neighbour

NEIGHBOURS = 5  # from each source
LEAST_SIMILARITY = 0.5
SAME_BUT_FOR_SLOTS = 0.95
_CANDIDATES = 20
_SEARCH_BUDGET = 400_000  # characters compared in one search, for an utterance of up to 64


class _Example(Struct, frozen=True, gc=False):
    key: str
    wording: str
    act: str
    grade: str
    question: str
    student: str
    by_labeller: bool


class _Shelf:
    """Examples by wording, and wordings by length, since only those of a similar length can be near."""

    def __init__(self) -> None:
        self._by_length: defaultdict[int, dict[str, dict[str, _Example]]] = defaultdict(dict)
        self._unsorted: dict[str, _Example] = {}  # until the first search, which most shelves never get

    def add(self, example: _Example) -> None:
        self._unsorted[example.key] = example

    def remove(self, example: _Example) -> None:
        if not self._unsorted.pop(example.key, None):
            wordings = self._by_length[len(example.wording)]
            del wordings[example.wording][example.key]
            if not wordings[example.wording]:
                del wordings[example.wording]

    def sort(self) -> None:
        for example in self._unsorted.values():
            self._by_length[len(example.wording)].setdefault(example.wording, {})[example.key] = example
        self._unsorted.clear()

    def near(self, wording: str) -> Iterator[tuple[str, Iterable[_Example]]]:
        """The wordings that are spelt most like this one, each with its examples, newest first."""
        self.sort()
        size = len(wording)
        budget = _SEARCH_BUDGET // (1 + size // 64)
        choices = [wording] if wording in self._by_length.get(size, ()) else []
        for length in sorted(self._by_length, key=lambda length: abs(length - size)):
            if budget > 0 and size / 2 <= length <= size * 2:
                choices += islice(reversed(self._by_length[length]), budget // max(length, 16))
                budget -= len(self._by_length[length]) * max(length, 16)
        found = process.extract(
            wording, choices, scorer=Indel.normalized_similarity, score_cutoff=LEAST_SIMILARITY, limit=_CANDIDATES
        )
        for other in dict.fromkeys(other for other, _, _ in found):
            yield other, reversed(self._by_length[len(other)][other].values())


class Memory:
    def __init__(self, pooled: bool = True) -> None:
        """With `pooled`, students also draw on each other's phrasings, though more weakly than on their own."""
        self._lock = Lock()
        self._examples: dict[str, _Example] = {}
        self._labelled = _Shelf()
        self._pool = _Shelf() if pooled else None
        self._own: defaultdict[str, _Shelf] = defaultdict(_Shelf)
        self._graded: defaultdict[str, _Shelf] = defaultdict(_Shelf)

    def add(
        self,
        key: str,
        text: str,
        act: str = "",
        label: str = "",
        question: str = "",
        student: str = "",
        source: Literal["labeller", "own", "imported"] = "labeller",
    ) -> None:
        """Keep an example, in place of any other with the same key. A student's own never teaches a grade."""
        by_labeller = source != "own"
        # "I don't know" is graded non_domain, which does not make it an attempt at an answer.
        act = "" if label == "non_domain" and act == "answer" else act
        example = _Example(key, _wording(text), act, label if by_labeller else "", question, student, by_labeller)
        with self._lock:
            if key in self._examples:
                self._remove(key)
            if example.wording:
                self._examples[key] = example
                for shelf in self._shelves(example):
                    shelf.add(example)

    def remove(self, key: str) -> None:
        with self._lock:
            if key in self._examples:
                self._remove(key)

    def act_neighbours(self, text: str, student: str) -> tuple[Neighbour, ...]:
        """Stored examples of acts: the labellers', then this student's, then other students', nearest first."""
        found = []
        with self._lock:
            for source, shelf in (
                ("labeller", self._labelled),
                ("own", self._own.get(student)),
                ("pooled", self._pool),
            ):
                near = _nearest([shelf] if shelf else [], text, _act_similarity)
                if source == "pooled":
                    # One voice for each student, so that no one can shout the class down.
                    voices = {example.student: (score, example) for score, example in reversed(near)}
                    near = [pair for pair in near if pair[1].student != student and voices[pair[1].student] == pair]
                found += [Neighbour(example.key, example.act, score, source) for score, example in near[:NEIGHBOURS]]  # type: ignore[arg-type]
        return tuple(found)

    def grade_neighbours(self, text: str, questions: Sequence[str]) -> tuple[Neighbour, ...]:
        """Labellers' grades for similar answers to one question, which may go by several ids. Nearest first."""
        with self._lock:
            shelves = [self._graded[question] for question in dict.fromkeys(questions) if question in self._graded]
            near = _nearest(shelves, text, Levenshtein.normalized_similarity)
        return tuple(Neighbour(example.key, example.grade, score) for score, example in near[:NEIGHBOURS])

    def _remove(self, key: str) -> None:
        example = self._examples.pop(key)
        for shelf in self._shelves(example):
            shelf.remove(example)

    def _shelves(self, example: _Example) -> list[_Shelf]:
        shelves = [self._graded[example.question]] if example.grade else []
        if example.act and example.by_labeller:
            shelves.append(self._labelled)
        elif example.act:
            shelves += [self._own[example.student], *([self._pool] if self._pool else [])]
        return shelves


def _wording(text: str) -> str:
    return "" if len(text) > MAX_CHARACTERS else as_seen(text).casefold().strip().rstrip(".!")


def _words(wording: str) -> list[str]:
    words = words_of(wording, stutters=True)  # "on on off" is not "on off off"
    return [word for word in words if word != "?"] or words


def _act_similarity(words: Sequence[str], others: Sequence[str]) -> float:
    if words == others:
        return 1.0
    kinds, other_kinds = [abstracted(word) for word in words], [abstracted(word) for word in others]
    if all(kind.startswith("<") for kind in kinds):
        return Levenshtein.normalized_similarity(words, others)
    return min(Levenshtein.normalized_similarity(kinds, other_kinds), SAME_BUT_FOR_SLOTS)


def _nearest(
    shelves: Sequence[_Shelf], text: str, similarity: Callable[[Sequence[str], Sequence[str]], float]
) -> list[tuple[float, _Example]]:
    """Spelling finds the candidates, and edit distance over words ranks them."""
    wording = _wording(text)
    words = _words(wording)
    near = [
        (round(score, 3), example)
        for shelf in (shelves if words else ())
        for other, examples in shelf.near(wording)
        if (score := similarity(words, _words(other))) >= LEAST_SIMILARITY
        for example in islice(examples, 2 * NEIGHBOURS)
    ]
    return sorted(near, key=lambda pair: -pair[0])
