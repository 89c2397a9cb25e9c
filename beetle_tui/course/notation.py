"""The one-line notations of a lesson file: edits, asks, table rows and goals."""

import re
from typing import cast, get_args

from beetle_tui.circuit.parts import Edit, Kind
from beetle_tui.course.asks import QUERIES
from beetle_tui.course.schema import Ask, Goal
from beetle_tui.errors import BeetleError

MAX_EDITS = 50
_EDIT_EXAMPLES = "Write edits like 'open X, burn A, remove B, add wire 1 2, add bulb C 1 2, rewire A 1 2, measure 1 +'."


def parse_edits(text: str) -> tuple[Edit, ...]:
    pieces = [piece for piece in re.split(r"[,;\n]", text) if piece.strip()]
    if len(pieces) > MAX_EDITS:
        raise BeetleError(f"More than the limit of {MAX_EDITS} edits", "Write the circuit as a netlist.")
    return tuple(map(_parse_edit, pieces))


def _parse_edit(text: str) -> Edit:
    verb, *words = text.split()
    kind = None
    if len(words) > 1 and words[0].lower() in get_args(Kind):
        kind = cast(Kind, words.pop(0).lower())
    match verb.lower(), words:
        case ("open" | "close" | "flip" | "burn" | "mend" | "remove") as action, [name]:
            return Edit(action, name)
        case "add", [first, second] if kind:
            return Edit("add", kind=kind, nodes=(first, second))
        case "add", [name, first, second] if kind:
            return Edit("add", name, kind, (first, second))
        case "rewire", [name, first, second]:
            return Edit("rewire", name, nodes=(first, second))
        case "measure", [red, black]:
            return Edit("measure", nodes=(red, black))
    raise BeetleError(f"Cannot read the edit '{text.strip()[:60]}'", _EDIT_EXAMPLES)


def parse_ask(text: str) -> Ask:
    """`volts 1 4`, or with edits first, `open X, close Y: lit`."""
    edits, _, asked = text.rpartition(":")
    what, *about = asked.replace(",", " ").split() or [""]
    query = QUERIES.get(what.lower())
    if query is None:
        raise BeetleError(f"The simulator cannot be asked '{what[:60]}'", f"Ask one of: {', '.join(QUERIES)}.")
    if len(about) not in query.arity:
        raise BeetleError(f"Cannot read the ask '{asked.strip()[:60]}'", f"Write it like '{query.example}'.")
    return Ask(what.lower(), tuple(about), parse_edits(edits))


def parse_answer(text: str) -> tuple[str, ...]:
    words = tuple(word for word in text.replace(",", " ").split() if word != "and")
    return () if [word.lower() for word in words] == ["none"] else words


def parse_goal(text: str) -> Goal:
    """`lit = A B`, or `open X: lit = none`."""
    ask, _, answer = text.rpartition("=")
    if not ask.strip() or not answer.strip():
        raise BeetleError(f"Cannot read the goal '{text[:60]}'", "Write it like 'lit = A B' or 'open X: lit = none'.")
    goal = Goal(parse_ask(ask), parse_answer(answer))
    query = QUERIES[goal.ask.what]
    words = [word.format(*goal.ask.about) for word in query.words]
    if words and answer.strip().casefold() not in map(str.casefold, words):
        raise BeetleError(f"The goal '{text[:60]}' can never be met", f"End it with one of: {', '.join(words)}.")
    if query.form == "number" and not re.fullmatch(r"\d*\.?\d+", answer.strip()):
        raise BeetleError(f"The goal '{text[:60]}' can never be met", "End it with a number, and no unit.")
    return goal
