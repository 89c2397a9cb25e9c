"""What a student has chosen in the console's options."""

from msgspec import Struct
from msgspec.json import decode

from beetle_tui.store.records import to_json
from beetle_tui.store.store import Store


class Preferences(Struct, frozen=True):
    muted: bool = False
    keep_audio: bool = True
    dark: bool = True


def saved_preferences(store: Store, student: str) -> Preferences | None:
    """None for a student who has never opened the console."""
    saved = store.students.preferences(student)
    return decode(saved, type=Preferences) if saved else None


def save_preferences(store: Store, student: str, preferences: Preferences) -> None:
    store.students.prefer(student, to_json(preferences))
