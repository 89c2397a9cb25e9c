"""Closed questions and their answers in words."""

from collections.abc import Sequence

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.names import listed, node_words, part_words
from beetle_tui.circuit.parts import Circuit, Edit
from beetle_tui.circuit.words import describe_edit
from beetle_tui.course.asks import QUERIES, Answer, Scene, options, scenes, settle
from beetle_tui.course.schema import Ask, Step
from beetle_tui.language.closed.phrases import PHRASES
from beetle_tui.language.meaning import Diagnosis, Fact

ROW = "closed:row"

_NOUNS = {"bulbs": "bulb", "switches": "switch", "parts": "part", "terminals": "terminal"}
_STATES = {
    "open": "open",
    "close": "closed",
    "flip": "flipped",
    "burn": "burned out",
    "mend": "mended",
    "remove": "removed",
}
_ORDERS = {
    "opened": "open",
    "closed": "close",
    "burned": "burn",
    "mended": "mend",
    "removed": "remove",
    "added": "add",
    "connected": "rewire",
}


def sentence(clause: str, end: str = ".") -> str:
    return f"{clause[:1].upper()}{clause[1:]}{end}"


def _spoken(name: str) -> str:
    return {"+": "plus", "-": "minus"}.get(name, name)


def _thing(name: str, scene: Scene) -> str:
    part = scene.now.find(name) or scene.before.find(name)
    if part is None:
        return node_words(scene.now, name)
    return "the battery" if (part,) == scene.now.of_kind("battery") else part_words(part)


def _things(names: Answer, scene: Scene) -> str:
    words = [_thing(name, scene) for name in names]
    nouns = {word.split()[0] for word in words}
    if len(names) > 1 and len(nouns) == 1:
        return f"{nouns.pop()}s {listed(names)}".replace("switchs", "switches")
    return listed(words)


def _filled(template: str, ask: Ask, scene: Scene, it: str = "", plural: bool = False, future: bool = False) -> str:
    about = [_thing(name, scene) for name in ask.about]
    verb = "are" if plural else "is"
    verbs = {"is": "will be", "is_not": "will not be"} if future else {"is": verb, "is_not": f"{verb} not"}
    span = f"between {listed(about)}" if len(about) == 2 else f"across {listed(about)}"
    condition = f"with {_condition(ask.when, scene)}, " if ask.when else ""
    return condition + template.format(*about, it=it, span=span, **verbs)


def _condition(edits: Sequence[Edit], scene: Scene) -> str:
    def state(edit: Edit) -> str:
        if edit.verb in _STATES:
            return f"{edit.name} {_STATES[edit.verb]}"
        name = edit.name or f"a {edit.kind or 'meter'}"
        return f"{name} from {' to '.join(map(_spoken, edit.nodes))}"

    return listed(map(state, edits))


def members_clause(ask: Ask, scene: Scene, names: Answer, holds: bool, future: bool = False) -> str:
    """That these are in the set asked for, or that they are not."""
    it = _things(names, scene) if names else f"no {_NOUNS[QUERIES[ask.what].form]}"
    return _filled(PHRASES[ask.what][1 if holds else 2], ask, scene, it, len(names) > 1, future)


def clause(ask: Ask, scene: Scene, answer: Answer, future: bool = False, only: bool = False) -> str:
    """That this is the answer. With `only`, that a set holds nothing else."""
    query = QUERIES[ask.what]
    if query.form == "number":
        return _filled(PHRASES[ask.what][1], ask, scene, answer[0], future=future)
    if query.form == "word":
        words = [word.format(*ask.about).casefold() for word in query.words]
        return _filled(PHRASES[ask.what][1 + words.index(answer[0].casefold())], ask, scene, future=future)
    if only and answer:
        return _filled(PHRASES[ask.what][1], ask, scene, f"only {_things(answer, scene)}", len(answer) > 1, future)
    return members_clause(ask, scene, answer, True, future)


