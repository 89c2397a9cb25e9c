"""What the wizard's and the replay's screens share: the student's screen above, and an account of one turn below."""

from collections.abc import Mapping, Sequence

from rich.table import Column, Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from beetle_tui.errors import BeetleError
from beetle_tui.printable import printable
from beetle_tui.session.record import opening_of, outcome_of
from beetle_tui.speech.devices.files import from_flac
from beetle_tui.speech.devices.player import Player
from beetle_tui.store.records import Session, Turn
from beetle_tui.store.store import Store
from beetle_tui.tutor.state import State
from beetle_tui.tutor.view import view
from beetle_tui.ui.common import BeetleApp, plain
from beetle_tui.ui.stage import Bar, Stage, student_speeches, tutor_speeches

TURNS_SHOWN = 6


class ObserverApp(BeetleApp):
    AUTO_FOCUS = None
    CSS = (
        BeetleApp.CSS
        + """
    Stage { height: 3fr; }
    #account { height: 2fr; }
    """
    )

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.player = Player(self._no_sound)
        self.soundless = False

    def compose(self) -> ComposeResult:
        self.heading, self.stage = Bar(), Stage()
        self.account = VerticalScroll(Static(), id="account", classes="pane", can_focus=False)
        yield from (self.heading, self.stage, self.account)

    def on_unmount(self) -> None:
        self.player.stop()

    def show_session(self, session: Session, turns: Sequence[Turn], who: str, state: State | None = None) -> None:
        """The student's screen after these turns, with the circuit and reading of `state` if one is given."""
        outcome = opening_of(session)
        speeches = tutor_speeches(outcome.lines) if len(turns) <= TURNS_SHOWN else []
        for turn in turns[-TURNS_SHOWN:]:
            speeches += student_speeches(turn.utterance, "Them")
            if turn.decision:
                outcome = outcome_of(turn.decision)
                speeches += tutor_speeches(outcome.lines)
        shown = view(self.store.sessions.course(session.course), state or outcome.state)
        self.heading.show_place(shown, who)
        self.stage.show(shown)
        self.stage.dialogue.replace(speeches)

    def show_account(self, title: str, sections: Mapping[str, Sequence[str]]) -> None:
        grid = Table.grid(Column(style="bold", width=13), Column(overflow="fold"))
        for heading, lines in sections.items():
            if lines:
                grid.add_row(heading, Text(printable("\n".join(lines))))
        self.account.border_title = plain(title)
        self.account.query_one(Static).update(grid)
        self.account.scroll_home(animate=False)

    def play(self, turn: Turn, *, asked: bool) -> None:
        """With no sound, as over SSH, it says so once, and again only when asked to play."""
        audio = self.store.turns.audio(turn.utterance.id) if turn.has_audio else None
        self.player.stop()
        if audio and (asked or not self.soundless):
            try:
                self.player.play(from_flac(audio))
            except BeetleError as error:
                self.tell(error)
        elif asked:
            self.tell("This turn has no recording.")

    def _no_sound(self, fault: BeetleError) -> None:
        """Called on the player's thread, which may post a notice."""
        self.soundless = True
        self.tell(fault)

    def action_scroll_account(self, lines: int) -> None:
        self.account.scroll_relative(y=lines, animate=False)
