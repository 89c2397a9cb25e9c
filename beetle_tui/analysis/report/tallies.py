"""Running totals whose size does not grow with the number of turns."""

from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import accumulate

from beetle_tui.analysis.report.figures import Share, SpeechFigures, Unread
from beetle_tui.analysis.report.turns import Glance
from beetle_tui.speech.wer import word_errors

STAGES = (5, 10, 20, 40, 80, 160)  # the last spoken turn of each stage of adaptation
MOST_PHRASES = 5000


class UnreadTally:
    """Counts phrases. Past a limit the rarest are forgotten, so their counts are then at least what is shown."""

    def __init__(self) -> None:
        self._phrases: dict[str, Unread] = {}

    def add(self, turn: Glance) -> None:
        key = turn.quote.casefold()
        earlier = self._phrases.pop(key, None)
        self._phrases[key] = Unread(turn.quote, turn.question, earlier.times + 1 if earlier else 1, turn.id)
        if len(self._phrases) > 2 * MOST_PHRASES:
            kept = self.commonest(MOST_PHRASES)
            self._phrases = {phrase.text.casefold(): phrase for phrase in kept}

    def commonest(self, count: int) -> list[Unread]:
        newest_first = list(self._phrases.values())[::-1]
        return sorted(newest_first, key=lambda phrase: -phrase.times)[:count]


class SpeechTally:
    def __init__(self) -> None:
        self._counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._latencies: defaultdict[int, Counter[float]] = defaultdict(Counter)

    def add(self, turn: Glance, number: int) -> None:
        """`number` counts the student's spoken turns from 1."""
        stage = bisect_left(STAGES, number)
        counts = self._counts[stage]
        final = word_errors(turn.transcript, turn.text)
        counts.update(turns=1, corrected=int(turn.transcript != turn.text), errors=final.errors, words=final.words)
        counts["first_errors"] += word_errors(turn.transcript, turn.first_pass).errors
        if turn.latency is not None:
            self._latencies[stage][round(turn.latency, 2)] += 1

    def figures(self) -> list[SpeechFigures]:
        return [
            SpeechFigures(
                _stage_name(stage),
                counts["turns"],
                counts["corrected"],
                Share(counts["first_errors"], counts["words"]),
                Share(counts["errors"], counts["words"]),
                _quantile(self._latencies[stage], 0.5),
                _quantile(self._latencies[stage], 0.95),
            )
            for stage, counts in sorted(self._counts.items())
        ]


def _stage_name(stage: int) -> str:
    first = STAGES[stage - 1] + 1 if stage else 1
    return f"{first}–{STAGES[stage]}" if stage < len(STAGES) else f"{first}+"


def _quantile(counts: Counter[float], share: float) -> float | None:
    values = sorted(counts)
    below = list(accumulate(counts[value] for value in values))
    return values[bisect_left(below, share * below[-1])] if values else None
