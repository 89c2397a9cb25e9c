"""A comparison as numbers, for the fitted models. None of them names a question."""

from collections.abc import Iterator
from itertools import pairwise
from math import log1p

from beetle_tui.language.answers.comparison import DOMAIN, Comparison
from beetle_tui.language.answers.logic import AXES, lean
from beetle_tui.language.answers.parser import Parse
from beetle_tui.language.answers.tags import VERBS
from beetle_tui.language.answers.targets import is_denied, stems
from beetle_tui.language.answers.things import BATTERY, is_generic, kind, name
from beetle_tui.language.answers.words import Word
from beetle_tui.language.meaning import Fact


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def _pairs(parsed: Parse) -> set[tuple[str, str]]:
    return set(pairwise(word.tag for word in parsed.words if word.tag not in ("determiner", "stop", "idle", "comma")))


def _overlaps(comparison: Comparison) -> dict[str, float]:
    parsed, targets = comparison.parsed, comparison.expectation.targets
    said, pairs = stems(parsed.words), _pairs(parsed)
    found = {}
    for title, is_whole in (("whole", True), ("minimal", False)):
        references = [target.parsed for target in targets if target.is_whole == is_whole]
        wanted = [stems(reference.words) for reference in references]
        found[f"recall of {title}"] = max((_share(len(said & one), len(one)) for one in wanted), default=0.0)
        found[f"precision of {title}"] = max((_share(len(said & one), len(said)) for one in wanted), default=0.0)
        found[f"order of {title}"] = max(
            (_share(2 * len(pairs & other), len(pairs) + len(other)) for other in map(_pairs, references)), default=0.0
        )
    found["new words"] = log1p(len(said - comparison.expectation.vocabulary))
    found["new share"] = _share(len(said - comparison.expectation.vocabulary), len(said))
    return found


def _coverage(comparison: Comparison) -> dict[str, float]:
    found = {}
    for category in ("best", "good", "minimal"):
        covered = [match.coverage for match in comparison.matches if match.target.reference.category == category]
        found[f"{category} covered"] = max(covered, default=0.0)
        found[f"{category} met"] = float(1 in covered)
    best = comparison.best
    if best is None:
        return found
    stated = {claim.fact for claim in comparison.fresh if claim.firm}
    fits = list(zip(best.target.required, best.fits, strict=True))
    missing = best.missing
    return found | {
        "coverage": best.coverage,
        "required": log1p(len(fits)),
        "missing": log1p(len(missing)),
        "only battery missing": float(bool(missing) and all(BATTERY in fact.args for fact in missing)),
        "vague": _share(sum(0 < score < 1 for score, _ in best.fits), len(fits)),
        "inferred": float(any(s == 1 and source and source.predicate != w.predicate for w, (s, source) in fits)),
        "implied": float(any(score == 1 and source not in stated for score, source in best.fits)),
        "denial differs": float(is_denied(comparison.parsed.words) != is_denied(best.target.parsed.words)),
        "length against reference": log1p(len(comparison.parsed.words)) - log1p(len(best.target.parsed.words)),
    }


def _leanings(comparison: Comparison) -> dict[str, float]:
    wanted = [fact for target in comparison.expectation.targets[:1] for fact in target.required]
    ways = [
        lean(claim.fact, axis) == lean(fact, axis)
        for claim in comparison.parsed.claims
        for fact in wanted
        for axis in AXES
        if None not in (lean(claim.fact, axis), lean(fact, axis))
    ]
    return {"leans with": float(True in ways), "leans against": float(False in ways)}


