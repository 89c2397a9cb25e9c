"""How far labellers agree, beyond chance."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct


class Pair(Struct, frozen=True):
    labellers: tuple[str, str]
    turns: int
    agreed: float
    kappa: float | None


class Agreement(Struct, frozen=True):
    turns: int  # those with two labels or more
    alpha: float | None
    pairs: list[Pair]
    confusions: list[tuple[str, str, int]]  # the values most often given to one turn, commonest first


def cohen_kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """None where it is undefined: when chance alone would give full agreement."""
    first, second = Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    by_chance = sum(first[value] * second[value] for value in first)
    agreed = sum(one == other for one, other in pairs)
    room = len(pairs) ** 2 - by_chance
    return (agreed * len(pairs) - by_chance) / room if room else None


def krippendorff_alpha(units: Iterable[Sequence[str]]) -> float | None:
    """For nominal values, with any number of labels on each unit."""

    def unlike_pairs(counts: Counter[str]) -> int:
        return counts.total() ** 2 - sum(count**2 for count in counts.values())

    pooled: Counter[str] = Counter()
    observed = 0.0
    for unit in units:
        if len(unit) > 1:
            pooled.update(unit)
            observed += unlike_pairs(Counter(unit)) / (len(unit) - 1)
    expected = unlike_pairs(pooled)
    return 1 - observed * (pooled.total() - 1) / expected if expected else None


def agreement(labels: Iterable[tuple[str, str, str]]) -> Agreement:
    """From the turn, labeller and value of each label."""
    turns: dict[str, dict[str, str]] = defaultdict(dict)
    for turn, labeller, value in labels:
        turns[turn][labeller] = value
    shared = [given for given in turns.values() if len(given) > 1]
    paired: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for given in shared:
        for one, other in combinations(sorted(given), 2):
            paired[one, other].append((given[one], given[other]))
    pairs = [
        Pair(who, len(values), sum(one == other for one, other in values) / len(values), cohen_kappa(values))
        for who, values in sorted(paired.items())
    ]
    confused = Counter(pair for given in shared for pair in combinations(sorted(set(given.values())), 2))
    return Agreement(
        len(shared),
        krippendorff_alpha(list(given.values()) for given in shared),
        pairs,
        [(*pair, count) for pair, count in confused.most_common()],
    )


def describe(found: Agreement) -> list[str]:
    if not found.turns:
        return [
            "No turn has two labels yet.",
            "Each labeller can take the same sample with `beetle label --sample 100`.",
        ]

    def figure(value: float | None) -> str:
        return "undefined (only one label was used)" if value is None else f"{value:.2f}"

    lines = [f"Turns labelled twice or more: {found.turns:,}", f"Krippendorff's alpha: {figure(found.alpha)}", ""]
    lines += [
        f"{' and '.join(pair.labellers)}: Cohen's kappa {figure(pair.kappa)}, {pair.agreed:.0%} of {pair.turns:,} alike"
        for pair in found.pairs
    ]
    if found.confusions:
        lines += ["", "Most often confused:"]
        lines += [f"{count:>5,}  {one} / {other}" for one, other, count in found.confusions[:5]]
    return lines
