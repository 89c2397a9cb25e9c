"""Reading and waiting on a running screen."""

import asyncio
from time import monotonic

from beetle_tui.session.preferences import Preferences, save_preferences
from beetle_tui.ui.console.app import ConsoleApp

SMALLEST = (80, 24)


def console(session, **preferences):
    save_preferences(session.store, session.student.id, Preferences(**{"muted": True} | preferences))
    return ConsoleApp(session.store, None, session)


def on_screen(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until(condition, seconds=120):
    deadline = monotonic() + seconds
    while not condition():
        assert monotonic() < deadline, "timed out"
        await asyncio.sleep(0.02)


async def shows(app, text):
    await until(lambda: text in on_screen(app), 30)


async def send(pilot, text):
    pilot.app.screen.answer.value = text
    await pilot.press("enter")
    await pilot.pause()
