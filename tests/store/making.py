"""Small records for the tests and benchmarks of the store."""

import io

import numpy as np
import soundfile

from beetle_tui.circuit.parts import Circuit, Part
from beetle_tui.course.schema import Course, Lesson, Reference, Step
from beetle_tui.language.meaning import ActReading, Interpretation
from beetle_tui.session.study import load_settings
from beetle_tui.store.merge import Merge
from beetle_tui.store.records import Decision, Utterance, to_json
from beetle_tui.tutor.outcome import Line, Outcome
from beetle_tui.tutor.state import State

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
SETTINGS = to_json(load_settings())
OPENING = to_json(State(lesson="gaps"))


def flac(seconds=0.5, seed=0):
    file = io.BytesIO()
    noise = np.random.default_rng(seed).normal(0, 0.1, int(16000 * seconds))
    soundfile.write(file, noise, 16000, format="FLAC")
    return file.getvalue()


def begin(store, name="Ada"):
    return store.sessions.start(store.students.named(name).id, COURSE, SETTINGS, state=OPENING)


def utterance(session, text, **fields):
    fields = {"question": STEP.id, "prompt": STEP.text, "circuit": CIRCUIT} | fields
    return Utterance(session.id, session.student, text, **fields)


def decision(said, reply="Go on.", **fields):
    defaults = {
        "interpretation": Interpretation(said.text, ActReading("answer")),
        "state_before": "{}",
        "state_after": "{}",
        "outcome": to_json(Outcome(State(), (Line("feedback", reply), Line("reading", "A long reading.")))),
        "reply": reply,
        "act": "answer",
        "label": "correct",
        "lesson": "gaps",
    }
    return Decision(turn=said.id, student=said.student, **defaults | fields)


def take_turn(store, session, text, audio=None, decided=None, **fields):
    said = store.turns.say(utterance(session, text, **fields), audio)
    store.turns.decide(decision(said, **decided or {}))
    return said.id


def merge(db, path):
    return Merge(db, path).finish()
