"""The second paper's learning curve: accuracy on later turns, given none, half or all of a user's earlier ones."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from beetle_tui.analysis.acts_experiments import gain, scored
from beetle_tui.analysis.metrics import Figure
from beetle_tui.language.acts.baselines import by_paper
from beetle_tui.language.acts.classifier import Classifier
from beetle_tui.language.acts.context import ActContext
from beetle_tui.language.acts.labelled import Said
from beetle_tui.language.acts.reader import read_act
from beetle_tui.language.acts.scorer import Meanings
from beetle_tui.language.memory import Memory

LEAST_ROWS = 40  # for a user to be worth a curve
NO_ONE = "0"  # MASSIVE's id for unknown writers

Method = Callable[[list[Said], list[Said]], list[str]]  # from one user's own examples and later rows, to labels


def on_intents(rows: Sequence[Said], meanings: Meanings) -> Iterator[Figure]:
    users = _prolific([row for row in rows if row.user != NO_ONE])
    general = [row for row in rows if row.user not in users and row.user != NO_ONE]
    classifier = Classifier(general, meanings)
    using = {*classifier.gained, "user"}
    yield from _curve("MASSIVE", "paper", users, lambda own, later: by_paper([*general, *own], later))
    yield from _curve("MASSIVE", "default", users, lambda own, later: classifier.predict(later, using, own))


def on_answers(answers: Sequence[Said]) -> Iterator[Figure]:
    """`dialogue` holds each answer's question. Answers are in the order that they were given."""
    by_question = defaultdict(list)
    for answer in answers:
        by_question[answer.dialogue].append(answer)
    yield from _curve("BEETLE grades", "paper", _prolific(answers), partial(_nearest_grades, by_question))
    as_acts = [Said(row.text, "dont_know" if row.label == "non_domain" else "answer", row.user) for row in answers]
    yield from _curve("BEETLE answer or not", "shipped", _prolific(as_acts), _shipped_acts)


def _nearest_grades(by_question: dict[str, list[Said]], own: list[Said], later: list[Said]) -> list[str]:
    grades = []
    for row in later:
        known = [other for other in by_question[row.dialogue] if other.user != row.user] + own
        grades += by_paper(known, [row], context=False) if known else [""]
    return grades


def _shipped_acts(own: list[Said], later: list[Said]) -> list[str]:
    memory = Memory()
    for number, row in enumerate(own):
        memory.add(str(number), row.text, row.label, student=row.user, source="own")
    readings = [read_act(row.text, ActContext(), memory.act_neighbours(row.text, row.user)) for row in later]
    return ["answer" if reading.act == "answer" else "dont_know" for reading in readings]


def _prolific(rows: Sequence[Said]) -> dict[str, list[Said]]:
    users = defaultdict(list)
    for row in rows:
        users[row.user].append(row)
    return {user: theirs for user, theirs in users.items() if user and len(theirs) >= LEAST_ROWS}


def _curve(data: str, name: str, users: dict[str, list[Said]], method: Method) -> Iterator[Figure]:
    cuts = [(rows[: 2 * len(rows) // 3], rows[2 * len(rows) // 3 :]) for rows in users.values()]
    test = [row for _, later in cuts for row in later]
    if not test:
        return
    guesses = {}
    for percent in (0, 50, 100):
        guesses[percent] = [label for own, later in cuts for label in method(own[: len(own) * percent // 100], later)]
        yield from scored(data, f"{name}, {percent}% of own", test, guesses[percent])
    yield Figure(data, name, "gain from own examples", gain(test, guesses[0], guesses[100]), len(test))
