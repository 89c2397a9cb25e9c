"""What a clause says about terminals, about the state of parts, and about what affects what."""

from collections.abc import Iterator
from itertools import pairwise, product

from beetle_tui.language.answers.clauses import Clause, affirms, things_in
from beetle_tui.language.answers.logic import Said, hinted, said
from beetle_tui.language.answers.paths import gap_facts, pairs_among, path_facts
from beetle_tui.language.answers.phrases import Phrase
from beetle_tui.language.answers.quantities import quantity_facts
from beetle_tui.language.answers.tags import LINKS, UNREAD
from beetle_tui.language.answers.things import BATTERY, POLES, Things, name, of_kind, parts_of


def _related(clause: Clause, cue: Phrase) -> list[tuple[str, ...]]:
    """The pairs that a two-place word relates: across it if it has things on both sides, else among them."""
    before, after = clause.around(cue)
    groups = [phrase for phrase in before + after if phrase.tag == "thing" and "meter" not in phrase.things]
    ends = [group for group in groups if of_kind(group.things, "terminal")]
    is_link_named = clause.has("by", "through") or bool(of_kind(things_in(before), "switch", "wire"))
    are_two = len(things_in(ends)) > 1 or any("plural" in end.marks for end in ends)
    if are_two and (cue.tag in ("gap", "separate") or is_link_named):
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


def _both_ends(clause: Clause, holds: bool) -> Iterator[Said]:
    """Claims about both ends of a bulb at once."""
    ends = [phrase for phrase in clause.phrases if of_kind(phrase.things, "terminal")]
    left_out = [after for before, after in pairwise(clause.phrases) if before.tag in ("not", "without")]
    bulbs = of_kind(things_in([phrase for phrase in clause.phrases if phrase not in left_out]), "bulb")
    bulbs = bulbs or (("bulb",) if "bulb terminal" in clause.things else ())
    if not bulbs and len(ends) == 1 and "owner" in ends[0].marks:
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


def _connections(clause: Clause) -> Iterator[Said]:
    cue = clause.find("separate") or clause.find("connect", "gap", "connection")
    assert cue is not None
    is_cut = cue.tag in ("separate", "gap") or clause.has("gap", "break", "damaged", "open")
    is_cut = is_cut or bool(cue.marks & {"damaged", "open"})
    holds = clause.affirms != is_cut
    if clause.has("across") and BATTERY in clause.things and (bulbs := of_kind(clause.things, "bulb")):
        yield from (said("both_ends", bulb, holds=holds) for bulb in bulbs)
        return
    if both := list(_both_ends(clause, holds)):
        yield from both
        return
    pairs = (
        [] if clause.has("itself") and BATTERY in clause.things and len(clause.things) > 1 else _related(clause, cue)
    )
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


def _states(clause: Clause) -> Iterator[Said]:
    state = clause.find("state")
    assert state is not None
    terminals = [phrase for phrase in clause.phrases if of_kind(phrase.things, "terminal")]
    pairs = _related(Clause([state, *terminals]), state)
    if clause.has("difference") or clause.marked("same", "different", "change"):
        is_same = clause.marked("same") and not clause.has("difference")
        if state.value == "charge" and clause.has("difference"):
            yield said("differ", holds=clause.affirms)  # it is not their charge that a meter compares
            return
        for pair in pairs or [()]:
            yield said("same_state", *pair, holds=clause.affirms == is_same)


def _effects(clause: Clause) -> Iterator[Said]:
    cue = clause.find("affect", "depend")
    assert cue is not None
    before, after = clause.around(cue)
    firsts, seconds = parts_of(things_in(before)), parts_of(things_in(after))
    holds = clause.affirms != (cue.value == "not")
    if clause.has("mutual"):
        pairs = [way for pair in pairs_among(firsts, True) for way in (pair, pair[::-1])]
    elif cue.tag == "depend" or cue.value == "not" or clause.has("by") or (clause.has("be") and not seconds):
        pairs = list(product(seconds or (() if cue.tag == "depend" else ("part",)), firsts))
    else:
        pairs = list(product(firsts, seconds))
    yield from (said("affects", *pair, holds=holds) for pair in pairs)


def _conditions(clause: Clause, things: Things) -> Iterator[Said]:
    holds = clause.affirms
    if clause.has("damaged", "working") and not clause.has("off"):
        yield from (
            said("damaged", thing, holds=holds == clause.has("damaged")) for thing in of_kind(things, "bulb", BATTERY)
        )
    if clause.has("open", "closed"):
        yield from (said("open", switch, holds=holds == clause.has("open")) for switch in of_kind(things, "switch"))
    elif cue := clause.find("lit", "off"):
        is_on = holds == (cue.tag == "lit")
        before, after = clause.around(cue)
        bulbs = of_kind(things_in(before), "bulb") or of_kind(things_in(after), "bulb")
        yield from (said("lit", bulb, holds=is_on) for bulb in bulbs)
        if not bulbs:
            yield from (said("open", switch, holds=not is_on) for switch in of_kind(things, "switch"))
            yield from (said("damaged", BATTERY, holds=not is_on) for _ in of_kind(things, BATTERY))


