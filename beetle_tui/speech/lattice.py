"""The words that a search has finished, with the other ways that led to the same place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

import numpy as np
from numpy.typing import NDArray

from beetle_tui.speech.alignment import Words

Costs = NDArray[np.float64]  # a log-probability in each network

_SAME_WORDS = 2
_SLACK = 2  # words; phrases that differ more in length are at different places in the audio


@dataclass(eq=False, slots=True)
class Phrase:
    words: Words
    costs: Costs
    score: float = 0.0  # with the n-gram's part
    before: "Phrase | None" = None
    leads: set[Words] = field(default_factory=set)  # what remains of each guide that it has kept to
    rivals: list["Phrase"] = field(default_factory=list)  # worse ways here, which are taken to go on as it does


class Junctions:
    """Phrases that end alike go on as one. Otherwise a doubt near the start fills the beam to the end."""

    def __init__(self) -> None:
        self._holders: dict[Words, Phrase] = {}

    def through(self, arrivals: Iterable[Phrase]) -> set[Phrase]:
        """Those that go on. Each of the others becomes a rival of a better phrase."""
        going: set[Phrase] = set()
        for phrase in sorted(arrivals, key=lambda phrase: -phrase.score):
            holder = self._holders.get(phrase.words[-_SAME_WORDS:])
            # A holder from an earlier step has gone on already, and cannot take a guide along.
            if holder and _gives_way(phrase, holder) and (holder in going or not phrase.leads):
                holder.rivals.append(phrase)
                holder.leads |= phrase.leads
            else:
                self._holders[phrase.words[-_SAME_WORDS:]] = phrase
                going.add(phrase)
        return going


def _gives_way(phrase: Phrase, holder: Phrase) -> bool:
    repeats = phrase.words[: len(holder.words)] == holder.words
    return holder.score >= phrase.score and abs(len(holder.words) - len(phrase.words)) <= _SLACK and not repeats


def sentences(ends: Iterable[Phrase]) -> Iterator[tuple[Words, Costs]]:
    """Every way to these ends, best first."""
    order = count()
    ways = sorted((-end.score, next(order), end.costs, end, end.words) for end in ends)
    while ways:
        loss, _, costs, last, words = heappop(ways)
        yield words, costs
        phrase: Phrase | None = last
        while phrase:
            for rival in phrase.rivals:
                rerouted = costs + rival.costs - phrase.costs, rival, rival.words + words[len(phrase.words) :]
                heappush(ways, (loss + phrase.score - rival.score, next(order), *rerouted))
            phrase = phrase.before
