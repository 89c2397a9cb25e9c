"""Reads an order to the simulator as edits.

Every word has to belong to the order. That is what keeps "open X and bulb A goes off" an answer.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from beetle_tui.circuit.parts import Circuit, Edit, Part
from beetle_tui.language.acts.command_words import KIND, NAME, NODE, VERBS, plain_order

_ONE = rf"(?:{KIND} {NAME}|{NAME} {KIND}|{KIND}|{NAME})"
_PART = rf"(?:{_ONE}|it)"
_PARTS = rf"(?P<parts>(?:all|them)(?: {KIND})?|it|{_ONE}(?:(?: and)? {_ONE}){{0,11}}?)"
_SEVERAL = rf"(?:all|them)(?: bulb)?|bulb|{_ONE}(?: {_ONE}){{0,3}}(?: and {_ONE}){{1,4}}"
_ENDS = (
    rf"(?:(?:between|from|across|on|at|to|over) )?(?P<first>{NODE})(?: (?:and|to|with))?(?: to| on)? (?P<second>{NODE})"
)
_PLACE = (
    rf"(?:{_ENDS}|(?:across|over|around|in parallel (?:with|to)|parallel to) (?P<across>{_PART})"
    rf"|(?:on|at|of|to|for) (?P<to>{_PART})"
    rf"|(?:after|before|next to|beside|in series (?:with|to)) (?P<after>{_PART})|in (?P<how>series|parallel))"
)
_NEW = rf"(?P<new>a|a new|new|1|1 more)?(?(new) )(?P<kind>{KIND})(?: (?:called|named))?(?: (?P<name>{NAME}))?"
_LEAD = rf"(?P<lead>red|black)(?: lead)?(?: of meter)?(?: (?:on|to|at))? (?P<first>{NODE})"

# Each form is tried in turn. "put" and "connect" place a part, or bring in a new one.
_FORMS = [
    (verb, re.compile(pattern))
    for verb, pattern in [
        ("open", rf"(?:open|turn off|switch off|close off) {_PARTS}"),
        ("open", rf"(?:turn|switch|flip|put|make) {_PARTS} (?:to )?(?:off|open)"),
        ("close", rf"(?:close|turn on|switch on) {_PARTS}"),
        ("close", rf"(?:turn|switch|flip|put|make) {_PARTS} (?:to )?(?:on|close|closed)"),
        ("flip", rf"flip {_PARTS}"),
        ("burn", rf"burn(?: out)? {_PARTS}(?: out)?"),
        ("burn", rf"make {_PARTS} (?:burn|burned|burnt)(?: out)?"),
        ("mend", rf"mend {_PARTS}"),
        ("replace", rf"(?:mend|reverse) (?P<part>{_PART}) (?:with|by|for) a(?: new)? (?P<kind>{KIND})"),
        ("swap", rf"reverse (?P<part>{_ONE}) (?:and|with) (?P<to>{_ONE})"),
        ("remove", rf"(?:remove|take out|take off) wire {_ENDS}"),
        ("remove", rf"remove {_ENDS}"),
        ("remove", rf"(?:remove|take out|take off) {_PARTS}"),
        ("remove", rf"take {_PARTS} (?:out|off)"),
        ("short", rf"short(?: out)? {_PARTS}(?: out)?"),
        ("reverse", rf"reverse {_PARTS}"),
        ("reverse", rf"(?:turn|flip) {_PARTS} around"),
        ("lead", rf"(?:(?:put|connect|move) )?{_LEAD}"),
        ("measure", rf"(?:measure(?: voltage| meter)?|what is voltage|(?:put|connect|move|add)(?: a)? meter) {_PLACE}"),
        ("measure", rf"measure(?: voltage)? (?P<across>{_ONE})(?: voltage)?"),
        ("measure", rf"measure(?: voltage)?(?: at| on)? (?P<first>{NODE})"),
        ("wire", rf"(?:connect|wire|add)(?: a)?(?: wire)? {_ENDS}(?: (?:with|using) a wire)?"),
        ("add", rf"add(?: in)? {_NEW}(?: in)?(?: {_PLACE})?"),
        ("arrange", rf"(?:put|connect|move|wire|make) (?P<parts>{_SEVERAL}) (?:in )?(?P<how>series|parallel)"),
        ("place", rf"(?:put|connect|make)(?: in)? {_NEW}(?: in)?(?: {_PLACE})?"),
        ("rewire", rf"(?:put|connect|move|wire) (?P<part>{_PART}) {_PLACE}"),
        ("attach", rf"(?:connect|move|wire) (?P<part>{_PART}) to (?P<first>{NODE})"),
    ]
]
_NEXT_ORDER = re.compile(rf" (?:and )?(?=(?:{VERBS}|red|black)\b)| and (?=a (?:new )?{KIND})")
_NEXT_ENDS = re.compile(rf" (?:and )?(?=(?:from )?{NODE} to {NODE}(?: |$))")
_FIRST_ENDS = re.compile(rf" (?:from |between )?{NODE}(?: |$)")
_MAX_WORDS = 60


def read_command(words: Sequence[str], bench: Circuit | None = None) -> tuple[Edit, ...]:
    """The edits that the words order, or none if they are anything more or less than an order."""
    if len(words) > _MAX_WORDS:
        return ()
    edits: list[Edit] = []
    for edit in _orders(plain_order(words), bench or Circuit(), {}) or ():
        if edits and edit.verb == edits[-1].verb == "measure" and "" in edit.nodes and "" in edits[-1].nodes:
            edit = replace(
                edit, nodes=tuple(new or old for new, old in zip(edit.nodes, edits.pop().nodes, strict=True))
            )
        edits.append(edit)
    return tuple(edits)


def _orders(text: str, bench: Circuit, known: dict[str, list[Edit] | None]) -> list[Edit] | None:
    """Cuts the text into orders, longest first. `known` keeps that from taking exponential time."""
    if text not in known:
        known[text] = _order(text, bench) or None
        for start, rest in _cuts(text):
            if known[text] is None and (first := _order(start, bench)):
                others = _orders(rest, bench, known)
                known[text] = first + others if others else None
    return known[text]


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part a first order from the rest, which gets the verb that it left unsaid."""
    for cut in reversed(list(_NEXT_ORDER.finditer(text))):
        rest = text[cut.end() :]
        yield text[: cut.start()], f"add {rest}" if rest.startswith("a ") else rest
    if ends := _FIRST_ENDS.search(text):  # "connect 1 to 2 and 3 to 4"
        for cut in _NEXT_ENDS.finditer(text, ends.end()):
            yield text[: cut.start()], f"{text[: ends.start()]} {text[cut.end() :]}"


