"""What follows from a fact, and when two facts say the same or the opposite."""

from collections.abc import Container, Iterable, Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from msgspec.structs import replace

from beetle_tui.language.answers.things import BATTERY, BEFORE, POLES, covers, is_generic, kind, of_kind
from beetle_tui.language.meaning import Fact

SYMMETRIC = {"same_path", "connected", "same_state", "series", "parallel", "voltage", "own_path", "splits"}
SYMMETRIC |= {"same_current", "same_voltage", "same_brightness", "same_resistance"}

# Other things being equal, the predicates on one axis stand or fall together; False marks those that run against it.
AXES = {
    "contact": {
        "connected": True,
        "same_state": True,
        "voltage": False,
        "gap": False,
        "damaged": False,
        "differ": False,
    },
    "light": {"closed": True, "lit": True, "flows": True, "both_ends": True, "gap": False, "open": False},
    "company": {
        "same_path": True,
        "shares_path": True,
        "series": True,
        "affects": True,
        "parallel": False,
        "own_path": False,
    },
}


MOST_JOINED = 60  # facts are combined in pairs, so only this many are


class Said(NamedTuple):
    fact: Fact
    firm: bool  # a fact that is only hinted at can earn credit, but never blame


def make(predicate: str, *args: str, holds: bool = True) -> Fact:
    if predicate in SYMMETRIC:
        args = tuple(
            sorted(args, key=lambda thing: (thing in (BATTERY, BEFORE, *POLES), kind(thing) != "switch", thing))
        )
    return Fact(predicate, args, holds)


def said(predicate: str, *args: str, holds: bool = True) -> Said:
    return Said(make(predicate, *args, holds=holds), True)


def hinted(predicate: str, *args: str, holds: bool = True) -> Said:
    return Said(make(predicate, *args, holds=holds), False)


def denial(fact: Fact) -> Fact:
    return replace(fact, holds=not fact.holds)


def lean(fact: Fact, axis: str) -> bool | None:
    """Which way the fact points on an axis, if it lies on it."""
    sign = AXES[axis].get(fact.predicate)
    return None if sign is None or (BATTERY in fact.args and axis != "light") else sign == fact.holds


def opposed(first: Fact, second: Fact) -> bool:
    """Whether they point opposite ways on some axis, whatever they are about."""
    return any({lean(first, axis), lean(second, axis)} == {True, False} for axis in AXES)


def parallels(first: Fact, second: Fact) -> bool:
    """Whether they point the same way on some axis, whatever they are about."""
    return opposed(first, denial(second))


def _consequences(fact: Fact) -> Iterator[Fact]:
    args, holds = fact.args, fact.holds
    match fact.predicate, holds:
        case "closed", True:
            yield Fact("closed")
            yield from (Fact("in_path", (thing,)) for thing in args)
        case "connected", False if args[0] == "part" and kind(args[1]) == "terminal":
            yield Fact("gap")
        case "closed", False:
            yield from (Fact("closed", (), False), Fact("gap"))
        case "gap", True:
            yield from (Fact("gap"), Fact("closed", (), False))
        case "flows", _:
            yield make("closed", *args, holds=holds)
        case "both_ends", _:
            yield make("closed", *args, holds=holds)
            if holds:
                yield make("same_path", *args, BATTERY)
        case "same_path", False if args[1] == BATTERY and kind(args[0]) == "bulb":
            yield make("closed", args[0], holds=False)
        case "same_path", False if args[1] == "part" and kind(args[0]) == "bulb":
            yield make("own_path", args[0])
        case "bypassed", True if is_generic(args[0]):
            yield make("same_path", *args, BATTERY, holds=False)
        case "series", True:
            yield from (make("same_path", *args), make("parallel", *args, holds=False))
        case "parallel", True:
            yield from (make("same_path", *args, holds=False), make("series", *args, holds=False))
        case "own_path", True if len(args) == 1:
            yield make("same_path", *args, "part", holds=False)
        case "paths", False:
            yield make("same_path", "bulb", "bulb")
        case "same_path", True:
            yield from (Fact("in_path", (thing,)) for thing in args)
        case "connected", _ if args == POLES:
            yield make("closed", BATTERY, holds=holds)
        case "connected", False if (
            len(of_kind(args, "terminal")) == 2
            and is_generic(args[0]) == is_generic(args[1])
            and "battery terminal" not in args
        ):
            yield Fact("gap")
        case "same_state", False:
            yield from (Fact("same_state", (), False), Fact("differ")) if args else ()
        case "same_state", True:
            yield Fact("same_state")
        case "reads", True:
            yield make("voltage", args[0])
        case "resists", True if kind(args[0]) == "bulb":
            yield Fact("in_path", args)
        case "used_up", _:
            yield make("same_current", "bulb", "bulb", holds=not holds)
        case "same_current" | "same_voltage" as same, True:
            yield from (Fact(same.replace("same", "more"), way, False) for way in (args, args[::-1]))
            if same == "same_current" and BEFORE not in args:
                yield make("used_up", holds=False)
        case "one_wire", False:
            yield make("both_ends", "bulb", holds=False)
        case "shared_voltage" | "voltages_add", True:
            yield from (Fact("shared_voltage"), Fact("voltages_add"))
        case more, True if more.startswith("more_"):
            yield from (make(more, *args[::-1], holds=False), make(more.replace("more", "same"), *args, holds=False))
            if BEFORE in args and more != "more_brightness":
                yield make(more, *(thing if thing == BEFORE else BATTERY for thing in args))


