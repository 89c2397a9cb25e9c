from pathlib import Path

import msgspec
import pytest

from beetle_tui.course.loader import load_course
from beetle_tui.language.meaning import ActReading, Interpretation
from beetle_tui.session.interpret import Recalled, interpret
from beetle_tui.tutor.dialogue import begin, step
from beetle_tui.tutor.policy import load_policy
from beetle_tui.tutor.state import State
from beetle_tui.tutor.view import view


class Chat:
    """A dialogue whose state goes through JSON at every turn, as it does in the store."""

    def __init__(self, course, policy="", state=None, **where):
        self.course, self.policy = course, load_policy(policy)
        self.opening = begin(course, self.policy, state, **where)
        self.state = self.opening.state

    def take(self, interpretation):
        outcome = step(self.course, self.policy, self.state, interpretation)
        self.state = msgspec.json.decode(msgspec.json.encode(outcome.state), type=State)
        return outcome

    def say(self, *texts):
        return [self.take(interpret(self.course, self.state, text, Recalled())) for text in texts][-1]

    def act(self, act, **slots):
        return self.take(Interpretation(act, ActReading(act, slots)))

    def graded(self, diagnosis, text="some words", **more):
        return self.take(Interpretation(text, ActReading("answer"), diagnosis, **more))

    @property
    def view(self):
        return view(self.course, self.state)


@pytest.fixture
def course():
    return load_course(Path(__file__).parent / "course")


@pytest.fixture
def chat(course):
    return lambda question="", course=course, **more: Chat(course, question=question, **more)
