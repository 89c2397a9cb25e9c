"""Keeps users' text from steering the terminal."""

import re

# Controls other than newline, bidirectional overrides, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with a visible stand-in for each character that a terminal would obey."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
