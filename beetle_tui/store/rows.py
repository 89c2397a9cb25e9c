"""Maps Structs to rows and back. A field that is not a number, text or bytes is a column of JSON."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, inspect

from beetle_tui.store.records import to_json

Record = TypeVar("Record", bound=Struct)


def _is_nested(kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.UnionType):
        return any(map(_is_nested, kind.types))
    return isinstance(kind, inspect.StructType | inspect.CollectionType | inspect.DictType)


class Table(Generic[Record]):
    def __init__(self, name: str, record: type[Record]) -> None:
        self.name = name
        self.record = record
        self.fields = record.__struct_fields__
        self.columns = ", ".join(self.fields)

    @cached_property
    def _decoders(self) -> dict[str, Callable[[Any], Any]]:
        return {
            field.name: msgspec.json.Decoder(field.type).decode
            for field in msgspec.structs.fields(self.record)
            if _is_nested(inspect.type_info(field.type))
        }

    def read(self, row: Sequence[Any]) -> Record:
        """Raises msgspec.DecodeError for a row that does not fit the record."""
        values = dict(zip(self.fields, row, strict=True))
        for name, decode in self._decoders.items():
            values[name] = decode(values[name])
        return msgspec.convert(values, self.record, strict=False)

    def values(self, record: Record) -> list[Any]:
        pairs = zip(self.fields, msgspec.structs.astuple(record), strict=True)
        return [to_json(value) if name in self._decoders else value for name, value in pairs]

    @property
    def key(self) -> str:
        return "id" if "id" in self.fields else "turn"

    @cached_property
    def insertion(self) -> str:
        """Adds a row unless its key is there. ON CONFLICT would move the table's counter even then."""
        return self.insertion_into(self.name)

    def insertion_into(self, target: str) -> str:
        """Adds a row to the target unless its key is in this table."""
        values = ", ".join(f"? AS {field}" for field in self.fields)
        return f"""INSERT INTO {target} ({self.columns}) SELECT * FROM (SELECT {values}) new
            WHERE NOT EXISTS (SELECT 1 FROM {self.name} WHERE {self.key} = new.{self.key})"""
