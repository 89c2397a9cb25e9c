"""The console's two menus."""

from beetle_tui.session.live import LiveSession
from beetle_tui.session.preferences import Preferences
from beetle_tui.tutor.view import LessonEntry, lesson_menu
from beetle_tui.ui.common import ChoiceDialog
from beetle_tui.ui.stage import gauge

FREE_PLAY = " free play"  # no lesson's id starts with a space
TOUR = "tour"


def lessons_dialog(session: LiveSession) -> ChoiceDialog:
    entries = lesson_menu(session.course, session.state)
    width = max(len(entry.title) for entry in entries)

    def wording(entry: LessonEntry) -> str:
        mark = "✓" if entry.finished else "▸" if entry.current else " "
        mastery = "" if entry.mastery is None else gauge(entry.mastery)
        return f"{mark} {entry.number:2}  {entry.title:{width}}  {entry.done:2} of {entry.total:2}  {mastery}"

    choices = {entry.id: wording(entry) for entry in entries} | {FREE_PLAY: "      Free play: build any circuit"}
    return ChoiceDialog("Lessons", choices, session.view.lesson_id)


def options_dialog(preferences: Preferences) -> ChoiceDialog:
    """Each choice but the tour names the field of `Preferences` that it turns over."""
    choices = {
        "keep_audio": f"Recordings of my speech: {'kept' if preferences.keep_audio else 'not kept'}",
        "muted": f"The tutor's voice: {'off' if preferences.muted else 'on'}",
        "dark": f"Colours: {'dark' if preferences.dark else 'light'}",
        TOUR: "Show the tour",
    }
    return ChoiceDialog("Options: Enter changes one", choices)
