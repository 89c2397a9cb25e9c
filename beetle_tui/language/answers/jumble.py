"""Tells an explanation, however clipped, from a list of the right words."""

from itertools import pairwise

from beetle_tui.language.answers.clauses import PREDICATES
from beetle_tui.language.answers.phrases import Phrase
from beetle_tui.language.answers.tags import CONDITIONS, LINKS, NOTIONS, UNREAD, VERBS
from beetle_tui.language.answers.things import is_generic, kind

NOUNS = NOTIONS | {"thing"}


def _clash(first: Phrase, second: Phrase) -> int:
    """1 if only a hurried writer would put these two in a row, and 2 if nobody would."""
    if first.tag == second.tag == "thing":
        one, other = first.things[0], second.things[0]
        return kind(one) != kind(other) or is_generic(one) != is_generic(other)
    if first.tag == "determiner":
        return 2 * (second.tag in (LINKS - {"before", "of"}) | {"be", "not", "stop", "and", "need", "determiner"})
    if first.tag in LINKS - {"before"}:
        return (
            2
            if second.tag == "be" and first.tag not in ("to", "from", "without", "by", "than")
            else second.tag in CONDITIONS | {"stop", "in", "with", "to"}
        )
    if first.tag == "stop":
        return second.tag in ("be", "of", "to")
    is_dangling = first.tag == "be" and second.tag in ("stop", "with", "to")
    return is_dangling or (first.tag in NOUNS - {"short"} and second.tag in NOUNS - {"difference", "short"})


def is_jumbled(phrases: list[Phrase]) -> bool:
    tags = [phrase.tag for phrase in phrases if phrase.tag not in UNREAD]
    if len(tags) > 2 and set(tags[1::2]) == {"comma"}:
        return sum(tag in NOUNS for tag in tags) > 1 and set(tags[::2]) != {"thing"}
    has_object = any(
        first.tag in PREDICATES | {"short"} and ("determiner" in second.marks or second.things in (("it",), ("they",)))
        for first, second in pairwise(phrases)
    )
    has_object = has_object or ("off", "determiner") in pairwise(tags)  # "it turns off the other"
    if not has_object and not set(tags) & (
        VERBS - {"connect", "separate"} | LINKS | {"if", "so", "not", "more", "everywhere"}
    ):
        content = [tag for tag in tags if tag in NOUNS | PREDICATES | {"same", "different", "series", "parallel"}]
        notions = sum(tag in NOTIONS for tag in content)
        is_pair = len(content) == 2 and ("and" in tags or not set(content) <= NOUNS or not notions)
        is_telegram = tags[:1] == ["thing"] and not notions and sum(tag != "thing" for tag in content) < 2
        return len(content) > 1 and not is_pair and not is_telegram
    clashes = sum(_clash(first, second) for first, second in pairwise([Phrase("stop"), *phrases, Phrase("stop")]))
    return clashes >= 2 and clashes > len(tags) / 4
