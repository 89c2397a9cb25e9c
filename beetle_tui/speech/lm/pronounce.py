"""Pronunciations: the CMU dictionary's, or else a guess by analogy with the words in it."""

from collections import Counter
from functools import cache, lru_cache

from beetle_tui.speech.lm.general import sphinx_file

_VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW"
# What each letter can sound like, its usual sound first. Any letter can also be silent.
_SOUNDS = {
    letter: [tuple(sound.split("+")) for sound in sounds.split()]
    for letter, sounds in {
        "a": f"AE {_VOWELS}",
        "b": "B",
        "c": "K S CH SH",
        "d": "D T JH",
        "e": f"EH {_VOWELS} Y+UW",
        "f": "F V",
        "g": "G JH ZH F",
        "h": "HH",
        "i": f"IH {_VOWELS} Y",
        "j": "JH Y HH ZH",
        "k": "K",
        "l": "L AH+L",
        "m": "M AH+M",
        "n": "N NG AH+N",
        "o": f"OW {_VOWELS} W W+AH",
        "p": "P F",
        "q": "K",
        "r": "R ER",
        "s": "S Z SH ZH IH+Z",
        "t": "T TH DH SH CH",
        "u": f"AH {_VOWELS} W Y+UW Y+AH Y+UH",
        "v": "V",
        "w": "W V",
        "x": "K+S G+Z Z K+SH",
        "y": "IY IH AY Y AH",
        "z": "Z S ZH T+S",
    }.items()
}
_OUTSIDE_AMERICA = {"z(2)": "Z EH D", "z's(2)": "Z EH D Z"}
_REACH = 4  # letters of context on each side
_VOTERS = 7
_LONGEST = 40

Sound = tuple[str, ...]


@cache
def dictionary() -> dict[str, str]:
    """Further pronunciations of a word are under "word(2)" and so on."""
    with sphinx_file("cmudict-en-us.dict").open(encoding="utf-8") as file:
        return dict(line.rstrip().split(" ", 1) for line in file) | _OUTSIDE_AMERICA


def pronunciations(word: str) -> tuple[str, ...]:
    """Empty only for a word with no letter from a to z."""
    known = dictionary()
    if word not in known:
        return tuple(filter(None, [guess(word)]))
    return (known[word], *(known[key] for number in range(2, 6) if (key := f"{word}({number})") in known))


@lru_cache(4096)
def guess(word: str) -> str:
    """Each letter sounds as it does in the dictionary words that share the most letters around it."""
    letters = "".join(letter for letter in word[:_LONGEST] if letter in _SOUNDS)
    if not set(letters) & set("aeiouy"):
        return " ".join(dictionary()[letter] for letter in letters)
    phones = [phone for place in range(len(letters)) for phone in _letter_sound(letters, place)]
    return " ".join(phone for phone, before in zip(phones, ["", *phones], strict=False) if phone != before)


@cache
def _spellings() -> str:
    return f" {' '.join(word for word in dictionary() if word.isalpha())} "


def _letter_sound(word: str, place: int) -> Sound:
    padded, centre = f" {word} ", place + 1
    lefts, rights = range(min(_REACH, centre) + 1), range(min(_REACH + 1, len(padded) - centre))
    for width in range(2 * _REACH, 0, -1):
        votes: Counter[Sound] = Counter()
        for left in lefts:
            if width - left in rights and (min(left, width - left) or width == 1):
                votes.update(_analogies(padded[centre - left : centre + width - left + 1], left))
        if votes:
            return votes.most_common(1)[0][0]
    return _SOUNDS[word[place]][0]


def _analogies(context: str, place: int) -> list[Sound]:
    """How the letter at this place sounds in a few of the words that hold the context."""
    spellings = _spellings()
    sounds = []
    for found in _occurrences(context):
        start = spellings.rfind(" ", 0, found + place) + 1
        other = spellings[start : spellings.find(" ", start)]
        if aligned := _align(other, tuple(dictionary()[other].split())):
            sounds.append(aligned[found + place - start])
    return sounds


@lru_cache(4096)
def _occurrences(context: str) -> list[int]:
    """A few, spread over the dictionary."""
    spellings = _spellings()
    places: list[int] = []
    start = 0
    while len(places) < _VOTERS and (found := spellings.find(context, start)) >= 0:
        places.append(found)
        start = found + len(spellings) // (4 * _VOTERS)
    return places


@lru_cache(16384)
def _align(letters: str, phones: Sound) -> tuple[Sound, ...] | None:
    """A sound for each letter, with the silent letters as late as they can be."""
    if not letters:
        return None if phones else ()
    for sound in (*_SOUNDS.get(letters[0], ()), ()):
        if phones[: len(sound)] == sound and (rest := _align(letters[1:], phones[len(sound) :])) is not None:
            return (sound, *rest)
    return None
