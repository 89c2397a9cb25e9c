"""Streams the little that a report needs to know about each turn."""

from collections.abc import Iterator

from msgspec import Struct

from beetle_tui.store.store import Store

LONGEST_QUOTE = 200
_PAGE = 2000
_TURNS = """
    SELECT t.n, t.id, t.at, t.source, t.question, t.text, t.label, t.gold, t.first_attempt, t.misconception,
        instr(json_extract(d.outcome, '$.moves'), '"give_answer"') > 0,
        t.flagged, t.superseded, CASE t.source WHEN 'spoken' THEN t.transcript ELSE '' END, t.first_pass, t.latency,
        json_extract(d.interpretation, '$.diagnosis.unsure', '$.reading.menu') NOT IN ('[null,null]', '[false,null]')
        OR t.tactic = 'clarify'
    FROM turns t JOIN decisions d ON d.turn = t.id WHERE t.session = ? AND t.n > ? ORDER BY t.n LIMIT ?
"""


class Glance(Struct, frozen=True, gc=False):
    n: int
    id: str
    at: float
    source: str
    question: str
    text: str
    label: str | None
    gold: str | None  # the labellers' grade or act
    first_attempt: bool
    misconception: str
    told: bool | None  # the tutor gave the answer away
    disputes: bool
    superseded: bool
    transcript: str  # of a spoken turn, as corrected
    first_pass: str
    latency: float | None
    not_understood: bool

    @property
    def quote(self) -> str:
        text = " ".join(self.text[: 2 * LONGEST_QUOTE].split())
        return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"


def glances(store: Store, sessions: list[str]) -> Iterator[Glance]:
    for session in sessions:
        last, full = 0, True
        while full and (page := [Glance(*row) for row in store.db.rows(_TURNS, session, last, _PAGE)]):
            yield from page
            last, full = page[-1].n, len(page) == _PAGE
