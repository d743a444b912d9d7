"""The JSON files that Munera writes for itself: a kind, a format version, and a field to a line."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec

from game.rules.errors import FileError
from game.storage.reading import too_deep

Document = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Format:
    kind: str
    noun: str
    """Completes "it is not ..."."""
    version: int
    migrations: Mapping[int, Callable[[Document], Document]] = field(default_factory=dict)
    """For each earlier version, what turns it into the next. None is ever removed."""

    def written(self, document: Document) -> bytes:
        fields = {"kind": self.kind, "format": self.version} | document
        lines = (b": ".join(map(msgspec.json.encode, field)) for field in fields.items())
        return b"{\n%b\n}\n" % b",\n".join(lines)

    def is_named_in(self, text: str) -> bool:
        """Whether it says that it is of this kind, even if it is damaged."""
        return re.search(rf'"kind"\s*:\s*"{self.kind}"', text) is not None

    def read(self, text: str) -> Document:
        """The fields, brought up to today's version, or a `FileError` that gives the cause."""
        document = _decoded(text) if text.lstrip().startswith(("{", "[")) else None
        if not isinstance(document, dict) or document.pop("kind", None) != self.kind:
            raise FileError(f"it is not {self.noun}")
        found = document.pop("format", None)
        if type(found) is not int or found < 1:
            raise FileError("it does not say which format it has")
        if found > self.version:
            raise NewerFileError(
                f"it is from a newer Munera (format {found}; this one reads {self.version})"
            )
        fields: Document = document
        for earlier in range(found, self.version):
            fields = self.migrations[earlier](fields)
        return fields


class NewerFileError(FileError):
    """It is not damaged, so it must be left alone."""


def shaped(document: Document, shape: type[T]) -> T:
    try:
        return msgspec.convert(document, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise FileError(f"it is damaged ({error})") from error


def _decoded(text: str) -> object:
    try:
        return msgspec.json.decode(text)
    except RecursionError as error:
        raise too_deep() from error
    except msgspec.DecodeError as error:
        cut = "truncated" in str(error) or f"(byte {len(text.encode())})" in str(error)
        raise FileError("it is cut short" if cut else f"it is damaged ({error})") from error
