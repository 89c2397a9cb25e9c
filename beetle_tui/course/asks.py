"""What a lesson can ask the simulator. Every checkable answer in a course comes from here."""

from collections.abc import Callable, Iterable
from math import isclose
from typing import Literal

from msgspec import Struct

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.parts import Circuit, Kind, Part
from beetle_tui.circuit.solver import solve, voltage
from beetle_tui.circuit.topology import topology
from beetle_tui.course.schema import Ask, Step
from beetle_tui.errors import BeetleError

Answer = tuple[str, ...]  # the members of a set, or else one word or number
Form = Literal["bulbs", "switches", "parts", "terminals", "word", "number"]

_CLOSE = 0.04  # lets a student round
_NO_AMPS = 1e-3


class Scene(Struct, frozen=True):
    """The circuit as a question first shows it, and as it is once the question's edits are made."""

    before: Circuit
    now: Circuit
    about: tuple[str, ...]

    def part(self, index: int = 0, kind: Kind | None = None) -> Part:
        name = self.about[index]
        part = self.now.find(name) or self.before.find(name)
        if part is None or kind not in (None, part.kind):
            raise BeetleError(f"The circuit has no {kind or 'part'} named {name[:40]}", "Check it against the netlist.")
        return part

    def node(self, index: int = 0) -> str:
        node = self.now.node(self.about[index])
        if node is None:
            raise BeetleError(f"The circuit has no terminal {self.about[index][:40]}", "Check it against the netlist.")
        return node

    def names(self, kind: Kind) -> list[str]:
        return [part.name for part in self.now.of_kind(kind)]


class Query(Struct, frozen=True):
    example: str
    form: Form
    settle: Callable[[Scene], Answer]
    words: tuple[str, ...] = ()  # the possible answers, with {0} and {1} for the parts asked about
    arity: tuple[int, ...] = (0,)


def scene_of(ask: Ask, before: Circuit, now: Circuit) -> Scene:
    return Scene(before, apply_edits(now, ask.when), ask.about)


def scenes(step: Step) -> list[Scene]:
    """One for each of the step's asks."""
    before = step.circuit or Circuit()
    now = apply_edits(before, step.change)
    return [scene_of(ask, before, now) for ask in step.asks]


def settle(ask: Ask, scene: Scene) -> Answer:
    return QUERIES[ask.what].settle(scene)


def options(ask: Ask, scene: Scene) -> Answer:
    """All that a student could choose from; nothing, when a number is wanted."""
    query = QUERIES[ask.what]
    if query.form in ("word", "number"):
        return tuple(word.format(*ask.about) for word in query.words)
    bulbs, switches = scene.names("bulb"), scene.names("switch")
    pool = {"bulbs": bulbs, "switches": switches, "parts": bulbs + switches, "terminals": list(scene.now.terminals)}
    subjects = {name.casefold() for name in ask.about}
    return tuple(name for name in sorted(pool[query.form]) if name.casefold() not in subjects)


def agree(ask: Ask, given: Answer, actual: Answer) -> bool:
    if QUERIES[ask.what].form != "number":
        return {word.casefold() for word in given} == {word.casefold() for word in actual}
    try:
        return isclose(abs(float(given[0])), float(actual[0]), rel_tol=_CLOSE, abs_tol=0.011)
    except (ValueError, IndexError):
        return False


def _those(names: Iterable[str], test: Callable[[str], bool]) -> Answer:
    return tuple(sorted(filter(test, names)))


def _yes(holds: bool) -> Answer:
    return ("yes" if holds else "no",)


def _glow(circuit: Circuit, bulb: str) -> float:
    solution = solve(circuit)
    return solution.brightness[bulb] if solution.lit.get(bulb) else 0.0


def _amps(circuit: Circuit, part: str) -> float:
    amps = abs(solve(circuit).currents.get(part, 0.0))
    return amps if amps > _NO_AMPS else 0.0


def _compare(first: float, second: float, greater: str, smaller: str) -> Answer:
    return ("same" if isclose(first, second, rel_tol=2 * _CLOSE) else greater if first > second else smaller,)


def _others(scene: Scene, kinds: tuple[Kind, ...], related: Callable[[str, str], bool]) -> Answer:
    subject = scene.part().name
    names = (name for kind in kinds for name in scene.names(kind) if name != subject)
    return _those(names, lambda name: related(subject, name))


def _gaps(scene: Scene, *kinds: Kind) -> Answer:
    return tuple(sorted(part.name for part in scene.now.parts if part.gap and part.kind in kinds))


