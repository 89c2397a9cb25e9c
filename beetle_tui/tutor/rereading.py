"""Reads words again in the light of what the act reader does not know: the question, and how it has gone so far."""

import re

from beetle_tui.circuit.parts import Circuit
from beetle_tui.language.acts.reader import read_as
from beetle_tui.language.meaning import ActReading, Interpretation
from beetle_tui.tutor.answers import judged
from beetle_tui.tutor.phrases import plain_words
from beetle_tui.tutor.turn import Turn

_LONGEST = 200  # characters
_LEAVING_TEST = re.compile(
    r"\b(?:skip|leave|stop|end|not?|dont want)\b.*\b(?:(?:the|this|a|no|skip|stop|end|leave|pre) ?test|quiz|puzzles)\b"
    r"|\bskip (?:all|these|them)\b"
)
_PUZZLED = re.compile(r"(?:but |wait )?(?:why|why not|how come|what|huh)")
_GO_AHEAD = re.compile(
    r"(?:ok |yes |you |lets )?(?:try it|do it|test it|show me|go on|go ahead)(?: then| please| for me)?"
)
_STARTS_WITH_PAIR = re.compile(r"(?:from )?(?:terminal )?(?:\d+|plus|minus|positive|negative|[-+−]) to ", re.IGNORECASE)


def reread(turn: Turn, interpretation: Interpretation) -> Interpretation:
    text, reading, step = interpretation.text, interpretation.reading, turn.step
    if turn.task.closed or turn.overruled or len(text) > _LONGEST:
        return interpretation
    words = plain_words(text)
    if turn.lesson.test == "pre" and _LEAVING_TEST.search(words):
        return Interpretation(text, ActReading("navigate", {"target": "lesson", "lesson": "next"}))
    # Spoken, "why" may be switch Y.
    if (
        turn.task.attempts
        and _PUZZLED.fullmatch(words)
        and not (words == "why" and (turn.bench or Circuit()).find("Y"))
    ):
        return Interpretation(text, ActReading("hint"))
    if turn.task.tactics[-1:] == ("try_it",) and _GO_AHEAD.fullmatch(words):
        return Interpretation(text, ActReading("done"))
    if step.kind == "build" and not reading.edits and _STARTS_WITH_PAIR.match(text.strip()):
        return Interpretation(text, read_as(f"connect {text}", "command", turn.bench))
    if reading.menu and (step.asks or step.choices):
        diagnosis = judged(turn, text)
        # A numbered menu under numbered choices would make the next "2" ambiguous.
        if step.choices or not diagnosis.unsure:
            return Interpretation(text, ActReading("answer"), diagnosis, interpretation.doubtful)
    return interpretation
