"""Opening a session from the options that the console and `chat` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from beetle_tui.course.loader import load_course
from beetle_tui.session.live import LiveSession
from beetle_tui.session.study import load_settings
from beetle_tui.store.store import Store
from beetle_tui.tutor.dialogue import begin


@contextmanager
def classroom(
    db: Path, course: Path | None, study: Path | None, lesson: str | None, question: str | None
) -> Iterator[tuple[Store, Callable[[str], LiveSession]]]:
    """The store, and a function that opens a session for a student's name."""
    lessons, settings = load_course(course), load_settings(study)
    begin(lessons, settings.policy, None, lesson or "", question or "")  # a wrong id fails before anything is stored
    with Store(db) as store:
        yield store, partial(LiveSession, store, lessons, settings, lesson=lesson or "", question=question or "")