def measures(comparison: Comparison) -> dict[str, float]:
    parsed, targets = comparison.parsed, comparison.expectation.targets
    words = [word for word in parsed.words if word.tag not in ("stop", "comma")]
    expected = {thing for target in targets for thing in target.parsed.mentioned}
    strangers = [thing for thing in parsed.mentioned if thing not in expected]
    subjects = {thing for target in targets[:1] for fact in target.required for thing in fact.args}
    beside = [claim for claim in comparison.fresh if claim.firm and claim.fact not in comparison.credited]
    predicates = {fact.predicate for target in targets for fact in target.asserted}
    own_terms = {term for target in targets for term in target.parsed.terms}
    return {
        f"rule says {comparison.label}": 1.0,
        "no claim": float(not parsed.claims),
        "claims": log1p(len(parsed.claims)),
        "false": log1p(len(comparison.false)),
        "false share": _share(len(comparison.false), len(parsed.claims)),
        "false but vague": float(any(all(map(is_generic, claim.fact.args)) for claim in comparison.false)),
        "beside": log1p(len(beside)),
        "supposed": float(any(claim.supposed for claim in parsed.claims)),
        "words": log1p(len(words)),
        "unread share": _share(sum(len(clause) for _, clause in parsed.unread), len(words)),
        "unknown share": _share(sum(word.tag == "unknown" for word in words), len(words)),
        "plain share": _share(sum(word.tag == "plain" for word in words), len(words)),
        "repairs": log1p(len(parsed.repairs)),
        "pronouns": float(bool(parsed.pronouns)),
        "elliptical": float(parsed.elliptical),
        "no verb": float(not any(word.tag in VERBS for word in words)),
        "jumbled": float(parsed.jumbled),
        "domain words": log1p(sum(word.tag in DOMAIN for word in words)),
        "tangled": float(any(claim.tangled for claim in parsed.claims)),
        "references": log1p(len(targets)),
        "rule asked": float(any(claim.supposed for target in targets for claim in target.parsed.claims)),
        "beside named": float(any(name(thing) for claim in beside for thing in claim.fact.args)),
        "beside unheard of": float(any(claim.fact.predicate not in predicates for claim in beside)),
        "echoes question": float(any(claim.fact in comparison.expectation.setting for claim in parsed.claims)),
        "other term": float(not set(parsed.terms) <= own_terms),
        "other things": log1p(sum(bool(name(thing)) for thing in strangers)),
        "other kinds": log1p(sum(is_generic(thing) for thing in strangers)),
        "subjects named": _share(len(subjects & set(parsed.mentioned)), len(subjects)),
        **_coverage(comparison),
        **_overlaps(comparison),
        **_leanings(comparison),
    }


def shape(fact: Fact) -> str:
    """The fact with its names taken out."""
    things = ",".join(kind(thing) + "#" * bool(name(thing)) for thing in fact.args) if fact.predicate != "says" else ""
    return f"{'' if fact.holds else 'not '}{fact.predicate}({things})"


def _role(word: Word, wanted: frozenset[str]) -> str:
    if word.tag in ("name", "number", "pole") and word.text != "a":
        return f"{word.tag}{'=' if stems((word,)) <= wanted else '≠'}"
    return word.text


def tokens(comparison: Comparison) -> Iterator[str]:
    """Words, word pairs and facts, with names replaced by whether the best reference has them."""
    targets = comparison.expectation.targets
    wanted = stems(targets[0].parsed.words) if targets else frozenset()
    words = [word for word in comparison.parsed.words if word.tag not in ("stop", "comma")]
    roles = ["^", *(_role(word, wanted) for word in words), "$"]
    yield from roles[1:-1]
    yield from (" ".join(pair) for pair in pairwise(roles))
    yield from (f"new {stem}" for stem in stems(tuple(words)) - comparison.expectation.vocabulary)
    yield from (f"lacks {stem}" for stem in wanted - stems(tuple(words)))
    for claim in comparison.parsed.claims:
        status = "false" if claim in comparison.false else "credited" if claim.fact in comparison.credited else "beside"
        yield f"{status} {shape(claim.fact)}"
    if best := comparison.best:
        for fact, (score, source) in zip(best.target.required, best.fits, strict=True):
            yield f"{score} for {shape(fact)}"
            yield f"{shape(source) if source else 'nothing'} for {shape(fact)}"
    yield from (f"term {term}" for _, term in comparison.parsed.terms)
