"""`beetle` with no command."""

import gc
import getpass
import os
import sys
import tempfile
from typing import Any

from beetle_tui.cli.lesson import classroom
from beetle_tui.cli.output import need_terminal
from beetle_tui.ui.console.app import ConsoleApp


def launch(student: str | None, **where: Any) -> None:
    need_terminal("Use `beetle chat` to send lines from a file or a pipe.")
    with classroom(**where) as (store, open_session):
        name = student or (where["question"] and getpass.getuser())
        run_console(ConsoleApp(store, open_session, open_session(name) if name else None, tour=not where["question"]))


def run_console(app: ConsoleApp) -> None:
    gc.freeze()  # the libraries last for good, so no collection need walk them between a key and its reply
    sys.setswitchinterval(0.0005)  # a reply gives up the GIL dozens of times, and each wait for it lasts this long
    with tempfile.TemporaryDirectory(prefix="beetle-", ignore_cleanup_errors=True) as scratch:
        tempfile.tempdir = scratch  # threads are not waited for, so their files of students' words go with this
        app.run()
    app.store.close()
    # All is committed. A model still loading or decoding must not hold the terminal, or crash as Python shuts down.
    sys.stdout.flush()
    os._exit(0)
