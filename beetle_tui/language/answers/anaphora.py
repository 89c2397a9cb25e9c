"""Fills in what a clause leaves to its context: pronouns, missing subjects and "but B is not"."""

from dataclasses import dataclass, replace
from itertools import pairwise

from beetle_tui.language.answers.clauses import FINITE, Clause, things_in
from beetle_tui.language.answers.phrases import Phrase
from beetle_tui.language.answers.tags import LINKS, NOTIONS, UNREAD, VERBS
from beetle_tui.language.answers.things import BATTERY, POLES, Things, is_generic, kind, parts_of


@dataclass(frozen=True)
class Topic:
    """What "it" and "they" stand for until the answer names something itself."""

    one: Things = ()
    many: Things = ()
    quantity: str = ""  # what "it splits" and "B gets less" are about

    def after(self, clause: Clause) -> "Topic":
        subject, named = clause.subject, clause.find("current", "voltage")
        topic = replace(self, quantity=named.tag) if named else self
        if subject is None or (clause.opener == "if" and clause.has("damaged", "open", "closed") and self.one):
            return topic
        if len(subject.things) > 1 or "plural" in subject.marks:
            return replace(topic, many=subject.things)
        things = tuple(thing for thing in clause.things if thing != BATTERY)
        return replace(topic, one=subject.things, many=things if len(things) > 1 else self.many)


def _with_quantity(clause: Clause, quantity: str) -> list[Phrase]:
    """The clause with the current or voltage that it leaves unsaid, as in "it splits" or "B gets more than A"."""
    if not quantity or clause.has("resistance", "brightness", "state", "gap"):
        return clause.phrases
    is_likened = clause.has("same") and clause.has("than") and not parts_of(clause.things) and not clause.has(quantity)
    for it, verb in pairwise(clause.phrases):
        is_vague = it.things == ("it",) or it.tag == "determiner"  # "some goes through B"
        if is_vague and (is_likened or verb.tag == "split" or (verb.tag, quantity) == ("flow", "current")):
            return [Phrase(quantity, "", it.start, it.end) if phrase is it else phrase for phrase in clause.phrases]
    degree = clause.find("more", "same")
    is_received = clause.has("get", "use", "flow") and BATTERY not in clause.things
    if degree and (is_received or clause.has("give")) and not clause.has(*NOTIONS):
        before, after = clause.around(degree)
        if degree.value not in ("brighter", "dimmer") and (not after or after[0].tag in LINKS):
            return [*before, degree, Phrase(quantity, "", degree.start, degree.end), *after]
    return clause.phrases


def _referent(phrase: Phrase, thing: str, topic: Topic, clause: Clause) -> Things:
    others = things_in([other for other in clause.phrases if other is not phrase])
    if thing == "they" and "1" in phrase.marks:
        return ()  # "one of them" does not say which
    if thing in ("it", "they"):
        things = (topic.one or topic.many) if thing == "it" else (topic.many or topic.one)
        return _besides(things, others) or _besides(topic.many[:2], others) or things
    if thing in ("one", "that"):
        return () if thing == "that" else (kind(topic.one[0]) if topic.one else "bulb",)
    if not is_generic(thing) or thing != kind(thing) or phrase.marks & {"a", "damaged", "working", "same", "different"}:
        return (thing,)
    if "plural" in phrase.marks or "each" in phrase.marks:
        is_topic = (
            len(topic.many) > 1 and all(kind(one) == thing for one in topic.many) and not set(others) & set(topic.many)
        )
        is_topic = is_topic and all(int(mark) == len(topic.many) for mark in phrase.marks if mark.isdigit())
        return topic.many if is_topic and (phrase.marks != {"plural"} or not clause.sentence) else (thing,)
    is_topic = len(topic.one) == 1 and kind(topic.one[0]) == thing and topic.one[0] not in others
    is_alone = sum(kind(one) == thing and one not in POLES for one in topic.many) < 2
    return topic.one if is_topic and is_alone and "other" not in phrase.marks else (thing,)


def _besides(things: Things, others: Things) -> Things:
    return tuple(thing for thing in things if thing not in others)


