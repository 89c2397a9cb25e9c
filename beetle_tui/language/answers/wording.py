"""Facts in the course's words, and questions that ask for a fact without giving it away."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from beetle_tui.circuit.names import listed
from beetle_tui.language.answers.things import BATTERY, BEFORE, POLES, VOLTS, Things, is_generic, kind, name, of_kind
from beetle_tui.language.meaning import Fact, Finding

NOUNS = {"+": "the positive terminal", "-": "the negative terminal", "part": "another part"}
PLURALS = {"switch": "switches", "battery": "batteries"}
SINGULAR_VERBS = {"is": "are", "has": "have", "does": "do", "makes": "make", "gets": "get", "affects": "affect"}
COMPARATIVES = {"brightness": ("brighter", "dimmer", "as bright")}


def noun(things: Things) -> str:
    """ "bulbs A and B", "the battery"."""
    if (
        len(things) > 1
        and len(set(map(kind, things))) == 1
        and all(name(thing) not in ("", *POLES) for thing in things)
    ):
        return f"{PLURALS.get(kind(things[0]), kind(things[0]) + 's')} {listed([name(thing) for thing in things])}"
    if kind(things[0]) == VOLTS:
        return f"{name(things[0])} V"
    return listed([NOUNS.get(thing) or (thing if name(thing) else f"the {thing}") for thing in things])


def _agreeing(template: str) -> str:
    """The template with a plural subject."""
    subject, verb, *rest = [*template.split(" ", 2), ""][:3]
    if subject != "{0}":
        return template
    return (
        " ".join([subject, SINGULAR_VERBS.get(verb, verb), *rest])
        .replace("its own", "their own")
        .replace("across it", "across each")
        .strip()
    )


def _comparison(fact: Fact) -> tuple[str, str, str]:
    degree, _, quantity = fact.predicate.partition("_")
    is_falling = fact.args[0] == BEFORE
    subject, other = ("{1}", "before") if is_falling else ("{0}", "before" if fact.args[1] == BEFORE else "{1}")
    more, less, same = COMPARATIVES.get(quantity, (f"more {quantity}", f"less {quantity}", f"the same {quantity}"))
    ending = f"{same} as {other}" if degree == "same" else f"{less if is_falling else more} than {other}"
    ending = ending.removesuffix(" than before")
    if set(fact.args) == {BATTERY, BEFORE} and quantity != "brightness":
        return f"there is {ending}", f"there is not {ending}", f"What happens to the {quantity}?"
    verb, denied = ("is", "is not") if quantity == "brightness" else ("has", "does not have")
    return f"{subject} {verb} {ending}", f"{subject} {denied} {ending}", f"What can you say about the {quantity}?"


@cache
def _templates() -> dict[str, list[str]]:
    return tomllib.loads(files("beetle_tui").joinpath("corpora/facts.toml").read_text(encoding="utf-8"))


def _sentences(fact: Fact, is_by_gap: bool = False) -> Sequence[str]:
    predicate = fact.predicate
    if BATTERY in fact.args:
        predicate = {"same_path": "with_battery", "damaged": "flat"}.get(predicate, predicate)
    elif predicate == "connected" and not fact.holds and is_by_gap and len(of_kind(fact.args, "terminal")) == 2:
        predicate = "separated"
    arity = 1 if predicate == "own_path" else len(fact.args)
    return _templates().get(f"{predicate}/{arity}") or _comparison(fact)


def _filled(template: str, fact: Fact, subjects: Things = ()) -> str:
    if fact.predicate == "says":
        return template.format(fact.args[0][:1].lower() + fact.args[0][1:])
    if fact.predicate == "own_path" and len(fact.args) > 1:
        subjects = fact.args
    nouns = [noun((thing,)) for thing in fact.args]
    if len(fact.args) == 2 and fact.args[0] == fact.args[1] and is_generic(fact.args[0]):
        nouns = [f"one {fact.args[0]}", "the other"]
    elif len(fact.args) == 2 and is_generic(fact.args[1]) and kind(fact.args[0]) == fact.args[1]:
        nouns[1] = f"another {fact.args[1]}"
    elif len(fact.args) == 2 and is_generic(fact.args[0]) and kind(fact.args[1]) == fact.args[0]:
        nouns[0] = f"a {fact.args[0]}"
    elif fact.args == ("bulb",) and fact.predicate in ("own_path", "full_voltage"):
        nouns = ["each bulb"]
    elif fact.args[:1] == (BATTERY,) and fact.predicate.endswith("brightness"):
        nouns[0] = "the light"
    if len(subjects) > 1:
        template, nouns[0] = _agreeing(template), noun(subjects)
    return template.format(*nouns)


def clause(fact: Fact) -> str:
    return _filled(_sentences(fact)[not fact.holds], fact)


def prompt_for(fact: Fact) -> str:
    is_anonymous = all(map(is_generic, fact.args))
    if is_anonymous and fact.predicate == "same_state" and fact.args:
        fact = replace(fact, args=())
    return _filled(_sentences(replace(fact, holds=False), is_by_gap=is_anonymous)[2], fact)


def _highlights(things: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name(thing) for thing in things if name(thing) and kind(thing) != VOLTS))


def findings(quoted: Iterable[tuple[Fact, str]]) -> tuple[Finding, ...]:
    """The facts in few clauses: those that differ only in their subject share one, as do a path and its battery."""
    quotes = dict(reversed(list(quoted)))
    facts = list(reversed(quotes))
    powered = {fact.args[0] for fact in facts if fact == Fact("same_path", (*fact.args[:1], BATTERY))}
    groups: dict[tuple[Fact, bool, bool], list[Fact]] = {}
    for fact in facts:
        subject = fact.args[0] if fact.args else ""
        if (
            subject in powered
            and fact.holds
            and (fact.predicate == "in_path" or (fact.args[1:] == (BATTERY,) and Fact("closed", (subject,)) in quotes))
        ):
            continue
        is_powered = fact.predicate == "closed" and fact.holds and subject in powered
        is_listable = (
            bool(name(subject)) and fact.predicate not in ("says", "own_path") and _sentences(fact)[0].startswith("{0}")
        )
        groups.setdefault(
            (replace(fact, args=fact.args[1:]) if is_listable else fact, is_listable, is_powered), []
        ).append(fact)
    found = []
    for key, (first, *rest) in groups.items():
        subjects = tuple(fact.args[0] for fact in (first, *rest) if fact.args)
        template = _sentences(first, is_by_gap="gap" in quotes[first].lower() or not quotes[first])[not first.holds]
        words = _filled(template, first, subjects) + (" with the battery" if key[-1] else "")
        things = () if first.predicate == "says" else (*subjects, *first.args)
        found.append(Finding(first, words, quotes[first], _highlights(things)))
    return tuple(found)
