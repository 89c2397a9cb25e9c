"""Reads and writes netlists: a line for each part, `KIND NAME NODE NODE [STATE]`."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from beetle_tui.circuit.parts import MAX_NAME, MAX_PARTS, Circuit, Kind, Part
from beetle_tui.errors import BeetleError
from beetle_tui.files import read_text

MAX_CHARACTERS = 1_000_000
MIN_VOLTS, MAX_VOLTS = 0.001, 1000

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_KINDS |= {"cell": "battery", "lamp": "bulb", "voltmeter": "meter"}
_BURNED = ("burned", "burnt", "burnedout", "burntout", "damaged", "broken")
_GAPS: dict[Kind, dict[str, bool]] = {
    "switch": {"": False, "closed": False, "close": False, "on": False, "open": True, "opened": True, "off": True},
    "bulb": {"": False, "good": False, "ok": False} | dict.fromkeys(_BURNED, True),
}
_STATES = {"switch": "open or closed", "bulb": "good or burned"}
_SHAPE = "Write each part as KIND NAME NODE NODE, such as: bulb A 1 2"
_NAME = re.compile(rf"[\w+\-.'′]{{1,{MAX_NAME}}}")
_VOLTAGE = re.compile(r"(\+?(?:\d{1,9}(?:[.,]\d{0,20})?|\.\d{1,20})(?:e[+-]?\d{1,2})?) ?(?:v|volts?)?")
_WORD = re.compile(r'[^\s,;|"]+')


def read_netlist(path: Path) -> Circuit:
    circuit = parse_netlist(read_text(path, limit=MAX_CHARACTERS), path)
    if not circuit.parts:
        raise BeetleError("The netlist has no parts", _SHAPE, path)
    return circuit


def parse_netlist(text: str, path: Path | str | None = None, first_line: int = 1) -> Circuit:
    """`first_line` is where the text starts in `path`, for a netlist inside another file."""
    if len(text) > MAX_CHARACTERS:
        raise BeetleError(f"The netlist is longer than {MAX_CHARACTERS:,} characters", "Shorten it.", path)
    parts: dict[str, Part] = {}
    spellings: dict[str, str] = {}
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), first_line):
        for statement in _statements(line):
            try:
                part = _part(statement, spellings)
                if part.name.casefold() in parts:
                    raise BeetleError(f"Two parts are named {part.name}", "Give each part a name of its own.")
                if len(parts) == MAX_PARTS:
                    raise BeetleError(f"The netlist has more than {MAX_PARTS:,} parts", "Split it into smaller ones.")
            except BeetleError as error:
                raise BeetleError(error.title, error.remedy, path, number) from None
            parts[part.name.casefold()] = part
    return Circuit(tuple(parts.values()))


def write_netlist(circuit: Circuit) -> str:
    return "".join(f"{part.kind} {part.name} {' '.join(part.nodes)}{_state(part)}\n" for part in circuit.parts)


def check_name(name: str) -> str:
    """A name for a part or a node, which must survive being written to a netlist."""
    if not _NAME.fullmatch(name):
        raise BeetleError(f"{_quoted(name)} cannot be a name", f"Use up to {MAX_NAME} letters and digits.")
    return name


def _state(part: Part) -> str:
    if part.kind == "switch":
        return " open" if part.gap else " closed"
    if part.kind == "battery" and part.volts != 1.5:
        return f" {part.volts}"
    return " burned" if part.gap else ""


def _statements(line: str) -> list[str]:
    """A semicolon parts either the fields of one part, as in a spreadsheet, or several whole parts."""
    line = re.split("#|//", line, maxsplit=1)[0]
    pieces = line.split(";") if len(_WORD.findall(line.partition(";")[0])) > 1 else [line]
    return [piece for piece in pieces if _WORD.search(piece) and not _is_heading(piece)]


def _is_heading(statement: str) -> bool:
    return _WORD.findall(statement.casefold())[:2] == ["kind", "name"]


def _part(statement: str, spellings: dict[str, str]) -> Part:
    words = list(_WORD.finditer(statement))
    kind = _kind(words[0][0])
    if len(words) < 4:
        raise BeetleError(f"This {kind} needs a name and two nodes", _SHAPE)
    name, *ends = (check_name(word[0]) for word in words[1:4])
    first, second = (spellings.setdefault(end.casefold(), end) for end in ends)
    state = " ".join(statement[words[4].start() : words[-1].end()].casefold().split()) if words[4:] else ""
    if kind == "battery":
        return Part(kind, name, (first, second), volts=_volts(state))
    gap = _GAPS.get(kind, {"": False}).get(re.sub("[ _-]", "", state))
    if gap is None:
        remedy = f"A {kind} is {_STATES[kind]}." if kind in _STATES else f"A {kind} has only a name and two nodes."
        raise BeetleError(f"{_quoted(state)} is not a state of {kind} {name}", remedy)
    return Part(kind, name, (first, second), gap)


def _kind(word: str) -> Kind:
    if kind := _KINDS.get(word.casefold().rstrip(":")):
        return kind
    near = get_close_matches(word[:MAX_NAME].casefold(), _KINDS, n=1)
    usual = "Start the line with battery, bulb, switch, wire or meter, or with # for a title or comment."
    raise BeetleError(f"{_quoted(word)} is not a kind of part", f"Did you mean {near[0]}?" if near else usual)


def _volts(state: str) -> float:
    if not state:
        return 1.5
    found = _VOLTAGE.fullmatch(state)
    if found and MIN_VOLTS <= (volts := float(found[1].replace(",", "."))) <= MAX_VOLTS:
        return volts
    remedy = f"Give a number from {MIN_VOLTS} to {MAX_VOLTS}. To turn a battery round, swap its nodes."
    raise BeetleError(f"{_quoted(state)} is not a battery's voltage", remedy)


def _quoted(text: str) -> str:
    return f"“{text[:30]}…”" if len(text) > 30 else f"“{text}”"
