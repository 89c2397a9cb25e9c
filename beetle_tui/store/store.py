"""The way into the record."""

from pathlib import Path
from typing import Self

from beetle_tui.store.adaptation import Adaptation
from beetle_tui.store.database import Database
from beetle_tui.store.labels import Labels
from beetle_tui.store.learning import Learning
from beetle_tui.store.live import Live
from beetle_tui.store.sessions import Sessions
from beetle_tui.store.students import Students
from beetle_tui.store.turns import Turns


class Store:
    """Any thread may use it, and every write is committed when its call returns."""

    def __init__(self, path: Path, create: bool = True) -> None:
        self.path = path
        self.db = Database(path, create)
        self.students = Students(self.db)
        self.sessions = Sessions(self.db)
        self.turns = Turns(self.db)
        self.labels = Labels(self.db)
        self.learning = Learning(self.db)
        self.adaptation = Adaptation(self.db)
        self.live = Live(self.db)

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