def _joint_consequences(facts: list[Fact]) -> Iterator[tuple[Fact, Fact]]:
    closed = [fact for fact in facts if fact.predicate == "closed" and fact.args]
    for inside, outside in permutations(closed, 2):
        if inside.holds and not outside.holds and inside.args != outside.args:
            yield make("same_path", *inside.args, *outside.args, holds=False), outside
    for fact in facts:
        is_unloaded = fact.args[1:] == (BATTERY,) and fact.args[0] in ("bulb", "part") and not fact.holds
        if is_unloaded and fact.predicate == "same_path" and Fact("closed", (BATTERY,)) in closed:
            yield Fact("short"), fact
        elif fact.predicate == "in_path" and fact.args and not fact.holds and Fact("closed", (BATTERY,)) in closed:
            yield make("same_path", *fact.args, BATTERY, holds=False), fact
        elif fact.predicate in ("open", "damaged") and fact.holds and Fact("gap") in facts:
            yield Fact("gap", fact.args), Fact("gap")  # "X is open, so there is a gap"
        elif fact.predicate == "connected" and fact.args[1] == BATTERY:
            if fact.holds and Fact("closed", fact.args[:1]) in closed:
                yield make("same_path", *fact.args), fact
            elif not fact.holds and Fact("closed", (BATTERY,)) in closed:
                yield make("same_path", *fact.args, holds=False), fact
        elif fact.predicate == "same_path" and fact.holds and BATTERY in fact.args:
            if Fact("closed", fact.args[:1]) in closed:
                yield Fact("closed", (BATTERY,)), fact
            elif Fact("closed", (BATTERY,)) in closed:
                yield Fact("closed", fact.args[:1]), fact
    poles = [fact for fact in facts if fact.predicate == "connected" and fact.args[-1] in POLES and fact.holds]
    for first, second in combinations(poles, 2):
        if first.args[1] != second.args[1] and first.args[0] == second.args[0] and "bulb" in first.args[0]:
            yield Fact("both_ends", (first.args[0].removesuffix(" terminal"),)), second
        elif first.args[1] != second.args[1] and first.args[0] != second.args[0]:
            yield make("connected", first.args[0], second.args[0], holds=False), second


def closure(facts: Iterable[Fact], barren: Container[Fact] = ()) -> dict[Fact, Fact]:
    """The facts and all that follows from them, each with the stated fact that it comes from."""
    found = {fact: fact for fact in facts}
    for _ in range(3):
        for fact, source in list(found.items()):
            for consequence in _consequences(fact) if fact not in barren else ():
                found.setdefault(consequence, source)
        for consequence, source in _joint_consequences(list(found)[:MOST_JOINED]):
            found.setdefault(consequence, found[source])
    return found


def _fit(wanted: str, given: str, is_universal: bool) -> float:
    if covers(wanted, given):
        return 0.5 if wanted != given and given in POLES and wanted != "battery terminal" else 1.0
    if covers(given, wanted):
        return 1.0 if is_universal or is_generic(wanted) else 0.5
    return 0.5 if given == BATTERY and wanted in (*POLES, "terminal", "battery terminal") else 0.0


def fit(wanted: Fact, given: Fact) -> float:
    """1 if `given` says what is wanted, a half if it does so vaguely, and 0 if it does not."""
    if wanted.predicate != given.predicate or wanted.holds != given.holds:
        return 0.0
    if len(wanted.args) != len(given.args):
        if wanted.predicate in ("gap", "voltage") and not (wanted.args and given.args):
            return 1.0 if given.args and given.holds else 0.5
        return 0.0 if given.args and wanted.args else 0.5 if wanted.args or not given.holds else 1.0
    if given.args == POLES and wanted.args == ("terminal", "terminal"):
        return 1.0
    orders = (given.args, given.args[::-1]) if wanted.predicate in SYMMETRIC else (given.args,)
    is_universal = given.predicate not in ("connected", "same_state") and (not given.holds or len(set(given.args)) == 1)
    is_universal = is_universal and (
        len(given.args) > 1 or given.predicate in ("own_path", "full_voltage", "both_ends")
    )
    return max(
        min((_fit(one, other, is_universal) for one, other in zip(wanted.args, order, strict=True)), default=1.0)
        for order in orders
    )
