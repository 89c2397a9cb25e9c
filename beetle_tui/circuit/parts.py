"""A circuit, and the changes that can be made to one."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Kind = Literal["battery", "bulb", "switch", "wire", "meter"]

MAX_PARTS = 2000
MAX_NAME = 24
POLES = ("+", "-")


class Part(Struct, frozen=True, omit_defaults=True):
    """A battery's first node is positive; a meter's first node is its red lead."""

    kind: Kind
    name: str
    nodes: tuple[str, str]
    gap: bool = False  # an open switch or a burned-out bulb
    volts: float = 1.5

    @property
    def conducts(self) -> bool:
        return not self.gap and self.kind != "meter"

    def other_end(self, node: str) -> str:
        return self.nodes[self.nodes[0] == node]


class Circuit(Struct, frozen=True):
    parts: tuple[Part, ...] = ()

    @property
    def nodes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node for part in self.parts for node in part.nodes))

    @property
    def terminals(self) -> tuple[str, ...]:
        """The nodes that are named by a number, in order."""
        return tuple(sorted(filter(str.isdecimal, self.nodes), key=int))

    def of_kind(self, *kinds: Kind) -> tuple[Part, ...]:
        return tuple(part for part in self.parts if part.kind in kinds)

    def find(self, name: str) -> Part | None:
        """The part of this name, in any letter case."""
        return next((part for part in self.parts if part.name.casefold() == name.casefold()), None)

    def node(self, name: str) -> str | None:
        """The node of this name, in any letter case. "+" and "-" are the first battery's terminals."""
        found = next((node for node in self.nodes if node.casefold() == name.casefold()), None)
        if found is None and name in POLES and (batteries := self.of_kind("battery")):
            return batteries[0].nodes[POLES.index(name)]
        return found

    def replacing(self, new: Part) -> "Circuit":
        return Circuit(tuple(new if part.name == new.name else part for part in self.parts))

    def without(self, *names: str) -> "Circuit":
        return Circuit(tuple(part for part in self.parts if part.name not in names))

    def mended(self) -> "Circuit":
        """The circuit as it is wired: every switch closed and every bulb good."""
        return Circuit(tuple(replace(part, gap=False) for part in self.parts))


class Edit(Struct, frozen=True, omit_defaults=True):
    """One action at the workbench. A node may also be given as "+" or "-", the battery's terminals."""

    verb: Literal["open", "close", "flip", "burn", "mend", "add", "remove", "rewire", "measure"]
    name: str = ""  # empty when adding, or when the circuit has only one part of this kind
    kind: Kind | None = None
    nodes: tuple[str, ...] = ()  # an empty name leaves that end where it is
    across: str = ""  # in place of nodes: in parallel with this part
    after: str = ""  # in place of nodes: in series with this part
