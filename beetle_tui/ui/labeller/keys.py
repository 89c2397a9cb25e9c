"""The labeller's keys."""

from textual.binding import Binding
from textual.content import Content

from beetle_tui.store.schemes import KEYS, Scheme
from beetle_tui.ui.common import plain

# No command is on a letter or digit, which leaves them all to the scheme: keys, as shown, action, footer, help.
COMMANDS = (
    ("enter", "Enter", "accept", "guess", "take the model's guess"),
    ("right", "→", "skip", "skip", "skip this turn"),
    ("left,backspace,ctrl+z", "←", "undo", "undo", "undo, as far back as you like (also Backspace, Ctrl+Z)"),
    ("space", "Space", "play", "play", "play the recording, or stop it"),
    ("ctrl+p", "^p", "autoplay", "", "play each recording as it comes, or not"),
    ("ctrl+t", "^t", "write('transcript')", "words", "correct the transcript, or confirm it"),
    ("ctrl+n", "^n", "write('note')", "note", "add a note"),
    ("delete", "Delete", "withdraw", "", "withdraw your label from this turn"),
    ("tab", "Tab", "together", "", "label identical turns together, or one at a time"),
    ("slash", "/", "filter", "filter", "choose which turns, and their order"),
    ("ctrl+g", "^g", "agreement", "", "show how well labellers agree"),
    ("ctrl+d", "^d", "settle", "", "settle disagreements, or go back to labelling"),
    ("up", "↑ ↓", "scroll('#dialogue', -1)", "", "scroll the dialogue; PgUp and PgDn scroll the rest"),
    ("down", "", "scroll('#dialogue', 1)", "", ""),
    ("pageup", "", "scroll('.side', -2)", "", ""),
    ("pagedown", "", "scroll('.side', 2)", "", ""),
    ("ctrl+l", "^l", "app.toggle_dark", "", "light or dark"),
    ("question_mark,f1", "?", "help", "help", ""),
)

# With priority, keys act in the order typed, and those after a key that opens a dialog cannot become labels.
BINDINGS = (
    *(Binding(keys, action, priority=True) for keys, _, action, _, _ in COMMANDS),
    *(Binding(key, f"label('{key}')", priority=True) for key in KEYS),
)


def footer(has_guesses: bool) -> Content:
    shown = [(key, job) for _, key, action, job, _ in COMMANDS if job and (action != "accept" or has_guesses)]
    return Content("  ").join(plain(key, "bold $accent") + plain(f" {job}") for key, job in shown)


def explained(scheme: Scheme) -> list[tuple[str, str]]:
    commands = [(key, job) for _, key, _, _, job in COMMANDS if job]
    labels = [(each.key, f"{each.title}: {each.meaning}".removesuffix(": ")) for each in scheme.choices]
    return [*commands, ("^q", "leave; every label is already saved"), ("", ""), *labels]
