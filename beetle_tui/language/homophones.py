"""The words that a recogniser writes for a spoken letter or number."""

LETTER_SOUNDS = {"ay": "a", "eh": "a", "be": "b", "bee": "b", "see": "c", "sea": "c", "dee": "d"}
LETTER_SOUNDS |= {"ex": "x", "why": "y", "zed": "z", "zee": "z"}
NUMBER_SOUNDS = {"won": "1", "to": "2", "too": "2", "for": "4", "fore": "4", "ate": "8"}
