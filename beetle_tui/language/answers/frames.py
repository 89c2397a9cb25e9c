"""What a clause says about parts and what affects what, and which reading of a clause applies."""

from collections.abc import Iterator
from itertools import product

from beetle_tui.language.answers.clauses import Clause, affirms, things_in
from beetle_tui.language.answers.ideas import idea_facts
from beetle_tui.language.answers.logic import Said, hinted, said
from beetle_tui.language.answers.paths import gap_facts, pairs_among, path_facts
from beetle_tui.language.answers.phrases import Phrase
from beetle_tui.language.answers.quantities import quantity_facts
from beetle_tui.language.answers.tags import LINKS
from beetle_tui.language.answers.terminals import both_ends, connections, is_about_terminals, placings, related, states
from beetle_tui.language.answers.things import BATTERY, POLES, Things, of_kind, parts_of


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


def _knock_on(clause: Clause) -> list[Said]:
    """What doing something to one part does to another: "removing A turns off B"."""
    core = [phrase for phrase in clause.phrases if phrase.tag not in ("auxiliary", "not", "make", "determiner")]
    core = core[1:] if core and core[0].is_supplied else core
    if core and core[0].marks & {"damaged"}:
        core.insert(0, Phrase("off"))  # "damaging one turns off the other"
    tags = [phrase.tag for phrase in core]
    if tags[1:] not in (["thing", "off", "thing"], ["thing", "thing", "off"]) or tags[0] not in (
        "off",
        "damaged",
        "plain",
    ):
        return []
    pairs = product(parts_of(core[1].things), of_kind(things_in(core[2:]), "bulb"))
    return [hinted("affects", *pair, holds=clause.affirms) for pair in pairs]


def _conditions(clause: Clause, things: Things) -> Iterator[Said]:
    holds = clause.affirms
    if (condition := clause.find("damaged", "working")) and not clause.has("off"):
        state = hinted if condition.value == "flat" else said  # any battery in use is going flat
        yield from (
            state("damaged", thing, holds=holds == clause.has("damaged")) for thing in of_kind(things, "bulb", BATTERY)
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
    pairs = related(clause, cue) if cue else []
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
    if affirms(before) and clause.marked("guessed") and clause.has("through") and of_kind(passed, "switch", "wire"):
        yield from (
            hinted(*fact)
            for bulb in of_kind(passed, "bulb")
            for fact in (("closed", bulb), ("same_path", bulb, BATTERY))
        )
    if not affirms(before) and not without and clause.marked("guessed") and BATTERY in clause.things:
        yield said("flows", holds=False)  # "it can't get back to the battery"
    if not affirms(before) and not without and clause.has("through") and len(passed) == 2 and "wire" not in passed:
        yield said("same_path", *passed, holds=False)  # "A does not go through Y"
    if affirms(before) and set(POLES) <= set(clause.things) and of_kind(passed, "wire"):
        yield from (said("connected", *POLES), hinted("same_path", "bulb", BATTERY, holds=False))
    wires = next((phrase for phrase in before if phrase.things == ("wire",) and "both" in phrase.marks), None)
    if wires and len(of_kind(clause.things, "terminal")) == 1:
        bulb = (*of_kind(clause.partners, "bulb"), "bulb")[0]
        yield said("both_ends", bulb, holds=not clause.affirms)
        yield from (said("connected", bulb, pole) for pole in POLES if pole in clause.things and clause.affirms)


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
    if clause.has("be", "flow") and clause.has("in", "to") and (found := list(both_ends(clause, clause.affirms))):
        return found
    if found := _knock_on(clause):
        return found
    cue, subject = clause.find("damaged"), clause.subject
    if subject and clause.things[1:] == ("part",) and clause.has("with") and clause.has("not"):
        return [said("own_path", *subject.things)]  # "A is by itself"
    if subject and of_kind(subject.things, "wire") and clause.has("split"):
        return [said("paths", holds=clause.affirms)]
    if subject and parts_of(subject.things) and clause.has("break") and not clause.has("state", "voltage"):
        return list(gap_facts(clause))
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
    if found := idea_facts(clause) or list(quantity_facts(clause)):
        return found + (list(states(clause)) if clause.has("state") else [])
    if clause.has("short", "bypass") and not clause.has("path"):
        return list(_shorts(clause))
    if clause.marked("series", "parallel"):
        if clause.has("affect", "depend"):
            return [Said(fact, firm=False) for fact, _ in _effects(clause)]
        return list(_wiring(clause)) if clause.things or clause.has("be", "in") or len(clause.phrases) < 3 else []
    if clause.has("state") and (found := list(states(clause))):
        return found
    if clause.has("affect", "depend"):
        return _effects_and_paths(clause)
    if clause.has("separate") and of_kind(clause.things[:1], "switch") and not of_kind(clause.things, "terminal"):
        return list(path_facts(clause) if clause.has("path") else gap_facts(clause))
    if clause.has("connect", "separate", "gap", "connection") and is_about_terminals(clause):
        return list(connections(clause))
    if found := list(placings(clause)):
        return found
    if clause.has("before") and len(parts_of(clause.things)) > 1 and clause.opener == "if":
        return [said("order_matters", holds=clause.affirms)]  # where a part lies is given as the rule
    if clause.has("path") and clause.has("need") and not clause.affirms and not parts_of(clause.things):
        return []  # "the path need not be closed" does not say that it is open
    if clause.has("path"):
        return list(path_facts(clause)) + (list(_shorts(clause)) if clause.has("short") else [])
    return list(gap_facts(clause)) if clause.has("gap") else _of_parts(clause)
