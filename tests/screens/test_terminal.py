"""What reaches a screen from a real terminal: pastes, stray bytes and signals."""

import os
import signal
import subprocess
import sys
from itertools import pairwise
from unittest.mock import patch

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from textual.events import Key, Paste

from beetle_tui.ui import terminal
from tests.lessons import SMALL_COURSE

START, END = "\x1b[200~", "\x1b[201~"
PIECES = st.sampled_from(["a", "\r", "\x1b", "\x1b[31m", "\x11", "[201~", "x" * 40, START, END])
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and signals")


@given(st.lists(PIECES).map("".join), st.sets(st.integers(1, 60)))
@example(f"a{END}\rquit\r", {14})
def test_a_paste_gives_no_keys_however_it_is_cut_into_reads(text, cuts):
    sent = f"x{START}{text}{END}\r"
    parser, events = terminal.PasteParser(), []
    with patch.object(terminal, "monotonic", return_value=1.0) as clock:
        for start, end in pairwise([0, *sorted(cut for cut in cuts if cut < len(sent)), len(sent)]):
            events += [*parser.feed(sent[start:end]), *parser.tick()]
        clock.return_value = 2.0
        events += [*parser.tick(), *parser.feed("y")]
    assert [event.key for event in events if isinstance(event, Key)] == ["x", "enter", "y"]
    if START not in text:
        assert "".join(event.text for event in events if isinstance(event, Paste)) == text.replace(END, "")


@pytest.fixture
def console(db_path, tmp_path, monkeypatch):
    from benchmarks.commands import Terminal

    monkeypatch.setenv("BEETLE_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    opened = Terminal("--course", SMALL_COURSE, "--student", "Sam", "--question", "why")
    opened.shows("Tutor")
    yield opened
    opened.process.kill()
    opened.process.wait()
    os.close(opened.keyboard)


@posix
def test_a_paste_with_escapes_and_stray_bytes_waits_in_the_box_and_a_signal_restores_the_terminal(console, store):
    os.write(console.keyboard, b"\x1b[200~\x1b[1mone\x1b[0m\rskip\r\x1b[201~\rtw\xf6\x1b\rthree\x1b[201~")
    console.shows("three")
    console.press("\r")
    console.shows("You")
    console.process.terminate()
    drawn = b""
    while b"\x1b[?1049l" not in drawn:
        drawn += os.read(console.keyboard, 1 << 16)
    assert console.process.wait() == 0
    assert [row.text for row in store.turns.rows()] == ["one skip  tw\ufffd\ufffd three"]
    assert not list(store.path.parent.glob("beetle-*"))


@posix
@pytest.mark.parametrize("module", ["click", "beetle_tui.circuit.netlist"])
@pytest.mark.parametrize("landing", ["stop()", "type('Doomed', (), {'__del__': stop})()", "disguised()"])
def test_ctrl_c_while_loading_ends_a_command_without_a_traceback(module, landing):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
from beetle_tui.__main__ import main
def stop(*_):
    signal.raise_signal(signal.SIGINT)
def disguised():
    try:
        stop()
    except KeyboardInterrupt:
        raise RuntimeError from None
def hook(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        {landing}
sys.addaudithook(hook)
main()
"""
    ended = subprocess.run([sys.executable, "-c", script, "circuit", "--help"], capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (-signal.SIGINT, "")
    assert "Traceback" not in ended.stderr
