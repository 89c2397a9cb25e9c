"""From typed or spoken text to tagged words, with slips mended and disfluencies taken out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from beetle_tui.language.acts.words import as_seen
from beetle_tui.language.answers.lexicon import Phrase, lexicon
from beetle_tui.language.answers.spelling import NEGATED_VERBS, repair, respaced
from beetle_tui.language.homophones import LETTER_SOUNDS
from beetle_tui.language.number_words import TO_TWELVE

Entry = TypeVar("Entry")

LONGEST_ANSWER = 4000  # characters: more than three minutes of speech
LONGEST_PHRASE = 6
NAMEABLE = ("bulb", "switch", "wire", "meter", "battery")
DIGITS = {word: str(digit) for digit in range(10) for word in (TO_TWELVE[digit], str(digit))}
APOSTROPHES = str.maketrans(dict.fromkeys('"`´’‘^ʼ', "'") | {"−": "-", "–": ",", "—": ","})
WORD = re.compile(
    r"\d*\.\d+|\d+|\b[a-z]\d\b|[^\W\d_]+(?:[';](?:nt|t|s|re|ll|ve|d|m)\b)?"
    r"|[.,;:!?&+]|(?<![\w-])-(?= ?(?:term|side|end|$))",
    re.IGNORECASE,
)
STEMS = {"wo": "will", "ca": "can", "ai": "is"}
CLITICS = {"re": "are", "ll": "will", "ve": "have", "d": "would", "m": "am"}
PUNCTUATION = {";": ".", "!": ".", "?": ".", ":": ","}
# Words that a speaker would put right with one another.
FAMILIES = {
    "open": "closed",
    "different": "same",
    "separate": "connect",
    "off": "on",
    "lit": "on",
    "parallel": "series",
}
FAMILIES |= {"auxiliary": "be", "working": "damaged", "switch": "bulb", "pronoun": "bulb"}


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    start: int
    end: int
    tag: str = ""
    value: str = ""


def tidy(text: str) -> str:
    """The text that words' places refer to."""
    return as_seen(text[:LONGEST_ANSWER])[:LONGEST_ANSWER]


def _longest(texts: list[str], at: int, table: Mapping[Phrase, Entry]) -> tuple[int, Entry | None]:
    for size in range(min(LONGEST_PHRASE, len(texts) - at), 0, -1):
        if (entry := table.get(tuple(texts[at : at + size]))) is not None:
            return size, entry
    return 1, None


def _rewritten(words: list[Word], table: Mapping[Phrase, Phrase], notes: list[str]) -> list[Word]:
    texts, result, at = [word.text for word in words], [], 0
    while at < len(words):
        size, meant = _longest(texts, at, table)
        if meant is None:
            result.append(words[at])
        else:
            result += [Word(text, words[at].start, words[at + size - 1].end) for text in meant]
            notes.append(f"{' '.join(texts[at : at + size])} → {' '.join(meant)}")
        at += size
    return result


def _uncontracted(text: str) -> Phrase:
    stem, _, clitic = text.replace(";", "'").partition("'")
    if clitic in ("t", "nt") or text in NEGATED_VERBS:
        verb = (stem + clitic).removesuffix("t").removesuffix("n")
        return STEMS.get(verb, verb), "not"
    if clitic == "s":
        return stem, "is" if stem in ("it", "there", "that", "what") else "'s"
    if text in ("theres", "thats"):
        return text[:-1], "is"
    return (stem, CLITICS[clitic]) if clitic else (text,)


def split_words(text: str) -> Iterator[Word]:
    for match in WORD.finditer(text.translate(APOSTROPHES)):
        said = match.group().lower()
        for piece in (PUNCTUATION[said],) if said in PUNCTUATION else _uncontracted(said):
            yield Word(piece, *match.span())


def _respaced(words: list[Word], repairs: list[str]) -> list[Word]:
    done: list[Word] = []
    for word in words:
        meant = respaced(done[-1].text, word.text) if done and done[-1].end < word.start else None
        if meant is None:
            done.append(word)
        else:
            first = done.pop()
            repairs.append(f"{first.text} {word.text} → {' '.join(meant)}")
            done += [Word(text, first.start, word.end) for text in meant]
    return done


def _respelt(words: list[Word], repairs: list[str]) -> Iterator[Word]:
    for word in words:
        meant = (word.text,) if word.text in TO_TWELVE or word.text in LETTER_SOUNDS else repair(word.text)
        if meant != (word.text,):
            repairs.append(f"{word.text} → {' '.join(meant)}")
        for text in meant:
            yield from (replace(word, text=piece) for piece in (_uncontracted(text) if text.isalpha() else (text,)))


