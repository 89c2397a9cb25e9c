"""Boils the many ways to word an order down to the few that commands.py reads."""

import re
from collections.abc import Sequence

from beetle_tui.language.acts.words import NUMBER_WORDS
from beetle_tui.language.homophones import LETTER_SOUNDS, NUMBER_SOUNDS

KIND = "(?:battery|bulb|switch|wire|meter)"
NAME = r"(?:[a-z]\d{0,3}|[a-z]{2,20}\d{1,3})"
NODE = r"(?:\d{1,4}|[-+pn])"
VERBS = "open|close|flip|turn|burn|mend|remove|take|short|reverse|measure|add|put|connect|move|make"

_SYNONYMS = {
    "open": "unswitch",
    "close": "shut",
    "flip": "toggle flick throw press",
    "burn": "break blow damage smash",
    "burn out": "burnout",
    "mend": "fix repair replace unburn",
    "remove": "delete disconnect unscrew unplug detach cut erase",
    "reverse": "swap invert exchange",
    "measure": "test check probe read",
    "add": "insert create draw run",
    "put": "place set stick touch hold",
    "connect": "join link attach hook",
    "move": "rewire reconnect shift",
    "bulb": "bulbs lamp lamps lightbulb lightbulbs",
    "switch": "switches",
    "wire": "wires cable jumper",
    "battery": "batteries cell",
    "meter": "voltmeter multimeter",
    "lead": "leads probes",
    "+": "positive plus pos",
    "-": "negative minus neg",
    "all": "both every each",
    "a new": "another",
    "a": "an",
    "around": "round",
    "on": "onto",
    "out": "away",
    "voltage": "volts reading",
    "and": "then",
    "": "the please now again up back just also thanks ? together there here",
}
_PLAIN = {word: plain for plain, words in _SYNONYMS.items() for word in words.split()} | NUMBER_WORDS
_ASKING = (
    r"(?:(?:ok|so|and|well|right|next|first|yes|hey|beetle|go ahead and|(?:can|could|would|will) (?:you|we|i)|may i"
    r"|i (?:want|would like|need|will|am going)(?: you)?(?: to)?|lets|let us|let me|try(?: to| and)?) )+"
)
_TRYING = {"opening": "open", "closing": "close", "flipping": "flip", "adding": "add", "removing": "remove"}
_TRYING |= {"measuring": "measure", "burning": "burn", "connecting": "connect", "putting": "put"}

_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (rf"\btry ({'|'.join(_TRYING)})\b", lambda found: _TRYING[found[1]]),
        (r"^(?:give me|i (?:want|need|would like)|(?:can|could) i (?:have|get)) (?=a )", "add "),
        (rf"^{_ASKING}", ""),
        (r" (?:for me|thank you|(?:to|in|into|from|of) circuit)\b", ""),
        (r"\b(?:light bulb|(?<=^add a )light|light(?= [a-z]\b))", "bulb"),
        (r"\b(and|all) \1\b", r"\1"),
        (r"\ba (?:second|third|extra)\b", "a new"),
        (r"\bget rid of\b", "remove"),
        (rf"\b(?:that|this) (?={KIND})", ""),
        (
            rf"^add ([2-4]) (?:more )?({KIND})(.*)",
            lambda found: " ".join([f"add a {found[2]}{found[3]}"] * int(found[1])),
        ),
        (r"^measure to (?=and|to)", "measure 2 "),
        (r"\bshort circuit (?=\w)", "short "),
        (r"\b(?:take a voltage|take a measurement|use meter(?: to measure)?|find voltage)\b", "measure"),
        (r"\ball (?:of )?(?:\d )?", "all "),
        (r"\b(?:them all|all them)\b", "them"),
        (r"\b(red|black) (?:measure|wire|meter lead)\b", r"\1 lead"),
        (r"^(put|move|connect|reverse) (?:meter )?lead\b", r"\1 meter"),
        (r"\bbatterys? ([-+])", r"\1"),
        (r"([-+])(?: battery)?(?: (?:terminal|side|end|pole))?(?: (?:of|on) battery)?", r"\1"),
        # A recogniser writes the word that a letter or number sounds like.
        (rf"\b({'|'.join(LETTER_SOUNDS)})\b", lambda found: LETTER_SOUNDS[found[1]]),
        (
            rf"\b(terminals?|between|from|\d and|\d to) ({'|'.join(NUMBER_SOUNDS)})\b(?! (?:\d|terminal))",
            lambda found: f"{found[1]} {NUMBER_SOUNDS[found[2]]}",
        ),
        (r"\b(?:terminals?|nodes?|points?|number) (?=\d|[pn]\b)", ""),
        # The speaker changes their mind: "open X, no, Y".
        (rf"\b(?:{KIND} )?{NAME}(?: (?:no|sorry|wait|i mean))+ (?=(?:{KIND} )?{NAME}\b)", ""),
        (r"\b\d+(?: (?:no|sorry|wait|i mean))+ (?=\d)", ""),
        (rf"^(?:{VERBS})(?: {KIND})?(?: {NAME})?(?: (?:no|sorry|wait|i mean))+ (?=(?:{VERBS})\b)", ""),
    ]
]


def plain_order(words: Sequence[str]) -> str:
    text = " ".join(filter(None, (_PLAIN.get(word, word) for word in words)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    return text.strip()


def order_words() -> list[str]:
    """Words that spelling repair should know."""
    return [word for word in (*_PLAIN, *LETTER_SOUNDS, *VERBS.split("|")) if word.isalpha()]
