"""Where a student stands, from all of their sessions.

The latest state alone would drop work done beside it: in a second console, on another machine, or before a merge.
"""

from msgspec.json import decode
from msgspec.structs import replace

from beetle_tui.store.store import Store
from beetle_tui.tutor.state import Progress, State


def saved_state(store: Store, student: str) -> State | None:
    """The latest place, with every question that any session met, and each skill as it was last changed."""
    state = None
    progress: dict[str, Progress] = {}
    mastery: dict[str, float] = {}
    for first, last in store.sessions.first_and_last_states(student):
        opening, state = decode(first, type=State), decode(last, type=State)
        changed = {skill: known for skill, known in state.mastery.items() if known != opening.mastery.get(skill)}
        mastery = state.mastery | mastery | changed
        for lesson, later in state.progress.items():
            if (earlier := progress.setdefault(lesson, later)) != later:
                visited = lesson == opening.lesson or later != opening.progress.get(lesson)
                progress[lesson] = _joined(earlier, later, later.step if visited else earlier.step)
    return state and replace(state, progress=progress, mastery=mastery)


def _joined(earlier: Progress, later: Progress, step: str) -> Progress:
    """A question keeps its earlier result, unless that was a miss which the student has since disputed."""

    def with_new(kept: str, added: str, unless: str) -> str:
        return kept + "".join(f"{mark} " for mark in added.split() if mark not in unless)

    met = earlier.right + earlier.other + earlier.excused
    excused = with_new(earlier.excused, later.excused, earlier.right + earlier.excused)
    other = with_new("", with_new(earlier.other, later.other, met), excused)
    return Progress(step, with_new(earlier.right, later.right, met), other, excused, earlier.finished or later.finished)
