"""Writes a record as JSON, and reads one of any format version."""

import re
from collections.abc import Callable
from typing import Any, Final, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from game.rules.errors import FileError
from game.rules.registry import GAMES
from game.storage import snapshots
from game.storage.reading import as_text, check_nesting, too_deep
from game.storage.record import Heading, Record, Snapshot, Step

Document = dict[str, Any]
H = TypeVar("H", bound=Heading)

KIND: Final = "munera match"
FORMAT: Final = 1
MIGRATIONS: Final[dict[int, Callable[[Document], Document]]] = {}
"""For each format before `FORMAT`, what turns it into the next. None is ever removed."""

_YEARS = range(1970, 3000)
"""Those that every system can turn into its local time."""
_STEPS = re.compile(r'"steps"\s*:\s*\[')
_STEP = re.compile(r"[\s,]*(\{[^{}]*\})")


def encode(record: Record) -> bytes:
    def stored(snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, state=snapshots.sealed(snapshot.state, len(record.players)))

    last = record.snapshot and stored(record.snapshot)
    return _written(asdict(replace(record, origin=stored(record.origin), snapshot=last)))


def decode(content: bytes) -> Record:
    """Raises a `FileError` that gives the cause. Whether the moves are legal is not checked."""
    record = _record(_document(as_text(content)))
    if record.snapshot is None:
        raise FileError("its last position is missing")
    return record


def decode_heading(content: bytes) -> Heading:
    return _shaped(_document(as_text(content)), Heading)


def retitled(content: bytes, title: str) -> bytes:
    """The same file under another title, whichever rules it was played by."""
    return _written(_document(as_text(content)) | {"title": title})


def salvage(content: bytes) -> Record:
    """Of what `decode` refuses: the record up to the last step that is whole."""
    text = as_text(content, errors="replace")
    if not (steps := _STEPS.search(text)):
        raise FileError("it holds no moves")
    end = steps.end()
    while (step := _STEP.match(text, end)) and _is_step(step[1]):
        end = step.end()
    return _record(_document(text[:end] + "]}"))


def _written(document: Document) -> bytes:
    """A field to a line."""
    fields = {"kind": KIND, "format": FORMAT} | document
    lines = (b": ".join(map(msgspec.json.encode, field)) for field in fields.items())
    return b"{\n%b\n}\n" % b",\n".join(lines)


def _is_step(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=Step)
    except msgspec.DecodeError:
        return False
    return True


def _document(text: str) -> Document:
    """The fields of a match file, brought up to today's format."""
    if not text.lstrip().startswith(("{", "[")):
        raise FileError("it is not a saved match")
    try:
        document = msgspec.json.decode(text)
    except RecursionError as error:
        raise too_deep() from error
    except msgspec.DecodeError as error:
        cut = "truncated" in str(error) or f"(byte {len(text.encode())})" in str(error)
        raise FileError("it is cut short" if cut else f"it is damaged ({error})") from error
    if not isinstance(document, dict) or document.pop("kind", None) != KIND:
        raise FileError("it is not a saved match")
    version = document.pop("format", None)
    if type(version) is not int or version < 1:
        raise FileError("it does not say which format it has")
    if version > FORMAT:
        raise FileError(f"it is from a newer Munera (format {version}; this one reads {FORMAT})")
    fields: Document = document
    for earlier in range(version, FORMAT):
        fields = MIGRATIONS[earlier](fields)
    return fields


def _shaped(document: Document, shape: type[H]) -> H:
    try:
        heading = msgspec.convert(document, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise FileError(f"it is damaged ({error})") from error
    if not (info := GAMES.get(heading.game)):
        raise FileError(f"its game, {heading.game[:40]!r}, is not in this Munera")
    if heading.rules > info.rules_version:
        raise FileError(f"it is from a newer Munera (rules {heading.rules} of {info.name})")
    if heading.saved.year not in _YEARS:
        raise FileError("its date is damaged")
    players = len(heading.players)
    if players not in info.players or any(seat >= players for seat in heading.winners or ()):
        raise FileError("its list of players is damaged")
    return heading


def _record(document: Document) -> Record:
    check_nesting(document)
    record = _shaped(document, Record)

    def loaded(snapshot: Snapshot) -> Snapshot:
        info, players = GAMES[record.game], len(record.players)
        return replace(
            snapshot, state=snapshots.unsealed(snapshot.state, info, record.rules, players)
        )

    last = record.snapshot and loaded(record.snapshot)
    return replace(record, origin=loaded(record.origin), snapshot=last)
