"""What a clause says about voltage, current, resistance and brightness."""

from collections.abc import Iterator
from itertools import combinations, product

from beetle_tui.language.answers.clauses import PATH_QUALITIES, Clause, affirms, things_in
from beetle_tui.language.answers.logic import Said, hinted, said
from beetle_tui.language.answers.things import BATTERY, BEFORE, POLES, of_kind, parts_of

HAVING = ("have", "get", "be", "through", "in", "flow")  # without these, the bulbs lessen the current as a whole
QUANTITIES = ("brightness", "resistance", "current", "voltage")


def _comparison(clause: Clause, quantity: str) -> Iterator[Said]:
    """More, less or the same: than something else, or than before."""
    than = clause.find("than")
    before, after = clause.around(than) if than else (clause.phrases, [])
    firsts, seconds = parts_of(things_in(before)), parts_of(things_in(after))
    if degree := clause.find("more"):
        is_less = degree.value in ("less", "dimmer")
        if degree.value == "" and clause.has("use", "get", "need") and not than and quantity == "current":
            firsts = firsts if len(firsts) == 1 and not clause.marked("plural") else ()
        if not seconds and (
            quantity == "resistance" or (is_less and quantity == "current" and not clause.has(*HAVING))
        ):
            firsts = ()
        if not clause.affirms and not seconds:
            yield from (hinted(f"same_{quantity}", one, BEFORE) for one in firsts)
        for pair in product(firsts or (BATTERY,), seconds or (BEFORE,)):
            yield said(f"more_{quantity}", *(pair[::-1] if is_less else pair), holds=clause.affirms)
        return
    holds = clause.affirms == clause.marked("same", "constant")
    pairs = list(product(firsts, seconds)) or list(combinations(firsts or of_kind(clause.things, "terminal"), 2))
    is_supply = BATTERY in clause.things and clause.has("give", "make", "always", "from", "possessive", "have")
    if quantity == "current" and is_supply and not firsts and not clause.has("everywhere", "flow"):
        yield said("constant_current", holds=holds)
    elif quantity == "voltage" and BATTERY in things_in(after):
        yield from (said("full_voltage", one, holds=holds) for one in firsts)
    elif pairs and not clause.has("change"):
        yield from (said(f"same_{quantity}", *pair, holds=holds) for pair in pairs)
    elif quantity == "current" and (clause.has("everywhere") or not firsts or clause.marked("each", "plural")):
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
    state = said if not flows or clause.has("flow", "get", "connect") else hinted
    yield from (state("flows", bulb, holds=flows) for bulb in bulbs if bulb not in makers)
    if set(bulbs) <= set(makers):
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
        yield from (hinted("splits"), hinted("more_current", BEFORE, BATTERY))
    elif clause.has("split", "share") or "own" in current.marks:
        yield said("splits", holds=clause.affirms)
    elif clause.has("short") or (clause.has("path") and clause.marked(*PATH_QUALITIES, "1", "2")):
        return
    elif clause.has("flow", "bypass", "break", "prevent", "get", "connect", "not", "there", "have", "off"):
        yield from _flow(clause)


def _voltage(clause: Clause) -> Iterator[Said]:
    amounts = [phrase.value for phrase in clause.phrases if phrase.tag == "voltage" and phrase.value]
    bulbs, terminals, holds = of_kind(clause.things, "bulb"), of_kind(clause.things, "terminal"), clause.affirms
    if clause.has("share", "split", "half"):
        yield said("shared_voltage", holds=holds)
    elif clause.has("add"):
        yield said("voltages_add", holds=holds)
    elif clause.marked("closed", "all") and not clause.has("path") and "0" not in amounts:
        yield from (said("full_voltage", bulb, holds=holds) for bulb in bulbs or ("bulb",))
    elif clause.has("gap", "connect", "separate", "path", "find", "affect") or len(set(amounts)) > 1:
        return
    elif amounts or clause.has("there", "have", "get", "not", "across", "between", "give") or clause.sense == "subject":
        where = terminals if len(terminals) == 2 else parts_of(clause.things)[:1] or of_kind(clause.things, BATTERY)
        if clause.marked("damaged") and clause.has("across", "measure") and holds and "0" not in amounts:
            yield hinted("gap_reads")
        state = said if where or not clause.things or "meter" in clause.things else hinted
        yield state("voltage", *where, holds=holds != (amounts[:1] == ["0"]))


def _ideas(clause: Clause) -> Iterator[Said]:
    """Claims about electricity in general."""
    holds = clause.affirms
    if reaction := clause.find("reaction"):
        causes = Clause(clause.around(reaction)[0])
        if not (causes.has("make") and causes.has("state", "voltage", "gap")) or causes.has("by"):  # not its effect
            yield said("reaction", holds=holds or clause.has("depend", "affect"))
    if clause.has("reaction") and clause.has("keep", "make") and set(POLES) & set(clause.things):
        yield hinted("same_state", *POLES, holds=False)
    amounts = {phrase.value for phrase in clause.phrases if phrase.tag == "voltage"}
    if clause.has("gap") and clause.has("across") and amounts:
        yield said("gap_reads", holds=holds != ("0" in amounts))
    elif amounts and clause.has("gap") and clause.has("give", "make") and not clause.things:
        yield hinted("gap_reads", holds=holds != ("0" in amounts))
    elif clause.has("gap") and clause.has("current") and clause.has("flow") and clause.has("across") and holds:
        yield said("crosses_gap")
    elif clause.has("find", "measure") and clause.has("gap") and holds:
        yield said("finds_gap")
    is_placed = clause.has("order", "drawing", "before") or (clause.has("matter") and clause.has("gap", "if"))
    if is_placed and clause.has("matter", "affect", "depend", "change"):
        # "It affects the bulbs before it too" is right; "only those after it" and "not those before it" are not.
        matters = clause.marked("only") or not holds if clause.has("before") and clause.has("affect") else holds
        yield said("drawing_matters" if clause.has("drawing") else "order_matters", holds=matters)
    elif clause.has("drawing") and (clause.marked("series", "parallel") or clause.opener == "because"):
        yield said("drawing_matters", holds=holds and not clause.marked("only"))
    wires = next(
        (phrase for phrase in clause.phrases if phrase.things == ("wire",) or phrase.tag == "connection"), None
    )
    if wires and wires.marks & {"1", "only", "2", "other", "both"} and clause.has("enough", "need"):
        yield said("one_wire", holds=holds == bool(wires.marks & {"1", "only"} and "other" not in wires.marks))
    elif wires and wires.marks & {"1", "only"} and clause.marked("only") and holds:
        yield said("both_ends", *(of_kind(clause.things, "bulb") or ("bulb",))[:1], holds=False)
    voltage, current = clause.find("voltage"), clause.find("current")
    if (
        voltage
        and current
        and not voltage.value
        and not clause.has("there", "without", "make", "give", "need", "difference")
    ):
        if clause.has("be") and not parts_of(clause.things):
            yield said("voltage_is_current", holds=holds != clause.marked("different"))
    elif (
        clause.has("difference")
        and of_kind(clause.things, "terminal")
        and not clause.has("state", "current", "connect")
    ):
        yield said("differ", holds=holds)


def quantity_facts(clause: Clause) -> Iterator[Said]:
    if ideas := list(_ideas(clause)):
        yield from ideas
        return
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
    if is_compared and not clause.has("share", "split", "spent") and not (quantity == "voltage" and clause.has("path")):
        yield from _comparison(clause, quantity)
    elif quantity == "current":
        yield from _current(clause)
    elif quantity == "voltage":
        yield from _voltage(clause)
