"""What a clause says about voltage, current, resistance and brightness."""

from collections.abc import Iterator
from itertools import combinations, product

from beetle_tui.language.answers.clauses import FINITE, PATH_QUALITIES, Clause, affirms, things_in
from beetle_tui.language.answers.logic import Said, hinted, said
from beetle_tui.language.answers.tags import LINKS
from beetle_tui.language.answers.things import BATTERY, BEFORE, VOLTS, Things, name, of_kind, parts_of

HAVING = ("have", "get", "be", "through", "in", "flow")  # without these, the bulbs lessen the current as a whole
FLOWING = ("flow", "bypass", "break", "prevent", "let", "get", "give", "connect", "not", "there", "have", "off")
QUANTITIES = ("brightness", "resistance", "current", "voltage")


def _comparison(clause: Clause, quantity: str) -> Iterator[Said]:
    """More, less or the same: than something else, or than before."""
    than = clause.find("than")
    before, after = clause.around(than) if than else (clause.phrases, [])
    firsts, seconds = parts_of(things_in(before)), parts_of(things_in(after))
    degree, rival = clause.find("more"), Clause(after)
    if (seconds == ("bulb",) and rival.marked("1", "only")) or (than and clause.phrases[-1].tag == "before"):
        seconds = ()  # "than one bulb would" and "as it did before" are the circuit as it was
    elif quantity == "current" and rival.has("flow") and not rival.has(*FINITE) and set(seconds) <= set(firsts):
        yield said("used_up", holds=clause.affirms == bool(degree))  # "less comes out than goes in"
        return
    is_own = clause.things == (BATTERY,) and not clause.has(*LINKS - {"of"}) and not clause.marked("each")
    if quantity == "voltage" and is_own:
        yield said("constant_voltage", holds=clause.affirms == clause.marked("same", "constant"))
        return
    if not degree and not clause.affirms and clause.marked("much"):
        pairs = product(firsts, seconds) if seconds else [(BATTERY, BEFORE)]
        yield from (said(f"more_{quantity}", other, one) for one, other in pairs)  # "not as much" is less
        return
    if degree:
        is_less = degree.value in ("less", "low", "dimmer")
        # "A bulb has a small resistance" need not be a comparison at all.
        state = hinted if degree.value in ("high", "low") and firsts else said
        if degree.value == "" and clause.has("use", "get", "need") and not than and quantity == "current":
            firsts = firsts if len(firsts) == 1 and not clause.marked("plural") else ()
        if not seconds and (
            quantity == "resistance" or (is_less and quantity == "current" and not clause.has(*HAVING))
        ):
            firsts = ()
        if not clause.affirms and not seconds:
            yield from (hinted(f"same_{quantity}", one, BEFORE) for one in firsts)
        for pair in product(firsts or (BATTERY,), seconds or (BEFORE,)):
            yield state(f"more_{quantity}", *(pair[::-1] if is_less else pair), holds=clause.affirms)
        return
    holds = clause.affirms == clause.marked("same", "constant")
    alike = list(product(firsts, seconds)) or list(combinations(firsts or of_kind(clause.things, "terminal"), 2))
    is_supply = BATTERY in clause.things and clause.has("give", "make", "always", "from", "possessive", "have")
    if quantity == "current" and is_supply and not firsts and not clause.has("everywhere", "flow"):
        yield said("constant_current", holds=holds)
    elif quantity == "voltage" and BATTERY in things_in(after):
        yield from (said("full_voltage", one, holds=holds) for one in firsts)
    elif alike and not clause.has("change"):
        yield from (said(f"same_{quantity}", *pair, holds=holds) for pair in alike)
    elif quantity == "current" and (
        clause.has("everywhere") or not (firsts or than) or clause.marked("each", "plural")
    ):
        yield said("same_current", "bulb", "bulb", holds=holds)
    elif firsts == ("bulb",) and clause.marked("each", "plural"):
        yield said(f"same_{quantity}", "bulb", "bulb", holds=holds)
    else:
        yield from (said(f"same_{quantity}", one, BEFORE, holds=holds) for one in firsts or (BATTERY,))


