import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.session.wizard_desk import WizardDesk
from beetle_tui.store.store import Store
from beetle_tui.ui.replay.app import ReplayApp
from beetle_tui.ui.wizard.app import WizardApp
from tests.lessons import RIGHT, WRONG, turn
from tests.screens.driving import SMALLEST, on_screen, shows


async def test_a_wizard_sees_the_words_come_and_decides_with_one_key(open_session, store):
    session = open_session(question="why", replies=("Look [b]again.",))
    app = WizardApp(WizardDesk(Store(store.path), "wiz"))
    async with app.run_test(size=SMALLEST) as pilot:
        await shows(app, "No student")
        session.link.show("it is [/")
        await shows(app, "it is [/")

        session.say(WRONG)
        await shows(app, "Enter: contradictory")
        await pilot.press("h")
        assert session.settle().act == "hint"

        session.say(RIGHT)
        await shows(app, "Enter: correct")
        await pilot.press("ctrl+n", "enter")
        await shows(app, "Reply")
        await pilot.press("enter")
        outcome = session.settle()
        assert (outcome.label, outcome.feedback) == ("correct", "Look [b]again.")
    assert store.live.present("wizard") == []


async def test_replay_steps_seeks_and_forks(open_session, store):
    session = open_session(question="why")
    for text in (WRONG, "[/ hint", RIGHT):
        turn(session, text)
    app = ReplayApp(store, [session.id])
    async with app.run_test(size=SMALLEST) as pilot:
        await shows(app, "Turn 1 of 3")
        assert "contradictory" in on_screen(app)
        await pilot.press("slash", *"hint", "enter")
        await shows(app, "Turn 2 of 3")
        assert "[/ hint" in on_screen(app)
        await pilot.press("home")
        await shows(app, "Opening")
        await pilot.press("end", "f")
    assert app.fork == session.last.utterance.id


def test_a_fault_inside_a_screen_comes_out_as_a_plain_error(store):
    with pytest.raises(BeetleError, match="no session"):
        ReplayApp(store, ["feed"]).run(headless=True)