def _with_decimals(words: list[Word]) -> list[Word]:
    """Reads "zero point seven five" and "point five volts" as numbers, but not "point one and point two"."""
    shape = "".join("d" if word.text in DIGITS else {"point": "p", "volts": "v"}.get(word.text, " ") for word in words)
    for found in reversed(list(re.finditer(r"dpd{1,2}|pdd|pd(?=v)", shape))):
        run = words[found.start() : found.end()]
        words[found.start() : found.end()] = [
            Word("".join(DIGITS.get(word.text, ".") for word in run), run[0].start, run[-1].end)
        ]
    return words


def _tagged(words: list[Word]) -> Iterator[Word]:
    texts, at = [word.text for word in words], 0
    while at < len(words):
        size, meaning = _longest(texts, at, lexicon().phrases)
        text, before = " ".join(texts[at : at + size]), texts[at - 1] if at else ""
        if text in TO_TWELVE:
            meaning = "number", str(TO_TWELVE.index(text))
        elif re.fullmatch(r"\d*\.?\d+", text):
            meaning = "number", f"{float(text[:12]):g}"
        elif meaning is None:
            named = re.fullmatch(r"[a-hsv-z]|[a-z]\d", text) or (len(text) == 1 and text != "i" and before in NAMEABLE)
            meaning = ("name", text.upper()) if named else ("plain" if text in lexicon().known else "unknown", "")
        yield Word(text, words[at].start, words[at + size - 1].end, *meaning)
        at += size


def _without_repeats(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    for word in words:
        kept.append(word)
        for size in range(1, 6):
            earlier, latest = kept[-2 * size : -size], kept[-size:]
            if len(kept) >= 2 * size and all(a.text == b.text for a, b in zip(earlier, latest, strict=True)):
                del kept[-2 * size : -size]
                break
    return kept


def _family(word: Word) -> str:
    return "name" if word.text == "a" else FAMILIES.get(word.tag, word.tag)


def _mended(said: list[Word], mend: list[Word]) -> list[Word]:
    """What a speaker means by `said`, "I mean", `mend`."""
    while said and said[-1].tag in ("comma", "stop", "not"):
        said = said[:-1]
    while mend and mend[0].tag in ("comma", "stop"):
        mend = mend[1:]
    if not mend:
        return said
    size = next((at for at, word in enumerate(mend) if word.tag in ("comma", "stop")), len(mend))
    shape, before = [_family(word) for word in mend[:size]], [_family(word) for word in said]
    starts = range(len(said) - 1, max(len(said) - 25, -1), -1)
    if size <= 3:
        for start in starts:
            if before[start : start + size] == shape and said[start].text != "a":
                return said[:start] + mend[:size] + said[start + size :] + mend[size:]
    if mend[0].tag == "not":
        verb = next((start for start in starts if before[start] == "be"), None)
        return said + mend if verb is None else said[: verb + 1] + mend + (said[verb + 1 :] if size == 1 else [])
    restarts = [start for start in starts if before[start] == shape[0] or said[start].text == mend[0].text]
    if mend[0].tag == "pronoun" or not restarts:
        return [*said, replace(mend[0], text=".", tag="stop", value="retracts"), *mend]
    alike = [start for start in restarts if before[start : start + 2] == shape[:2]]
    return said[: (alike or restarts)[0]] + mend


def _without_false_starts(words: list[Word]) -> list[Word]:
    pieces: list[list[Word]] = [[]]
    for at, word in enumerate(words):
        is_aside = word.text == "no" and 0 < at < len(words) - 1 and words[at - 1].tag == words[at + 1].tag == "comma"
        if word.tag == "repair" or is_aside:
            pieces.append([])
        else:
            pieces[-1].append(word)
    said = pieces[0]
    for piece in pieces[1:]:
        said = _mended(said, piece)
    return said


def _without_fillers(words: list[Word]) -> Iterator[Word]:
    """A filler takes the commas around it along."""
    for at, word in enumerate(words):
        beside = [other.tag for other in words[max(at - 1, 0) : at + 2]]
        if word.tag != "filler" and not (word.tag == "comma" and "filler" in beside):
            yield word


def read_words(text: str) -> tuple[list[Word], list[str]]:
    """The tagged words of tidied text, and the spelling repairs made."""
    repairs: list[str] = []
    words = _rewritten(_with_decimals(list(split_words(text))), lexicon().slips, repairs)
    words = _rewritten(list(_respelt(_respaced(words, repairs), repairs)), lexicon().rewrites, [])
    tagged = _without_repeats(list(_without_fillers(list(_tagged(words)))))
    return _without_false_starts(tagged), repairs