def _resolved(clause: Clause, topic: Topic, notes: list[str], text: str) -> list[Phrase]:
    phrases = []
    for phrase in clause.phrases:
        if phrase.tag == "thing":
            things = tuple(one for thing in phrase.things for one in _referent(phrase, thing, topic, clause))
            if things != phrase.things and things:
                notes.append(f"{text[phrase.start : phrase.end]} = {', '.join(things)}")
            is_guess = len(phrase.things) == 1 and things != phrase.things and "plural" not in phrase.marks
            marks = phrase.marks | ({"plural"} if "they" in phrase.things else {"guessed"} if is_guess else set())
            marks |= {"mismatched"} if phrase.things == ("it",) and len(things) > 1 else set()
            phrases += [replace(phrase, things=things, marks=marks)] if things else []
            continue
        phrases.append(phrase)
        if phrase.tag == "path" and "own" not in phrase.marks:
            owners = topic.one if "owner:it" in phrase.marks else topic.many if "owner:they" in phrase.marks else ()
            phrases += (
                [replace(phrase, tag="of"), Phrase("thing", "", phrase.start, phrase.end, owners)] if owners else []
            )
    return phrases


def _echoed(clause: Clause, previous: Clause) -> list[Phrase] | None:
    """The whole of "but the bulb is not", "and so is B" or "and not to the battery", from an earlier clause."""
    tag = "current" if clause.has("current") and not clause.has(*FINITE) else "thing"  # "energy, but not current"
    things = [phrase for phrase in clause.phrases if phrase.tag == tag]
    places = [at for at, phrase in enumerate(previous.phrases) if phrase.tag == tag]
    is_bare = all(phrase.tag in {tag, "not", "be", "auxiliary"} | LINKS for phrase in clause.phrases)
    if len(things) != 1 or not places or not is_bare or not clause.has("not", *FINITE):
        return None
    if clause.opener not in ("and", "but", "comma", "so"):
        return None
    echo = [replace(phrase, start=clause.span.start, end=clause.span.stop) for phrase in previous.phrases]
    echo[places[0] if clause.has(*FINITE) and not clause.has(*LINKS) else places[-1]] = things[0]
    if not clause.affirms and previous.marked("own"):
        echo = [replace(phrase, marks=phrase.marks - {"closed"}) for phrase in echo]
    return [phrase for phrase in clause.phrases if phrase.tag == "not"] + [one for one in echo if one.tag != "not"]


def _partners(things: Things, topic: Topic) -> Things:
    if len(topic.many) == 1 or (not things and len(topic.many) == 2):
        return topic.many
    if len(topic.many) == 2 and not set(things).isdisjoint(topic.many):
        return _besides(topic.many, things) or topic.many[:1] * is_generic(topic.many[0])
    return _besides(topic.one or topic.many, things)


def _give_subject(clause: Clause, previous: Clause | None, topic: Topic) -> None:
    lead = next((phrase for phrase in clause.phrases if phrase.tag not in UNREAD | {"not"}), None)
    heads = VERBS | {"in", "lit", "off"} | (set() if clause.has(*NOTIONS) else {"more"})
    if lead is None or lead.tag not in heads or clause.marked("why", "what", "let", "matter"):
        return
    inherited = None
    if previous and previous.sentence == clause.sentence:
        inherited = previous.subject or previous.find("current", "path")
    things = topic.many if len(topic.many) > 1 and not topic.one else topic.one
    if inherited or things:
        subject = inherited or Phrase("thing", things=things, marks=frozenset({"guessed"}))
        clause.phrases.insert(0, replace(subject, start=lead.start, end=lead.start))
        clause.elliptical = inherited is None


def complete(clauses: list[Clause], topic: Topic, notes: list[str], text: str) -> None:
    """Give every clause its subject, and put things in place of pronouns."""
    asked, previous, model = topic, None, None
    for clause in clauses:
        clause.phrases = _with_quantity(clause, topic.quantity)
        clause.phrases = _resolved(clause, topic, notes, text)
        if model and (echo := _echoed(clause, model)):
            clause.phrases = echo
        _give_subject(clause, previous, topic)
        if not clause.elliptical:
            clause.partners = _partners(clause.things, asked)
        is_condition = clause.opener == "if" and model is not None  # "but if it is open it will not" skips the "if"
        topic, previous, model = topic.after(clause), clause, clause if clause.things and not is_condition else model
