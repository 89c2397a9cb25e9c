"""What facts are about: "bulb A", "terminal 1" and "+" are named, while "bulb" and "battery terminal" are generic."""

BATTERY = "battery"
POLES = ("+", "-")
BEFORE = "before"  # what a quantity is compared with when it changes
VOLTS = "volts"  # the kind of an amount, such as "volts 1.5"

Things = tuple[str, ...]


def kind(thing: str) -> str:
    if thing in POLES or "terminal" in thing:
        return "terminal"
    return thing.partition(" ")[0]


def name(thing: str) -> str:
    """The label in the diagram, or nothing for a generic thing."""
    label = thing if thing in POLES else thing.partition(" ")[2]
    return "" if label == "terminal" else label


def is_generic(thing: str) -> bool:
    return thing != BATTERY and not name(thing)


def covers(general: str, thing: str) -> bool:
    """Whether `thing` is one of the things that `general` stands for."""
    if general == thing:
        return True
    if not is_generic(general):
        return False
    if general == "part":
        return kind(thing) in ("bulb", "switch")
    if general == "battery terminal":
        return thing in POLES
    if general == "bulb terminal":
        return name(thing).isdigit()
    return general == kind(thing)


def of_kind(things: Things, *kinds: str) -> Things:
    return tuple(thing for thing in things if kind(thing) in kinds)


def parts_of(things: Things) -> Things:
    """The things that lie in paths, other than the battery."""
    return of_kind(things, "bulb", "switch", "part", "wire")
