"""Applies a policy, and records each choice so that a better policy can be learnt from real sessions."""

from collections.abc import Collection
from random import Random

from msgspec import Struct, structs

from beetle_tui.tutor.outcome import Choice
from beetle_tui.tutor.policy import Form, Policy, Rule, Situation


class Features(Struct, frozen=True):
    situation: Situation
    form: Form
    attempts: int  # fruitless ones, this turn's included
    hints: int
    mastery: float
    misconception: str
    corrected: bool
    last_tactic: str


def choose_tactic(policy: Policy, features: Features, open_tactics: Collection[str], random: Random) -> Choice:
    logged = {name: str(value) for name, value in structs.asdict(features).items()}
    reason = "The student has had all the attempts that the policy allows."
    if features.attempts < policy.patience:
        reason = "The policy has nothing else to try here."
        for rule in policy.rules:
            weights = {str(tactic): weight for tactic, weight in rule.choose.items() if tactic in open_tactics}
            if weights and _fits(rule, features):
                shares = {tactic: round(weight / sum(weights.values()), 4) for tactic, weight in weights.items()}
                chosen = random.choices(list(weights), list(weights.values()))[0]
                return Choice("tactic", chosen, shares[chosen], shares, logged, rule.because)
    return Choice("tactic", "give_answer", 1.0, {"give_answer": 1.0}, logged, reason)


def choose_practice(policy: Policy, question: str, skill: str, mastery: float) -> Choice:
    needed = mastery < policy.practise_below
    return Choice(
        "practice",
        "practise" if needed else "skip_ahead",
        1.0,
        {"practise": float(needed), "skip_ahead": float(not needed)},
        {"question": question, "skill": skill, "mastery": str(mastery)},
        f"Mastery is {mastery:.0%}, and the policy gives extra practice below {policy.practise_below:.0%}.",
    )


def _fits(rule: Rule, features: Features) -> bool:
    return (
        features.situation in rule.when
        and (not rule.forms or features.form in rule.forms)
        and (features.corrected or not rule.after_correction)
        and rule.attempts_from <= features.attempts <= rule.attempts_to
        and rule.mastery_from <= features.mastery <= rule.mastery_to
    )
