"""Starts a teacher's lesson from a worked example."""

import json
import re
from pathlib import Path

from beetle_tui.course.loader import OWN_COURSE
from beetle_tui.errors import BeetleError

_EXAMPLES = OWN_COURSE / "starter"
FIRST_NUMBER = 50  # after Beetle's own lessons and before its post-test, should the two be joined


def start_lesson(folder: Path, title: str) -> Path:
    """Adds a lesson to the folder, making it a course if need be. Nothing is overwritten."""
    name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:60]
    if not name:
        raise BeetleError("A title needs a letter or a digit", 'Give one such as "Two bulbs".')
    folder.mkdir(parents=True, exist_ok=True)
    numbered = [found for path in folder.iterdir() if (found := re.fullmatch(r"(\d+)-(.*)\.ya?ml", path.name))]
    if taken := next((found[0] for found in numbered if found[2] == name), None):
        raise BeetleError("This lesson exists already", "Edit it, or give the new one another title.", folder / taken)
    if not any(folder.glob("course.y*ml")):
        (folder / "course.yaml").write_bytes((_EXAMPLES / "course.yaml").read_bytes())
    path = folder / f"{max((int(found[1]) + 1 for found in numbered), default=FIRST_NUMBER):02}-{name}.yaml"
    example = (_EXAMPLES / "lesson.yaml").read_text(encoding="utf-8")
    with path.open("x", encoding="utf-8") as file:
        file.write(example.replace("NAME", name).replace("TITLE", json.dumps(title, ensure_ascii=False)))
    return path