def filled_rows(claims: Sequence[Fact]) -> dict[int, Answer]:
    return {int(fact.args[0]): fact.args[1:] for fact in claims if fact.predicate == ROW}


def _row_label(ask: Ask, step: Step, scene: Scene) -> str:
    named = tuple(name for name in ask.about if name == _spoken(name))
    poles = [_spoken(name) for name in ask.about if name not in named]
    about = listed(filter(None, [_things(named, scene).removeprefix("the "), *poles]))
    varies = len({other.about for other in step.asks}) > 1
    return ", ".join(filter(None, [_condition(ask.when, scene), about if varies or not ask.when else ""]))


def _cell(ask: Ask, answer: Answer) -> str:
    unit = {"volts": " V", "milliamps": " mA"}.get(ask.what, "")
    return (listed(answer) or "none") + unit


def question_text(step: Step, claims: Sequence[Fact] = ()) -> str:
    """The question as shown, with its choices, or its table as filled in so far."""
    lines = list(step.choices)
    if step.kind == "table":
        filled = filled_rows(claims)
        for row, (ask, scene) in enumerate(zip(step.asks, scenes(step), strict=True)):
            lines.append(f"{_row_label(ask, step, scene)}: {_cell(ask, filled[row]) if row in filled else '?'}")
    return "\n".join([step.text, *(f"{number}. {line}" for number, line in enumerate(lines, 1))])


def answer_text(step: Step) -> str:
    """The answer in words that are accepted when typed back."""
    if step.kind == "explain":
        return step.references[0].text
    if step.kind == "build":
        return sentence(", then ".join(orders(step.circuit or Circuit(), step.solution)))
    if step.choices:
        return sentence(step.answer.rstrip("."))
    pairs = list(zip(step.asks, scenes(step), strict=True))
    if step.kind == "table":
        cells = (_cell(ask, settle(ask, scene)) for ask, scene in pairs)
        return " ".join(f"Row {number}: {cell}." for number, cell in enumerate(cells, 1))
    ask, scene = pairs[0]
    answer = settle(ask, scene)
    only = ask.what == "lit" and len(answer) < len(options(ask, scene))
    return sentence(clause(ask, scene, answer, bool(step.change), only))


def orders(circuit: Circuit, edits: Sequence[Edit]) -> list[str]:
    """Each edit as an order to the student: "open switch Y"."""
    done = (describe_edit(apply_edits(circuit, edits[:index]), edit).partition(" ") for index, edit in enumerate(edits))
    return [f"{_ORDERS.get(verb, verb)} {rest}" for verb, _, rest in done]


def prompt_after(step: Step, diagnosis: Diagnosis) -> str:
    """What to ask next, after an answer that did not end the question. It gives nothing away."""
    if step.kind == "build":
        return "Change the circuit, and say “done” when it is ready."
    if step.choices:
        return f"Choose {listed(map(str, range(1, len(step.choices) + 1)), 'or')}."
    filled = filled_rows(diagnosis.claims)
    row = next((row for row in range(len(step.asks)) if row not in filled), 0)
    ask, scene = step.asks[row], scenes(step)[row]
    question = _filled(PHRASES[ask.what][0], ask, scene)
    if changes := [edit for edit in step.change if edit.verb != "measure"]:
        is_simple = all(edit.verb in _STATES for edit in changes)
        question = f"with {_condition(changes, scene) if is_simple else 'that change made'}, {question}"
    if step.kind == "table":
        return f"Row {row + 1}: {question}?"
    form = QUERIES[ask.what].form
    if diagnosis.unsure and form in _NOUNS:
        return f"{sentence(question, '?')} Name them, or say “none”."
    if diagnosis.unsure and form == "number":
        return f"{sentence(question, '?')} Give one number."
    if diagnosis.label == "partially_correct_incomplete" and any(fact.holds for fact in diagnosis.claims):
        return f"Is there another {_NOUNS.get(form, 'one')}?"
    return sentence(question, "?")
