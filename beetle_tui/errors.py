"""The one kind of error that is shown to users."""

from pathlib import Path


class BeetleError(Exception):
    """A fault the user can mend: what is wrong, where, and what to do about it."""

    def __init__(self, title: str, remedy: str = "", path: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(title, remedy, path, line)
        self.title = title
        self.remedy = remedy
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = ", ".join(filter(None, [str(self.path or ""), f"line {self.line}" if self.line else ""]))
        cause = f"{place}: {self.title}" if place else self.title
        return f"{cause.rstrip('.')}. {self.remedy}".strip()
