"""A five-step course, for tests of what sits above the tutor."""

from pathlib import Path

SMALL_COURSE = Path(__file__).parent / "small_course"
RIGHT = "bulb A is in a closed path with the battery"
WRONG = "bulb A is not in a closed path with the battery"


def turn(session, text, **spoken):
    session.say(text, **spoken)
    return session.settle()
