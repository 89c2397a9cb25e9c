"""What a clause says about electricity in general, which is where the known misconceptions lie."""

from collections.abc import Iterator

from beetle_tui.language.answers.clauses import Clause
from beetle_tui.language.answers.logic import Said, hinted, said
from beetle_tui.language.answers.things import BATTERY, POLES, of_kind, parts_of


def _reactions(clause: Clause) -> Iterator[Said]:
    if reaction := clause.find("reaction"):
        causes = Clause(clause.around(reaction)[0])
        if not (causes.has("make") and causes.has("state", "voltage", "gap")) or causes.has("by"):  # not its effect
            yield said("reaction", holds=clause.affirms or clause.has("depend", "affect"))
        if clause.has("keep", "make") and set(POLES) & set(clause.things):
            yield hinted("same_state", *POLES, holds=False)


def _gaps(clause: Clause) -> Iterator[Said]:
    if not clause.has("gap"):
        return
    holds, flow = clause.affirms, clause.find("flow")
    is_across = flow and (flow.value == "across" or clause.has("across"))
    amounts = {phrase.value for phrase in clause.phrases if phrase.tag == "voltage"}
    if amounts and clause.has("across"):
        yield said("gap_reads", holds=holds != ("0" in amounts))
    elif amounts and clause.has("give", "make") and not clause.things:
        yield hinted("gap_reads", holds=holds != ("0" in amounts))
    elif clause.has("current") and is_across and "wire" not in clause.things:
        yield said("crosses_gap", holds=holds)
        if not holds:
            yield from (hinted("gap"), hinted("flows", holds=False))
    elif clause.has("find", "measure") and holds:
        yield said("finds_gap")


def _places(clause: Clause) -> Iterator[Said]:
    holds = clause.affirms
    is_placed = clause.has("order", "drawing", "before") or (clause.has("matter") and clause.has("gap", "if"))
    if is_placed and clause.has("matter", "affect", "depend", "change"):
        # "It affects the bulbs before it too" is right; "only those after it" and "not those before it" are not.
        matters = clause.marked("only") or not holds if clause.has("before") and clause.has("affect") else holds
        yield said("drawing_matters" if clause.has("drawing") else "order_matters", holds=matters)
    elif BATTERY in clause.things and clause.has("get") and any(one.value == "near" for one in clause.phrases):
        yield said("order_matters", holds=holds)
    elif clause.has("drawing") and (clause.marked("series", "parallel") or clause.opener == "because"):
        yield said("drawing_matters", holds=holds and not clause.marked("only"))


def _wires(clause: Clause) -> Iterator[Said]:
    wires = next((one for one in clause.phrases if one.things == ("wire",) or one.tag == "connection"), None)
    if wires is None or wires.is_supplied:
        return
    if wires.marks & {"1", "only", "2", "other", "both"} and clause.has("enough", "need"):
        is_one = bool(wires.marks & {"1", "only"}) and "other" not in wires.marks
        yield said("one_wire", holds=clause.affirms == is_one)
    elif wires.marks & {"1", "only"} and clause.marked("only") and clause.affirms:
        yield said("both_ends", *(of_kind(clause.things, "bulb") or ("bulb",))[:1], holds=False)


def _voltages(clause: Clause) -> Iterator[Said]:
    voltage, is_beside_current = clause.find("voltage"), clause.has("voltage") and clause.has("current")
    is_difference = clause.has("difference") and not clause.has("state", "current", "connect")
    if is_beside_current and clause.has("need" if clause.has("not") else "without"):
        yield said("voltage_is_current", holds=False)  # there can be one without the other
    elif voltage and is_beside_current and not voltage.value:
        is_related = clause.has("there", "without", "make", "give", "need", "difference")
        if clause.has("be") and not is_related and not parts_of(clause.things):
            yield said("voltage_is_current", holds=clause.affirms != clause.marked("different"))
    elif is_difference and of_kind(clause.things, "terminal"):
        yield said("differ", holds=clause.affirms)


def idea_facts(clause: Clause) -> list[Said]:
    return [fact for read in (_reactions, _gaps, _places, _wires, _voltages) for fact in read(clause)]
