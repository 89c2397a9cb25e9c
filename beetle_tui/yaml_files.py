"""Reads YAML into Structs, with each fault placed by file and line.

Every scalar is read as text and takes its type from the Struct, so `no`, `1.50` and `010` stay as they were typed.
Tags are ignored: nothing in a file can name a Python object.
"""

import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec import inspect

from beetle_tui.errors import BeetleError
from beetle_tui.files import MEGABYTE, read_text

MAX_BYTES = 5 * MEGABYTE
MAX_DEPTH = 30
MAX_VALUES = 500_000  # counting what each alias stands for

Shape = TypeVar("Shape")
Place = tuple[str | int, ...]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPE_NAMES = {"str": "text", "array": "a list", "object": "'key: value' lines", "int": "a whole number"}
_TYPE_NAMES |= {"float": "a number", "bool": "true or false", "null": "nothing"}
_QUOTE_IT = "Check the indentation, and put quotes around text that contains ': ' or ' #' or starts with a symbol."
_TOO_DEEP = f"Nested deeper than the limit of {MAX_DEPTH}"
_type_info = cache(inspect.type_info)


def read_yaml(path: Path, shape: type[Shape]) -> Shape:
    return YamlFile(path).convert(shape)


class YamlFile:
    """A file's plain data (dicts, lists, text and None), and the line of each value in it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self.data = self._parse(read_text(path, MAX_BYTES))

    def line(self, *place: str | int) -> int:
        """The line of a value, as in `line("steps", 3, "text")`, or else of the nearest thing that holds it."""
        while place and place not in self._lines:
            place = place[:-1]
        return self._lines.get(place, 1)

    def error(self, place: Place, title: str, remedy: str = "") -> BeetleError:
        return BeetleError(title, remedy, self.path, self.line(*place))

    def convert(self, shape: type[Shape], *place: str | int) -> Shape:
        """The whole file, or the value at a place in it, as the given type. Unknown keys are faults."""
        value = self.data
        for key in place:
            value = value[key]
        return self._typed(self._tidy(value, _type_info(shape), place), shape, place)  # type: ignore[arg-type]

    def _parse(self, text: str) -> Any:
        try:
            loader = _LOADER(text)
            loader.get_event()
            if not isinstance(loader.get_event(), yaml.DocumentStartEvent):
                raise BeetleError("The file is empty", "Fill it in, or remove it.", self.path)
            data = self._build(loader, loader.get_event(), ())
            while not isinstance(event := loader.get_event(), yaml.StreamEndEvent):
                if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                    raise self._fault(event, "A second document starts here", "Remove the '---' line above.")
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            if "nesting" in str(error.problem):  # libyaml's own limit, met while it looks ahead
                raise BeetleError(_TOO_DEEP, "Flatten it.", self.path, line) from error
            remedy = "Indent with spaces, not tabs." if re.search(r"(?m)^ *\t", text) else _QUOTE_IT
            raise BeetleError(f"Not valid YAML: {error.problem}", remedy, self.path, line) from error
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, text.find(chr(error.character))) + 1
            raise BeetleError("The text holds a control character", "Remove it.", self.path, line) from error
        return data

    def _fault(self, event: Any, title: str, remedy: str) -> BeetleError:
        return BeetleError(title, remedy, self.path, event.start_mark.line + 1)

    def _build(self, loader: Any, event: Any, place: Place) -> Any:
        # Built from events because libyaml's own composer overflows the C stack on deep nesting.
        self._lines.setdefault(place, event.start_mark.line + 1)
        before = self._values
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, f"Nothing above is named &{event.anchor}", _QUOTE_IT)
            value, size = self._anchors[event.anchor]
            self._values += size
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
            self._values += len(event.value) // 100
        elif len(place) >= MAX_DEPTH:
            raise self._fault(event, _TOO_DEEP, "Flatten it.")
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := loader.get_event(), yaml.SequenceEndEvent):
                value.append(self._build(loader, item, (*place, len(value))))
        else:
            value = self._mapping(loader, place)
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._fault(
                event, f"More than the limit of {MAX_VALUES:,} values, aliases included", "Split the file."
            )
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _mapping(self, loader: Any, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := loader.get_event(), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._fault(key, "A key must be plain text", _QUOTE_IT)
            if key.value in mapping:
                raise self._fault(key, f"'{key.value}' is given twice", "Remove one, or start a new item with '- '.")
            self._lines[*place, key.value] = key.start_mark.line + 1  # type: ignore[union-attr]
            mapping[key.value] = self._build(loader, loader.get_event(), (*place, key.value))
        if isinstance(mapping.get("<<"), dict):
            return dict(mapping.pop("<<")) | mapping
        return mapping

    def _tidy(self, value: Any, kind: inspect.Type, place: Place) -> Any:
        """The value with keys and truth values spelt as the type expects."""
        if isinstance(kind, inspect.UnionType):
            if isinstance(value, str) and any(isinstance(member, inspect.StrType) for member in kind.types):
                return value
            for member in kind.types:
                value = self._tidy(value, member, place)
        elif isinstance(value, str):
            if isinstance(kind, inspect.BoolType):
                return _TRUTH.get(value.lower(), value)
            if isinstance(kind, inspect.LiteralType) and value not in kind.values:
                return next((choice for choice in kind.values if str(choice).lower() == value.lower()), value)
        elif isinstance(value, list) and isinstance(kind, inspect.CollectionType):
            return [self._tidy(item, kind.item_type, (*place, index)) for index, item in enumerate(value)]
        elif isinstance(value, dict) and isinstance(kind, inspect.DictType):
            value = {key: self._tidy(item, kind.value_type, (*place, key)) for key, item in value.items()}
            # msgspec's faults do not say under which key of a dict they lie, so each entry is tried alone.
            entry = str if isinstance(kind.value_type, inspect.StrType) else getattr(kind.value_type, "cls", Any)
            for key, item in value.items():
                self._typed(item, entry, (*place, key))
        elif isinstance(value, dict) and isinstance(kind, inspect.StructType):
            return self._tidy_fields(value, kind, place)
        return value

    def _tidy_fields(self, value: dict[str, Any], kind: inspect.StructType, place: Place) -> dict[str, Any]:
        fields = {field.encode_name: field for field in kind.fields}
        tidied = {}
        for key, item in value.items():
            name = key if key in fields else re.sub("[ -]", "_", key.lower())
            if name not in fields:
                close = get_close_matches(name[:100], fields, 1)
                remedy = f"Did you mean '{close[0]}'?" if close else f"The keys here are {', '.join(fields)}."
                raise self.error((*place, key), f"Unknown key '{key[:100]}'", remedy)
            if name in tidied:
                raise self.error((*place, key), f"'{name}' is given twice", "Remove one.")
            self._lines.setdefault((*place, name), self.line(*place, key))
            if item is not None or fields[name].required:
                tidied[name] = self._tidy(item, fields[name].type, (*place, key))
        return tidied

    def _typed(self, value: Any, shape: type[Shape], place: Place) -> Shape:
        try:
            return msgspec.convert(value, shape, strict=False)
        except msgspec.ValidationError as error:
            message, _, path = str(error).partition(" - at ")
            place += tuple(int(index) if index else key for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path))
            remedy = _QUOTE_IT if re.match("Expected `str.*got `(object|array)`", message) else "Correct it there."
            message = message.replace("Object missing required field", "Missing the key")
            message = message.replace("Invalid enum value", "Unknown value")
            if message.startswith("Expected"):
                message = re.sub(r"\b[a-z]+\b", lambda word: _TYPE_NAMES.get(word[0], word[0]), message)
                message = message.replace("`", "").replace(" | ", " or ")
            key = next((f"'{key}': " for key in reversed(place) if isinstance(key, str)), "")
            raise self.error(place, key + message.replace("`", "'"), remedy) from error
