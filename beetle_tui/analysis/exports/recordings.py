"""Exports of the kept recordings, each as TURN.flac. Each writer returns the number of recordings."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from beetle_tui.analysis.exports.selection import Exported
from beetle_tui.analysis.exports.sheets import tab_separated
from beetle_tui.printable import printable
from beetle_tui.store.records import Word
from beetle_tui.store.store import Store

Interval = tuple[float, float, str]


def _recorded(store: Store, turns: Iterable[Exported], folder: Path) -> Iterator[Exported]:
    for turn in turns:
        if turn.row.has_audio and (flac := store.turns.audio(turn.row.id)):
            (folder / f"{turn.row.id}.flac").write_bytes(flac)
            yield turn


def write_manifest(store: Store, turns: Iterable[Exported], folder: Path) -> int:
    """`transcript` is filled only where a person gave one: scoring a recogniser against its own guess shows nothing."""
    count = 0
    with (folder / "manifest.tsv").open("w", encoding="utf-8", newline="") as file:
        file.write(tab_separated(("speaker", "path", "seconds", "transcript", "heard", "question", "session")))
        for turn in _recorded(store, turns, folder):
            row = turn.row
            is_checked = row.superseded or any(each.kind == "transcript" for each in turn.annotations)
            transcript = row.transcript if is_checked else ""
            values = (row.student, f"{row.id}.flac", round(row.seconds, 2), transcript, row.text, row.question)
            file.write(tab_separated((*values, row.session)))
            count += 1
    return count


def write_textgrids(store: Store, turns: Iterable[Exported], folder: Path) -> int:
    count = 0
    for turn in _recorded(store, turns, folder):
        row = turn.row
        words = store.turns.get(row.id).utterance.words
        end = max(row.seconds, 0.01, *(word.end for word in words))
        whole = {"speaker": row.student, "transcript": row.transcript, "label": row.gold, "guess": row.label or row.act}
        tiers = {name: [(0.0, end, text or "")] for name, text in whole.items()}
        tiers["words"] = _intervals(words, end, shown=set(row.text.split()))
        (folder / f"{row.id}.TextGrid").write_text(_textgrid(tiers, end), encoding="utf-8")
        count += 1
    return count


def _intervals(words: Sequence[Word], end: float, shown: set[str]) -> list[Interval]:
    """Praat wants a tier with no gaps or overlaps. A word that pseudonymising took from the text is left blank."""
    intervals: list[Interval] = []
    reached = 0.0
    for word in words:
        if word.end <= max(word.start, reached):
            continue
        if word.start > reached:
            intervals.append((reached, word.start, ""))
        intervals.append((max(word.start, reached), word.end, word.text if word.text in shown else ""))
        reached = word.end
    return [*intervals, (reached, end, "")] if reached < end else intervals


def _textgrid(tiers: dict[str, list[Interval]], end: float) -> str:
    span = ["xmin = 0", f"xmax = {end}"]
    lines = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", *span]
    lines += ["tiers? <exists>", f"size = {len(tiers)}", "item []:"]
    for number, (name, intervals) in enumerate(tiers.items(), 1):
        tier = ['class = "IntervalTier"', f'name = "{name}"', *span, f"intervals: size = {len(intervals)}"]
        for index, (start, stop, text) in enumerate(intervals, 1):
            quoted = printable(text).replace('"', '""')
            tier += [f"intervals [{index}]:", f"    xmin = {start}", f"    xmax = {stop}", f'    text = "{quoted}"']
        lines += [f"    item [{number}]:", *(f"        {line}" for line in tier)]
    return "\n".join(lines) + "\n"
