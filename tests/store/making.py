"""Small records for the tests and benchmarks of the store."""

import io

import numpy as np
import soundfile

from beetle_tui.circuit.parts import Circuit, Part
from beetle_tui.course.schema import Course, Lesson, Reference, Step
from beetle_tui.language.meaning import ActReading, Interpretation
from beetle_tui.store.records import Decision, Utterance

CIRCUIT = Circuit(
    (Part("battery", "V", ("p", "n")), Part("switch", "X", ("p", "a"), gap=True), Part("bulb", "A", ("a", "n")))
)
STEP = Step(
    "why-off",
    "explain",
    "Switch X is open. Why is bulb A off?",
    skill="gaps",
    circuit=CIRCUIT,
    references=(Reference("The open switch makes a gap in the path of bulb A"),),
)
COURSE = Course("Test course", (Lesson("gaps", "Gaps", (STEP,)),))


def flac(seconds=0.5, seed=0):
    file = io.BytesIO()
    noise = np.random.default_rng(seed).normal(0, 0.1, int(16000 * seconds))
    soundfile.write(file, noise, 16000, format="FLAC")
    return file.getvalue()


def begin(store, name="Ada"):
    return store.sessions.start(store.students.named(name).id, COURSE, state='"opening"')


def utterance(session, text, **fields):
    fields = {"question": STEP.id, "prompt": STEP.text, "circuit": CIRCUIT} | fields
    return Utterance(session.id, session.student, text, **fields)


def decision(said, **fields):
    defaults = {
        "interpretation": Interpretation(said.text, ActReading("answer")),
        "state_before": '"before"',
        "state_after": '"after"',
        "outcome": "{}",
        "reply": "Go on.",
        "act": "answer",
        "label": "correct",
        "lesson": "gaps",
    }
    return Decision(turn=said.id, student=said.student, **defaults | fields)


def take_turn(store, session, text, audio=None, decided=None, **fields):
    said = store.turns.say(utterance(session, text, **fields), audio)
    store.turns.decide(decision(said, **decided or {}))
    return said.id
