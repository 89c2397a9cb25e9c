"""What a clause says about paths and the gaps in them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise, product

from beetle_tui.language.answers.clauses import Clause, affirms, things_in
from beetle_tui.language.answers.logic import Said, hinted, said
from beetle_tui.language.answers.phrases import Phrase
from beetle_tui.language.answers.tags import LINKS, UNREAD, VERBS
from beetle_tui.language.answers.things import BATTERY, Things, is_generic, kind, of_kind, parts_of


def pairs_among(things: Things, plural: bool) -> list[tuple[str, ...]]:
    """Every two of them. "The bulbs", with no names, are a pair as well."""
    if len(things) == 1 and plural and is_generic(things[0]):
        return [things * 2]
    return list(combinations(things, 2))


def _members(phrases: list[Phrase]) -> Things:
    things = tuple(BATTERY if thing == "battery terminal" else thing for thing in things_in(phrases))
    return tuple(thing for thing in things if kind(thing) not in ("terminal", "meter"))


def _sides(clause: Clause, path: Phrase) -> tuple[list[Phrase], list[Phrase], list[Phrase]]:
    """The phrases before the path, those after it, and those that it is said not to hold."""
    before, after = clause.around(path)
    if len(before) > 1 and before[-1].tag == "possessive" and before[-2].tag == "thing":
        before, after = before[:-2], [before[-1], before[-2], *after]
    for verb, sole in pairwise(before):
        if verb.tag == "be" and {"the", "only"} <= sole.marks and sole.things in (("part",), ("bulb",)):
            return [phrase for phrase in before if phrase is not sole], after, [sole]  # "it is the only part in"
    for at, phrase in enumerate(after):
        rest = after[at + 1 :]
        if phrase.tag in ("not", "without", "separate", "bypass") and _members(rest):
            blocked = any(other.tag in ("closed", "open", "gap", "affect", "damaged", "break") for other in rest)
            return (before, after, []) if blocked else (before, after[:at], rest)
    return before, after, []


def gap_facts(clause: Clause) -> Iterator[Said]:
    """A gap, who makes it and whose path it is in."""
    cue = clause.find("gap") or clause.find("break", "separate", "damaged", "open")
    assert cue is not None
    before, after = clause.around(cue)
    holds, subjects = clause.affirms, _members(before)
    is_victim = any(phrase.tag in ("have", "in", "possessive", "path", "separate") for phrase in before)
    is_faulty = any(phrase.marks & {"damaged", "open"} for phrase in before) or of_kind(subjects, "switch")
    makers, victims = ((), subjects) if is_victim and not is_faulty else (subjects, ())
    link = ""
    for phrase in after:
        link = phrase.tag if phrase.tag in LINKS | {"path"} else link
        is_maker = link == "by" or (link == "in" and not any(other.tag == "path" for other in after))
        if is_maker:
            makers += _members([phrase])
        elif link != "between" or BATTERY in _members(after):
            victims += _members([phrase])
    if cue.tag == "break" and before and before[-1].tag == "be":
        makers = ()  # "the wire is cut"
    makers, victims = parts_of(makers), of_kind(victims, "bulb") or of_kind(victims, BATTERY)
    if holds or not victims:
        state = hinted if clause.marked("guessed") or any(phrase.tag in UNREAD for phrase in before) else said
        state = hinted if not holds and clause.has("path") else state
        yield from (state("gap", maker, holds=holds) for maker in makers)
        if not makers or (state is hinted and (holds or not clause.has("path"))):
            yield said("gap", holds=holds)
    elif makers:
        yield from (hinted("same_path", maker, victim, holds=False) for maker, victim in product(makers, victims))
    for victim in victims:
        yield said("closed", victim, holds=not holds)
        if not holds:
            yield hinted("same_path", victim, BATTERY)


def _denied(clause: Clause, path: Phrase, firsts: Things, seconds: Things, is_closed: bool) -> Iterator[Said]:
    parts, others = parts_of(firsts), parts_of(seconds)
    inside, everyone = parts + others, firsts + seconds
    is_joint = "same" in path.marks or len(set(map(kind, inside))) > 1
    is_joint = is_joint or not (is_closed or firsts or clause.has("to", "for", "between"))
    is_definite = bool(path.marks & {"same", "the"}) or clause.has("possessive")
    if parts and others:
        bulbs = of_kind(others, "bulb")
        yield from (said("same_path", *pair, holds=False) for pair in product(parts, bulbs or others))
    elif (pairs := pairs_among(inside, clause.marked("plural") and "same" in path.marks)) and is_joint:
        yield from (said("same_path", *pair, holds=False) for pair in pairs)
    elif inside and BATTERY in everyone and firsts and seconds and (is_definite or BATTERY in firsts):
        yield from (said("same_path", part, BATTERY, holds=False) for part in inside)
        yield hinted("closed", BATTERY, holds=BATTERY in seconds)
    elif "own" in path.marks:
        yield from (hinted("own_path", part, holds=False) for part in inside)
    elif "same" in path.marks:
        yield from (said("same_path", *pair, holds=False) for pair in product(inside, parts_of(clause.partners)))
    elif not is_closed and not clause.has("current", "through", "to", "flow") and clause.has("be"):
        yield from (said("in_path", thing, holds=False) for thing in inside or everyone)
        if not everyone:
            yield said("in_path", holds=False)
        if firsts and any(phrase.value == "no" for phrase in clause.phrases):
            yield from (hinted("same_path", part, BATTERY, holds=False) for part in inside)
    else:
        yield from (said("closed", thing, holds=False) for thing in inside or everyone)
        if not everyone:
            yield said("closed", holds=False)
        elif BATTERY in everyone:
            yield hinted("closed", BATTERY, holds=False)
            yield from (hinted("same_path", part, BATTERY, holds=False) for part in inside)


def _apart(clause: Clause, path: Phrase, parts: Things, others: Things) -> Iterator[Said]:
    everyone = parts + others
    is_each = clause.marked("each") or "plural" in path.marks
    if parts and others:
        yield from (said("same_path", *pair, holds=False) for pair in product(parts, others))
        return
    if "other" in path.marks:
        # "There is another path" is one for whichever bulb the question is about.
        bulbs = of_kind(everyone, "bulb") or of_kind(clause.partners, "bulb")
        yield from (hinted(*fact) for bulb in bulbs for fact in (("closed", bulb), ("same_path", bulb, BATTERY)))
        yield said("paths")
        return
    pairs = pairs_among(everyone, clause.marked("plural"))
    if pairs and "own" not in path.marks:
        # In "A is in one path and B and C are in a separate path", they are in it together.
        is_group = "closed" in path.marks or ("a" in path.marks and clause.opener in ("and", "but", "comma"))
        state = hinted if is_group and not is_each else said
        yield from (state("same_path", *pair, holds=False) for pair in pairs)
        yield from (hinted("own_path", part) for part in everyone)
    elif len(everyone) > 1 and not is_each:
        yield said("own_path", *everyone)
    elif of_kind(everyone, "switch"):
        yield from (said("same_path", *pair, holds=False) for pair in product(everyone, parts_of(clause.partners)))
    elif everyone:
        yield from (said("own_path", part) for part in everyone)
    else:
        yield said("paths")
        if "different" in path.marks and len(clause.partners) == 2:
            yield hinted("same_path", *clause.partners, holds=False)


def _together(clause: Clause, path: Phrase, firsts: Things, seconds: Things) -> Iterator[Said]:
    parts, others = parts_of(firsts), parts_of(seconds)
    inside = parts + others
    is_same = bool(path.marks & {"same", "1", "only"}) or clause.has("share", "mutual")
    if parts and others:
        state = hinted if is_generic(parts[0]) != is_generic(others[0]) else said
        yield from (state("same_path", *pair) for pair in product(parts, others))
    elif "each" in path.marks and parts == ("bulb",) and clause.marked("1", "only"):
        yield said("own_path", "bulb")
    elif is_same:
        pairs = pairs_among(inside, clause.marked("plural")) or list(product(inside, parts_of(clause.partners)))
        pairs = pairs or ([] if clause.things else pairs_among(parts_of(clause.partners), plural=False))
        if "same" in path.marks or len(inside) > 1 or clause.has("share"):
            # "A and B are in the same path as the battery" may mean each of them.
            is_with_battery = BATTERY in firsts + seconds and (clause.has("than") or len(inside) < 2)
            state = hinted if is_with_battery else said
            yield from (state("same_path", *pair) for pair in pairs)
            if not pairs and not (inside and BATTERY in firsts + seconds):
                yield said("shares_path", *inside)
        elif not inside and clause.marked("only"):
            yield said("paths", holds=False)
    elif "plural" not in path.marks and (not firsts or len(set(map(kind, inside))) > 1):
        state = said if len(set(map(kind, others))) > 1 else hinted
        yield from (state("same_path", *pair) for pair in combinations(inside, 2))


def path_facts(clause: Clause) -> Iterator[Said]:
    path = clause.path
    assert path is not None
    if {"open", "closed"} <= path.marks or {"same", "different"} <= path.marks:
        return
    before, after, excluded = _sides(clause, path)
    if "circuit" in path.marks and path.marks & {"same", "different", "own"} and "closed" not in path.marks:
        # Parallel bulbs are in one circuit, so this is only on the way to a claim about paths.
        yield said("shares_path", holds=clause.affirms == ("same" in path.marks))
        return
    if clause.has("share"):
        path = replace(path, marks=path.marks | {"same"})
    if excluded and not affirms(before):
        yield from (said("short", holds=False), *(hinted("same_path", part, BATTERY) for part in _members(excluded)))
        return
    firsts, seconds = _members(before), _members(after)
    tags = {phrase.tag for phrase in before + after}
    if not tags & (VERBS | LINKS | {"closed", "open", "damaged"}):
        firsts, seconds = (), ()  # nothing says how the things beside the path belong to it
    is_about_path = clause.subject is None or any(phrase.tag == "make" for phrase in before)
    if "gap" in tags and not affirms(after) and affirms(before):
        path, after = Phrase("path", marks=path.marks | {"closed"}), []
    elif "gap" in tags or "break" in tags or (tags & {"damaged", "open"} and not is_about_path):
        yield from gap_facts(clause)
        return
    if any(phrase.tag in ("lit", "off") for phrase in after):
        after = [phrase for phrase in after if phrase.tag not in ("not", "lit", "off")]  # that is about the light
    holds = affirms(before + after) and not any(phrase.tag == "off" for phrase in before)
    is_open = "open" in path.marks or bool(tags & {"open", "damaged"})
    is_closed = is_open or "closed" in path.marks or "closed" in tags  # a loop is closed by its nature
    if is_closed and any(phrase.tag == "make" for phrase in before) and not is_open and clause.marked("guessed"):
        firsts = ()  # what makes a closed path need not be in it
    if is_open and holds and any(phrase.tag == "make" for phrase in before):
        yield from ((hinted if clause.marked("guessed") else said)("gap", part) for part in parts_of(firsts))
        firsts = ()
    if is_open and holds:
        yield from (
            hinted("same_path", *pair)
            for pair in product(of_kind(firsts + seconds, "switch"), of_kind(firsts + seconds, "bulb"))
        )
        firsts, seconds = of_kind(firsts + seconds, "bulb", BATTERY), ()
    if holds == is_open:
        if "different" in path.marks:
            yield from (said("same_path", *pair) for pair in pairs_among(parts_of(firsts + seconds), True))
        else:
            yield from _denied(clause, path, firsts, seconds, is_closed)
        return
    yield from _affirmed(clause, path, (firsts, seconds, _members(excluded)), is_closed)


def _affirmed(clause: Clause, path: Phrase, sides: tuple[Things, Things, Things], is_closed: bool) -> Iterator[Said]:
    firsts, seconds, excluded = sides
    everyone, inside = firsts + seconds, parts_of(firsts + seconds)
    is_apart = bool(path.marks & {"different", "own", "other"}) or clause.has("different", "separate")
    if is_apart and "other" in path.marks and parts_of(firsts) and clause.has("through", "with"):
        yield from _apart(clause, path, parts_of(firsts), ())
    elif is_apart and firsts == everyone == (BATTERY,) and "own" in path.marks:
        excluded += ("part",)
    elif is_apart and seconds == (BATTERY,) and clause.has("than") and "different" in path.marks:
        yield from (said("same_path", part, BATTERY, holds=False) for part in inside)
        return
    elif is_apart:
        yield from _apart(clause, path, parts_of(firsts), parts_of(seconds))
        inside = parts_of(firsts) or inside
    else:
        yield from _together(clause, path, firsts, seconds)
    if "count" in path.marks and "1" not in path.marks:
        yield said("paths")
    is_only = any("only" in phrase.marks and BATTERY in phrase.things for phrase in clause.phrases)
    if BATTERY in everyone and not of_kind(inside, "bulb") and (is_only or clause.has("itself")):
        excluded += ("part",)
    if is_closed:
        # "Z is in C's closed path" is about where Z is, and does not insist that the path is closed now.
        is_aside = is_apart or (
            len(inside) > 1 and (bool(path.marks & {"same", "the", "1"}) or clause.has("possessive", "of"))
        )
        state = hinted if is_aside and "other" not in path.marks else said
        state = hinted if path.value == "closed" and clause.marked("same", "1") else state  # "all on one loop"
        yield from (state("closed", thing) for thing in inside or everyone[:1])
        if not everyone:
            yield (hinted if excluded else said)("closed")
    elif inside and not is_apart and "same" not in path.marks:
        yield from (said("in_path", part) for part in inside)
    if BATTERY in everyone:
        yield from (said("same_path", part, BATTERY) for part in inside)
        if not inside and not is_closed and not excluded:
            yield said("in_path", BATTERY)
    excluded = tuple(thing for thing in excluded if thing != BATTERY or not is_apart)
    for outsider in excluded:
        yield from (
            said("same_path", outsider, thing, holds=False)
            for thing in of_kind(inside, "bulb") or of_kind(everyone, BATTERY) or everyone[:1]
        )
        if not everyone:
            others = (BATTERY,) if is_generic(outsider) else clause.partners
            yield from (said("same_path", outsider, other, holds=False) for other in others)