def _order(text: str, bench: Circuit) -> list[Edit]:
    for verb, form in _FORMS:
        if found := form.fullmatch(text):
            edits = list(_edits(verb, {slot: value for slot, value in found.groupdict().items() if value}, bench))
            if edits or verb != "arrange":  # with one bulb or none, "put the bulb in series" places it
                return edits
    return []


def _edits(verb: Any, slots: dict[str, Any], bench: Circuit) -> Iterator[Edit]:
    place = _place(verb, slots, bench)
    if verb == "arrange":
        names = [name for _, name in _parts(slots["parts"], verb, bench) if name]
        names = names or [bulb.name for bulb in bench.of_kind("bulb")]
        for last, name in pairwise(names):
            yield (
                Edit("rewire", name, across=names[0])
                if slots["how"] == "parallel"
                else Edit("rewire", name, after=last)
            )
    elif "parts" in slots:
        for kind, name in _parts(slots["parts"], verb, bench):
            if verb == "short":
                yield Edit("add", kind="wire", across=name or kind or "bulb")
            elif verb != "reverse":
                yield Edit(verb, name, kind)
            elif part := _only(bench, kind, name):
                yield Edit("rewire", part.name, nodes=part.nodes[::-1])
    elif verb == "remove":
        ends = {bench.node(node) for node in place["nodes"]}
        yield from (Edit("remove", wire.name, "wire") for wire in bench.of_kind("wire") if set(wire.nodes) == ends)
    elif verb == "lead":
        yield Edit("measure", nodes=place["nodes"] if slots["lead"] == "red" else place["nodes"][::-1])
    elif verb == "measure":
        yield Edit("measure", **place)
    elif verb == "wire":
        yield Edit("add", kind="wire", **place)
    elif verb == "rewire":
        [(kind, name)] = _parts(slots["part"], verb, bench)
        yield Edit("rewire", name, kind, **place)
    elif "part" in slots:
        if part := _only(bench, *_parts(slots["part"], verb, bench)[0]):
            yield from _rearranged(verb, part, slots, bench)
    else:
        kind, name = slots["kind"], slots.get("name", "").upper()
        is_there = (bench.find(name) or not bench.parts) if name else kind != "wire" and bench.of_kind(kind)
        if verb == "add" or "new" in slots or (place and not is_there):
            yield Edit("add", name, kind, **place)
        elif place:
            yield Edit("rewire", name, kind, **place)


