"""Measures the act interpreter: on the tutor's acts, on public intent sets, and with the dialogue as context."""

from collections.abc import Iterator, Sequence

from beetle_tui.analysis.metrics import Confusion, Figure, confusion, mean
from beetle_tui.intervals import Estimate
from beetle_tui.language.acts.baselines import by_paper, by_tfidf
from beetle_tui.language.acts.classifier import Classifier
from beetle_tui.language.acts.context import ActContext
from beetle_tui.language.acts.labelled import OUT_OF_SCOPE, Said
from beetle_tui.language.acts.reader import read_act
from beetle_tui.language.acts.scheme import acts, examples
from beetle_tui.language.acts.scorer import Meanings
from beetle_tui.language.meaning import ActReading

# Where each act would be said, if not in reply to a request to explain.
_SETTINGS = {"yes": ActContext("confirm"), "no": ActContext("confirm"), "done": ActContext("build")}
_CLINC_ACTS = {"repeat": "repeat", "yes": "yes", "no": "no", "definition": "define", "what_can_i_ask_you": "help"}
_CLINC_ACTS |= dict.fromkeys(("greeting", "goodbye", "thank_you", "are_you_a_bot"), "social")


def own_examples(part: str) -> list[Said]:
    return [Said(text, act) for act, texts in examples(part).items() for text in texts]


def read_in_setting(row: Said) -> ActReading:
    return read_act(row.text, _SETTINGS.get(row.label, ActContext()))


def tutor_acts() -> Iterator[Figure | Confusion]:
    train, test = own_examples("examples"), own_examples("test")
    name, shipped = "Tutor's acts", [read_in_setting(row).act for row in test]
    yield from _beside_baselines(name, train, test)
    yield Confusion(name, list(acts()), confusion([row.label for row in test], shipped, list(acts())))


def _beside_baselines(name: str, train: Sequence[Said], test: Sequence[Said]) -> Iterator[Figure]:
    readings = [read_in_setting(row) for row in test]
    yield from scored(name, "paper", test, by_paper(train, test))
    yield from scored(name, "TF-IDF", test, by_tfidf(train, test))
    yield from scored(name, "shipped", test, [reading.act for reading in readings])
    wrong = [reading.act != row.label and not reading.menu for row, reading in zip(test, readings, strict=True)]
    yield Figure(name, "shipped", "brings up a menu", mean([bool(reading.menu) for reading in readings]), len(test))
    yield Figure(name, "shipped", "wrong, with no menu", mean(wrong), len(test))


def real_phrasings(clinc: Sequence[Said]) -> Iterator[Figure]:
    """The acts that CLINC also has, as people worded them for another kind of assistant."""
    train, name = own_examples("examples"), "CLINC's like acts"
    test = [Said(row.text, _CLINC_ACTS[row.label]) for row in clinc if row.label in _CLINC_ACTS]
    yield from _beside_baselines(name, train, test)


def real_answers(answers: Sequence[Said]) -> Iterator[Figure]:
    """How often something that a real student meant as an answer is taken for anything else."""
    attempts = [answer for answer in answers if answer.label != "non_domain"]
    students, name = [answer.user for answer in attempts], "BEETLE answers"
    by_edits = by_paper(own_examples("examples"), attempts)
    readings = [read_act(answer.text, ActContext()) for answer in attempts]
    for method, measure, values in [
        ("paper", "become commands", [act == "command" for act in by_edits]),
        ("paper", "become any other act", [act != "answer" for act in by_edits]),
        ("shipped", "become commands", [reading.act == "command" for reading in readings]),
        ("shipped", "become any other act", [reading.act != "answer" for reading in readings]),
        ("shipped", "bring up a menu", [bool(reading.menu) for reading in readings]),
    ]:
        yield Figure(name, method, measure, mean(values, students), len(attempts))


def intents(name: str, train: Sequence[Said], test: Sequence[Said], meanings: Meanings) -> Iterator[Figure]:
    yield from scored(name, "paper", test, by_paper(train, test))
    yield from scored(name, "TF-IDF", test, by_tfidf(train, test))
    yield from scored(name, "default", test, Classifier(train, meanings).predict(test))


def context(name: str, train: Sequence[Said], test: Sequence[Said], meanings: Meanings) -> Iterator[Figure]:
    classifier = Classifier(train, meanings)
    others = set(classifier.gained) - {"context"}
    yield from scored(name, "TF-IDF", test, by_tfidf(train, test))
    for method, without, within in [
        ("paper", by_paper(train, test, context=False), by_paper(train, test)),
        ("default", classifier.predict(test, others), classifier.predict(test, {*others, "context"})),
    ]:
        yield from scored(name, f"{method}, no context", test, without)
        yield from scored(name, f"{method}, context", test, within)
        state = "" if method == "paper" else " (left on)" if "context" in classifier.gained else " (left off)"
        yield Figure(name, method, f"gain from context{state}", gain(test, without, within), len(test))


def scored(data: str, method: str, test: Sequence[Said], guesses: Sequence[str]) -> Iterator[Figure]:
    for measure, is_outside in (("accuracy", False), ("out-of-scope recall", True)):
        pairs = [pair for pair in zip(test, guesses, strict=True) if (pair[0].label == OUT_OF_SCOPE) == is_outside]
        if pairs:
            right = [row.label == guess for row, guess in pairs]
            yield Figure(data, method, measure, mean(right, _users([row for row, _ in pairs])), len(pairs))


def gain(test: Sequence[Said], before: Sequence[str], after: Sequence[str]) -> Estimate:
    changes = [(row.label == new) - (row.label == old) for row, old, new in zip(test, before, after, strict=True)]
    return mean(changes, _users(test))


def _users(rows: Sequence[Said]) -> list[str] | None:
    return [row.user for row in rows] if all(row.user for row in rows) else None
