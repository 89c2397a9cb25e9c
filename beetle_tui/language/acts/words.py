"""Turns typed or spoken text into plain words, and hides what fills a slot."""

import re
import unicodedata
from itertools import groupby

from beetle_tui.language.acts.scheme import terms
from beetle_tui.language.number_words import TO_TWELVE

MAX_CHARACTERS = 600  # the act is plain long before this

NUMBER_WORDS = {word: str(number) for number, word in enumerate(TO_TWELVE)}
_APOSTROPHE = re.compile(r"(?<=[a-z])['’`\";](?=(?:t|s|m|d|re|ve|ll)\b)")
_WORD = re.compile(r"\d*\.\d+|\d+|[^\W\d_]+\d*|\+|(?<![\w-])-(?![a-z-])|\?")
_FILLER = re.compile(r"u+[hm]+|erm?|ah+|hm+|mm+")
_GRUNT = re.compile(r"^uh[ -](h?uh)\W*$")  # a yes or a no, and not a filler
_NAME = re.compile(r"[b-hj-z]|[a-z]\d+")
_SHORTHAND = {"u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "wat": "what", "wut": "what"}
_SHORTHAND |= {"gimme": "give me", "lemme": "let me", "wanna": "want to", "gotta": "have to", "teh": "the"}
_SHORTHAND |= {"dont": "do not", "didnt": "did not", "doesnt": "does not", "isnt": "is not", "wasnt": "was not"}
_SHORTHAND |= {"arent": "are not", "cant": "can not", "cannot": "can not", "wont": "will not", "havent": "have not"}
_SHORTHAND |= {"couldnt": "could not", "wouldnt": "would not", "im": "i am", "ive": "i have", "id": "i would"}
_SHORTHAND |= {"whats": "what is", "thats": "that is", "youre": "you are", "theyre": "they are", "theres": "there is"}
_SHORTHAND |= {"okay": "ok"}


def as_seen(text: str) -> str:
    """The text as an English keyboard would give it: no full-width letters, and nothing invisible inside a word."""
    plain = unicodedata.normalize("NFKC", text.replace("´", "'")).replace("\N{MINUS SIGN}", "-")
    return plain if plain.isascii() else "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")


def words_of(text: str, stutters: bool = False) -> list[str]:
    """Lower-case words, signs and question marks, with contractions spelt out and no fillers."""
    plain = _APOSTROPHE.sub("", as_seen(text[:MAX_CHARACTERS])[:MAX_CHARACTERS].casefold())
    said = _WORD.findall(_GRUNT.sub(r"uh\1", plain))
    meant = [word for word in said if not _FILLER.fullmatch(word)] or said
    spelt_out = " ".join(_SHORTHAND.get(word, word) for word in meant).split()
    if stutters:
        return spelt_out
    # "To to" is how a recogniser may write "to two".
    return [word for word, run in groupby(spelt_out) for word in (run if word.isdecimal() or word == "to" else [word])]


def abstracted(word: str) -> str:
    """A token for the word's kind if it is a number, a part's name or one of the course's terms; else the word."""
    if word[-1].isdecimal() and not word[0].isalpha():
        return "<number>"
    if word in NUMBER_WORDS and word != "one":
        return "<number>"
    if word in terms() or word in "+-":
        return "<term>"
    return "<name>" if _NAME.fullmatch(word) else word