def _flow(clause: Clause) -> Iterator[Said]:
    without = clause.find("without", "bypass")
    before, after = clause.around(without) if without and clause.has("flow", "bypass") else (clause.phrases, [])
    bulbs, missed = of_kind(things_in(before), "bulb"), of_kind(things_in(after), "bulb")
    is_stopped = clause.has("break", "off") or (clause.has("gap") and affirms(before) and not clause.has("flow"))
    is_stopped = is_stopped and not clause.has("prevent", "let")
    flows, subject = affirms(before) != is_stopped, clause.subject
    if not flows and clause.has("need") and len(bulbs) == 2:
        yield said("same_path", *bulbs, holds=False)  # "it does not have to go through A to get to B"
        return
    makers = parts_of(subject.things) if subject and clause.has("break", "prevent", "let") else ()
    state = said if not flows or clause.has("flow", "get", "connect", "let") else hinted
    yield from (state("flows", bulb, holds=flows) for bulb in bulbs if bulb not in makers)
    switches = of_kind(things_in(before), "switch") if clause.has("flow") and clause.has("through") else ()
    if len(switches) == 1 and name(switches[0]):
        yield said("flows", *switches, holds=flows)
    elif set(bulbs) <= set(makers):
        yield state("flows", holds=flows)
    if not flows:
        yield from (hinted("gap", maker) for maker in makers)
        return
    yield from (said("bypassed", bulb) for bulb in missed)
    if clause.has("through") and len(bulbs) == 2:
        yield hinted("same_path", *bulbs)
    reached = bulbs or of_kind(clause.partners, "bulb")
    if BATTERY in clause.things or of_kind(clause.things, "terminal") or (clause.has("through") and clause.things):
        yield from (
            hinted(*fact)
            for bulb in reached
            if bulb not in missed
            for fact in (("closed", bulb), ("same_path", bulb, BATTERY))
        )
        yield hinted("closed", BATTERY)


def _current(clause: Clause) -> Iterator[Said]:
    current = clause.find("current")
    assert current is not None
    if clause.has("spent", "use") and not clause.has("more", "path"):
        # Energy is used up; current is not.
        is_energy = current.value == "energy"
        state = hinted if is_energy and of_kind(clause.things, "switch", "wire") else said
        yield state("energy_used" if is_energy else "used_up", holds=clause.affirms)
    elif current.value == "energy" and clause.has("split", "share", "half"):
        yield from (hinted("shared_voltage", holds=clause.affirms), hinted("splits", holds=clause.affirms))
    elif clause.has("half"):
        yield from (hinted("more_current", BEFORE, BATTERY), *(hinted("splits") for _ in parts_of(clause.things)[:1]))
    elif clause.has("split", "share") or "own" in current.marks:
        bulbs = of_kind(clause.things, "bulb")
        is_placed = clause.has("between") and len(bulbs) == 2 and all(map(name, bulbs))
        yield said("splits", *bulbs * is_placed, holds=clause.affirms)
    elif clause.has("add"):
        yield from (hinted("splits"), hinted("more_current", BATTERY, BEFORE))
    elif clause.has("short") or (clause.has("path") and clause.marked(*PATH_QUALITIES, "1", "2")):
        return
    elif clause.has(*FLOWING):
        yield from _flow(clause)


def _resistance(clause: Clause) -> Iterator[Said]:
    parts = parts_of(clause.things)
    if clause.has("add"):
        yield said("more_resistance", BATTERY, BEFORE, holds=clause.affirms)
    elif not clause.has("path", "connect", "separate", "gap"):
        # A wire's resistance is small and not nil, so either way of putting it is fair.
        state = said if of_kind(parts, "bulb") else hinted
        yield from (state("resists", part, holds=clause.affirms) for part in parts or ("part",))


