"""The replay screen."""

from datetime import datetime

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Footer

from beetle_tui.analysis.replay.explanation import explain
from beetle_tui.session.record import outcome_of, state_before
from beetle_tui.store.records import Turn
from beetle_tui.store.store import Store
from beetle_tui.tutor.state import State
from beetle_tui.ui.common import ChoiceDialog, KeysDialog, TextDialog
from beetle_tui.ui.observer import TURNS_SHOWN, ObserverApp

PACE = 1.5  # seconds on each turn while playing, or longer while its audio lasts
LISTED = 200
KEYS = [
    ("←, →", "a turn back or on"),
    ("PgUp, PgDn", "ten turns back or on"),
    ("Home, End", "the opening, or the last turn"),
    ("Space", "play or pause"),
    ("/", "seek to a turn's number or id, or to words in it"),
    ("↑, ↓", "scroll the account of the turn"),
    ("a", "hear the turn"),
    ("f", "fork: go live from just before this turn"),
    ("s", "another session"),
    ("t, Ctrl+L", "light or dark"),
    ("q", "quit"),
]


class ReplayApp(ObserverApp):
    TITLE = "Beetle replay"
    BINDINGS = [
        Binding("right", "move(1)", "step", key_display="←→"),
        Binding("left", "move(-1)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("home", "move(-1_000_000)", show=False),
        Binding("end", "move(1_000_000)", show=False),
        Binding("up", "scroll_account(-1)", show=False),
        Binding("down", "scroll_account(1)", show=False),
        Binding("space", "play", "play"),
        Binding("slash", "seek", "seek"),
        Binding("a", "hear", "audio"),
        Binding("f", "fork", "fork"),
        Binding("s", "sessions", "sessions"),
        Binding("t,ctrl+l", "toggle_dark", show=False),
        Binding("question_mark,f1", "help", "help", key_display="?"),
        Binding("q", "quit", "quit"),
    ]

    def __init__(self, store: Store, sessions: list[str]) -> None:
        """Opens the last of `sessions`."""
        super().__init__(store)
        self.first_session = sessions[-1]
        self.fork: str | None = None
        self.playing = False

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._open(self.first_session)
        self.set_interval(PACE, self._play_on)

    @property
    def turn(self) -> Turn | None:
        return self.turns[self.place - 1] if self.place else None

    def _open(self, session: str | None) -> None:
        if session:
            self.session = self.store.sessions.get(session)
            self.student = self.store.students.find(self.session.student).name
            self.turns = self.store.turns.of_session(session)
            self._go(1)

    def _go(self, place: int) -> None:
        self.place = max(0, min(place, len(self.turns)))
        self.player.stop()
        latest = self.turns[max(0, self.place - TURNS_SHOWN - 1) : self.place]
        self.show_session(self.session, latest, self.student, self._state_answered())
        if turn := self.turn:
            title = f"Turn {self.place} of {len(self.turns)} · {turn.utterance.id[:8]}"
            self.show_account(title + " · playing" * self.playing, explain(self.store, turn))
        else:
            started = datetime.fromtimestamp(self.session.at).strftime("%Y-%m-%d %H:%M")
            self.show_account("Opening", {"Session": [self.session.id, f"{started}, {len(self.turns)} turns"]})

    def _state_answered(self) -> State | None:
        """When a turn moved the lesson on, its own circuit says more about it than the next question's."""
        if self.turn is None or (decision := self.turn.decision) is None:
            return None
        before = state_before(decision)
        return before if before.step != outcome_of(decision).state.step else None

    def action_move(self, turns: int) -> None:
        self._go(self.place + turns)

    def action_play(self) -> None:
        self.playing = not self.playing
        self._go(0 if self.playing and self.place == len(self.turns) else self.place)

    def _play_on(self) -> None:
        if self.is_running and self.playing and not self.player.playing:
            self.playing = self.place + 1 < len(self.turns)
            self._go(self.place + 1)
            if self.turn:
                self.play(self.turn, asked=False)

    def action_hear(self) -> None:
        if self.turn:
            self.play(self.turn, asked=True)

    def action_seek(self) -> None:
        self.push_screen(TextDialog("Seek to a turn's number or id, or to words in it"), self._seek)

    def _seek(self, wanted: str | None) -> None:
        if not wanted:
            return
        if wanted.isdecimal() and int(wanted) <= len(self.turns):
            self._go(int(wanted))
            return
        for index in [*range(self.place, len(self.turns)), *range(self.place)]:
            said = self.turns[index].utterance
            if said.id.startswith(wanted) or wanted.casefold() in f"{said.text}\n{said.question}".casefold():
                self._go(index + 1)
                return
        self.tell(f"No turn holds “{wanted}”.")

    def action_fork(self) -> None:
        if self.turn and self.turn.decision:
            self.fork = self.turn.utterance.id
            self.exit()
        else:
            self.tell("Step to a decided turn first.")

    def action_sessions(self) -> None:
        choices = {
            each.id: f"{datetime.fromtimestamp(each.started):%Y-%m-%d %H:%M} {each.turns:4} turns  {each.student}"
            for each in self.store.sessions.summaries(limit=LISTED)
        }
        self.push_screen(ChoiceDialog("The latest sessions", choices, self.session.id), self._open)

    def action_help(self) -> None:
        self.push_screen(KeysDialog(KEYS))
