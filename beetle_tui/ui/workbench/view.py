"""The workbench: it shows the circuit it is given, and only asks for changes."""

from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import ScrollableContainer
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from beetle_tui.circuit.diagram import Drawing, View, draw
from beetle_tui.circuit.edits import spare_terminal
from beetle_tui.circuit.parts import Circuit, Edit, Kind, Part
from beetle_tui.ui.common import ChoiceDialog, plain
from beetle_tui.ui.workbench.choices import KINDS, Placing, end_prompts, menu_for, places_beside, toggling
from beetle_tui.ui.workbench.symbols import coloured

_RIGHT_BUTTON = 3


class CircuitView(Widget, can_focus=True):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    CircuitView { height: 1fr; layers: diagram keys; }
    CircuitView > ScrollableContainer { layer: diagram; align: center middle; }
    CircuitView #diagram { width: auto; height: auto; text-wrap: nowrap; }
    CircuitView #keys { layer: keys; dock: bottom; height: 1; color: $text-muted; text-align: center; }
    """
    BINDINGS = [
        Binding("right,down", "step(1)", "next part", show=False),
        Binding("left,up", "step(-1)", "previous part", show=False),
        Binding("space", "toggle_part", "flip", show=False),
        Binding("enter", "menu", "menu", show=False),
        Binding("a", "add", "add", show=False),
        Binding("x,delete", "remove", "remove", show=False),
        Binding("w", "rewire", "rewire", show=False),
        Binding("v", "measure_across", "measure", show=False),
        Binding("m", "leads", "meter", show=False),
        Binding("r", "lead(0)", "red lead", show=False),
        Binding("b", "lead(1)", "black lead", show=False),
        Binding("n", "new_terminal", "new terminal", show=False),
        Binding("u,ctrl+z", "undo", "undo", show=False),
        Binding("escape", "cancel", "cancel", show=False),
    ]
    KEYS = [
        ("← →", "choose a part or terminal (or click it)"),
        ("Space", "flip a switch; burn out or replace a bulb"),
        ("Enter", "all that you can do to the part (or right-click)"),
        ("a x w", "add a part; remove it; rewire it"),
        ("v", "measure the voltage across the part"),
        ("m r b", "move both meter leads; the red; the black"),
        ("u", "undo"),
    ]

    class Edited(Message):
        def __init__(self, edit: Edit) -> None:
            super().__init__()
            self.edit = edit

    class UndoRequested(Message):
        pass

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.circuit: Circuit | None = None
        self.editable = True
        self.drawing = Drawing(())
        self._view = View()
        self._chosen_name = ""
        self._placing: Placing | None = None
        self._diagram, self._keys = Static(id="diagram"), Static(id="keys")
        self._scroller = ScrollableContainer(self._diagram, can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._scroller
        yield self._keys

    def show(
        self,
        circuit: Circuit | None,
        hide_outcome: bool = False,
        hide_faults: bool = False,
        highlights: Iterable[str] = (),
        editable: bool = True,
    ) -> None:
        if circuit != self.circuit or not editable:
            self._placing = None
        if circuit and self.circuit and len(circuit.parts) == len(self.circuit.parts) + 1:
            added = circuit.parts[-1]
            self._chosen_name = self._chosen_name if added.kind == "meter" else added.name
        self.circuit, self.editable = circuit, editable and circuit is not None
        self._view = View(hide_outcome, hide_faults, tuple(highlights))
        self._redraw()

    @property
    def chosen(self) -> Part | None:
        """The part that the keys act on: at first a switch, else a bulb."""
        circuit = self.circuit or Circuit()
        usual = (*circuit.of_kind("switch"), *circuit.of_kind("bulb"), *circuit.parts)
        return circuit.find(self._chosen_name) or next(iter(usual), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._placing:
            return action in ("step", "toggle_part", "menu", "cancel", "new_terminal")
        return action == "step" or (self.editable and action not in ("cancel", "new_terminal"))

    def on_resize(self) -> None:
        self._redraw()

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self._redraw()

    def on_click(self, event: events.Click) -> None:
        x, y = event.screen_offset - self._diagram.region.offset
        cell = self.drawing.at(x, y)
        if not (self.editable and self.circuit):
            return
        if self._placing:
            if cell.node in self.circuit.nodes:
                self._pick(self._placing, cell.node)
        elif part := self.circuit.find(cell.part):
            again, self._chosen_name = part.name == self._chosen_name, part.name
            if event.button == _RIGHT_BUTTON or (again and part.kind != "switch"):
                self.action_menu()
            elif part.kind == "switch":
                self.action_toggle_part()
        elif cell.node in self.circuit.nodes and self.circuit.of_kind("meter"):
            nodes = ("", cell.node) if event.button == _RIGHT_BUTTON else (cell.node, "")
            self._ask(replace(self._measuring(), nodes=nodes))
        elif event.button == _RIGHT_BUTTON or not self.circuit.parts:
            self.action_menu()
        self._redraw()

    def action_step(self, by: int) -> None:
        if self._placing:
            nodes = self._terminals()
            at = nodes.index(self._placing.at) if self._placing.at in nodes else -1
            self._placing = self._placing._replace(at=nodes[(at + by) % len(nodes)])
        elif self.circuit and (chosen := self.chosen):
            names = [name for name in self._left_to_right("part") if self.circuit.find(name)]
            self._chosen_name = names[(names.index(chosen.name) + by) % len(names)]
        self._redraw()

    def action_toggle_part(self) -> None:
        if self._placing:
            self._pick(self._placing, self._placing.at)
        elif (chosen := self.chosen) and (toggle := toggling(chosen, self._view.hide_faults)):
            self._ask(toggle[0])
        else:
            self.action_menu()

    def action_menu(self) -> None:
        async def act(action: str | None) -> None:
            if action:
                await self.run_action(action)

        if self._placing:
            self._pick(self._placing, self._placing.at)
        else:
            self.app.push_screen(ChoiceDialog("Workbench", menu_for(self.chosen, self._view.hide_faults)), act)

    def action_add(self) -> None:
        def kind_chosen(kind: str | None) -> None:
            if kind:
                self._choose_place(Edit("add", kind=cast(Kind, kind)))

        self.app.push_screen(ChoiceDialog("Add", KINDS), kind_chosen)

    def action_remove(self) -> None:
        if chosen := self.chosen:
            self._ask(Edit("remove", chosen.name))

    def action_rewire(self) -> None:
        if chosen := self.chosen:
            self._start(Edit("rewire", chosen.name), end_prompts(chosen.kind), chosen.nodes[0])

    def action_measure_across(self) -> None:
        if (chosen := self.chosen) and chosen.kind != "meter":
            self._ask(replace(self._measuring(), across=chosen.name))

    def action_leads(self) -> None:
        self._start(self._measuring(), end_prompts("meter"))

    def action_lead(self, which: int) -> None:
        if self.circuit and (meter := self.circuit.find(self._measuring().name)):
            edit = replace(self._measuring(), nodes=("",) * which)
            self._start(edit, (end_prompts("meter")[which],), meter.nodes[which])
        else:
            self.action_leads()

    def action_new_terminal(self) -> None:
        if self._placing and self.circuit and self._placing.edit.verb != "measure":
            self._pick(self._placing, spare_terminal(self.circuit, *self._placing.edit.nodes))

    def action_undo(self) -> None:
        self.post_message(self.UndoRequested())

    def action_cancel(self) -> None:
        self._placing = None
        self._redraw()

    def _ask(self, edit: Edit) -> None:
        self.post_message(self.Edited(edit))

    def _measuring(self) -> Edit:
        meters = self.circuit.of_kind("meter") if self.circuit else ()
        return Edit("measure", next((meter.name for meter in sorted(meters, key=lambda m: m != self.chosen)), ""))

    def _choose_place(self, edit: Edit) -> None:
        def place_chosen(place: str | None) -> None:
            if place == "nodes":
                self._start(edit, end_prompts(edit.kind or ""))
            elif place and chosen:
                self._ask(replace(edit, **{place: chosen.name}))

        if (chosen := self.chosen) is None:
            self._ask(edit)
        elif "meter" in (edit.kind, chosen.kind) or edit.kind == "wire":
            place_chosen("nodes")
        else:
            self.app.push_screen(ChoiceDialog(f"Where does the {edit.kind} go?", places_beside(chosen)), place_chosen)

    def _start(self, edit: Edit, prompts: tuple[str, ...], at: str = "") -> None:
        if nodes := self._terminals():
            self._placing = Placing(edit, prompts, at or nodes[0])
            self._redraw()

    def _pick(self, placing: Placing, node: str) -> None:
        placing = placing.picked(node)
        self._placing = placing if placing.prompts else None
        if placing.prompts:
            self.action_step(1)
        else:
            self._ask(placing.edit)
            self._redraw()

    def _terminals(self) -> list[str]:
        real = self.circuit.nodes if self.circuit else ()
        return [node for node in dict.fromkeys([*self._left_to_right("node"), *real]) if node in real]

    def _left_to_right(self, field: str) -> list[str]:
        columns = zip(*self.drawing.rows, strict=True)
        return list(dict.fromkeys(getattr(cell, field) for column in columns for cell in column))

    def _redraw(self) -> None:
        if not self.is_mounted:
            return
        view, chosen = self._view, self.chosen
        if self._placing:
            view = replace(view, highlights=self._placing.edit.nodes, chosen_node=self._placing.at, name_nodes=True)
        elif self.has_focus and chosen:
            view = replace(view, chosen_part=chosen.name)
        width, height = self.size
        self.drawing = draw(self.circuit, view, width, height - 1) if self.circuit else Drawing(())
        self._diagram.update(coloured(self.drawing))
        keys = self._key_line()
        self._keys.update(plain(keys))
        self._keys.display = bool(keys)
        rows = enumerate(self.drawing.rows)
        cursors = (Region(x, y, 1, 1) for y, row in rows for x, cell in enumerate(row) if cell.role == "chosen")
        if cursor := next(cursors, None):
            # The new drawing may be larger than the old, so wait for its layout.
            self.call_after_refresh(self._scroller.scroll_to_region, cursor.grow((2, 8, 2, 4)), animate=False)

    def _key_line(self) -> str:
        if self._placing:
            other = "Esc" if self._placing.edit.verb == "measure" else "n new · Esc"
            return f"{self._placing.prompts[0]}: ←→ Enter · {other}"
        if not (self.has_focus and self.editable):
            return ""
        if (chosen := self.chosen) is None:
            return "a add a part"
        toggle = toggling(chosen, self._view.hide_faults)
        return f"←→ · Space {toggle[1]} · Enter menu" if toggle else "←→ choose · Enter menu"
