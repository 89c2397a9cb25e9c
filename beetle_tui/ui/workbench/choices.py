"""What can be done to a part, and edits that still wait for their terminals."""

from typing import NamedTuple

from msgspec.structs import replace

from beetle_tui.circuit.names import part_words
from beetle_tui.circuit.parts import Edit, Part

KINDS = {
    "bulb": "A bulb",
    "switch": "A switch",
    "wire": "A wire",
    "battery": "A battery",
    "meter": "A meter",
}


class Placing(NamedTuple):
    """An edit whose nodes are being picked one by one, each with its prompt."""

    edit: Edit
    prompts: tuple[str, ...]
    at: str  # the node under the cursor

    def picked(self, node: str) -> "Placing":
        return Placing(replace(self.edit, nodes=(*self.edit.nodes, node)), self.prompts[1:], node)


def end_prompts(kind: str) -> tuple[str, str]:
    return {"meter": ("Red lead", "Black lead"), "battery": ("+ end", "- end")}.get(kind, ("First end", "Other end"))


def toggling(part: Part, hide_faults: bool) -> tuple[Edit, str] | None:
    """What Space does to a part, and its wording, which must not give a hidden fault away."""
    if part.kind == "switch":
        return Edit("flip", part.name), "close" if part.gap else "open"
    if part.kind != "bulb":
        return None
    return (Edit("mend", part.name), "replace") if part.gap or hide_faults else (Edit("burn", part.name), "burn out")


def menu_for(part: Part | None, hide_faults: bool) -> dict[str, str]:
    """The view's actions that apply, each with its wording."""
    menu = {}
    if part:
        name = part_words(part)
        if toggle := toggling(part, hide_faults):
            menu["toggle_part"] = f"{toggle[1].capitalize()} {name}"
        if part.kind != "meter":
            menu |= {"measure_across": f"Measure across {name}", "rewire": f"Rewire {name}"}
        menu["remove"] = f"Remove {name}"
    return menu | {"add": "Add a part", "leads": "Place the meter's leads", "undo": "Undo"}


def places_beside(part: Part) -> dict[str, str]:
    name = part_words(part)
    return {"after": f"In series with {name}", "across": f"In parallel with {name}", "nodes": "Between two terminals"}
