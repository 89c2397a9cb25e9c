"""The menu that chooses which turns to label."""

from msgspec.structs import replace
from textual.app import App

from beetle_tui.store.queue import Filters, Selection
from beetle_tui.store.schemes import beetle_scheme
from beetle_tui.ui.common import ChoiceDialog, TextDialog
from beetle_tui.ui.labeller.desk import Desk
from beetle_tui.ui.labeller.wording import ORDERS, SHOWS

_ANY = {"": "any"}


def _menus(desk: Desk) -> dict[str, tuple[str, dict[str, str]]]:
    """For each field, its heading and the wording of each value."""
    course = desk.store.sessions.latest_course()
    lessons = course.lessons if course else ()
    chosen = [lesson for lesson in lessons if desk.selection.filters.lesson in ("", lesson.id)]
    questions = {
        step.id: f"{step.id}  {step.text}"[:62].replace("\n", " ") for each in chosen for step in each.questions
    }
    in_view = {desk.card.turn.utterance.question: "the question in view"} if desk.card and desk.card.step else {}
    menus = {
        "show": ("Show", {str(value): words for value, words in SHOWS.items()}),
        "order": ("Order", {str(value): words for value, words in ORDERS.items()}),
        "student": ("Student", _ANY | {student.id: student.name for student in desk.store.students.all()}),
        "lesson": ("Lesson", _ANY | {lesson.id: lesson.title for lesson in lessons}),
        "question": ("Question", _ANY | in_view | questions | in_view),
        "source": ("Given by", _ANY | {"typed": "typing", "spoken": "speech"}),
        "guess": ("Guess", _ANY | {choice.value: choice.title for choice in beetle_scheme().choices}),
        "text": ("Containing", _ANY),
    }
    return {field: menu for field, menu in menus.items() if not (desk.blind and field == "guess")}


async def choose(app: App[None], desk: Desk) -> Selection | None:
    """The selection with one thing changed, or None if the labeller backs out."""
    selection, menus = desk.selection, _menus(desk)
    now = {field: getattr(selection.filters, field, None) or getattr(selection, field, "") for field in menus}
    lines = {
        field: f"{heading:12}{words.get(now[field], now[field])}"[:64] for field, (heading, words) in menus.items()
    }
    field = await app.push_screen_wait(ChoiceDialog("Which turns?", lines | {"clear": "Clear the filters"}))
    if field is None:
        return None
    if field == "clear":
        return replace(selection, filters=Filters())
    heading, words = menus[field]
    dialog = TextDialog("Turns containing", now[field]) if field == "text" else ChoiceDialog(heading, words, now[field])
    value = await app.push_screen_wait(dialog)
    if value is None:
        return None
    if field in ("show", "order"):
        return replace(selection, **{field: value})
    return replace(selection, filters=replace(selection.filters, **{field: value}))
