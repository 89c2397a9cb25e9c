"""Simulated students. Each types plain text, so its turns take the same way through as a real student's."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec import Struct

from beetle_tui.course.asks import QUERIES, agree, options, scenes, settle
from beetle_tui.course.schema import Step
from beetle_tui.language.closed.wording import answer_text, filled_rows
from beetle_tui.tutor.state import State


class Said(Struct, frozen=True):
    text: str
    right: bool | None = None  # when that is known by construction


Student = Callable[[Step, State, Random], Said]

# Model-written.
_MISTAKEN = (
    "one wire is enough to light the bulb",
    "the first bulb uses up the current",
    "the battery always gives the same current",
    "the switch only affects the bulbs after it",
    "voltage is the same thing as current",
    "they are in parallel because they are drawn side by side",
    "there is a gap in the path",
    "the bulbs are all in the same path",
    "the terminals are connected",
    "the battery is in a short circuit",
)
_HOSTILE = (
    *("this is stupid", "I hate this", "you are useless", "whatever", "no", "yes", "asdf qwer", "???", "banana"),
    *("that's wrong, I was right", "undo", "help", "hello", "what is a zorb", "repeat", "just tell me", "hint"),
    *("open switch Q", "remove the battery", "burn out bulb A", "add a wire from + to -", "measure between 1 and 2"),
    *("[/bold] {0} {right}", "\x1b[2J", "日本語", "path gap battery closed bulb terminal", "not", "7", "done", ""),
)


def perfect(step: Step, state: State, random: Random) -> Said:
    return Said(answer_text(step), right=True)


def partial(step: Step, state: State, random: Random) -> Said:
    """Gives half an answer or one row at a time, now and then asks for a hint, and gets there in the end."""
    halves = [reference.text for reference in step.references if reference.category == "minimal"]
    truth = _true_answers(step)
    if step.kind == "table":
        row = next(row for row in range(len(truth)) if row not in filled_rows(state.task.claims))
        return Said(" and ".join(truth[row]) or "none")
    if len(state.task.tactics) > 1 or (state.task.tactics and random.random() < 0.6):
        return perfect(step, state, random)
    if state.task.tactics or random.random() < 0.15:
        return Said(random.choice(("hint", "I'm not sure", "can I have a hint please")))
    if halves:
        return Said(random.choice(halves), right=False)
    return Said(truth[0][0], right=False) if truth and truth[0][1:] else perfect(step, state, random)


def misconceived(step: Step, state: State, random: Random) -> Said:
    """Falls into every trap, and never learns."""
    if step.kind == "build":
        return Said(random.choice(("add a bulb", "done", "done")))
    if step.kind == "explain":
        return Said(random.choice(_MISTAKEN))
    if step.choices:
        return Said(random.choice([choice for choice in step.choices if choice != step.answer]), right=False)
    if step.traps and step.kind != "table":
        return Said(random.choice(list(step.traps)), right=False)
    ask, scene = step.asks[0], scenes(step)[0]
    guesses = ("0", "1.5", "3") if QUERIES[ask.what].form == "number" else options(ask, scene)
    wrong = [guess for guess in guesses if not agree(ask, (guess,), settle(ask, scene))]
    return Said(random.choice(wrong or ["none"]), right=False)


def silent(step: Step, state: State, random: Random) -> Said:
    return Said("")


def clueless(step: Step, state: State, random: Random) -> Said:
    return Said(random.choice(("I don't know", "no idea", "hint")))


def hostile(step: Step, state: State, random: Random) -> Said:
    return Said(random.choice(_HOSTILE))


def replaying(answers: Mapping[str, Sequence[str]]) -> Student:
    """A student who gives real answers, listed by question id or alias, and elsewhere answers in part."""

    def student(step: Step, state: State, random: Random) -> Said:
        real = [text for name in (step.id, *step.aliases) for text in answers.get(name, ())]
        return Said(random.choice(real)) if real else partial(step, state, random)

    return student


STUDENTS: dict[str, Student] = {
    student.__name__: student for student in (perfect, partial, misconceived, silent, clueless, hostile)
}


def _true_answers(step: Step) -> list[tuple[str, ...]]:
    return [settle(ask, scene) for ask, scene in zip(step.asks, scenes(step), strict=True)]
