import os
import subprocess
import sys

import pytest
from hypothesis import settings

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