def _is_exact(clause: Clause, places: Things) -> bool:
    """Whether an amount is said of each of these as they are, and not of their total or of another circuit."""
    is_several = (len(places) > 1 or clause.marked("plural")) and (clause.marked("both") or not clause.marked("each"))
    may_be_total = is_several and clause.marked("across", "between", "mutual", "2")
    is_elsewhere = clause.marked("1", "only", "before", "with", "without") or any(
        phrase.value in ("would", "past") for phrase in clause.phrases
    )
    return not may_be_total and not is_elsewhere


def _voltage(clause: Clause) -> Iterator[Said]:
    without = clause.find("without")
    if without and any(phrase.value for phrase in clause.around(without)[0] if phrase.tag == "voltage"):
        clause = Clause(clause.around(without)[0])  # "0.75 V instead of 1.5"
    amounts = [phrase.value for phrase in clause.phrases if phrase.tag == "voltage" and phrase.value]
    bulbs, terminals, holds = of_kind(clause.things, "bulb"), of_kind(clause.things, "terminal"), clause.affirms
    is_read = clause.sense == "subject" or (clause.has("measure") and clause.things == ("meter",))
    if clause.has("share", "split", "half"):
        yield said("shared_voltage", holds=holds)
        if amounts and BATTERY in clause.things:
            yield said("reads", BATTERY, f"{VOLTS} {amounts[0]}")
    elif clause.has("add"):
        yield said("voltages_add", holds=holds)
    elif clause.marked("closed", "all") and not clause.has("path") and "0" not in amounts:
        yield from (said("full_voltage", bulb, holds=holds) for bulb in bulbs or ("bulb",))
    elif clause.has("gap", "connect", "separate", "path", "find", "affect") or len(set(amounts)) > 1:
        return
    elif amounts or clause.has("there", "have", "get", "not", "across", "between", "give") or is_read:
        where = terminals if len(terminals) == 2 else parts_of(clause.things)[:1] or of_kind(clause.things, BATTERY)
        if clause.marked("damaged") and clause.has("across", "measure") and holds and "0" not in amounts:
            yield hinted("gap_reads")
        state = said if where or not clause.things or "meter" in clause.things else hinted
        if amounts and amounts[0] != "0" and not terminals and (places := bulbs or of_kind(where, BATTERY)):
            state = said if _is_exact(clause, places) else hinted
            yield from (state("reads", place, f"{VOLTS} {amounts[0]}", holds=holds) for place in places)
        else:
            yield state("voltage", *where, holds=holds != (amounts[:1] == ["0"]))


def quantity_facts(clause: Clause) -> Iterator[Said]:
    degree = clause.find("more")
    named = Clause(clause.around(degree)[1]).find(*QUANTITIES) if degree else None
    named = named or clause.find(*QUANTITIES)
    is_unspecified = clause.has("half") or (clause.has("share", "split") and clause.marked("guessed", "plural"))
    if not named and is_unspecified and not clause.has("path") and not of_kind(clause.things, "wire", "terminal"):
        yield from (hinted("shared_voltage", holds=clause.affirms), hinted("splits", holds=clause.affirms))
    quantity = "brightness" if degree and degree.value in ("brighter", "dimmer") else named.tag if named else ""
    if not quantity or (clause.has("state") and clause.marked("same", "different", "difference", "constant", "change")):
        return
    is_compared = degree or clause.has("same", "different", "constant", "change")
    is_compared = is_compared or bool(named and named.marks & {"same", "different"})
    if degree and degree.value == "less" and quantity == "current" and clause.affirms and not clause.has(*HAVING):
        yield from (hinted("resists", bulb) for bulb in of_kind(clause.things, "bulb"))  # "A limits the current"
    if is_compared and not clause.has("share", "split", "spent") and not (quantity == "voltage" and clause.has("path")):
        yield from _comparison(clause, quantity)
    elif quantity == "current":
        yield from _current(clause)
    elif quantity == "voltage":
        yield from _voltage(clause)
    elif quantity == "resistance":
        yield from _resistance(clause)
