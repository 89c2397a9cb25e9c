"""The labeller's application."""

from beetle_tui.ui.common import BeetleApp
from beetle_tui.ui.labeller.desk import Desk
from beetle_tui.ui.labeller.screen import LabelScreen


class LabellerApp(BeetleApp):
    TITLE = "Beetle labeller"

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def get_default_screen(self) -> LabelScreen:
        return LabelScreen(self.desk)
