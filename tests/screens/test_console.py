import subprocess
import sys

import pytest
from textual.events import Key, Paste

from beetle_tui.errors import BeetleError
from beetle_tui.session.preferences import saved_preferences
from beetle_tui.speech.devices import microphone, voice
from beetle_tui.ui.console.app import ConsoleApp
from beetle_tui.ui.line_input import MAX_TYPED
from tests.lessons import RIGHT
from tests.screens.driving import SMALLEST, console, on_screen, send, shows, until


@pytest.fixture(autouse=True)
def no_devices(monkeypatch):
    def missing(*_):
        raise BeetleError("There is no microphone", "Plug one in.")

    monkeypatch.setattr(microphone, "check_microphone", missing)
    monkeypatch.setattr(microphone.Microphone, "chunks", missing)
    monkeypatch.setattr(voice.Voice, "say", lambda *_: None)


async def test_a_new_student_gives_a_name_skips_the_tour_and_finishes_a_lesson(store, open_session):
    app = ConsoleApp(store, open_session)
    async with app.run_test(size=SMALLEST) as pilot:
        await pilot.press(*"Kit", "enter")
        await shows(app, "Welcome to Beetle")
        await pilot.press("escape")
        await shows(app, "Branches · 1 of 4")
        answers = {"guess": "only A", "try": "open switch Y", "why": RIGHT, "why-not": "its path has a gap", "": ""}
        for _ in range(8):
            if not app.session.view.finished:
                await send(pilot, answers[app.session.context.question])
        await shows(app, "4 of 4")
        assert app.session.view.finished
    assert [row.label for row in store.turns.rows() if row.label] == ["correct"] * 4


async def test_the_tour_tells_of_recording_and_is_shown_once(open_session, store):
    app = ConsoleApp(store, None, open_session())
    async with app.run_test(size=SMALLEST) as pilot:
        await shows(app, "Welcome to Beetle")
        await pilot.press("enter", "enter")
        await shows(app, "saved on this computer")
    again = ConsoleApp(store, None, open_session())
    async with again.run_test(size=SMALLEST):
        await shows(again, "Voice: unavailable")
        assert "Welcome to Beetle" not in on_screen(again)


@pytest.mark.parametrize("text", ["[/", "bulb [b] is on", "[@click=app.quit]x", "\x1b[2J 電池"])
async def test_a_students_text_stays_text(open_session, text):
    app = console(open_session(f"[b]{text[:2]}".replace("\x1b", ""), "why"))
    async with app.run_test(size=SMALLEST) as pilot:
        await send(pilot, text)
        await shows(app, text.replace("\x1b", "\ufffd"))
        assert "\x1b" not in on_screen(app)


async def test_a_pasted_megabyte_is_cut_to_one_line(open_session):
    app = console(open_session())
    async with app.run_test(size=SMALLEST) as pilot:
        app.screen.answer.post_message(Paste("one\ntwo " + "x" * 2**20))
        await pilot.pause()
        assert (app.screen.answer.value[:8], len(app.screen.answer.value)) == ("one two ", MAX_TYPED)


async def test_an_answer_longer_than_the_box_stays_in_view(open_session):
    app = console(open_session(question="try"))
    async with app.run_test(size=SMALLEST) as pilot:
        await pilot.press("tab")
        app.post_message(Paste("and so on " * 10 + "to the end"))
        await shows(app, "so on to the end")


async def test_keys_that_arrive_together_act_in_their_order(open_session, store):
    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST):
        for key in [*"hinr", "backspace", "t", "enter", *"repeat", "enter", *"so"]:
            app.post_message(Key(key, None))
        await until(lambda: app.screen.answer.value == "so" and len(list(store.turns.rows())) == 2, 30)
    assert [row.text for row in store.turns.rows()] == ["hint", "repeat"]


async def test_the_dialogue_scrolls_back_follows_a_new_turn_and_wraps_again_when_resized(open_session):
    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST) as pilot:
        words = "what is a closed path, if you please?"
        for text in (words, *["what is voltage?"] * 4):
            await send(pilot, text)
        assert "please?" not in on_screen(app)
        await pilot.press(*["pageup"] * 4)
        await shows(app, "please?")
        await send(pilot, words.replace("please", "will"))
        await shows(app, "will?")
        await pilot.resize_terminal(160, 60)
        await shows(app, words)


async def test_typing_on_a_locked_circuit_goes_to_the_answer_and_a_small_window_is_pointed_out(open_session):
    app = console(open_session(question="guess"))
    async with app.run_test(size=(50, 14), notifications=True) as pilot:
        await shows(app, "Make the window")
        await pilot.press("tab")
        assert app.screen.stage.circuit.has_focus
        await pilot.press(*"only a")
        assert app.screen.answer.value == "only a"


async def test_with_no_microphone_the_screen_says_why_and_typing_goes_on(open_session):
    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST) as pilot:
        await shows(app, "Voice: unavailable")
        await pilot.press("f1")
        await shows(app, "Plug one in.")
        await pilot.press("escape")
        await send(pilot, RIGHT)
        assert app.session.context.question == "why-not"


async def test_a_switch_flipped_by_key_is_a_stored_turn(open_session, store):
    app = console(open_session(question="try"))
    async with app.run_test(size=SMALLEST) as pilot:
        await pilot.press("tab", "space")
        await pilot.pause()
    (row,) = store.turns.rows()
    assert (row.source, row.text, row.decider, row.label) == ("bench", "opened switch Y", "student", "correct")


async def test_a_turn_that_cannot_be_saved_stays_in_the_box(open_session, store, monkeypatch):
    def full(*_):
        raise BeetleError("The disk is full", "Make room.")

    app = console(open_session(question="why"))
    async with app.run_test(size=SMALLEST, notifications=True) as pilot:
        for write in ("decide", "say"):
            monkeypatch.setattr(store.turns, write, full)
            await send(pilot, RIGHT)
            await shows(app, "The disk is full")
            assert (app.screen.answer.value, app.session.context.question) == (RIGHT, "why")


async def test_options_are_kept_for_next_time(open_session, store):
    app = console(open_session())
    async with app.run_test(size=SMALLEST) as pilot:
        await pilot.press("ctrl+o", "enter", "f6", "down", "down", "enter")
        await shows(app, "not recording")
        assert not app.current_theme.dark
    kept = saved_preferences(store, app.session.student.id)
    assert (kept.keep_audio, kept.dark) == (False, False)


async def test_moving_the_focus_builds_no_new_keys(open_session):
    app = console(open_session(question="try"))
    async with app.run_test(size=SMALLEST) as pilot:
        await shows(app, "F2 talk")
        await pilot.pause()
        keys = list(app.screen.query("FooterKey"))
        await pilot.press("tab", "escape", "tab")
        assert list(app.screen.query("FooterKey")) == keys


def test_the_console_starts_without_the_heavy_libraries():
    script = "import sys, beetle_tui.cli.console; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"sklearn", "scipy", "onnxruntime", "huggingface_hub", "pocketsphinx", "sounddevice"} & set(loaded)
