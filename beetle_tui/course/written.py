"""A step as a teacher writes it, and how that becomes a Step."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, get_args

from msgspec import Struct, field

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.circuit.parts import Circuit, Edit
from beetle_tui.course.asks import leads, scenes
from beetle_tui.course.notation import parse_ask, parse_edits, parse_goal
from beetle_tui.course.schema import Ask, Reference, Step, StepKind
from beetle_tui.errors import BeetleError
from beetle_tui.yaml_files import Place, YamlFile

Value = TypeVar("Value")
Lines = tuple[str, ...] | str  # a list of one may be written without its brackets

KINDS: tuple[StepKind, ...] = get_args(StepKind)
MAX_TEXT = 2000
MAX_ITEMS = 30

_SHOWN_BY_DIAGRAM = {"lit", "dark", "lights", "short", "bypassed", "brightest", "brighter", "brightness"}
_CLOSED = {"ask", "choices", "answer", "traps"}
_ONLY_FOR = {
    "read": {"title"},
    "predict": _CLOSED,
    "identify": _CLOSED,
    "measure": _CLOSED,
    "table": {"ask", "rows", "answer", "traps"},
    "build": {"goals", "solution"},
    "explain": {"answers", "partial"},
}
_PARTICULAR = set().union(*_ONLY_FOR.values())


class WrittenStep(Struct, frozen=True):
    id: str = ""
    use: str = ""
    read: str = ""
    predict: str = ""
    identify: str = ""
    table: str = ""
    build: str = ""
    measure: str = ""
    explain: str = ""
    title: str = ""
    skill: str = ""
    circuit: str = ""
    setting: str = field(default="", name="set")
    change: str = ""
    hidden: bool | None = None
    concealed: bool = False
    ask: str = ""
    rows: Lines = ()
    choices: tuple[str, ...] = ()
    answer: str = ""
    goals: Lines = ()
    solution: str = ""
    answers: Lines = ()
    partial: Lines = ()
    traps: dict[str, str] = {}
    hints: Lines = ()
    remark: str = ""
    reading: str = ""
    aliases: Lines = ()
    practice: bool = False

    def given(self) -> dict[str, Any]:
        """The keys that were filled in."""
        values = ((name, getattr(self, name)) for name in self.__struct_fields__)
        return {name: value for name, value in values if value or (name == "hidden" and value is not None)}


class Source(Struct, frozen=True):
    """Where something was written."""

    file: YamlFile
    place: Place

    def error(self, *key: str | int, title: str, remedy: str = "") -> BeetleError:
        return self.file.error((*self.place, *key), title, remedy)

    def reading(self, key: Place, read: Callable[..., Value], *args: object) -> Value:
        """What `read` makes of the arguments, with any fault placed at this key."""
        try:
            return read(*args)
        except BeetleError as error:
            raise self.error(*key, title=error.title, remedy=error.remedy) from error

    def netlist(self, key: str, text: str) -> Circuit:
        first_line = self.file.line(*self.place, key) + ("\n" in text)
        return parse_netlist(text, self.file.path, first_line)


def build_step(written: WrittenStep, source: Source, circuits: Mapping[str, Circuit]) -> Step:
    kind = _kind(written, source)
    circuit = _circuit(written, source, circuits)
    asks = _asks(written, source)
    fields: dict[str, Any] = {
        "id": written.id,
        "kind": kind,
        "text": getattr(written, kind).strip(),
        "circuit": circuit,
        "change": source.reading(("change",), parse_edits, written.change),
        "asks": asks,
    }
    solution = source.reading(("solution",), parse_edits, written.solution)
    if kind in ("measure", "predict") and circuit and asks and asks[0].what == "volts":
        placing = source.reading(("ask",), _meter_placing, Step(**fields))
        if kind == "measure":
            solution = placing
        else:
            fields["change"] += placing  # so that the student sees the reading that they predicted
    best, minimal = _each(written.answers), _each(written.partial)
    references = [Reference(text, "good" if index else "best") for index, text in enumerate(best)]
    choices = dict(map(_choice, written.choices))
    goals = enumerate(_each(written.goals))
    step = Step(
        **fields,
        title=written.title,
        skill=written.skill,
        hidden=_hidden(kind, asks) if written.hidden is None else written.hidden,
        concealed=written.concealed,
        choices=tuple(choices),
        also={choice: others for choice, others in choices.items() if others},
        answer=written.answer,
        goals=tuple(source.reading(("goals", index), parse_goal, text) for index, text in goals),
        solution=solution,
        references=(*references, *(Reference(text, "minimal") for text in minimal)),
        traps=written.traps,
        hints=_each(written.hints),
        remark=written.remark.strip(),
        reading=written.reading,
        aliases=_each(written.aliases),
        practice=written.practice,
    )
    if lack := _lack(step):
        raise source.error(title=f"This {kind} step cannot end: it {lack[0]}", remedy=lack[1])
    return step


def _each(lines: Lines) -> tuple[str, ...]:
    return (lines.strip(),) if isinstance(lines, str) else tuple(line.strip() for line in lines)


def _choice(written: str) -> tuple[str, tuple[str, ...]]:
    shown, *others = (words.strip() for words in written.split(" | "))
    return shown, tuple(others)


def _kind(written: WrittenStep, source: Source) -> StepKind:
    given = written.given()
    kinds = [kind for kind in KINDS if kind in given]
    if len(kinds) != 1:
        raise source.error(title="A step needs exactly one kind", remedy=f"Give it one of the keys {', '.join(KINDS)}.")
    if not written.id:
        raise source.error(title="This step has no id", remedy="Add one, such as 'id: why-a-stays-on'.")
    for key, value in given.items():
        if key in _PARTICULAR and key not in _ONLY_FOR[kinds[0]]:
            keys = ", ".join(sorted(_ONLY_FOR[kinds[0]]))
            raise source.error(key, title=f"A {kinds[0]} step has no '{key}'", remedy=f"It takes {keys}.")
        texts = _each(value) if isinstance(value, str | tuple) else ()
        if len(texts) > MAX_ITEMS or any(len(text) > MAX_TEXT for text in texts):
            limit = f"{MAX_ITEMS} items of {MAX_TEXT:,} characters"
            raise source.error(key, title=f"'{key}' is over the limit of {limit}", remedy="Split the step.")
    return kinds[0]


def _circuit(written: WrittenStep, source: Source, circuits: Mapping[str, Circuit]) -> Circuit | None:
    if not written.circuit:
        return None
    if written.circuit in circuits:
        circuit = circuits[written.circuit]
    elif " " in written.circuit:
        circuit = source.netlist("circuit", written.circuit)
    else:
        title = f"No circuit is named '{written.circuit}'"
        raise source.error("circuit", title=title, remedy="Add it under 'circuits:', or write a netlist here.")
    edits = source.reading(("set",), parse_edits, written.setting)
    return source.reading(("set",), apply_edits, circuit, edits)


def _asks(written: WrittenStep, source: Source) -> tuple[Ask, ...]:
    shared = (source.reading(("ask",), parse_ask, written.ask),) if written.ask else ()
    if not written.table:
        return shared
    rows = (f"{row}: {written.ask}" if shared else row for row in _each(written.rows))
    return tuple(source.reading(("rows", index), parse_ask, row) for index, row in enumerate(rows))


def _meter_placing(step: Step) -> tuple[Edit, ...]:
    return (Edit("measure", nodes=leads(scenes(step)[0])),)


def _hidden(kind: StepKind, asks: tuple[Ask, ...]) -> bool:
    shown = any(ask.what in _SHOWN_BY_DIAGRAM for ask in asks)
    return kind == "predict" or (kind in ("identify", "table") and shown)


def _lack(step: Step) -> tuple[str, str] | None:
    """What a question lacks for any answer to be right, and the remedy."""
    if step.kind == "explain" and not any(reference.category == "best" for reference in step.references):
        return "has no answers", "List the answers that you would accept under 'answers:'."
    if step.kind == "build" and not (step.goals and step.solution):
        return "needs both goals and a solution", "Add 'goals:' and 'solution:'."
    if step.kind == "table" and not step.asks:
        return "has no rows", "List them under 'rows:'."
    if len({ask.what for ask in step.asks}) > 1:
        return "asks different things in its rows", "Give each kind of ask a table of its own."
    if step.kind in ("predict", "identify", "measure") and bool(step.asks) == bool(step.choices):
        return "needs an ask or else choices", "Add 'ask:', or 'choices:' with 'answer:', but not both."
    if step.choices and step.answer not in step.choices:
        return "has no answer among its choices", "Copy the right choice to 'answer:'."
    if (step.asks or step.goals or step.change) and step.circuit is None:
        return "has no circuit", "Add 'circuit:'."
    return None
