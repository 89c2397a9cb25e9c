"""A circuit, and the changes that can be made to one."""

from typing import Literal

from msgspec import Struct

Kind = Literal["battery", "bulb", "switch", "wire", "meter"]


class Part(Struct, frozen=True, omit_defaults=True):
    """A battery's first node is positive; a meter's first node is its red lead."""

    kind: Kind
    name: str
    nodes: tuple[str, str]
    gap: bool = False  # an open switch or a burned-out bulb
    volts: float = 1.5


class Circuit(Struct, frozen=True):
    parts: tuple[Part, ...] = ()


class Edit(Struct, frozen=True, omit_defaults=True):
    """One action at the workbench. A node may also be given as "+" or "-", the battery's terminals."""

    verb: Literal["open", "close", "flip", "burn", "mend", "add", "remove", "rewire", "measure"]
    name: str = ""  # empty when adding, or when the circuit has only one part of this kind
    kind: Kind | None = None
    nodes: tuple[str, ...] = ()
