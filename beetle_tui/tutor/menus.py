"""Puts a menu to the student."""

import re

from beetle_tui.language.acts.scheme import acts
from beetle_tui.tutor.phrases import quoted
from beetle_tui.tutor.state import Pending
from beetle_tui.tutor.turn import Turn
from beetle_tui.tutor.view import LessonEntry, lesson_menu


def offer_acts(turn: Turn, text: str, menu: tuple[str, ...]) -> None:
    options = (*(acts()[act].menu for act in menu), turn.phrase("none_of_these"))
    turn.moves.append("menu")
    turn.update(pending=Pending("act", options, (*menu, ""), text))
    turn.update_task(asides=turn.task.asides + 1)
    _list(turn, turn.phrase("menu", words=quoted(text)), options)


def confirm_word(turn: Turn, text: str, heard: str, rival: str) -> None:
    """Asks which word was said, or about the whole sentence when the word has no one place in it."""
    swapped, count = re.subn(rf"(?<![\w']){re.escape(heard)}(?![\w'])", lambda _: rival, text, flags=re.IGNORECASE)
    turn.moves.append("confirm")
    turn.update_task(asides=turn.task.asides + 1)
    if heard and count == 1:
        turn.update(pending=Pending("word", (heard, rival or "nothing"), (text, " ".join(swapped.split())), text))
        turn.say("confirm_word" if rival else "confirm_extra", heard=quoted(heard), rival=quoted(rival))
    else:
        turn.update(pending=Pending("word", ("yes", "no"), (text, ""), text))
        turn.say("confirm_all", words=f"“{text}”")


def offer_lessons(turn: Turn) -> None:
    entries = lesson_menu(turn.course, turn.state)
    turn.moves.append("lessons")
    titles, ids = tuple(entry.title for entry in entries), tuple(entry.id for entry in entries)
    turn.update(pending=Pending("lesson", titles, ids, first=turn.course.first_number))
    _list(turn, turn.phrase("lessons"), tuple(map(_with_progress, entries)), turn.course.first_number)


def _with_progress(entry: LessonEntry) -> str:
    notes = ["done"] if entry.finished else [f"{entry.done} of {entry.total}"] if entry.done else []
    notes += ["you are here"] * entry.current
    return f"{entry.title} ({', '.join(notes)})" if notes else entry.title


def _list(turn: Turn, lead_in: str, options: tuple[str, ...], first: int = 1) -> None:
    turn.tell("\n".join([lead_in, *(f"{number}. {option}" for number, option in enumerate(options, first))]))