def _rearranged(verb: str, part: Part, slots: dict[str, Any], bench: Circuit) -> Iterator[Edit]:
    if verb == "replace":
        yield Edit("remove", part.name)
        yield Edit("add", kind=slots["kind"], nodes=part.nodes)
    elif verb == "swap":
        if other := _only(bench, *_parts(slots["to"], verb, bench)[0]):
            yield Edit("rewire", part.name, nodes=other.nodes)
            yield Edit("rewire", other.name, nodes=part.nodes)
    else:
        # Only one end is named: move a loose one if there is one.
        joined = {node for other in bench.without(part.name).parts for node in other.nodes}
        first_is_joined, second_is_joined = (node in joined for node in part.nodes)
        moves_first = slots["first"] == "+" if first_is_joined == second_is_joined else second_is_joined
        yield Edit("rewire", part.name, nodes=(slots["first"], "") if moves_first else ("", slots["first"]))


def _place(verb: str, slots: dict[str, Any], bench: Circuit) -> dict[str, Any]:
    if "first" in slots:
        return {"nodes": (slots["first"], slots.get("second", ""))}
    for relation in ("across", "after", "to"):
        if relation in slots:
            [(kind, name)] = _parts(slots[relation], "", bench)
            if relation == "to":
                # A meter goes across a part, and so does a bulb across a battery. Anything else would short it.
                lights = kind == "battery" and not {"switch", "wire", "battery"} & {
                    slots.get("kind"),
                    slots.get("part"),
                }
                relation = "across" if verb == "measure" or lights else "after"
            return {relation: name or kind or "bulb"}
    if "how" in slots:
        others = [bulb.name for bulb in bench.of_kind("bulb")] or ["bulb"]
        return {"across": others[0]} if slots["how"] == "parallel" else {"after": others[-1]}
    return {}


def _parts(text: str, verb: str, bench: Circuit) -> list[tuple[Any, str]]:
    """The kind and name of each part in a list such as "switch x and y". Either may be left unsaid."""
    if text.startswith(("all", "them")):
        usual = "switch" if verb in ("open", "close", "flip") else "bulb" if verb in ("burn", "mend") else ""
        wanted = text.partition(" ")[2] or usual
        return [(part.kind, part.name) for part in bench.parts if part.kind == wanted]
    if text == "it":
        return [(None, "")]
    found = re.findall(rf"\b(?:({KIND}) ({NAME})|({NAME}) ({KIND})(?! {NAME}\b)|({KIND})|({NAME}))\b", text)
    return [(a or d or e or None, (b or c or f).upper()) for a, b, c, d, e, f in found]


def _only(bench: Circuit, kind: Any, name: str) -> Part | None:
    parts = bench.of_kind(kind)
    return bench.find(name) if name else parts[0] if len(parts) == 1 else None
