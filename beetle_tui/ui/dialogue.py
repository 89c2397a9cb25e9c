"""The conversation on screen."""

from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from beetle_tui.ui.common import plain

KEPT = 200  # speeches
INDENT = 6
STYLES = {"student": "$accent", "question": "bold", "heading": "bold underline $primary", "note": "italic $text-muted"}


class Speech(NamedTuple):
    speaker: str
    words: str
    kind: str = ""  # one of STYLES, or empty for the tutor's feedback

    def lines(self, width: int) -> list[Content]:
        """With a hanging indent."""
        speaker = plain(self.speaker.ljust(INDENT), "bold $accent" if self.kind == "student" else "bold $primary")
        first, *rest = plain(self.words or " ", STYLES.get(self.kind, "")).wrap(max(width - INDENT, 2))
        gap = [Content()] if self.kind in ("question", "heading") else []
        return [*gap, speaker + first, *(line.pad_left(INDENT) for line in rest)]


class Dialogue(ScrollView, can_focus=False):
    """It draws its own lines. With a widget for each speech, laying them out took most of a turn's time."""

    DEFAULT_CSS = "Dialogue { overflow: hidden auto; scrollbar-gutter: stable; }"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._wrapped: deque[tuple[Speech, list[Content]]] = deque(maxlen=KEPT)
        self._lines: list[Content] = []
        self._width = 0

    def add(self, *speeches: Speech) -> None:
        self._wrapped.extend((speech, speech.lines(self._width) if self._width else []) for speech in speeches)
        self._lines = [line for _, lines in self._wrapped for line in lines]
        self.virtual_size = Size(self._width, len(self._lines))
        self.scroll_end(animate=False, force=True, immediate=True, x_axis=False)
        self.refresh()

    def replace(self, speeches: Iterable[Speech]) -> None:
        self._wrapped.clear()
        self.add(*speeches)

    def on_resize(self) -> None:
        if (width := self.scrollable_content_region.width) != self._width:
            self._width = width
            self.replace([speech for speech, _ in self._wrapped])
        else:
            self.add()

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y - max(self.size.height - len(self._lines), 0)  # a short one rests on the bottom
        line = self._lines[row] if 0 <= row < len(self._lines) else Content()
        return Strip(line.render_segments(self.visual_style)).adjust_cell_length(self.size.width, self.rich_style)
