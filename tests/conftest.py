import os
import subprocess
import sys

import pytest
from hypothesis import settings

from beetle_tui.store.store import Store
from tests.lessons import SMALL_COURSE

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def db_path(tmp_path, monkeypatch):
    """Keeps every test away from the user's own database."""
    path = tmp_path / "beetle.db"
    monkeypatch.setenv("BEETLE_DB", str(path))
    return path


@pytest.fixture
def beetle():
    """Runs the real command in its own process."""

    def run(*args, stdin="", **env):
        command = [sys.executable, "-m", "beetle_tui", *map(str, args)]
        return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=os.environ | env)

    return run


@pytest.fixture
def store(db_path):
    with Store(db_path) as opened:
        yield opened


@pytest.fixture
def open_session(store):
    """Opens a live session on the small course."""
    from beetle_tui.course.loader import load_course
    from beetle_tui.session.live import LiveSession
    from beetle_tui.session.study import Settings, Study
    from beetle_tui.tutor.policy import load_policy

    def opened(name="Sam", question="", **study):
        settings = Settings(Study(**study), load_policy())
        return LiveSession(store, load_course(SMALL_COURSE), settings, name, question=question)

    return opened
