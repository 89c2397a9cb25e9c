"""The context interpreter of McEleney and O'Hare: an n-gram over dialogue acts."""

from collections import Counter, defaultdict
from collections.abc import Sequence

LIDSTONE = 0.5


class ActNgram:
    """Backs off to a shorter history until it finds one that was seen `enough` times."""

    def __init__(self, acts: Sequence[str], order: int = 3, enough: int = 20) -> None:
        self.acts = acts
        self.order = order
        self.enough = enough
        self._rows: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)

    def count(self, history: Sequence[str], act: str) -> None:
        for ending in self._endings(history):
            self._rows[ending][act] += 1

    def expect(self, history: Sequence[str]) -> list[float]:
        """The probability of each act, in the order of `acts`."""
        rows = (self._rows[ending] for ending in self._endings(history) if ending in self._rows)
        row = next((row for row in rows if row.total() >= self.enough), self._rows[()])
        total = row.total() + LIDSTONE * len(self.acts)
        return [(row[act] + LIDSTONE) / total for act in self.acts]

    def _endings(self, history: Sequence[str]) -> list[tuple[str, ...]]:
        longest = tuple(history[max(len(history) - self.order + 1, 0) :])
        return [longest[start:] for start in range(len(longest) + 1)]
