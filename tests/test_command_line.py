import os
import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.cli.main import COMMANDS
from beetle_tui.printable import printable


def test_help_lists_every_command(beetle):
    shown = beetle("--help").stdout
    assert all(f"  {name} " in shown for name in COMMANDS)


@given(st.text(st.characters()))
def test_printable_text_holds_nothing_a_terminal_obeys(text):
    shown = printable(text)
    assert len(shown) == len(text)
    assert not any(character != "\n" and (character < " " or "\x7f" <= character <= "\x9f") for character in shown)
    shown.encode()


def test_onnxruntime_keeps_no_device_id_or_events_to_upload(tmp_path):
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(tmp_path))
    script = "import beetle_tui, onnxruntime, time; onnxruntime.SessionOptions(); time.sleep(0.3)"
    subprocess.run([sys.executable, "-c", script], env=os.environ | homes | {"ORT_DISABLE_TELEMETRY": ""}, check=True)
    assert not list(tmp_path.rglob("*onnxruntime*"))


def test_symbols_survive_an_output_in_a_narrow_code_page(beetle, tmp_path):
    (tmp_path / "lamp.txt").write_text("battery V p n\nbulb A p n\n")
    assert "✺" in beetle("circuit", tmp_path / "lamp.txt", PYTHONIOENCODING="cp1252").stdout
