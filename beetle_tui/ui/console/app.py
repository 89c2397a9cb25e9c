"""The console: a name, then the lesson."""

from collections.abc import Callable

from textual.screen import Screen

from beetle_tui.errors import BeetleError
from beetle_tui.session.live import LiveSession
from beetle_tui.store.store import Store
from beetle_tui.ui.common import BeetleApp
from beetle_tui.ui.console.lesson import LessonScreen
from beetle_tui.ui.console.welcome import WelcomeScreen


class ConsoleApp(BeetleApp):
    TITLE = "Beetle"

    def __init__(
        self,
        store: Store,
        open_session: Callable[[str], LiveSession],
        session: LiveSession | None = None,
        *,
        tour: bool = True,
    ) -> None:
        """With no session, it asks who is there and opens one."""
        super().__init__()
        self.store = store
        self.open_session = open_session
        self.session = session
        self.tour = tour

    def get_default_screen(self) -> Screen[None]:
        if self.session:
            return LessonScreen(self.session, tour=self.tour)
        return WelcomeScreen([student.name for student in self.store.students.all()])

    def on_welcome_screen_named(self, message: WelcomeScreen.Named) -> None:
        if self.session:
            return
        try:
            self.session = self.open_session(message.name)
        except BeetleError as error:
            self.tell(error)
        else:
            self.push_screen(LessonScreen(self.session, tour=self.tour))
