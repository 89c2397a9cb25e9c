"""The whole path, through PortAudio and a virtual microphone, on synthetic speech."""

import asyncio

import numpy as np
import pytest

from beetle_tui import pretrained
from beetle_tui.analysis.replay.rehear import rehear_sessions
from beetle_tui.speech.devices.files import RATE, from_flac
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.recogniser import Recogniser
from beetle_tui.ui.console import talk
from tests.lessons import RIGHT
from tests.screens.driving import SMALLEST, console, shows, until
from tests.virtual_audio import synthesise, virtual_audio  # noqa: F401

pytestmark = [
    pytest.mark.skipif(
        not all(map(pretrained.is_present, pretrained.speech_models())), reason="needs `beetle models fetch`"
    ),
    pytest.mark.usefixtures("virtual_audio"),
]
ANSWER = "it is in a closed path with the battery"


@pytest.fixture
def speak(request):
    audio = request.getfixturevalue("virtual_audio")

    async def spoken(pilot, samples):
        await until(lambda: pilot.app.screen.talk.status != "starting")
        await pilot.press("f2")
        await shows(pilot.app, "listening")
        await asyncio.to_thread(audio.speak, samples)

    spoken.listen = audio.listen
    return spoken


async def test_a_spoken_answer_is_graded_stored_replied_to_aloud_and_adapted_on(speak, open_session, store):
    session = open_session(question="why")
    app = console(session, muted=False)
    async with app.run_test(size=SMALLEST) as pilot:
        await speak(pilot, synthesise(ANSWER))
        with speak.listen() as heard:
            await until(lambda: session.last)
            await until(lambda: np.abs(heard.so_far()).max() > 0.05)
        await shows(app, "adapted on 1 turn")
    (turn,) = store.turns.of_session(session.id)
    assert (turn.utterance.source, turn.decision.label) == ("spoken", "correct")
    assert "closed path" in turn.utterance.text
    assert len(from_flac(store.turns.audio(turn.utterance.id))) > 2 * RATE
    (again,) = rehear_sessions(store, [session.id], Settings(adapt=False))
    assert "closed path" in again.text

    returning = console(open_session())
    async with returning.run_test(size=SMALLEST):
        await until(lambda: "adapted on 1 turn" in returning.screen.talk.status)


async def test_a_misheard_turn_is_corrected_and_audio_need_not_be_kept(speak, open_session, store):
    session = open_session(question="why")
    app = console(session, keep_audio=False)
    async with app.run_test(size=SMALLEST) as pilot:
        await speak(pilot, synthesise("the path is open"))
        await until(lambda: session.last)
        await pilot.press("f3")
        app.screen.query_one("Input").value = RIGHT
        await pilot.press("enter")
        await until(lambda: session.context.question == "why-not")
    assert [(row.superseded, row.has_audio) for row in store.turns.rows()] == [(True, False), (False, False)]


async def test_quitting_in_mid_speech_saves_the_audio_ungraded(speak, open_session, store):
    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST) as pilot:
        await speak(pilot, synthesise(ANSWER)[: 2 * RATE])
        await pilot.press("ctrl+q")
    assert [(row.has_audio, row.act) for row in store.turns.rows()] == [(True, None)]


async def test_a_held_key_does_not_stop_the_take_and_escape_cancels_it(speak, open_session, store, monkeypatch):
    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST) as pilot:
        await speak(pilot, synthesise(ANSWER)[:RATE])
        take = app.screen.talk.take
        monkeypatch.setattr(talk, "HELD", 1000)
        take.stopped = None
        app.screen.talk.press()
        assert take.stopped is None
        await pilot.press("escape")
        assert app.screen.talk.take is None
    assert list(store.turns.rows()) == []


async def test_noise_makes_no_turn(speak, open_session, store):
    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST, notifications=True) as pilot:
        await speak(pilot, np.random.default_rng(0).normal(0, 0.1, 2 * RATE))
        await pilot.press("f2")
        await shows(app, "I heard no words")
    assert list(store.turns.rows()) == []


async def test_a_crashed_recogniser_loses_neither_the_audio_nor_the_lesson(speak, open_session, store, monkeypatch):
    monkeypatch.setattr(Recogniser, "finish", lambda _: 1 / 0)
    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST, notifications=True) as pilot:
        await speak(pilot, synthesise(ANSWER))
        await shows(app, "The recogniser failed")
        await until(lambda: app.focused is app.screen.answer)
    assert [(row.has_audio, row.act) for row in store.turns.rows()] == [(True, None)]
