"""What a clause says about terminals: what connects them, and their electrical states."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product

from beetle_tui.language.answers.clauses import Clause, things_in
from beetle_tui.language.answers.logic import Said, hinted, said
from beetle_tui.language.answers.paths import pairs_among
from beetle_tui.language.answers.phrases import Phrase
from beetle_tui.language.answers.tags import UNREAD
from beetle_tui.language.answers.things import BATTERY, POLES, name, of_kind, parts_of


def related(clause: Clause, cue: Phrase) -> list[tuple[str, ...]]:
    """The pairs that a two-place word relates: across it if it has things on both sides, else among them."""
    before, after = clause.around(cue)
    groups = [phrase for phrase in before + after if phrase.tag == "thing" and "meter" not in phrase.things]
    ends = [group for group in groups if of_kind(group.things, "terminal")]
    is_link_named = clause.has("by", "through") or bool(of_kind(things_in(before), "switch", "wire"))
    are_two = len(things_in(ends)) > 1 or any("plural" in end.marks for end in ends)
    if are_two and (cue.tag in ("gap", "separate", "connection") or is_link_named):
        groups = ends  # "the switch connects 1 and 2"
    if len(groups) > 1:
        return list(product(groups[0].things, groups[1].things))
    if not groups:
        return []
    things = groups[0].things
    is_looped = things == (BATTERY,) and clause.has("itself")
    if is_looped or (things == ("battery terminal",) and clause.marked("plural")):
        return [POLES]
    if len(things) > 2 and things[-1] in POLES and things[-2] not in POLES:
        return [(thing, things[-1]) for thing in things[:-1]]
    return pairs_among(things, clause.marked("plural"))


def both_ends(clause: Clause, holds: bool) -> Iterator[Said]:
    """Claims about both ends of a bulb at once."""
    ends = [phrase for phrase in clause.phrases if of_kind(phrase.things, "terminal")]
    left_out = [after for before, after in pairwise(clause.phrases) if before.tag in ("not", "without")]
    bulbs = of_kind(things_in([phrase for phrase in clause.phrases if phrase not in left_out]), "bulb")
    bulbs = bulbs or (("bulb",) if "bulb terminal" in clause.things else ())
    if not bulbs and ("owner" in ends[0].marks if len(ends) == 1 else len(ends) == 2 and "both" in ends[0].marks):
        bulbs = of_kind(clause.partners, "bulb")
    poles = [end for end in ends if "battery terminal" in end.things or set(POLES) <= set(end.things)] or ends[-1:]
    if len(ends) == 1 and {"bulb terminal", "battery terminal"} <= set(ends[0].things):
        return
    for bulb, pole in product(bulbs, poles[:1]):
        if pole.marks & {"same", "1"} and (len(ends) > 1 or clause.marked("only")):
            yield said("both_ends", bulb, holds=not holds)
        elif (
            pole.marks & {"both", "2", "each"}
            or set(POLES) <= set(pole.things)
            or ("different" in pole.marks and clause.marked("each", "plural"))
        ):
            yield said("both_ends", bulb, holds=holds)


def connections(clause: Clause) -> Iterator[Said]:
    cue = clause.find("separate") or clause.find("connect", "gap", "connection")
    assert cue is not None
    is_cut = cue.tag in ("separate", "gap") or clause.has("gap", "break", "damaged", "open")
    is_cut = is_cut or bool(cue.marks & {"damaged", "open"})
    holds = clause.affirms != is_cut
    is_twice = (
        sum(phrase.tag == "connect" for phrase in clause.phrases) > 1 and clause.has("from") and clause.has("not")
    )
    if is_twice or (cue.tag == "connect" and clause.affirms and clause.has("gap", "difference")):
        return  # "from connected to not connected" and "connected by a gap" could be meant either way
    if clause.has("across") and BATTERY in clause.things and (bulbs := of_kind(clause.things, "bulb")):
        yield from (said("both_ends", bulb, holds=holds) for bulb in bulbs)
        return
    if both := list(both_ends(clause, holds)):
        yield from both
        return
    pairs = [] if clause.has("itself") and BATTERY in clause.things and len(clause.things) > 1 else related(clause, cue)
    if clause.marked("different", "same") and not any(name(pair[1]) for pair in pairs) and not clause.has("gap"):
        # "They are connected to the same terminal" is about the two of them.
        pairs = pairs_among(things_in(clause.around(cue)[0]), False)
        holds = holds != clause.marked("different")
        if not pairs:
            return
    elif not pairs and cue.tag == "connect" and clause.marked("guessed"):
        pairs = list(product(of_kind(clause.things, "terminal"), of_kind(clause.partners, "terminal")))
    yield from (said("connected", *pair, holds=holds) for pair in pairs)
    is_looped = POLES in pairs or (clause.has("itself") and BATTERY in clause.things)
    if is_looped and holds and (denial := clause.find("not", "without")):
        missed = parts_of(things_in(clause.around(denial)[1]))
        yield from (said("connected", *POLES), *(said("same_path", part, BATTERY, holds=False) for part in missed))
    if clause.has("gap") and not holds:
        yield hinted("gap")
    if not pairs and cue.tag == "connection" and holds and not cue.marks & {"closed", "working"}:
        return
    if not pairs and cue.tag in ("gap", "connection"):
        yield said("gap", holds=not holds)
    elif not pairs and not is_looped and not clause.has(*UNREAD):
        yield said("connected", *(clause.things or ("terminal",))[:1], "terminal", holds=holds)


def states(clause: Clause) -> Iterator[Said]:
    state = clause.find("state")
    assert state is not None
    terminals = [phrase for phrase in clause.phrases if of_kind(phrase.things, "terminal")]
    pairs = related(Clause([state, *terminals]), state)
    if clause.has("difference") or clause.marked("same", "different", "change"):
        is_same = clause.marked("same") and not clause.has("difference")
        if state.value == "charge" and clause.has("difference"):
            yield said("differ", holds=clause.affirms)  # it is not their charge that a meter compares
            return
        for pair in pairs or [()]:
            yield said("same_state", *pair, holds=clause.affirms == is_same)


def is_about_terminals(clause: Clause) -> bool:
    terminals = of_kind(clause.things, "terminal")
    if clause.has("gap"):
        return (
            (len(terminals) > 1 and not clause.has("make"))
            or clause.has("separate")
            or (bool(terminals) and clause.marked("plural"))
        )
    return not clause.has("path") or (bool(terminals) and not clause.marked("closed", "open"))


def placings(clause: Clause) -> Iterator[Said]:
    """Connections told by where things are: "1 is negative", "they are on opposite sides", "a path joins them"."""
    ends = tuple(thing for thing in of_kind(clause.things, "terminal") if name(thing))
    numbered = [end for end in ends if end not in POLES]
    side = next(
        (one for one in clause.phrases if one.things == ("terminal",) and one.marks & {"same", "different", "other"}),
        None,
    )
    is_cut = clause.marked("damaged", "open")
    tags = [phrase.tag for phrase in clause.phrases]
    is_plain = tags.count("thing") == 2 and set(tags) <= {"thing", "be", "flow", "not", "in", "to", "auxiliary"}
    if len(ends) == 2 and clause.has("between", "from") and (is_cut or clause.has("path")):
        yield said("connected", *ends, holds=clause.affirms != is_cut)
    elif side and ends and clause.has("in"):
        ends += of_kind(clause.partners, "terminal") * (len(ends) == 1)
        yield from (
            said("connected", *pair, holds=clause.affirms == ("same" in side.marks)) for pair in combinations(ends, 2)
        )
    elif numbered and clause.has("be", "flow") and clause.things == (*numbered, ends[-1]) and is_plain:
        yield from (said("connected", end, ends[-1], holds=clause.affirms) for end in numbered)