def _brightest(scene: Scene) -> Answer:
    glows = {bulb: _glow(scene.now, bulb) for bulb in scene.names("bulb")}
    return _those(glows, lambda bulb: glows[bulb] > 0 and isclose(glows[bulb], max(glows.values()), rel_tol=_CLOSE))


def _needs(scene: Scene) -> Answer:
    bulb, whole = scene.part(0, "bulb").name, scene.now.mended()
    return _those(scene.names("switch"), lambda switch: topology(whole).affects(switch, bulb))


def _arrangement(scene: Scene) -> Answer:
    pair, wiring = (scene.part(0).name, scene.part(1).name), topology(scene.now)
    return ("series" if wiring.in_series(*pair) else "parallel" if wiring.in_parallel(*pair) else "neither",)


def _trend(scene: Scene, level: Callable[[Circuit, str], float], up: str, down: str, nothing: str) -> Answer:
    before, now = (level(circuit, scene.part().name) for circuit in (scene.before, scene.now))
    return (nothing,) if before and not now else _compare(now, before, up, down)


def _greater(scene: Scene, level: Callable[[Circuit, str], float]) -> Answer:
    first, second = scene.part(0).name, scene.part(1).name
    return _compare(level(scene.now, first), level(scene.now, second), first, second)


def leads(scene: Scene) -> tuple[str, str]:
    """Where a meter goes to answer `volts`."""
    return scene.part().nodes if len(scene.about) == 1 else (scene.node(0), scene.node(1))


def _rounded(value: float, unit: float) -> Answer:
    return (f"{round(abs(value) / unit) * unit:g}",)


def _rewired(scene: Scene) -> Answer:
    def wiring(circuit: Circuit) -> set[object]:
        return {(part.name, frozenset(part.nodes)) for part in circuit.parts if part.kind != "meter"}

    return _yes(wiring(scene.before) != wiring(scene.now))


def _query(example: str, form: Form, settle: Callable[[Scene], Answer], words: str = "") -> Query:
    return Query(example, form, settle, tuple(words.split()), (len(example.split()) - 1,))


_ALL = (
    _query("lit", "bulbs", lambda s: _those(s.names("bulb"), lambda bulb: _glow(s.now, bulb) > 0)),
    _query("dark", "bulbs", lambda s: _those(s.names("bulb"), lambda bulb: _glow(s.now, bulb) == 0)),
    _query("burned", "bulbs", lambda s: _gaps(s, "bulb")),
    _query("bypassed", "bulbs", lambda s: tuple(sorted(solve(s.now).shorted_bulbs))),
    _query("brightest", "bulbs", _brightest),
    _query("affects X", "bulbs", lambda s: _others(s, ("bulb",), topology(s.now).can_affect)),
    _query("in_series A", "bulbs", lambda s: _others(s, ("bulb",), topology(s.now).in_series)),
    _query("in_parallel A", "bulbs", lambda s: _others(s, ("bulb",), topology(s.now).in_parallel)),
    _query("open", "switches", lambda s: _gaps(s, "switch")),
    _query("needs A", "switches", _needs),
    _query("gaps", "parts", lambda s: _gaps(s, "bulb", "switch")),
    _query("path A", "parts", lambda s: _others(s, ("bulb", "switch"), topology(s.now).same_wired_path)),
    _query(
        "same_state -",
        "terminals",
        lambda s: _those(set(s.now.terminals) - {s.node()}, lambda node: topology(s.now).same_state(s.node(), node)),
    ),
    _query("lights A", "word", lambda s: _yes(_glow(s.now, s.part(0, "bulb").name) > 0), "yes no"),
    _query("short", "word", lambda s: _yes(solve(s.now).short), "yes no"),
    _query("connected 1 +", "word", lambda s: _yes(topology(s.now).connected(s.node(0), s.node(1))), "yes no"),
    _query("rewired", "word", _rewired, "yes no"),
    _query("arrangement A B", "word", _arrangement, "series parallel neither"),
    _query("brightness A", "word", lambda s: _trend(s, _glow, "brighter", "dimmer", "out"), "brighter dimmer same out"),
    _query("current A", "word", lambda s: _trend(s, _amps, "more", "less", "stops"), "more less same stops"),
    _query("brighter A B", "word", lambda s: _greater(s, _glow), "{0} {1} same"),
    _query("more_current A B", "word", lambda s: _greater(s, _amps), "{0} {1} same"),
    _query("paths", "number", lambda s: (str(len(topology(s.now).paths())),)),
    _query("milliamps A", "number", lambda s: _rounded(1000 * _amps(s.now, s.part().name), 0.1)),
    Query("volts 1 4", "number", lambda s: _rounded(voltage(s.now, *leads(s)), 0.001), arity=(1, 2)),
)
QUERIES = {query.example.split()[0]: query for query in _ALL}
