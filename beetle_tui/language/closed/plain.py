"""A short answer in one spelling: lower-case words, upper-case part names, numbers as digits, spaced punctuation."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from beetle_tui.language.answers.spelling import repair
from beetle_tui.language.answers.words import split_words, tidy
from beetle_tui.language.closed.cues import known_words
from beetle_tui.language.closed.numbers import with_digits
from beetle_tui.language.homophones import LETTER_SOUNDS
from beetle_tui.language.number_words import ORDINALS

_SYMBOLS = (
    (r"(?<=\d)/(?=\d)", " over "),
    (r"(?<=\d) ?- ?(?=\d)", " through "),
    (r"(?<![\d.,])([01]),(5|75|25)(?= ?v|\s*$)", r"\1.\2"),
    (r"(?<![\w.])(\d+)\)", r" ; row \1 "),
    (r"[/|]", " ; "),
    (r"=|->|:", " equals "),
    (r">", " is more than "),
    (r"<", " is less than "),
    (r"&|(?<=\w) ?\+ ?(?=[a-z0-9]\b)", " and "),
)
# "Is it B?" is an answer, but "Does B have a path?" is not.
_QUESTION = r"(?:^|[.?!])\s*(?:what|which|how|where|why|does|do|can|(?:is|are|will|would)(?! it| they))\s[^.?]*\?"
_HOMOPHONES = LETTER_SOUNDS | {"hey": "a"}
_EVERYDAY = {"be", "see", "why", "eh", "hey"}  # letters only where a name is expected
_NAMING = {"bulb", "bulbs", "lamp", "switch", "switches"}
_IN_LISTS = {"and", "only", "just", "but", "not", ",", ".", *_NAMING}
# After any other word, "a" is the article.
_AFTER_BULB_A = re.compile(
    r"[,.]?|[b-z]|'s|and|or|nor|but|only|alone|too|also|as|because|since|so|then|equals|is|was|will|would|should|must"
    r"|does|has|had|can|still|on|off|out|lit|dark|not|i|stays?|remains?|goes|gets|lights|turns|glows|burns|burned|keeps"
    r"|dims|reads|brighter|dimmer|same|um|uh|er|yes|no|zero|[\d.]+|the|it|they|which|probably|maybe|please|next|row"
    r"|(?!series)[a-z]+[^su]s"
)


def plain(text: str, names: Collection[str] = ()) -> str:
    source = re.sub(_QUESTION, ".", tidy(text), flags=re.IGNORECASE)
    for symbol, said in _SYMBOLS:
        source = re.sub(symbol, said, source, flags=re.IGNORECASE)
    spelt = {name.casefold(): name.upper() for name in names}
    words = [piece for word in _words(source, spelt) for piece in _respelt(word, spelt)]
    return with_digits(" ".join(_named(words, spelt)))


def _words(text: str, names: Collection[str]) -> Iterator[str]:
    """Keeps a name such as "left_lamp" whole, whether it is typed so or spoken as two words."""
    pieces = {name: re.findall(r"[^\W\d_]+|\d+", name) for name in sorted(names, key=len, reverse=True)}
    compound = [name for name in pieces if pieces[name][1:] and not re.fullmatch(r"[a-z]\d", name)]
    patterns = (rf"\b({'[-_ ]?'.join(pieces[name])})\b" for name in compound)
    start = 0
    for found in re.finditer("|".join(patterns), text, re.IGNORECASE) if compound else ():
        yield from (word.text for word in split_words(text[start : found.start()]))
        yield compound[(found.lastindex or 1) - 1]
        start = found.end()
    yield from (word.text for word in split_words(text[start:]))


def _respelt(word: str, names: Collection[str]) -> tuple[str, ...]:
    if word in names or word in _HOMOPHONES or word in known_words():
        return (word,)
    if len(word) > 1 and list(word) == sorted(set(word)) and all(letter in names for letter in word):
        return tuple(word)
    repaired = repair(word)
    if len(repaired) == 1 and len(word) < 8 and OSA.distance(word, repaired[0]) > 1:
        return (word,)  # one cue settles a short answer, so a distant repair is too great a risk
    return repaired if repaired != (word,) else (_nearest_cue(word),)


@cache
def _long_cues() -> list[str]:
    return sorted(word for word in known_words() if len(word) > 5)


def _nearest_cue(word: str) -> str:
    """For the few words of short answers that explanations have no use for, such as "milliamps"."""
    found = process.extractOne(word, _long_cues(), scorer=OSA.distance, score_cutoff=1)
    return found[0] if found and found[0][:2] == word[:2] else word


def _named(words: list[str], names: dict[str, str]) -> Iterator[str]:
    only_a_list = all(_HOMOPHONES.get(word, word) in names or word in _IN_LISTS for word in words) and words != ["why"]
    is_listing = False
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        is_placed = only_a_list or before in _NAMING or is_listing or word not in _EVERYDAY
        if is_placed and _HOMOPHONES.get(word) in names and not (word == "be" and after in ("lit", "on", "off")):
            word = _HOMOPHONES[word]
        is_listing = (word in names and after != "be") or (is_listing and word in ("and", "or"))
        naming = only_a_list or before in _NAMING or before in ORDINALS
        article = word == "a" and not naming and not _AFTER_BULB_A.fullmatch(after)
        yield word if article else names.get(word, word)