def _wiring(clause: Clause) -> Iterator[Said]:
    cue = clause.find("series", "parallel") or clause.find("path")
    how = "series" if clause.marked("series") else "parallel"
    pairs = _related(clause, cue) if cue else []
    for pair in pairs or [(*(clause.things or ("bulb",))[:1], "bulb")]:
        if BATTERY not in pair:
            yield said(how, *pair, holds=clause.affirms)


def _shorts(clause: Clause) -> Iterator[Said]:
    cue = clause.find("short", "bypass")
    assert cue is not None
    before, after = clause.around(cue)
    bulbs = of_kind(things_in(after) or things_in(before), "bulb")
    if bulbs and "a" not in cue.marks:
        yield from (said("bypassed", bulb, holds=clause.affirms) for bulb in bulbs)
    elif cue.tag == "short":
        yield said("short", holds=clause.affirms)


def _ways(clause: Clause) -> Iterator[Said]:
    """Where a route goes, with no word for the route itself: "you can go through A without going through B"."""
    without = clause.find("without")
    before, after = clause.around(without) if without else (clause.phrases, [])
    passed, missed = parts_of(things_in(before)), parts_of(things_in(after))
    if affirms(before):
        yield from (said("same_path", *pair, holds=False) for pair in product(passed, missed))
    wires = next((phrase for phrase in before if phrase.things == ("wire",) and "both" in phrase.marks), None)
    if wires and len(of_kind(clause.things, "terminal")) == 1:
        yield said("both_ends", *(of_kind(clause.partners, "bulb") or ("bulb",))[:1], holds=not clause.affirms)


def _is_about_terminals(clause: Clause) -> bool:
    terminals = of_kind(clause.things, "terminal")
    if clause.has("gap"):
        return (
            (len(terminals) > 1 and not clause.has("make"))
            or clause.has("separate")
            or (bool(terminals) and clause.marked("plural"))
        )
    return not clause.has("path") or (bool(terminals) and not clause.marked("closed", "open"))


def _effects_and_paths(clause: Clause) -> list[Said]:
    found, path = list(_effects(clause)), clause.path
    if path and path.marks & {"same", "different", "own"}:
        return found + list(path_facts(clause))
    if path:  # "Y does not affect A's path"
        found += [hinted("same_path", *fact.args, holds=False) for fact, _ in found if fact.args and not fact.holds]
    return found


def _of_parts(clause: Clause) -> list[Said]:
    if clause.has("flow", "through") and (found := list(_ways(clause))):
        return found
    if clause.has("be", "flow") and clause.has("in", "to") and (found := list(_both_ends(clause, clause.affirms))):
        return found
    cue, subject = clause.find("damaged"), clause.subject
    if subject and parts_of(subject.things) and clause.has("break"):
        return list(gap_facts(clause))
    if clause.has("be") and len(clause.things) == 2 and clause.things[1] in POLES and name(clause.things[0]).isdigit():
        return [said("connected", *clause.things, holds=clause.affirms)]  # "terminal 1 is negative"
    described = [phrase for phrase in clause.phrases if phrase.things and phrase.marks & {"damaged", "open"}]
    if described and all(phrase.tag in ("thing", "there", "be", "not", "make", "find") for phrase in clause.phrases):
        if subject and subject is not described[-1] and clause.has("make"):
            return [said("gap", holds=clause.affirms)]  # "it acts like an open switch"
        predicate = "open" if "open" in described[-1].marks else "damaged"
        return [
            said(predicate, thing, holds=clause.affirms) for thing in of_kind(described[-1].things, "bulb", "switch")
        ]
    if cue and (objects := things_in(clause.around(cue)[1])) and not clause.has(*LINKS):
        return list(_conditions(clause, objects))
    is_subject_alone = clause.has(*LINKS) and not clause.has("by", "let")
    return list(_conditions(clause, subject.things if subject and is_subject_alone else clause.things))


def clause_facts(clause: Clause) -> list[Said]:
    """Everything that the clause claims. The first cue that applies decides how it is read."""
    if found := list(quantity_facts(clause)):
        return found + (list(_states(clause)) if clause.has("state") else [])
    if clause.has("short", "bypass") and not clause.has("path"):
        return list(_shorts(clause))
    if clause.marked("series", "parallel"):
        if clause.has("affect", "depend"):
            return [Said(fact, firm=False) for fact, _ in _effects(clause)]
        return list(_wiring(clause)) if clause.things or clause.has("be", "in") or len(clause.phrases) < 3 else []
    if clause.has("state") and (found := list(_states(clause))):
        return found
    if clause.has("affect", "depend"):
        return _effects_and_paths(clause)
    if clause.has("connect", "separate", "gap", "connection") and _is_about_terminals(clause):
        return list(_connections(clause))
    if clause.has("before") and len(parts_of(clause.things)) > 1 and clause.opener == "if":
        return [said("order_matters", holds=clause.affirms)]  # where a part lies is given as the rule
    if clause.has("path"):
        return list(path_facts(clause)) + (list(_shorts(clause)) if clause.has("short") else [])
    return list(gap_facts(clause)) if clause.has("gap") else _of_parts(clause)
